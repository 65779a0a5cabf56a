import type { UndirectedGraph } from "graphology";
import Sigma from "sigma";

/** Draws each node and edge as its attributes say, with no labels. It throws where the browser has no WebGL 2. */
export function createSigma(graph: UndirectedGraph, stage: HTMLElement): Sigma {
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
