// Draws a scene with sigma. The Graph page loads this module on demand, so no other code may import more than its
// types.

import { least } from "d3-array";
import { UndirectedGraph } from "graphology";
import Sigma from "sigma";
import { parseColor } from "sigma/utils";
import type { Paint, Vertex } from "./Crowd.ts";
import { Crowd } from "./Crowd.ts";
import { Labels } from "./Labels.ts";
import type { Dot, Point, Scene, Selection } from "./scene.ts";
import { measureFrame } from "./scene.ts";
import { readView } from "./view.ts";

export interface DrawingHandlers {
  select(key: string | null): void;
  toggle(key: string): void;
}

const GLIDE_MS = 350;
const FADED = 0.3;
const PAN_STEP = 0.1;
/** How many pixels a pointer may miss a node by. */
const REACH = 8;

/** Draws a network on a WebGL stage. The constructor throws if the browser has no WebGL 2. */
export class Drawing {
  private readonly graph: UndirectedGraph = new UndirectedGraph();
  private readonly sigma: Sigma;
  private readonly crowd: Crowd;
  private readonly labels: Labels;
  private readonly resizing: ResizeObserver;
  private scene: Scene = { nodes: new Map(), edges: [], leastNamedSize: 0 };
  /** Where each node is now, which during a glide is not where it will be. */
  private dots: Map<string, Dot> = new Map();
  private glideFrame = 0;

  constructor(stage: HTMLElement, { select, toggle }: DrawingHandlers) {
    this.sigma = createSigma(this.graph, stage);
    this.crowd = new Crowd(this.sigma);
    this.labels = new Labels(this.sigma, (key) => this.getDot(key));
    for (const target of ["Node", "Stage"] as const) {
      this.sigma.on(`click${target}`, ({ event }: { event: Point }) => select(this.findNodeAt(event)));
      this.sigma.on(`doubleClick${target}`, (click: { event: Point; preventSigmaDefault(): void }) => {
        const key = this.findNodeAt(click.event);
        if (!key) return;
        click.preventSigmaDefault();
        toggle(key);
      });
    }
    const pointer = this.sigma.getMouseLayer();
    pointer.addEventListener("pointerleave", () => this.labels.hover(undefined));
    pointer.addEventListener("pointermove", ({ buttons, offsetX: x, offsetY: y }) => {
      const key = buttons === 0 ? this.findNodeAt({ x, y }) : null;
      pointer.style.cursor = key ? "pointer" : "";
      this.labels.hover(this.scene.nodes.get(key ?? ""));
    });
    this.resizing = new ResizeObserver(() => this.sigma.scheduleRefresh());
    this.resizing.observe(stage);
  }

  /** Replaces what is drawn. Nodes glide from where they were, and new ones from the node that brought them. */
  show(scene: Scene): void {
    const { graph } = this;
    const nodes = [...scene.nodes.values()];
    const former = prefersReducedMotion() ? new Map<string, Dot>() : this.dots;
    this.sigma.setCustomBBox(measureFrame(nodes));
    this.scene = scene;
    this.dots = new Map(
      nodes.map((node) => {
        const { x, y } = former.get(node.key) ?? former.get(node.origin ?? "") ?? node;
        return [node.key, { x, y, size: node.size }];
      }),
    );
    cancelAnimationFrame(this.glideFrame);
    this.labels.show({ ...scene, nodes: new Map() }, { selected: null, lit: null });
    graph.clear();
    for (const { key, isCrowd } of nodes) if (!isCrowd) graph.addNode(key, { ...this.getDot(key) });
    for (const { source, target, size, colour } of scene.edges)
      if (graph.hasNode(source) && graph.hasNode(target))
        graph.addEdge(source, target, { size, token: colour });
    if (former.size > 0) this.glide(performance.now(), 1);
  }

  /** Takes the colours of the page's theme, and fades what is not lit. */
  paint({ selected, lit }: Selection): void {
    const { graph, scene } = this;
    const palette = new Palette(getComputedStyle(this.sigma.getContainer()));
    const fade = (key: string): number => (!lit || lit.has(key) ? 1 : FADED);
    const isLit = (source: string, target: string): boolean =>
      selected ? source === selected || target === selected : !!lit && (lit.has(source) || lit.has(target));
    graph.updateEachNodeAttributes((key, node) => ({
      ...node,
      colour: palette.resolve(scene.nodes.get(key)?.colour),
      opacity: fade(key),
    }));
    // Unless it is told of the zIndex, sigma repaints edges in place, and throws on new ones.
    graph.updateEachEdgeAttributes(
      (_key, edge, source, target) => ({
        ...edge,
        colour: palette.resolve(edge.token),
        opacity: isLit(source, target) ? 0.5 : lit ? 0.14 : 0.28,
        zIndex: Number(isLit(source, target)),
      }),
      { attributes: ["colour", "opacity", "zIndex"] },
    );

    const points: Vertex[] = [];
    for (const { key, colour, isCrowd } of scene.nodes.values())
      if (isCrowd) points.push({ dot: this.getDot(key), paint: palette.mix(colour, fade(key)) });
    const [ends, spokeEnds]: Vertex[][] = [[], []];
    // The more lines there are, the fainter each must be for the dots to show.
    const opacity = Math.min(0.3, 12 / Math.sqrt(scene.edges.length));
    for (const { source, target, colour } of scene.edges) {
      if (graph.hasNode(source) && graph.hasNode(target)) continue;
      const isSpoke = scene.nodes.get(source)?.origin === target;
      const stress = isSpoke ? 1 : 3;
      const paint = palette.mix(colour, opacity * (isLit(source, target) ? stress : lit ? FADED : 1));
      (isSpoke ? spokeEnds : ends).push(
        { dot: this.getDot(source), paint },
        { dot: this.getDot(target), paint },
      );
    }
    this.crowd.paint(points, ends, spokeEnds);
    this.labels.show(scene, { selected, lit });
    this.sigma.scheduleRender();
  }

