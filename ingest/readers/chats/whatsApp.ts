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
import { toFullYear } from "#ingest/values/calendars.ts";
import { toLatinDigits } from "#ingest/values/dateWords.ts";
import { attempt, digest, placed, skipped, toMessage } from "#ingest/values/message.ts";
import { parseTime } from "#ingest/values/time.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { Instant } from "#schema/message.ts";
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
    .map((line) => readHead(line, 0));
  const first = heads.slice(0, LINES_ABOVE).find(Boolean);
  if (!first || !parseSpelling(first.stamp)?.hasClock) return false;
  const authors = heads.flatMap((head) => (head && splitEntry(head.body).author) ?? []);
  // A chat that has only begun has only WhatsApp's own lines.
  if (authors.length === 0) return heads.length <= LINES_ABOVE && heads.every(Boolean);
  return !authors.some((author) => LOG_LEVEL.test(author));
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
  const sample = head
    .flat()
    .filter(({ hour }, index, entries) => hour !== "" && hour !== entries[index - 1]?.hour);
  const { notes, readTime } = settleStamps(sample, context);
  yield notes.map((text) => ({ outcome: "note", file, text }));
  const convert = createConverter(readTime);
  for await (const entries of all)
    yield entries.flatMap((entry) =>
      placed(
        attempt(() => convert(entry)),
        entry.line,
      ),
    );
}

/** A message or a service line. The lines above the first are one entry with no stamp. */
interface Entry {
  line: number;
  stamp: string;
  /** The stamp with zeros for its minutes and seconds. Local times are slow to read, so each hour is read once. */
  hour: string;
  /** The milliseconds since that hour began. */
  past: number;
  /** Whether the stamp is in brackets, and how many numbers it has. A phone writes all its stamps alike. */
  layout: number;
  /** All that follows the stamp. */
  body: string;
}

const HEAD =
  /^[\p{Cf} ]{0,4}(?:\[([^\]]{10,60})\]:?\s|(.{10,60}?)(?:\s[-–]\s|(?<=:\d\d:\d\d(?:\s[AP]M)?): ))/u;
const DATE = /\d[-/.年년] ?\d\d?[-/.月월] ?\d|\p{L}.* \d{4}(?!\d)/u;
/** Where a clock has dots, it is told from the date by coming last. */
const MINUTES = /(?<=\d):([0-5]\d)(?::([0-5]\d))?|(?<= \d\d?)\.([0-5]\d)(?:\.([0-5]\d))?(?=\D*$)/;

function readHead(text: string, line: number): Entry | undefined {
  const [found, bracketed, bare] = HEAD.exec(text) ?? [];
  if (found === undefined) return undefined;
  const stamp = simplify(bracketed ?? bare);
  const numbers = stamp.match(/\d+/g)?.length ?? 0;
  if (numbers < 4 || numbers > 6 || !DATE.test(stamp)) return undefined;
  const clock = MINUTES.exec(stamp);
  const zeros = clock?.[0].length === 3 ? ":00" : ":00:00";
  const hour = clock ? stamp.slice(0, clock.index) + zeros + stamp.slice(clock.index + zeros.length) : stamp;
  const past = clock ? (Number(clock[1] ?? clock[3]) * 60 + Number(clock[2] ?? clock[4] ?? 0)) * 1000 : 0;
  return { line, stamp, hour, past, layout: bracketed ? numbers : -numbers, body: text.slice(found.length) };
}

const plainCharacters: Map<string, string> = new Map();

/** With Latin digits and plain spaces, and no marks of direction. */
function simplify(stamp: string): string {
  if (!/[^ -~]/.test(stamp)) return stamp;
  let plain = "";
  for (const character of stamp) {
    if (character > "~" && !plainCharacters.has(character))
      plainCharacters.set(
        character,
        toLatinDigits(character)
          .replace(/\p{Cf}/u, "")
          .replace(/\s/, " "),
      );
    plain += character > "~" ? plainCharacters.get(character) : character;
  }
  return plain;
}

