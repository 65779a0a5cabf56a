// The names and outlines of nodes. `Labels` decides which are shown and where, and `Pen` draws them.

import { sort } from "d3-array";
import type Sigma from "sigma";
import { detectDirection } from "../format.ts";
import type { Label } from "../labelPlacement.ts";
import { placeLabels } from "../labelPlacement.ts";
import type { Dot, Outline, Scene, SceneNode, Selection } from "./scene.ts";
import type { View } from "./view.ts";
import { readView } from "./view.ts";

/** A node as it is on the screen, with its ring. */
interface Mark extends Dot {
  node: SceneNode;
}

/** A rectangle on the screen. It holds the name of `node` or, if that is absent, a node's circle. */
interface Box extends Label {
  node?: SceneNode;
}

const MOST_LABELS = 140;
const RING = 3.5;
const MARGIN = 4;

/**
 * Chooses which nodes are named, and where, on a 2-D canvas over the stage. Sigma's own labels are set letter by
 * letter, which leaves Arabic unjoined and backwards.
 */
export class Labels {
  private readonly sigma: Sigma;
  private readonly getDot: (key: string) => Dot;
  private readonly context: CanvasRenderingContext2D;
  private readonly captions: Map<SceneNode, Caption> = new Map();
  private pen: Pen;
  private ranked: SceneNode[] = [];
  private selected: string | null = null;
  private hovered: SceneNode | undefined;
  private lit: Set<string> | null = null;
  private leastNamedSize = 0;

  constructor(sigma: Sigma, getDot: (key: string) => Dot) {
    const canvas = sigma.createCanvas("labels", {
      style: { pointerEvents: "none", width: "100%", height: "100%" },
    });
    this.sigma = sigma;
    this.getDot = getDot;
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.pen = new Pen(this.context, getComputedStyle(canvas));
    sigma.on("afterRender", () => this.draw());
  }

  /** The nodes that are lit are named first. It also takes up a new theme. */
  show({ nodes, leastNamedSize }: Scene, { selected, lit }: Selection): void {
    const weight = ({ key, isProminent, outlines, priority }: SceneNode): number =>
      (key === selected ? 16 : 0) +
      (isProminent ? 8 : 0) +
      (outlines.length > 0 ? 4 : 0) +
      (lit?.has(key) ? 2 : 0) +
      priority;
    this.leastNamedSize = leastNamedSize;
    this.pen = new Pen(this.context, getComputedStyle(this.context.canvas));
    this.selected = selected;
    this.lit = lit;
    this.ranked = sort(nodes.values(), (node) => -weight(node));
    this.hovered = undefined;
    this.captions.clear();
  }

  hover(node: SceneNode | undefined): void {
    if (node === this.hovered) return;
    this.hovered = node;
    this.draw();
  }

  private draw(): void {
    const view = readView(this.sigma);
    this.clear(view);
    const marks = this.marksInView(view);
    const leading = marks.filter(({ node }) => this.isProminent(node));
    const others = marks.filter(
      ({ node }) => !this.isProminent(node) && view.sizeScale * node.size >= this.leastNamedSize,
    );
    const boxes = placeLabels(
      [leading, others].flatMap((group) => [
        ...group.map(toBodyBox),
        ...group.flatMap((mark) => this.proposeBoxes(mark, view)),
      ]),
    );
    if (this.hovered) {
      // The hovered node's name is drawn over the others, so that none of them moves aside for it.
      const mark = this.projectMark(this.hovered, view);
      marks.push(mark);
      boxes.push(
        ...[...boxes.filter(({ node }) => node === mark.node), ...this.proposeBoxes(mark, view)].slice(0, 1),
      );
    }
    for (const { node, ...dot } of marks) {
      const isSelected = node.key === this.selected;
      const isRinged = node.outlines.length === 0 && (isSelected || node === this.hovered);
      for (const outline of isRinged ? (["ring"] as const) : node.outlines)
        this.pen.outline(
          dot,
          outline,
          isSelected ? "accent" : this.lit?.has(node.key) === false ? "line" : "ink",
        );
    }
    for (const { node, left, top } of boxes) if (node) this.name(node, left, top);
  }

  private clear({ width, height }: View): void {
    const { context } = this;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (context.canvas.width !== across || context.canvas.height !== down)
      Object.assign(context.canvas, { width: across, height: down });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
  }

