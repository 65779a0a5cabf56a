// What a `Drawing` is given: dots, lines and names, already laid out. Nothing here loads sigma.

import { extent } from "d3-array";

export interface Point {
  x: number;
  y: number;
}

/** A circle: in the layout's units, or on the screen in pixels. */
export interface Dot extends Point {
  size: number;
}

export type Outline = "ring" | "broken ring" | "triangle" | "diamond";

export interface SceneNode extends Dot {
  key: string;
  label: string;
  /** A second line under the label. */
  note?: string;
  /** Such as "var(--series-1)". */
  colour: string;
  outlines: Outline[];
  /** Its label is bold, and is placed before all others. */
  isProminent: boolean;
  /** From 0 to 1. Where there is no room for every label, the higher wins. */
  priority: number;
  /** It is one of thousands, and is drawn as a plain point. */
  isCrowd: boolean;
  /** The node from which it glides when it is new. */
  origin?: string;
}

export interface SceneEdge {
  source: string;
  target: string;
  /** An edge that ends in the crowd is a hairline, whatever its size. */
  size: number;
  /** Grey without it. */
  colour?: string;
}

export interface Scene {
  nodes: Map<string, SceneNode>;
  edges: SceneEdge[];
  /** A dot with a smaller radius on the screen, in pixels, is named only if it is prominent or under the pointer. */
  leastNamedSize: number;
}

export interface Selection {
  selected: string | null;
  /** The nodes that stay bright while the others fade, or null for all. */
  lit: Set<string> | null;
}

/** Selects a node, and lights it with those that it is tied to. */
export function selectNode(
  edges: Pick<SceneEdge, "source" | "target">[],
  selected: string | null,
): Selection {
  const ends = edges.flatMap(({ source, target }) =>
    source === selected || target === selected ? [source, target] : [],
  );
  return { selected, lit: ends.length > 0 ? new Set(ends) : null };
}

/** The stage spans at least this many of the layout's units, so that a small network is not blown up to fill it. */
export const LEAST_SPAN = 480;

/** The box that the stage shows at first, and its longer side. */
export function measureFrame(points: Point[]): { x: [number, number]; y: [number, number]; span: number } {
  const [x, y] = (["x", "y"] as const).map((axis): [number, number] => {
    const [low = 0, high = 0] = extent(points, (point) => point[axis]);
    const slack = Math.max(0, LEAST_SPAN - (high - low)) / 2;
    return [low - slack, high + slack];
  });
  return { x, y, span: Math.max(x[1] - x[0], y[1] - y[0]) };
}

export const GOLDEN_ANGLE: number = Math.PI * (3 - Math.sqrt(5));
