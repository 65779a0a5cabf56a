import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { greatest } from "d3-array";
import { headerScore } from "./headerScore.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_TO_TRY = 80;

export type Dialect = Options & { delimiter: string };

interface Fit {
  dialect: Dialect;
  /** The number of cells that most rows have. */
  width: number;
  score: number;
}

/** The way of cutting a file's start into cells that finds a header, and gives the most rows of its width. */
export function dialectOf(head: string): Fit {
  const stated = /^"?sep=(.)/i.exec(head)?.[1];
  const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
  const dialects = (stated ? [stated] : present.length > 0 ? present : [","]).flatMap(
    (delimiter): Dialect[] => {
      const usual = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
      return [
        usual,
        ...(head.includes(`${delimiter} "`) ? [{ ...usual, ltrim: true }] : []),
        ...(head.includes('\\"') ? [{ ...usual, escape: "\\" }] : []),
        // Files with tabs are often written with no quoting at all, so that a quotation mark is part of the text.
        ...(delimiter === "\t" && head.includes('"') ? [{ ...usual, quote: false }] : []),
      ];
    },
  );
  return dialects.map((dialect) => fitOf(head, dialect)).sort((a, b) => b.score - a.score)[0];
}

function fitOf(head: string, dialect: Dialect): Fit {
  // A title row with stray quotation marks must not hide the header.
  const lenient = { ...dialect, skip_empty_lines: true, skip_records_with_error: true };
  const names = Math.max(
    0,
    ...parse(head, { ...lenient, relax_quotes: true, to: 30 }).map((cells) => headerScore(cells)),
  );
  const widths = parse(head, { ...lenient, to: ROWS_TO_TRY }).map((cells) => cells.length);
  const agreeing = (width: number): number =>
    width < 2 ? 0 : widths.filter((other) => other === width).length;
  const width = greatest(widths, agreeing) ?? 1;
  const most = agreeing(width);
  const score = (names < 2 ? 0 : names) * 1000 + (most > 0 ? 2 * most - widths.length : -ROWS_TO_TRY);
  return { dialect, width, score };
}