  pan(right: number, up: number): void {
    const { x, y, ratio } = this.sigma.getCamera();
    this.moveCamera({ x: x + right * PAN_STEP * ratio, y: y + up * PAN_STEP * ratio });
  }

  zoom(factor: number): void {
    this.moveCamera({ ratio: this.sigma.getCamera().ratio / factor });
  }

  fit(): void {
    this.moveCamera({ x: 0.5, y: 0.5, ratio: 1 });
  }

  /** Brings a node into view, if it is not. Only a render tells where it is on the screen. */
  reveal(key: string): void {
    this.sigma.scheduleRender().once("afterRender", () => {
      const dot = this.scene.nodes.get(key);
      if (!dot) return;
      const { width, height, project } = readView(this.sigma);
      const { x, y } = project(dot);
      if (x < 0 || y < 0 || x > width || y > height) this.moveCamera(this.sigma.graphToFramedGraph(dot));
    });
  }

  destroy(): void {
    cancelAnimationFrame(this.glideFrame);
    this.resizing.disconnect();
    this.sigma.kill();
  }

  private getDot(key: string): Dot {
    return this.dots.get(key) as Dot;
  }

  /** Moves every dot on, a frame at a time. `left` is the share of the way that they still have to go. */
  private glide(startedAt: number, left: number): void {
    this.glideFrame = requestAnimationFrame(() => {
      const next = Math.max(0, 1 - (performance.now() - startedAt) / GLIDE_MS) ** 3;
      for (const { key, x, y } of this.scene.nodes.values()) {
        const dot = this.getDot(key);
        dot.x = x + ((dot.x - x) * next) / left;
        dot.y = y + ((dot.y - y) * next) / left;
      }
      this.graph.updateEachNodeAttributes((key, node) => ({ ...node, ...this.getDot(key) }), {
        attributes: ["x", "y"],
      });
      this.crowd.follow();
      this.sigma.scheduleRender();
      if (next > 0) this.glide(startedAt, next);
    });
  }

  private findNodeAt(point: Point): string | null {
    const { project } = readView(this.sigma);
    const gapTo = (key: string): number => {
      const { x, y, size } = project(this.getDot(key));
      return Math.hypot(x - point.x, y - point.y) - size;
    };
    const nearest = least(this.dots.keys(), gapTo);
    return nearest && gapTo(nearest) <= REACH ? nearest : null;
  }

  private moveCamera(state: { x?: number; y?: number; ratio?: number }): void {
    const camera = this.sigma.getCamera();
    if (prefersReducedMotion()) camera.setState(state);
    else camera.animate(state, { duration: 180 });
  }
}

/** Turns colours such as "var(--ink)" into those of the page's theme, which is slow enough to be worth remembering. */
class Palette {
  private readonly style: CSSStyleDeclaration;
  private readonly paints: Map<string, Paint> = new Map();

  constructor(style: CSSStyleDeclaration) {
    this.style = style;
  }

  resolve(colour: string = "var(--quiet)"): string {
    return this.style.getPropertyValue(colour.slice("var(".length, -1));
  }

  mix(colour: string | undefined, opacity: number): Paint {
    const key = `${colour} ${opacity}`;
    if (!this.paints.has(key)) {
      const { r, g, b } = parseColor(this.resolve(colour));
      this.paints.set(key, [r / 255, g / 255, b / 255, opacity]);
    }
    return this.paints.get(key) as Paint;
  }
}

function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Draws each node and edge as its attributes say, with no labels. It throws where the browser has no WebGL 2. */
function createSigma(graph: UndirectedGraph, stage: HTMLElement): Sigma {
  const paint = {
    size: { attribute: "size" },
    color: { attribute: "colour" },
    opacity: { attribute: "opacity" },
  };
  return new Sigma(graph, stage, {
    styles: {
      nodes: { ...paint, x: { attribute: "x" }, y: { attribute: "y" }, depth: "nodes" },
      edges: { ...paint, zIndex: { attribute: "zIndex" }, depth: "edges" },
    },
    settings: {
      renderLabels: false,
      enableCameraRotation: false,
      allowInvalidContainer: true,
      minEdgeThickness: 1,
      // `Drawing` finds the node under the pointer itself.
      pickingDownSizingRatio: 16,
      minCameraRatio: 0.02,
      maxCameraRatio: 3,
      stagePadding: 52,
      // On a phone the stage fills the screen, and one finger must still scroll the page.
      gestureTarget: matchMedia("(pointer: coarse)").matches ? "shared" : "graph",
    },
  });
}
