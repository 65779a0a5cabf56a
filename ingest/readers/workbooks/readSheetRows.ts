import type { Entry } from "../archives/entry.ts";
import { scanXml } from "../bytes/scanXml.ts";
import { MAX_COLUMNS } from "../limits.ts";
import type { CellRow } from "../tables/table.ts";
import { collectCellText } from "./collectCellText.ts";
import { localName } from "./localName.ts";
import type { Workbook } from "./openWorkbook.ts";

/** A worksheet's rows as text. The size that it declares is not trusted, and numbers keep the digits that it has. */
export function readSheetRows(sheet: Entry, workbook: Workbook): AsyncGenerator<CellRow[]> {
  const value = collectCellText();
  let row: CellRow = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  return scanXml(sheet.open(), {
    open(tag, attributes) {
      const name = localName(tag);
      if (name === "row") [row, column] = [{ line: Number(attributes.r) || row.line + 1, cells: [] }, -1];
      else if (name === "c")
        [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
      else value.open(tag);
    },
    text: value.text,
    close(tag) {
      const name = localName(tag);
      if (name === "row") return row;
      value.close(tag);
      const text = name === "c" ? shown(value.take(), cell, workbook) : "";
      if (text === "" || !(column >= 0 && column < MAX_COLUMNS)) return undefined;
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = text;
      return undefined;
    },
  });
}

/** "AB12" is in column 27, from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

function shown(raw: string, { t: type = "n", s: style }: Record<string, string>, workbook: Workbook): string {
  if (raw === "") return "";
  if (type === "s") return workbook.sharedText(Number(raw));
  if (type === "b") return raw === "1" ? "true" : "false";
  if (type !== "n" || !workbook.isDateStyle[Number(style ?? 0)]) return raw;
  const days = Number(raw);
  const seconds = Math.round((days - (workbook.startsIn1904 ? 24_107 : 25_569)) * 86_400);
  const written = new Date(seconds * 1000).toJSON()?.slice(0, 19).replace("T", " ") ?? raw;
  return days < 1 ? written.slice(11) : written;
}
