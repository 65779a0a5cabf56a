// Undoes the damage that programs do to a text before its file is written: escapes that were never read back, and
// UTF-8 that was taken for a code page ("Ã©" for "é"). The file's own encoding is not in question here.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { memoize } from "#schema/helpers.ts";

export interface Repair {
  text: string;
  /** What had happened to it, if anything, in words that follow "its texts were". */
  cause?: string;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** For each code page, what its reading of UTF-8 looks like, and no language's own text does. */
const MISREADINGS: [codePage: string, sign: RegExp][] = [
  // A capital or a "ß" may well stand before a closing mark, as in "AMANHÃ…".
  [
    "windows-1252",
    /(?<!\p{Lu})[ÂÃÄÅ][\xa0…”’»]|[Â-ÅÌ-ÑÖ-Û][\x80-\x9f¡-ª¬¯-º¼-¿€‚ƒ„†‡ˆ‰Œ˜œŸ]|Ã[«\xad®“‘–—™šŠžŽ]|[à-ð][\x80-\x9f¡-ª¬¯-º¼-¿€‚ƒ„†‡ˆ‰Œ˜œŸ][\x80-\xbf\u0152-\u2122]|[ÐÑØÙ×Î][^\0-\x7f][ÐÑØÙ×ÎÏ]|\p{Ll}[ÄÅ][^\0-\x7f\xc0-\xff]/u,
  ],
  ["windows-1251", /(?:[РС][^\0-\x7fА-я]){3}/],
  ["windows-1250", /\p{Ll}[ĂÄĹ][^\0-\x7f]/u],
  ["macintosh", /\p{L}√[^\0-\x7f]|‚Ä|üò|(?:[–—ÿŸ][^\0-\x7f]){4}/u],
];
/** Nearly every sound text fails this one test. */
const SUSPECT =
  /^b['"]|<U\+|<[c-f][\da-f]>|\\u[\da-f]{4}|[Â-ÛĂĹ√‚][^\0-\x7f]|[à-ðü–—ÿŸ][^\0-\x7f]{2}|[РС][^\0-\x7fА-я]/;

/** A text as it was written. One that shows no such damage comes back as it is. */
export function repairText(text: string): Repair {
  if (!SUSPECT.test(text)) return { text };
  const unescaped = undoEscapes(text);
  if (unescaped.text !== text) return unescaped;
  for (const [codePage, sign] of MISREADINGS) {
    const once = sign.test(text) ? readAgain(text, codePage) : text;
    if (once === text) continue;
    const cause = `garbled by a program that took UTF-8 for another encoding (${codePage}), as Excel and Meta's downloads do`;
    // A file that was opened and saved twice is garbled twice.
    return { text: sign.test(once) ? readAgain(once, codePage) : once, cause };
  }
  return { text };
}

/** A text that was encoded whole has no space left, and has an escape for one, for a line end or for several letters. */
export function isPercentEncoded(text: string): boolean {
  const hasEscapes = /%(?:20|0A)|(?:%[89A-F][\dA-F]){3}/i.test(text);
  // A web form writes a space as a plus.
  const isFromForm = /[a-z\d]\+[\w%.-]+\+[a-z%]/i.test(text);
  return (hasEscapes || isFromForm) && !NOT_ENCODED.test(text);
}

/** Encoding leaves only printable ASCII, and no bare percent sign. An address that comes before any escape keeps its own. */
const NOT_ENCODED = /[^!-~]|%(?![\dA-F]{2})|^[^%+]*(?::\/\/|\bwww\.|\.[a-z]{2,24}\/)/i;

/** Gives a text of a column that is percent-encoded as it was written. */
export function decodePercents(text: string): Repair {
  if (NOT_ENCODED.test(text) || !/%[\dA-F]{2}|\w\+\w/i.test(text)) return { text };
  const bytes = (text.includes("%20") ? text : text.replaceAll("+", " ")).replace(
    /%([\dA-F]{2})/gi,
    (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)),
  );
  // Bytes that are not UTF-8 become marks of lost letters, which get a warning.
  return { text: Buffer.from(bytes, "latin1").toString(), cause: "percent-encoded, as in %20 for a space" };
}

const PYTHON_ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

function undoEscapes(text: string): Repair {
  const literal = /^b(['"])([ -~]*)\1$/.exec(text)?.[2];
  if (literal !== undefined) {
    const bytes = literal.replace(/\\(?:x([\da-f]{2})|(.))/g, (_, hex, letter) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (PYTHON_ESCAPES[letter] ?? letter),
    );
    return { text: decode(Buffer.from(bytes, "latin1")) ?? text, cause: "written as Python's bytes, b'…'" };
  }
  const toCharacter = (_: string, hex: string): string => String.fromCodePoint(Number.parseInt(hex, 16));
  // Whatever writes these escapes leaves no other character beyond ASCII.
  if (/\\u[\da-f]{4}/.test(text) && /^[\0-\x7f]*$/.test(text))
    return {
      text: text.replace(/\\u([\da-f]{4})/g, toCharacter),
      cause: "written with escapes such as \\u00e9",
    };
  return {
    text: text.replace(R_BYTES, decodeRBytes).replace(/<U\+((?:000[\dA-F])?[\dA-F]{4})>/g, toCharacter),
    cause: "written by R with escapes such as <U+00E9>",
  };
}

/** One character's bytes. R writes some of them as if they were characters. */
const R_BYTES = /<[c-f][\da-f]>(?:<[89ab][\da-f]>|<U\+00[89AB][\dA-F]>){1,3}/g;

function decodeRBytes(run: string): string {
  const bytes = Buffer.from(run.replace(/<U\+00|[<>]/g, ""), "hex");
  // On Windows it encodes each half of an emoji apart.
  const isHalf = bytes[0] === 0xed && bytes.length === 3;
  return isHalf
    ? String.fromCharCode(0xd000 | ((bytes[1] & 63) << 6) | (bytes[2] & 63))
    : (decode(bytes) ?? run);
}

const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/** Reads as UTF-8 the bytes for which the characters stand. What was added later, or has lost a byte, stays. */
function readAgain(text: string, codePage: string): string {
  const bytes = indexBytes(codePage);
  // Meta writes each byte as the character of the same number, which Windows does for most.
  const asBytes = text.replace(
    /[^\0-\x7f]/g,
    (character) => bytes.get(character) ?? (character < "\xa0" ? character : "?"),
  );
  let [result, at, stray] = ["", 0, 0];
  for (const { 0: sequence, index } of asBytes.matchAll(SEQUENCE)) {
    const character = decode(Buffer.from(sequence, "latin1"));
    if (character === undefined) continue;
    stray += text.slice(at, index).match(/[^\0-\x7f]/g)?.length ?? 0;
    result += text.slice(at, index) + character;
    at = index + sequence.length;
  }
  stray += text.slice(at).match(/[^\0-\x7f]/g)?.length ?? 0;
  // In a sound text, a few letters pass for UTF-8 by chance, and the others do not.
  return stray > text.length - result.length - (text.length - at) ? text : result + text.slice(at);
}

const indexBytes: (codePage: string) => Map<string, string> = memoize((codePage) => {
  const characters = new TextDecoder(codePage).decode(
    Uint8Array.from({ length: 128 }, (_, byte) => 128 + byte),
  );
  return new Map([...characters].map((character, byte) => [character, String.fromCharCode(128 + byte)]));
}, MISREADINGS.length);

function decode(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Whether a program has put "?" or "�" in place of letters that its encoding lacked. Those cannot be brought back. */
export function hasLostLetters(text: string): boolean {
  return text.includes("\ufffd") || (text.includes("???") && /\?{2} \?{3}|\?{3} \?{2}|^\?{8}/.test(text));
}
