// Streams the records of JSON in any layout: one on each line, or in a document of any size.

import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { quote, Refusal, Rejection } from "#ingest/errors.ts";
import type { Parent } from "#ingest/formats/format.ts";
import { MAX_DEPTH, MAX_RECORD_BYTES } from "#ingest/limits.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { countCharacter, decodeUtf8, peek, peekBytes, splitLines } from "#ingest/readers/bytes.ts";
import { classifyList } from "#ingest/readers/tables/headings.ts";
import { isObject } from "#ingest/values/fields.ts";
import { rejected } from "#ingest/values/message.ts";
import { losesDigits, parseJson } from "./parse.ts";
import { isMessage } from "./shapes.ts";
import type { JsonRecord } from "./wrappers.ts";
import { START_LINES, unwrap, unwrapRest } from "./wrappers.ts";

const LINES_TO_TELL = 10;

/** The records of JSON in any layout. Line by line where possible, since only then can a bad one be passed. */
export async function* readJsonRecords(bytes: Bytes): AsyncGenerator<JsonRecord[]> {
  let [length, lineFeeds] = [0, 0];
  const { head, all } = await peek(bytes, (chunk) => {
    length += chunk.length;
    for (let at = chunk.indexOf(0x0a); at >= 0; at = chunk.indexOf(0x0a, at + 1)) lineFeeds++;
    return length > MAX_RECORD_BYTES || lineFeeds > 10 * LINES_TO_TELL;
  });
  const lines = Buffer.concat(head).toString().trimStart().split(/\n+/, LINES_TO_TELL);
  for await (const records of isLineByLine(lines) ? readJsonLines(all) : readJsonDocument(all))
    yield records.flatMap((record) =>
      "value" in record && !record.list ? unwrap(record.value, record.line, record.parent) : record,
    );
}

