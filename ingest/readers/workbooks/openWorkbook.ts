import SSF from "ssf";
import type { Entry } from "../archives/entry.ts";
import { scanXml } from "../bytes/scanXml.ts";
import { MAX_SHARED_TEXT_BYTES } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { collectCellText } from "./collectCellText.ts";
import { localName } from "./localName.ts";

export interface Workbook {
  sheets: { name: string; isHidden: boolean; entry: Entry }[];
  sharedText(index: number): string;
  /** By a cell's style number. */
  isDateStyle: boolean[];
  /** Workbooks from old Macs count their days from 1904. */
  startsIn1904: boolean;
}

type Element = { name: string; attributes: Record<string, string> };

/** Reads the parts of an XLSX file that its rows point into. */
export async function openWorkbook(entries: Entry[]): Promise<Workbook> {
  const part = (name: string): Entry | undefined =>
    entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  const book = await elementsOf(part("xl/workbook.xml"), /^(?:sheet|workbookPr)$/);
  const links = await elementsOf(part("xl/_rels/workbook.xml.rels"), /^Relationship$/);
  const sheets = book.flatMap(({ name, attributes }) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    const target = links.find((link) => link.attributes.Id === id)?.attributes.Target ?? "";
    const entry = part(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    return name === "sheet" && entry
      ? [{ name: attributes.name, isHidden: /hidden/i.test(attributes.state ?? ""), entry }]
      : [];
  });
  return {
    sheets,
    sharedText: await sharedTexts(part("xl/sharedStrings.xml")),
    isDateStyle: dateStyles(await elementsOf(part("xl/styles.xml"), /^(?:numFmt|cellXfs|xf)$/)),
    startsIn1904: book.some(({ attributes }) => /^(?:1|true)$/.test(attributes.date1904 ?? "")),
  };
}

async function elementsOf(entry: Entry | undefined, wanted: RegExp): Promise<Element[]> {
  const elements: Element[] = [];
  const open = (tag: string, attributes: Record<string, string>): void => {
    if (wanted.test(localName(tag))) elements.push({ name: localName(tag), attributes });
  };
  for await (const _ of scanXml(entry?.open() ?? [], { open, text() {}, close() {} }));
  return elements;
}

function dateStyles(elements: Element[]): boolean[] {
  const formats = elements.filter(({ name }) => name === "numFmt");
  const codes = new Map(
    formats.map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  const styles = elements
    .slice(elements.findIndex(({ name }) => name === "cellXfs"))
    .filter(({ name }) => name === "xf");
  return styles.map(({ attributes }) => {
    const id = Number(attributes.numFmtId);
    return SSF.is_date(codes.get(id) ?? SSF.get_table()[id] ?? "");
  });
}

/** Held as UTF-8 in a few buffers, which takes a third of the memory that as many strings would. */
async function sharedTexts(entry: Entry | undefined): Promise<Workbook["sharedText"]> {
  const cell = collectCellText();
  const close = (tag: string): string | undefined => {
    cell.close(tag);
    return localName(tag) === "si" ? cell.take() : undefined;
  };
  const buffers: Buffer[] = [];
  const [bufferOf, ends]: number[][] = [[], []];
  let size = 0;
  for await (const texts of scanXml(entry?.open() ?? [], { ...cell, close })) {
    let end = 0;
    for (const text of texts) {
      end += Buffer.byteLength(text);
      ends.push(end);
      bufferOf.push(buffers.length);
    }
    buffers.push(Buffer.concat(texts.map((text) => Buffer.from(text))));
    size += end + 16 * texts.length;
    if (size > MAX_SHARED_TEXT_BYTES)
      throw new Refusal("holds more than 400 MiB of text, which is the limit for a workbook; save it as CSV");
  }
  return (index) =>
    buffers[bufferOf[index]]?.toString(
      "utf8",
      bufferOf[index - 1] === bufferOf[index] ? ends[index - 1] : 0,
      ends[index],
    ) ?? "";
}
