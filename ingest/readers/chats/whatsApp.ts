// Reads the text file that WhatsApp's "Export chat" writes. A message starts with a stamp in the phone's own way of
// writing times, and goes on until the next stamp:
//
//     3/14/24, 10:05 AM - Wrenna Holt: The ferry has run aground        (Android)
//     [24.01.24, 16:48:00] Jörn Albeck: Güterzug entgleist              (iPhone)

import { Refusal } from "#ingest/errors.ts";
import { MAX_RECORD_BYTES } from "#ingest/limits.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { decodeUtf8, peek, splitText } from "#ingest/readers/bytes.ts";
import type { FileContext, FileReading } from "#ingest/readers/settings.ts";
import { settleClock } from "#ingest/readers/tables/clock.ts";
import { attempt, digest, placed, skipped, toMessage } from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { Outcome } from "#schema/reading.ts";
import { splitEntry } from "./whatsAppEntry.ts";

/** A chat is in the order of time, so it may take many messages to reach a day after the 12th. */
const [SAMPLE_ENTRIES, SAMPLE_SIZE] = [20_000, MAX_RECORD_BYTES / 2];
const LINES_ABOVE = 5;
/** A program's log has stamps too, with a level where a chat has the author. */
const LOG_LEVEL = /(?:^|\W)(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|FATAL)$/;

/** Whether a text starts as a chat does. */
export function isWhatsApp(start: string): boolean {
  const heads = start
    .split(/\r\n?|\n/, 200)
    .filter((line) => line.trim() !== "")
    .map(readHead);
  const first = heads.slice(0, LINES_ABOVE).find(Boolean);
  if (!first || !parseSpelling(first.stamp)?.hasClock) return false;
  const authors = heads.flatMap((head) => (head && splitEntry(head.body).author) ?? []);
  return authors.length > 0 && !authors.some((author) => LOG_LEVEL.test(author));
}

export async function* readWhatsApp(bytes: Bytes, context: FileContext): AsyncGenerator<FileReading[]> {
  const { file } = context;
  yield [{ outcome: "file", file, format: "whatsapp" }];
  let [count, size] = [0, 0];
  const { head, all, fault } = await peek(readEntries(bytes), (entries) => {
    count += entries.length;
    size += entries.reduce((sum, { body }) => sum + body.length, 0);
    return count >= SAMPLE_ENTRIES || size >= SAMPLE_SIZE;
  });
  if (fault instanceof Refusal && fault.settledBy) throw fault;
  const sample = head.flat().filter(({ stamp }) => stamp !== "");
  const { notes, context: times, complete } = settleStamps(sample, context);
  yield notes.map((text) => ({ outcome: "note", file, text }));
  const convert = createConverter(times);
  for await (const entries of all) {
    yield entries.flatMap(({ line, stamp, body }) =>
      placed(
        stamp === "" ? skipped("above the first message") : attempt(() => convert(complete(stamp), body)),
        line,
      ),
    );
  }
}

interface Head {
  stamp: string;
  /** All that follows the stamp. */
  body: string;
  /** Whether the stamp is in brackets, and how many numbers it has. A phone writes all its stamps alike. */
  layout: number;
}

const HEAD = /^[\p{Cf} ]{0,4}(?:\[([^\]]{10,60})\]:? |(.{10,60}?)(?: [-–] |(?<=:\d\d:\d\d(?:\s[AP]M)?): ))/u;
const NUMBER = /\p{Nd}+/gu;
const DATE = /\p{Nd}\p{Cf}?[-/.年년] ?\p{Nd}{1,2}\p{Cf}?[-/.月월] ?\p{Nd}|\p{L}.* \p{Nd}{4}(?!\p{Nd})/u;

function readHead(line: string): Head | undefined {
  const [found, bracketed, bare] = HEAD.exec(line) ?? [];
  if (found === undefined) return undefined;
  const written = bracketed ?? bare;
  const numbers = written.match(NUMBER)?.length ?? 0;
  if (numbers < 4 || numbers > 6 || !DATE.test(written)) return undefined;
  const stamp = /^[ -~]*$/.test(written) ? written : written.replace(/\p{Cf}/gu, "").replace(/\s/g, " ");
  return { stamp, body: line.slice(found.length), layout: bracketed ? numbers : -numbers };
}