function isLineByLine(lines: string[]): boolean {
  const [first] = lines;
  if (first.length > MAX_RECORD_BYTES / 2 && lines.length === 1) return false;
  if (isWhole(first)) return true;
  // An array or an object that opens on the first line goes on in the next.
  if (/^\[|[[{]\s*$/.test(first)) return false;
  // Otherwise the first line may be a comment, or cut short. Whole objects after it tell.
  if (lines.slice(1).some((line) => /^\{.*\}\s*$/s.test(line) && isWhole(line))) return true;
  return !first.startsWith('{"') && !first.startsWith('{ "');
}

function isWhole(line: string): boolean {
  try {
    parseJson(line.trim());
    return true;
  } catch {
    return false;
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Every line gives one record, and a fault ends only its own line. */
export async function* readJsonLines(bytes: Bytes): AsyncGenerator<JsonRecord[]> {
  let line = 0;
  for await (const lines of splitLines(bytes)) yield lines.map((lineBytes) => readLine(lineBytes, ++line));
}

function readLine(bytes: Uint8Array, line: number): JsonRecord {
  try {
    const text = bytes.length === 0 ? "" : decode(bytes).trim();
    if (text === "") return { line, outcome: "skipped", reason: "blank" };
    // Lines copied out of an array keep their commas.
    return { line, value: parseJson(text.endsWith("},") ? text.slice(0, -1) : text) };
  } catch (error) {
    return { line, ...rejected(error) };
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Rejection("not UTF-8 text; save the file as UTF-8, or give --encoding", "encoding");
  }
}

/** Lists whose items are handed on one by one: the outermost, and a Telegram chat's messages. */
const RECORD_LIST = /^(?:messages|(?:left_)?chats\.list\.\d+\.messages|)$/;
/** Any other list near the top is held with its object, as a page of tweets must be, unless it is this long. */
const LONG_LIST = 1000;

/** Arrays, and objects on several lines, one after another. Only one record is held at a time. */
export async function* readJsonDocument(bytes: Bytes): AsyncGenerator<JsonRecord[]> {
  const tokenizer = new ExactTokenizer();
  const parser = new TokenParser({ separator: "" });
  const openedAt: number[] = [];
  let records: JsonRecord[] = [];
  let [line, held, tokens, isHandedOn, isAfterComma] = [1, 0, 0, false, false];
  /** The first long list, and the post that was handed on with the start of its long list of replies. */
  let [mainPath, post]: [string?, object?] = [];
  tokenizer.onToken = (token) => {
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) {
      if (openedAt.push(line) > MAX_DEPTH)
        throw new Refusal(`is nested more than ${MAX_DEPTH} levels deep (line ${line})`);
    }
    // Objects with commas between them and no brackets around them are a list all the same.
    if (token.token !== TokenType.COMMA || openedAt.length > 0) parser.write(token);
    tokens++;
    isAfterComma = token.token === TokenType.COMMA;
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    const start = (typeof value === "object" && value !== null && openedAt.pop()) || line;
    if (stack.length > 5) return;
    if (isObject(value)) START_LINES.set(value, start);
    if (stack.length === 0) {
      if (!isHandedOn && !Array.isArray(value)) records.push({ line: start, value });
      else if (isObject(value) && value !== post) records.push(...unwrapRest(value, start));
      [held, isHandedOn, mainPath] = [0, false, undefined];
    } else if (Array.isArray(parent)) {
      const path = stack
        .slice(1)
        .map((level) => level.key)
        .join(".");
      const isLong =
        Number(key) >= LONG_LIST &&
        isObject(value) &&
        /^(?:(?:data|response|hits|results?|payload)\.)*[^.]*$/.test(path);
      if (!isLong && !RECORD_LIST.test(path)) return;
      const object = stack.at(-1)?.value;
      const name = String(stack.at(-1)?.key);
      const items = parent.splice(0);
      if (isLong && post && object === post)
        records.push({ line: start, value: items, list: { name, answersLastRow: true } });
      else if (isLong && isObject(object) && classifyList(name) === "replies" && isMessage(object)) {
        post = object;
        records.push({ line: openedAt.at(-2) ?? start, value: { ...object, [name]: items } });
      } else if (isLong && path !== (mainPath ?? path) && !RECORD_LIST.test(path))
        records.push({ line: start, value: items, list: { name } });
      else {
        mainPath ??= path;
        const holder: Parent | undefined = object && { object, isNested: stack.length > 3, key: name };
        for (const item of items)
          records.push({ line: START_LINES.get(item as object) ?? start, value: item, parent: holder });
      }
      [held, isHandedOn] = [0, true];
    }
  };
  const writeLines = (text: string): void => {
    for (const piece of text.split(/(?<=\n)/)) {
      held += piece.length;
      tokenizer.write(piece);
      line += countCharacter("\n", piece);
    }
  };
  const write = replaceNaN(writeLines, () => tokens);
  for await (const text of decodeUtf8(bytes)) {
    try {
      write(text);
    } catch (error) {
      yield records;
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        `is not valid JSON at line ${line}, where ${describeFault(error as Error, isAfterComma)}`,
      );
    }
    yield records;
    records = [];
    if (held > MAX_RECORD_BYTES) throw new Refusal(`has a record of more than 16 MiB (line ${line})`);
  }
  if (openedAt.length > 0) throw new Refusal(`is cut short at line ${line}; download or export it again`);
}

function describeFault({ message }: Error, isAfterComma: boolean): string {
  const [, character, token] = /Unexpected (?:"(.)"|\w+ \("?(.*?)"?\) in)/s.exec(message) ?? [];
  const found = character ?? token ?? "";
  if (isAfterComma && /^[\]}]$/.test(found)) return "a comma has nothing after it";
  return found === "'" ? "it needs double quotes" : `${found ? quote(found) : "something"} is out of place`;
}

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    return (losesDigits(text) ? text : Number(text)) as number;
  }
}

const NOT_A_NUMBER = /([:,[])(\s*)(NaN|-?Infinity)/;
/** The end of a piece, where one of those words may have begun. */
const OPEN_END = /[:,[]\s*(?:N?a?|-?I[a-z]*|-)$/;

/** Python writes NaN and Infinity, which are not JSON. Outside a string they become null. */
function replaceNaN(write: (text: string) => void, tokenCount: () => number): (text: string) => void {
  let rest = "";
  return (more) => {
    const text = rest + more;
    rest = OPEN_END.exec(text.slice(-200))?.[0] ?? "";
    const parts = text.slice(0, text.length - rest.length).split(NOT_A_NUMBER);
    write(parts[0]);
    for (let at = 1; at < parts.length; at += 4) {
      const [mark, spaces, word, after] = parts.slice(at, at + 4);
      const before = tokenCount();
      // Inside a string, a colon or a comma is no token.
      write(mark);
      write(spaces + (tokenCount() > before ? "null" : word) + after);
    }
  };
}

/** How each file of an X archive starts. Its name for what follows is captured. */
export const ASSIGNMENT: RegExp = /^\s*window\.YTD\.(\w+)\.part\d+\s*=/;

/** The JSON in such a file, which is parsed as data and never run. */
export async function* withoutAssignment(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const { head, all } = await peekBytes(bytes, 200);
  let left = Buffer.byteLength(ASSIGNMENT.exec(head.toString())?.[0] ?? "");
  for await (const chunk of all) {
    yield chunk.subarray(left);
    left = Math.max(0, left - chunk.length);
  }
}
