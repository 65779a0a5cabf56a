const LONGEST_QUOTE = 60;

/** Ends the reading of one line, and of no other. */
export class Rejection extends Error {}

/** A value from a file, short and safe to print in a terminal. */
export function quote(value: unknown): string {
  const json = JSON.stringify(value);
  const short = json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}…` : json;
  return short.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "\ufffd");
}