async function* readEntries(bytes: Bytes): AsyncGenerator<Entry[]> {
  let line = 0;
  let open: Entry | undefined;
  for await (const lines of splitText(decodeUtf8(bytes), /\r*\n|\r(?=[^\r\n])/)) {
    const entries: Entry[] = [];
    for (const text of lines) {
      const head = readHead(text, ++line);
      // People paste lines of other chats into a message, and those have stamps of another layout.
      if (
        head &&
        head.layout === (open?.layout || head.layout) &&
        (head.hour === open?.hour || isStamped(head))
      ) {
        if (open) entries.push(open);
        open = head;
      } else if (open) open.body += `\n${text}`;
      else if (text.trim() !== "") open = { line, stamp: "", hour: "", past: 0, layout: 0, body: "" };
    }
    yield entries;
    if (open && open.body.length > MAX_RECORD_BYTES)
      throw new Refusal(`has a message of more than 16 MiB (line ${open.line})`);
  }
  if (open) yield [open];
}

/**
 * A line of a message may be "Closed on 14/03/24, 10:05 - all boats". One that starts with a number and has an author
 * is an entry even if its time cannot be read, so that it is rejected and not hidden in the message before.
 */
function isStamped({ hour, body }: Entry): boolean {
  return (/^\d/.test(hour) && splitEntry(body).author !== undefined) || parseSpelling(hour) !== undefined;
}

/** The first date in a stamp, if its year has two digits. */
const SHORT_DATE = /(?<=^(?:\D*|[^/.-]* ))\d\d?([-/.])\d\d?\1(\d\d)(?![\d:])/;

interface Stamps {
  notes: string[];
  /** It throws a Rejection for a stamp that is no time. */
  readTime(entry: Entry): Instant;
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
  const writeYear = (date: string, _separator: string, year: string): string =>
    `${date.slice(0, -2)}${toFullYear(Number(year))}`;
  const complete = (stamp: string): string => (isYearLast ? stamp.replace(SHORT_DATE, writeYear) : stamp);
  const times = sample.map(({ line, stamp }) => ({ line, written: complete(stamp) }));
  const hasDots = /^\d\d?\. ?\d\d?\. ?\d{4}/.test(times[0]?.written ?? "");
  const dateOrder = given.dateOrder ?? (hasDots ? "dmy" : undefined);
  const clock = settleClock("", times, { dateOrder, timeZone: given.timeZone, now: Date.now() }, false);
  const context = clock.findContext(() => times[0]);
  let latest = { hour: "", time: 0 };
  function readTime({ stamp, hour, past }: Entry): Instant {
    if (hour !== latest.hour) latest = { hour, time: parseTime(complete(stamp), context, "time") - past };
    return latest.time + past;
  }
  return { notes: clock.notes, readTime };
}

/** A chat has no ids. These depend on the message alone, so that a later export of the chat adds only what is new. */
function createConverter(readTime: Stamps["readTime"]): (entry: Entry) => Outcome[] {
  const context = { now: Date.now() };
  let latestTime = 0;
  const repeats = new Map<string, number>();
  return (entry) => {
    if (entry.stamp === "") return skipped("above the first message");
    const { author, text = "", coordinates, skipReason } = splitEntry(entry.body);
    if (skipReason) return skipped(skipReason);
    const createdAt = readTime(entry);
    const first = `whatsapp:${digest(author ?? "", createdAt, text.normalize().replace(/\s{2,}|[^\S ]/g, " "))}`;
    // Somebody may well say the same twice within a minute.
    if (createdAt !== latestTime) repeats.clear();
    latestTime = createdAt;
    const count = (repeats.get(first) ?? 0) + 1;
    repeats.set(first, count);
    const id = count === 1 ? first : `${first}-${count}`;
    return [toMessage({ id, text, createdAt, author, coordinates, platform: "whatsapp" }, context)];
  };
}
