// Parses one piece of JSON without rounding the long numbers that serve as ids.

import { quote, Rejection } from "#ingest/errors.ts";
import { MAX_DEPTH } from "#ingest/limits.ts";
import { countCharacter } from "#ingest/readers/bytes.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.eE+-]*|NaN|-?Infinity)/g;
const LONG_NUMBER = /([:,[]\s*)(-?\d{16}[\d.eE+-]*|\d[\d.]*[eE][+-]?\d+)(?=\s*[,\]}])/g;

/** Parses one line. A number that would lose digits comes back as the text that the line holds, and Python's NaN as null. */
export function parseJson(line: string): unknown {
  if (line[0] !== "{" && line[0] !== "[") throw new Rejection(`not a JSON object: ${quote(line)}`);
  if (isTooDeep(line)) throw new Rejection(`nested more than ${MAX_DEPTH} levels deep`);
  try {
    // This is quick, and cannot go wrong unseen: quoting a number inside a string breaks the JSON.
    return JSON.parse(line.replace(LONG_NUMBER, '$1"$2"'));
  } catch {
    return parseByTokens(line);
  }
}

function parseByTokens(line: string): unknown {
  try {
    return JSON.parse(line.replace(STRING_OR_NUMBER, keepDigits));
  } catch {
    throw new Rejection(`${describeFault(line)}: ${quote(line)}`);
  }
}

/** Whether a number must be kept as text. An exponent stays visible, since it shows that an id was rounded. */
export function losesDigits(number: string): boolean {
  return /^-?\d{16}|[eE]/.test(number);
}

function keepDigits(token: string, number: string | undefined): string {
  if (number === undefined) return token;
  return /[Ny]$/.test(number) ? "null" : losesDigits(number) ? `"${number}"` : number;
}

function isTooDeep(line: string): boolean {
  if (countCharacter("{", line) + countCharacter("[", line) <= MAX_DEPTH) return false;
  let [depth, isInString] = [0, false];
  for (let at = 0; at < line.length && depth <= MAX_DEPTH; at++) {
    const code = line.charCodeAt(at);
    if (code === 0x5c) at++;
    else if (code === 0x22) isInString = !isInString;
    // "[" and "{" differ only in the bit 0x20, and so do "]" and "}".
    else if (!isInString) depth += (code | 0x20) === 0x7b ? 1 : (code | 0x20) === 0x7d ? -1 : 0;
  }
  return depth > MAX_DEPTH;
}

function describeFault(line: string): string {
  if (/\}\s*\{"/.test(line)) return "several objects with no line feed between them";
  if (/,\s*\}?$/.test(line.slice(-100))) return "not valid JSON, since a comma has nothing after it";
  if (/^\[?\{'/.test(line)) return "not valid JSON, which needs double quotes";
  return line.endsWith("}") ? "not valid JSON" : 'not one whole JSON object, since it does not end in "}"';
}

/** The list in a cell, written as JSON or as Python prints one. */
export function parseJsonCell(cell: string | undefined): unknown[] | undefined {
  return cell?.startsWith("[") ? (parsePrinted(cell) as unknown[] | undefined) : undefined;
}

const PYTHON_TOKEN =
  /(["'])((?:(?!\1)[^\\]|\\.)*)\1?|datetime\.datetime\((\d+), (\d+), (\d+), (\d+), (\d+)(?:, (\d+))?([^()]*)\)|\b(?:True|False|None|nan)\b/g;
const PYTHON_WORDS: Record<string, string> = { True: "true", False: "false", None: "null", nan: "null" };

/** A list or an object, written as JSON or as Python prints one. Undefined if it is neither. */
export function parsePrinted(text: string): unknown {
  const isPython = /^[[{\s]*'/.test(text) || /^\["[^"]*", '/.test(text);
  try {
    return parseJson(isPython ? text.replace(PYTHON_TOKEN, toJsonToken) : text);
  } catch {
    return undefined;
  }
}

function toJsonToken(token: string, mark: string | undefined, body: string, ...date: string[]): string {
  if (mark !== undefined)
    return `"${body.replace(/\\(?:x(..)|U(.{8})|(.))|"/g, (found, byte, long, letter) => {
      if (long) return String.fromCodePoint(Number.parseInt(long, 16));
      return byte ? `\\u00${byte}` : letter === "'" ? letter : letter ? found : '\\"';
    })}"`;
  if (token in PYTHON_WORDS) return PYTHON_WORDS[token];
  const [year, month, day, hour, minute, second = "0", rest] = date;
  return `"${year}-${month}-${day} ${hour}:${minute.padStart(2, "0")}:${second.padStart(2, "0")}${/utc/i.test(rest) ? "Z" : ""}"`;
}
