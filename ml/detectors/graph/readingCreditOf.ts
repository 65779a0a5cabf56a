/** Reading a post takes some twenty times as long as all else that is done with it, so reading is rationed. */
const PER_POST = 0.05;
/** Where messages trickle in, there is time to read more of them. */
const PER_TICK = 1;
/** Where they pour in, detection must keep up with them. */
const MOST_PER_SECOND = 4;

/** How many more posts the model may read for a tick, given its messages' times in order. */
export function readingCreditOf(newPosts: number, times: ArrayLike<number>): number {
  // By the later half, which backdated messages do not stretch. Equal times tell nothing of the pace.
  const seconds =
    (2 * (times[times.length - 1] - times[times.length >> 1])) / 1000 || Number.POSITIVE_INFINITY;
  return PER_TICK + Math.min(PER_POST * newPosts, MOST_PER_SECOND * seconds);
}