/** A message or a service line. The lines above the first have no stamp. */
interface Entry extends Pick<Head, "stamp" | "body"> {
  line: number;
}

async function* readEntries(bytes: Bytes): AsyncGenerator<Entry[]> {
  let [line, layout] = [0, 0];
  let open: Entry | undefined;
  for await (const lines of splitText(decodeUtf8(bytes), /\r*\n|\r(?=[^\r\n])/)) {
    const entries: Entry[] = [];
    for (const text of lines) {
      line++;
      const head = readHead(text);
      // People paste lines of other chats into a message, and those have stamps of another layout.
      if (head && head.layout === (layout || head.layout) && startsLikeStamp(head, open)) {
        layout = head.layout;
        if (open) entries.push(open);
        open = { line, stamp: head.stamp, body: head.body };
      } else if (open) open.body += `\n${text}`;
      else if (text.trim() !== "") open = { line, stamp: "", body: "" };
    }
    yield entries;
    if (open && open.body.length > MAX_RECORD_BYTES)
      throw new Refusal(`has a message of more than 16 MiB (line ${open.line})`);
  }
  if (open) yield [open];
}

/** A line of a message may be "Closed on 14/03/24, 10:05 - all boats", which has words that no stamp has. */
function startsLikeStamp({ stamp }: Head, open: Entry | undefined): boolean {
  return (/^\d/.test(stamp) && stamp.length === open?.stamp.length) || parseSpelling(stamp) !== undefined;
}

const SHORT_DATE = /(?<![\d:.])(\d\d?)([-/.])(\d\d?)\2(\d\d)(?![\d:])/;
/** WhatsApp began in the Buddhist year 2552, which a Thai phone writes as 52. */
const FIRST_BUDDHIST_YEAR = 52;

interface Stamps {
  notes: string[];
  context: TimeContext;
  /** Writes a stamp's year in full, where it is known which number that is. */
  complete(stamp: string): string;
}

/**
 * Settles the order of day and month, and the time zone, as for a table. Two things are known of phones: they put a
 * year of two digits last, unless the dates show otherwise, and never put the month first where they write dots.
 */
function settleStamps(sample: Entry[], given: FileContext): Stamps {
  const dates = [...new Set(sample.map(({ stamp }) => SHORT_DATE.exec(stamp)?.[0] ?? ""))];
  const [first, middle, last] = [0, 1, 2].map(
    (at) => new Set(dates.map((date) => date.split(/\D/)[at])).size,
  );
  const isYearLast = given.dateOrder ? given.dateOrder !== "ymd" : last <= Math.max(first, middle);
  const complete = (stamp: string): string =>
    isYearLast
      ? stamp.replace(SHORT_DATE, (date, ...parts) => {
          const year = parts[3];
          return `${date.slice(0, -2)}${Number(year) < FIRST_BUDDHIST_YEAR ? 20 : 25}${year}`;
        })
      : stamp;
  const times = sample.map(({ line, stamp }) => ({ line, written: complete(stamp) }));
  const hasDots = /^\d\d?\. ?\d\d?\. ?\d{4}/.test(times[0]?.written ?? "");
  const dateOrder = given.dateOrder ?? (hasDots ? "dmy" : undefined);
  const clock = settleClock("", times, { dateOrder, timeZone: given.timeZone, now: Date.now() }, false);
  return { notes: clock.notes, context: clock.findContext(() => times[0]), complete };
}

/** A chat has no ids. These depend on the message alone, so that a later export of the chat adds only what is new. */
function createConverter(context: TimeContext): (stamp: string, body: string) => Outcome[] {
  let latestStamp = "";
  const repeats = new Map<string, number>();
  return (createdAt, body) => {
    const { author, text, coordinates, skipReason } = splitEntry(body);
    if (skipReason) return skipped(skipReason);
    const read = toMessage(
      { id: "-", text, createdAt, author, coordinates, platform: "whatsapp" },
      context,
      "time",
    );
    const id = `whatsapp:${digest(read.message.author ?? "", read.message.createdAt, read.message.text)}`;
    // Somebody may well say the same twice within a minute.
    if (createdAt !== latestStamp) repeats.clear();
    latestStamp = createdAt;
    const earlier = repeats.get(id) ?? 0;
    repeats.set(id, earlier + 1);
    read.message.id = earlier === 0 ? id : `${id}-${earlier + 1}`;
    return [read];
  };
}
