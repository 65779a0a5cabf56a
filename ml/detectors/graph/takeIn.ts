import type { Arrival } from "#ml/stream/tick.ts";
import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { addPost } from "./addPost.ts";
import type { Round } from "./round.ts";
import type { Folded, Post } from "./state.ts";

/** A reply with fewer words than this says too little to be placed by itself. */
const WORDS_TO_STAND_ALONE = 8;

/** Folds a message into the post that it repeats or briefly answers, or else makes it a post of its own. */
export function takeIn(round: Round, snapshot: Snapshot, row: number, arrival: Arrival): void {
  const { postByAlias } = round.state;
  const author = snapshot.authors[row] && accountKeyOf(snapshot.authors[row]);
  const host = hostOf(round, snapshot, row);
  const post = host?.post ?? addPost(round, snapshot, row, { arrival, author });
  const aliases = [snapshot.ids[row], snapshot.repostOf[row]].flatMap((id) =>
    id === null ? [] : idAlias(id),
  );
  if (host === undefined) aliases.push(textAlias(snapshot, row));
  for (const alias of aliases.filter((each) => !postByAlias.has(each))) {
    postByAlias.set(alias, post);
    post.aliases.push(alias);
  }
  round.changedPosts.add(post);
  if (host === undefined) return;
  post.folded.push({ arrival, author, kind: host.kind, viaMessageId: host.viaMessageId });
  // Being repeated is evidence of an event, so the story is judged again each time its audience doubles.
  if (Number.isInteger(Math.log2(post.folded.length))) round.echoed.add(post.story);
}

interface Host extends Pick<Folded, "kind" | "viaMessageId"> {
  post: Post;
}

function hostOf(
  { state: { postByAlias }, signals }: Round,
  snapshot: Snapshot,
  row: number,
): Host | undefined {
  const [repostOf, replyTo] = [snapshot.repostOf[row], snapshot.replyTo[row]];
  const isBrief = snapshot.words.offsets[row + 1] - snapshot.words.offsets[row] < WORDS_TO_STAND_ALONE;
  if (replyTo !== null && isBrief && signals.has("replies")) {
    const parent = postByAlias.get(idAlias(replyTo));
    if (parent) return { post: parent, kind: "reply", viaMessageId: replyTo };
  }
  // A repost can come before its original, which then finds itself already known.
  const post =
    postByAlias.get(idAlias(repostOf ?? snapshot.ids[row])) ?? postByAlias.get(textAlias(snapshot, row));
  return post && { post, kind: repostOf === null ? "copy" : "repost", viaMessageId: post.messageId };
}

function idAlias(id: string): string {
  return `id ${id}`;
}

function textAlias({ copyKeys }: Snapshot, row: number): string {
  return `text ${copyKeys[row]}`;
}