  private name(node: SceneNode, left: number, top: number): void {
    const caption = this.getCaption(node);
    // In a crowd, and around a hub, a name cannot keep clear of other nodes.
    if (this.isProminent(node) || node === this.hovered || this.ranked.length > 2 * MOST_LABELS)
      this.pen.plate(caption, left, top);
    this.pen.write(caption, left, top, this.lit?.has(node.key) === false && node !== this.hovered);
  }

  private marksInView(view: View): Mark[] {
    const marks: Mark[] = [];
    for (const node of this.ranked) {
      const mark = this.projectMark(node, view);
      if (mark.x >= 0 && mark.y >= 0 && mark.x <= view.width && mark.y <= view.height) marks.push(mark);
      if (marks.length === MOST_LABELS) break;
    }
    return marks;
  }

  private projectMark(node: SceneNode, view: View): Mark {
    const { x, y, size } = view.project(this.getDot(node.key));
    return { node, x, y, size: size + (this.isProminent(node) || node.outlines.length > 0 ? RING : 0) };
  }

  /** The places on the stage for a node's name, best first. */
  private proposeBoxes({ node, x, y, size }: Mark, view: View): Box[] {
    const { width, height } = this.getCaption(node);
    const sides = [x + size + 3, x - size - 3 - width].map((left) => ({ left, top: y - height / 2 }));
    const stacked = [y + size + 2, y - size - 2 - height].map((top) => ({ left: x - width / 2, top }));
    return (node.isProminent ? [...stacked, ...sides] : [...sides, ...stacked])
      .filter(
        ({ left, top }) =>
          Math.min(left, top, view.width - left - width, view.height - top - height) >= MARGIN,
      )
      .map((corner) => ({ id: node.key, node, ...corner, width, height }));
  }

  private getCaption(node: SceneNode): Caption {
    const caption = this.captions.get(node) ?? this.pen.measureCaption(node, this.isProminent(node));
    this.captions.set(node, caption);
    return caption;
  }

  private isProminent({ key, isProminent }: SceneNode): boolean {
    return isProminent || key === this.selected;
  }
}

function toBodyBox({ node, x, y, size }: Mark): Box {
  return { id: `body ${node.key}`, left: x - size, top: y - size, width: 2 * size, height: 2 * size };
}

/** A node's name as it is set, with its note as a second line. */
interface Caption {
  lines: string[];
  font: string;
  width: number;
  height: number;
}

const CORNERS: Record<Outline, number> = { ring: 0, "broken ring": 0, triangle: 3, diamond: 4 };
const LINE = 15;
const LETTERS = new Intl.Segmenter();

/** Sets names and outlines on a 2-D canvas, in the font and colours of one theme. */
class Pen {
  private readonly context: CanvasRenderingContext2D;
  private readonly family: string;
  private readonly colours: Record<"ink" | "quiet" | "line" | "ground" | "accent", string>;

  constructor(context: CanvasRenderingContext2D, style: CSSStyleDeclaration) {
    const [ink, quiet, line, ground, accent] = [
      "--ink",
      "--quiet",
      "--control-line",
      "--surface",
      "--accent",
    ].map((name) => style.getPropertyValue(name));
    this.context = context;
    this.family = style.fontFamily;
    this.colours = { ink, quiet, line, ground, accent };
  }

  measureCaption({ label, note }: SceneNode, isProminent: boolean): Caption {
    const lines = [shorten(label, isProminent ? 30 : 24)];
    if (note) lines.push(shorten(note, 30));
    const font = `${isProminent ? "600 12.5px" : "11.5px"} ${this.family}`;
    this.context.font = font;
    const width = Math.max(...lines.map((line) => this.context.measureText(line).width));
    return { lines, font, width, height: LINE * lines.length };
  }

  outline({ x, y, size }: Dot, outline: Outline, colour: "accent" | "ink" | "line"): void {
    const { context, colours } = this;
    context.strokeStyle = colours[colour];
    context.lineWidth = colour === "accent" ? 2 : 1.25;
    context.setLineDash(outline === "broken ring" ? [3, 3] : []);
    context.beginPath();
    const corners = CORNERS[outline];
    if (corners === 0) context.arc(x, y, size, 0, 2 * Math.PI);
    // A polygon's sides keep nearly as clear of the dot as a ring does.
    for (let corner = 0; corner < corners; corner++) {
      const [radius, angle] = [(size - 2) / Math.cos(Math.PI / corners), (2 * Math.PI * corner) / corners];
      context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
    }
    context.closePath();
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
      context.direction = detectDirection(line.replace(/^[#@]/, ""));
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
