import { localName } from "./localName.ts";

export interface CellText {
  open(tag: string): void;
  text(text: string): void;
  close(tag: string): void;
  /** What was gathered since the last call. */
  take(): string;
}

/** Gathers a cell's value or its runs of text, without its formula or the phonetic hints of Japanese. */
export function collectCellText(): CellText {
  let [gathered, isInValue, isInHint] = ["", false, false];
  const mark = (tag: string, isOpen: boolean): void => {
    const name = localName(tag);
    if (name === "rPh") isInHint = isOpen;
    else if (name === "t" || name === "v") isInValue = isOpen;
  };
  return {
    open: (tag) => mark(tag, true),
    close: (tag) => mark(tag, false),
    text(text) {
      if (isInValue && !isInHint) gathered += text;
    },
    take() {
      // A character that XML cannot hold is written as _x000D_.
      const text = gathered.replace(/_x([\dA-F]{4})_/gi, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      gathered = "";
      return text.replace(/\r\n?/g, "\n");
    },
  };
}
