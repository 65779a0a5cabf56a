// A WebGL layer under sigma's own, for networks with too many nodes for sigma to draw quickly.

import type Sigma from "sigma";
import type { Dot } from "./scene.ts";
import { readView } from "./view.ts";

/** Red, green, blue and opacity, each from 0 to 1. */
export type Paint = readonly [number, number, number, number];

/** A point, or one end of a line. */
export interface Vertex {
  dot: Dot;
  paint: Paint;
}

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 circle;
layout(location = 1) in vec4 colour;
uniform vec4 toClip;
uniform float sizeScale;
flat out vec4 fill;
flat out float diameter;
void main() {
  gl_Position = vec4(toClip.xy * circle.xy + toClip.zw, 0.0, 1.0);
  gl_PointSize = diameter = max(2.0 * sizeScale * circle.z, 1.5) + 1.0;
  fill = vec4(colour.rgb * colour.a, colour.a);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision mediump float;
uniform bool isLine;
flat in vec4 fill;
flat in float diameter;
out vec4 pixel;
void main() {
  pixel = isLine ? fill : fill * clamp(diameter * (0.5 - distance(gl_PointCoord, vec2(0.5))), 0.0, 1.0);
}`;

/** With fewer pixels than this to a unit, the dots of a disc hide its spokes, which are most of the lines. */
const SPOKE_SCALE = 0.6;

/** Position and size, then colour. */
const FLOATS = 7;
const STRIDE: number = FLOATS * Float32Array.BYTES_PER_ELEMENT;

/**
 * The weaker nodes of a large network as plain points, and their edges as hairlines, in a draw call each. Sigma gives
 * each node an instance in two passes, which for thousands takes a tenth of a second where there is no GPU.
 */
export class Crowd {
  private points: Vertex[] = [];
  private ends: Vertex[] = [];
  private spokeEnds: Vertex[] = [];
  private isUploaded = false;

  constructor(sigma: Sigma) {
    sigma.addCustomLayerProgram("crowd", "edges", (gl) => {
      const program = link(gl);
      const [array, buffer] = [gl.createVertexArray(), gl.createBuffer()];
      const [toClip, sizeScale, isLine] = ["toClip", "sizeScale", "isLine"].map((name) =>
        gl.getUniformLocation(program, name),
      );
      this.isUploaded = false;
      const render = (): void => {
        const { width, height, origin, scale, ...view } = readView(sigma);
        gl.useProgram(program);
        gl.bindVertexArray(array);
        if (!this.isUploaded) upload(gl, buffer, this.points.concat(this.ends, this.spokeEnds));
        this.isUploaded = true;
        gl.uniform4f(
          toClip,
          (2 * scale) / width,
          (2 * scale) / height,
          (2 * origin.x) / width - 1,
          1 - (2 * origin.y) / height,
        );
        gl.uniform1f(sizeScale, (view.sizeScale * gl.drawingBufferWidth) / width);
        gl.enable(gl.BLEND);
        gl.uniform1i(isLine, 1);
        gl.drawArrays(
          gl.LINES,
          this.points.length,
          this.ends.length + (scale < SPOKE_SCALE ? 0 : this.spokeEnds.length),
        );
        gl.uniform1i(isLine, 0);
        gl.drawArrays(gl.POINTS, 0, this.points.length);
        gl.bindVertexArray(null);
      };
      return { render, kill: () => gl.deleteProgram(program) };
    });
  }

  /** Replaces the points, and the lines, which have two ends each. A spoke joins a node to its origin. */
  paint(points: Vertex[], ends: Vertex[], spokeEnds: Vertex[]): void {
    this.points = points;
    this.ends = ends;
    this.spokeEnds = spokeEnds;
    this.follow();
  }

  /** Call this when dots have moved. */
  follow(): void {
    this.isUploaded = false;
  }
}

function link(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? "");
  return program;
}

function upload(gl: WebGL2RenderingContext, buffer: WebGLBuffer, vertices: Vertex[]): void {
  const floats = new Float32Array(FLOATS * vertices.length);
  for (const [index, { dot, paint }] of vertices.entries()) {
    floats[FLOATS * index] = dot.x;
    floats[FLOATS * index + 1] = dot.y;
    floats[FLOATS * index + 2] = dot.size;
    floats.set(paint, FLOATS * index + 3);
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, STRIDE, 0);
  gl.vertexAttribPointer(1, 4, gl.FLOAT, false, STRIDE, 3 * Float32Array.BYTES_PER_ELEMENT);
  gl.enableVertexAttribArray(0);
  gl.enableVertexAttribArray(1);
}
