// Converts positions in the layout to pixels on the screen.

import type Sigma from "sigma";
import type { Dot, Point } from "./scene.ts";

/** From the layout to the screen, as the camera stands. The screen's y runs downwards. */
export interface View {
  width: number;
  height: number;
  origin: Point;
  scale: number;
  sizeScale: number;
  project(dot: Dot): Dot;
}

/**
 * Reads the camera once. Sigma's own conversion multiplies matrices for each point, which is too slow for thousands in
 * a frame.
 */
export function readView(sigma: Sigma): View {
  const origin = sigma.graphToViewport({ x: 0, y: 0 });
  const scale = sigma.graphToViewport({ x: 1, y: 0 }).x - origin.x;
  const sizeScale = sigma.scaleSize(1);
  return {
    ...sigma.getDimensions(),
    origin,
    scale,
    sizeScale,
    project: ({ x, y, size }) => ({
      x: origin.x + scale * x,
      y: origin.y - scale * y,
      size: sizeScale * size,
    }),
  };
}
