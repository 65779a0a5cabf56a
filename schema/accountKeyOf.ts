/** "@Ana" and "ana" are one account. */
export function accountKeyOf(author: string): string {
  return author.replace(/^@/, "").toLowerCase();
}
