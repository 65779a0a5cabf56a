// A file in a code page does not say which, and most can be read in a wrong one without an error. So nothing is
// guessed: a preview shows some of the file's text in each, and the user picks the one that reads right.

import { isUtf8 } from "node:buffer";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { EncodingSample } from "#schema/import.ts";

const CODE_PAGES: Record<string, string> = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic and Persian",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  "iso-8859-2": "Central European, Unix",
  "koi8-r": "Cyrillic, Unix",
  ibm866: "Cyrillic, DOS",
  "euc-jp": "Japanese, Unix",
  macintosh: "Western European, Mac",
  "x-mac-cyrillic": "Cyrillic, Mac",
};
const WIDE: Record<string, string> = { "utf-16le": "Unicode, Windows", "utf-16be": "Unicode, big-endian" };
const [LINES_KEPT, LINES_SHOWN, LINE_BYTES, SHOWN] = [30, 2, 4096, 45];

/** Keeps the first lines of a file that are not UTF-8. */
export class ForeignLines {
  private file?: string;
  private lines: Buffer[] = [];
  /** The start of a file with zeros among its bytes, as UTF-16 has. */
  private wideStart?: Uint8Array;

  /** It is given each piece of each file. */
  readonly collect = (file: string, bytes: Uint8Array): void => {
    if (file !== this.file) {
      const start = bytes.slice(0, 4 * SHOWN);
      [this.file, this.lines, this.wideStart] = [file, [], start.includes(0) ? start : undefined];
    }
    if (this.lines.length >= LINES_KEPT || isUtf8(bytes)) return;
    const lines = Buffer.from(bytes)
      .toString("latin1")
      .split(/[\r\n]+/);
    // A piece may start and end within a character.
    const whole = lines.length > 3 && bytes.length > LINE_BYTES ? lines.slice(1, -1) : lines;
    const foreign = whole.map((line) => Buffer.from(line, "latin1")).filter((line) => !isUtf8(line));
    for (const line of foreign.slice(0, LINES_KEPT)) {
      const start = Math.max(0, line.findIndex((byte) => byte > 127) - SHOWN);
      this.lines.push(line.subarray(start, start + LINE_BYTES));
    }
  };

  /** The lines with the most such bytes, in each code page in which they exist. With no such line, all have no text. */
  show(): EncodingSample[] {
    const weigh = (line: Buffer): number => line.filter((byte) => byte > 127).length;
    const { wideStart } = this;
    const lines = wideStart
      ? [wideStart]
      : this.lines.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, LINES_SHOWN);
    return Object.entries(wideStart ? WIDE : CODE_PAGES).flatMap(([name, label]) => {
      const texts = lines.map((line) => new TextDecoder(name).decode(line, { stream: true }));
      return texts.some((text) => text.includes("\ufffd"))
        ? []
        : { name, label, text: texts.map(excerpt).join(" … ") };
    });
  }
}

/** From the start of the cell, or of a word shortly before the first letter that differs between code pages. */
function excerpt(line: string): string {
  const at = Math.max(0, line.search(/\P{ASCII}/u));
  const lead = /[^,;\t"]*$/.exec(line.slice(Math.max(0, at - SHOWN / 3), at))?.[0] ?? "";
  return (lead + line.slice(at))
    .slice(0, SHOWN)
    .replace(/\p{Cc}/gu, " ")
    .trim();
}
