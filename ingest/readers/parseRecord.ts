import { quote, Rejection } from "./rejection.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

/**
 * Parses a JSON object and returns a look-up of its fields. A number comes back as the text that the
 * line holds, so that a long id keeps every digit. "Created_At" serves where "createdAt" is absent.
 */
export function parseRecord(line: string): (name: string) => unknown {
  let record = parseObject(line);
  if (Object.values(record).some((value) => typeof value === "number")) {
    record = parseObject(line.replace(STRING_OR_NUMBER, (token, number) => (number ? `"${number}"` : token)));
  }
  const byLooseName = new Map(Object.entries(record).map(([name, value]) => [loose(name), value]));
  return (name) => (Object.hasOwn(record, name) ? record[name] : byLooseName.get(name.toLowerCase()));
}

function parseObject(line: string): Record<string, unknown> {
  if (line.startsWith("[")) {
    throw new Rejection(
      "a JSON array, where each line must be one object; `jq -c '.[]'` converts such a file",
    );
  }
  if (!line.startsWith("{")) throw new Rejection(`not a JSON object: ${quote(line)}`);
  try {
    return JSON.parse(line);
  } catch {
    const cause = line.endsWith("}")
      ? "not valid JSON"
      : 'not one whole JSON object, since it does not end in "}"';
    throw new Rejection(`${cause}: ${quote(line)}`);
  }
}

function loose(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
