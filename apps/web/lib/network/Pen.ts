import { directionOf } from "../directionOf.ts";
import { formatCount } from "../format.ts";
import type { NetworkNode } from "./buildNetwork.ts";
import type { Dot } from "./viewOf.ts";

/** A node's name as it is set, with a second line for a capped hub. */
export interface Caption {
  lines: string[];
  font: string;
  width: number;
  height: number;
}

const LINE = 15;
const LETTERS = new Intl.Segmenter();

/** Sets names and rings on a 2-D canvas, in the font and colours of one theme. */
export class Pen {
  private readonly context: CanvasRenderingContext2D;
  private readonly family: string;
  private readonly colours: Record<"ink" | "quiet" | "ground" | "accent", string>;

  constructor(context: CanvasRenderingContext2D, style: CSSStyleDeclaration) {
    const [ink, quiet, ground, accent] = ["--ink", "--quiet", "--surface", "--accent"].map((name) =>
      style.getPropertyValue(name),
    );
    this.context = context;
    this.family = style.fontFamily;
    this.colours = { ink, quiet, ground, accent };
  }

  captionOf({ label, undrawn }: NetworkNode, isProminent: boolean): Caption {
    const lines = [shorten(label, isProminent ? 30 : 24)];
    if (undrawn > 0) lines.push(`${formatCount(undrawn)} more not drawn`);
    const font = `${isProminent ? "600 12.5px" : "11.5px"} ${this.family}`;
    this.context.font = font;
    const width = Math.max(...lines.map((line) => this.context.measureText(line).width));
    return { lines, font, width, height: LINE * lines.length };
  }

  /** A broken ring is a hub that has been capped. */
  ring({ x, y, size }: Dot, { isSelected, isCapped }: { isSelected: boolean; isCapped: boolean }): void {
    const { context, colours } = this;
    context.strokeStyle = isSelected ? colours.accent : colours.quiet;
    context.lineWidth = isSelected ? 2 : 1.25;
    context.setLineDash(isCapped ? [3, 3] : []);
    context.beginPath();
    context.arc(x, y, size, 0, 2 * Math.PI);
    context.stroke();
    context.setLineDash([]);
  }

  /** Dims what lies under a caption. */
  plate({ width, height }: Caption, left: number, top: number): void {
    const { context } = this;
    Object.assign(context, { fillStyle: this.colours.ground, globalAlpha: 0.85 });
    context.beginPath();
    context.roundRect(left - 3, top, width + 6, height + 1, 4);
    context.fill();
    context.globalAlpha = 1;
  }

  write({ lines, font, width }: Caption, left: number, top: number, isFaded: boolean): void {
    const { context, colours } = this;
    Object.assign(context, { strokeStyle: colours.ground, lineWidth: 3.5, lineJoin: "round" });
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    for (const [index, line] of lines.entries()) {
      const [x, y] = [left + width / 2, top + (index + 0.5) * LINE];
      context.font = index > 0 ? `11px ${this.family}` : font;
      context.fillStyle = index > 0 || isFaded ? colours.quiet : colours.ink;
      context.direction = directionOf(line.replace(/^[#@]/, ""));
      context.strokeText(line, x, y);
      context.fillText(line, x, y);
    }
  }
}

function shorten(text: string, most: number): string {
  const letters = Array.from(LETTERS.segment(text), ({ segment }) => segment);
  const start = letters.slice(0, most - 1).join("");
  return letters.length > most ? `${start.trimEnd()}…` : text;
}
