// The messages of the `faults` benchmark: as few as will fill two batches of an import and give every feature work.

import { readFileSync, writeFileSync } from "node:fs";
import { greatest, group } from "d3-array";
import { corpusFiles } from "../support/corpora.ts";

const PUSHED = 100;
const DELETED_EVERY = 100;

export interface Input {
  /** The file to import. */
  file: string;
  /** The latest messages, which come in a push. */
  later: Post[];
  deletedIds: string[];
  erasedAuthor: string;
}

interface Post {
  id: string;
  text: string;
  createdAt: string;
  author: string;
  authorLocation?: string;
  repostOf?: string;
  replyTo?: string;
}

/**
 * Takes the start of the shooting at Charlie Hebdo, with its places, its tolls and a third of its reposts, and some hours of accounts
 * that act together. Both end at one time, since only a window of over a thousand messages has a journal.
 */
export function writeInput(file: string): Input {
  const shooting = readPosts("pheme", "charliehebdo")
    .slice(0, 4000)
    .filter(({ repostOf }, index) => repostOf === undefined || index % 3 === 0);
  const trolls = readPosts("trolls").slice(0, 700);
  const [shootingEnd, trollsEnd] = [shooting, trolls].map((posts) => readTime(posts[posts.length - 1]));
  for (const post of trolls)
    post.createdAt = new Date(readTime(post) + shootingEnd - trollsEnd).toISOString();
  const imported = [...shooting, ...trolls].sort((a, b) => readTime(a) - readTime(b));
  const later = imported.splice(-PUSHED);
  writeFileSync(file, imported.map((post) => JSON.stringify(post)).join("\n"));
  const busiest = greatest(
    group(imported, ({ author }) => author),
    ([, own]) => own.length,
  );
  return {
    file,
    later,
    deletedIds: imported.filter((_, index) => (index + 1) % DELETED_EVERY === 0).map(({ id }) => id),
    erasedAuthor: busiest?.[0] ?? "",
  };
}

function readPosts(corpus: string, label?: string): Post[] {
  return readFileSync(corpusFiles(corpus)[0], "utf8")
    .trim()
    .split("\n")
    .map((line): Post & { label?: string } => JSON.parse(line))
    .filter((post) => post.label === label)
    .map(({ id, text, createdAt, author, authorLocation, repostOf, replyTo }) => ({
      ...{ id, text, createdAt, author, authorLocation, repostOf, replyTo },
    }));
}

function readTime({ createdAt }: Post): number {
  return Date.parse(createdAt);
}
