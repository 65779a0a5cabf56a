// The stream that the `live` benchmark sends to its local Jetstream.

import { readFileSync } from "node:fs";
import { DAY_MS } from "#schema/time.ts";
import type { JetstreamServer } from "#test/sources/servers/JetstreamServer.ts";
import { corpusFiles, readUnseenChatter } from "./support/corpora.ts";
import { varyChatter } from "./support/variedChatter.ts";

const AUTHORS = 60_000;
/** One deletion in five comes late. In a dense stream its message has then left the detector's window. */
const DELETION_SECONDS = { early: 20, late: 300 };

/** English, French, Arabic, crises in several languages, and chatter. */
const CORPORA = ["event2012", "event2018", "crisislex", "kawarith", "noisy2012"];

/** Publishes posts, replies, reposts and deletions. All follow from a message's number, so an hour takes no memory. */
export class Feeder {
  sent = 0;
  private readonly texts: Generator<string, never> = variedTexts();
  private readonly chatter: Generator<string, never> = varyChatter(readUnseenChatter(), "reworded");

  constructor(
    private readonly server: JetstreamServer,
    /** Messages a second. */
    readonly rate: number,
    /** The share of the texts that is varied chatter. The rest are the corpora's. */
    private readonly chatterShare: number = 0,
  ) {
    // The corpora are read before the clock starts.
    this.texts.next();
    this.chatter.next();
  }

  sendUpTo(count: number): void {
    for (; this.sent < count; this.sent++) {
      this.publish(this.sent);
      for (const seconds of Object.values(DELETION_SECONDS)) {
        const earlier = this.sent - seconds * this.rate;
        if (getLifetime(earlier) === seconds) this.server.delete(toPostUri(earlier));
      }
    }
  }

  /** Whether a message that has been sent should still be there. */
  isLeft(index: number): boolean {
    return index + getLifetime(index) * this.rate >= this.sent;
  }

  private publish(index: number): void {
    const [rkey, did] = [toRecordKey(index), toAuthor(index)];
    const recent = Math.max(0, index - 1 - Math.floor(3000 * toFraction(index + 1)));
    // A few posts draw most of the reposts.
    if (index % 10 === 9) return void this.server.repost(rkey, toPostUri(recent - (recent % 50)), did);
    const parent = { uri: toPostUri(recent - (recent % 2)) };
    const fields = {
      ...(index % 10 === 4 && { reply: { parent, root: parent } }),
      ...(isBackdated(index) && {
        createdAt: new Date(Date.now() - DAY_MS * toFraction(index)).toISOString(),
      }),
    };
    const texts = toFraction(~index) < this.chatterShare ? this.chatter : this.texts;
    this.server.post(rkey, texts.next().value, fields, { did });
  }
}

/** The seconds until a message is deleted. Only odd numbers are reposts or are deleted, so any even one can be answered. */
function getLifetime(index: number): number {
  if (index % 100 !== 33) return Number.POSITIVE_INFINITY;
  return DELETION_SECONDS[index % 500 === 33 ? "late" : "early"];
}

export function isBackdated(index: number): boolean {
  return index % 100 === 17;
}

function toRecordKey(index: number): string {
  return String(index).padStart(13, "0");
}

/** Gives the number of the message that has an id. */
export function readIndex(id: string): number {
  return Number(id.slice(-13));
}

/** A few accounts post much. */
function toAuthor(index: number): string {
  const author = Math.floor(AUTHORS * toFraction(index) ** 2);
  return `did:plc:${scramble(author).toString(32).padStart(24, "a")}`;
}

function toPostUri(index: number): string {
  return `at://${toAuthor(index)}/app.bsky.feed.post/${toRecordKey(index)}`;
}

/** One-to-one on 32 bits. */
function scramble(number: number): number {
  const mixed = Math.imul(number, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
}

function toFraction(number: number): number {
  return scramble(number) / 2 ** 32;
}

interface Row {
  id: string;
  text: string;
  label: string | null;
}

/**
 * An endless stream of the corpora, all running at once and each in its own order. Once they are used up, a
 * text is the start of one message and the end of the previous one about the same event, so it is no copy.
 */
export function* variedTexts(): Generator<string, never> {
  const rows = interleavedRows();
  for (const { text } of rows) yield text;
  const previous = new Map<string | null, string[]>();
  for (let lap = 1; ; lap++) {
    for (const [index, { text, label }] of rows.entries()) {
      const words = text.split(/\s+/);
      const other = previous.get(label) ?? ["again"];
      const share = 0.3 + ((index + lap) % 5) / 10;
      const start = words.slice(0, Math.ceil(words.length * share));
      yield [...start, ...other.slice(Math.floor(other.length * share))].join(" ");
      previous.set(label, words);
    }
  }
}

function interleavedRows(): Row[] {
  const seen = new Set<string>();
  const placed = CORPORA.flatMap((name) => {
    const rows = corpusFiles(name)
      .flatMap((path) => readFileSync(path, "utf8").trim().split("\n"))
      .map((line): Row => JSON.parse(line))
      .filter(({ id }) => !seen.has(id) && seen.add(id));
    return rows.map((row, index) => ({ row, place: index / rows.length }));
  });
  return placed.sort((a, b) => a.place - b.place).map(({ row }) => row);
}
