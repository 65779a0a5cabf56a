export function largestFirst<Share extends { messageCount: number }>(shares: Share[]): Share[] {
  return shares.toSorted((a, b) => b.messageCount - a.messageCount);
}
