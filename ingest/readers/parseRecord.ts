import { quote, Rejection } from "./rejection.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.eE+-]*|NaN)/g;
const MAY_HOLD_NUMBER = /"\s*:\s*[-\dN]/;

/**
 * Parses a JSON object for the given fields. A number comes back as the text that the line holds, so that
 * a long id keeps every digit, and Python's NaN as null. "Created_At" serves where "createdAt" is absent.
 */
export function parseRecord<Name extends string>(
  line: string,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  const record = parseObject(line);
  for (const key of Object.keys(record)) {
    if (names.includes(key as Name)) continue;
    const looseKey = key.toLowerCase().replace(/[\s_-]/g, "");
    const name = names.find((candidate) => candidate.toLowerCase() === looseKey);
    if (name !== undefined && !Object.hasOwn(record, name)) record[name] = record[key];
  }
  return record as Partial<Record<Name, unknown>>;
}

function parseObject(line: string): Record<string, unknown> {
  if (line.startsWith("[")) {
    throw new Rejection(
      "a JSON array, where each line must be one object; `jq -c '.[]'` converts such a file",
    );
  }
  if (!line.startsWith("{")) throw new Rejection(`not a JSON object: ${quote(line)}`);
  try {
    return JSON.parse(MAY_HOLD_NUMBER.test(line) ? line.replace(STRING_OR_NUMBER, numberAsText) : line);
  } catch {
    throw new Rejection(`${faultOf(line)}: ${quote(line)}`);
  }
}

function numberAsText(token: string, number: string | undefined): string {
  if (number === undefined) return token;
  return number === "NaN" ? "null" : `"${number}"`;
}

function faultOf(line: string): string {
  if (/\}\s*\{"/.test(line)) return "several objects with no line feed between them";
  if (/,\s*\}?$/.test(line)) return "not valid JSON, since a comma has nothing after it";
  if (line.startsWith("{'")) return "not valid JSON, which needs double quotes";
  return line.endsWith("}") ? "not valid JSON" : 'not one whole JSON object, since it does not end in "}"';
}
