// Dense matrices and vectors of 32-bit floats.

import type { Random } from "#ml/random.ts";
import { uniform } from "#ml/random.ts";

/** Rows of `width` numbers, one after another. */
export interface Matrix {
  width: number;
  values: Float32Array;
}

export function rowCount({ width, values }: Matrix): number {
  return values.length / width;
}

export function viewRow({ width, values }: Matrix, row: number): Float32Array {
  return values.subarray(row * width, (row + 1) * width);
}

export function pickRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const values = new Float32Array(rows.length * matrix.width);
  for (let index = 0; index < rows.length; index++)
    values.set(viewRow(matrix, rows[index]), index * matrix.width);
  return { width: matrix.width, values };
}

export function joinColumns(matrices: readonly Matrix[]): Matrix {
  const width = matrices.reduce((sum, matrix) => sum + matrix.width, 0);
  const rows = rowCount(matrices[0]);
  const values = new Float32Array(rows * width);
  for (let row = 0, at = 0; row < rows; row++) {
    for (const matrix of matrices) {
      values.set(viewRow(matrix, row), at);
      at += matrix.width;
    }
  }
  return { width, values };
}

/** A matrix of one row. */
export function meanRow({ width, values }: Matrix): Matrix {
  const sums = new Float64Array(width);
  for (let at = 0; at < values.length; at += width) for (let i = 0; i < width; i++) sums[i] += values[at + i];
  return { width, values: Float32Array.from(sums, (sum) => (sum * width) / values.length) };
}

/** A view, which shares the matrix's memory. */
export function viewRows({ width, values }: Matrix, from: number, until: number = from + 1): Matrix {
  return { width, values: values.subarray(from * width, until * width) };
}

export function buildMatrix(
  height: number,
  width: number,
  at: (row: number, column: number) => number,
): Matrix {
  const values = new Float32Array(height * width);
  for (let i = 0; i < values.length; i++) values[i] = at(Math.floor(i / width), i % width);
  return { width, values };
}

export function transpose(matrix: Matrix): Matrix {
  const { width, values } = matrix;
  return buildMatrix(width, rowCount(matrix), (row, column) => values[column * width + row]);
}

/** Uniform between -limit and limit. */
export function randomMatrix(height: number, width: number, limit: number, random: Random): Matrix {
  return buildMatrix(height, width, () => (2 * uniform(random) - 1) * limit);
}

/** Scales each row to length 1, in place. A zero row stays zero. */
export function normaliseRows(matrix: Matrix): Matrix {
  const { width, values } = matrix;
  for (let start = 0; start < values.length; start += width) {
    let squares = 0;
    for (let i = start; i < start + width; i++) squares += values[i] ** 2;
    const factor = 1 / (Math.sqrt(squares) || 1);
    for (let i = start; i < start + width; i++) values[i] *= factor;
  }
  return matrix;
}

/** Subtracts the mean row, in place. */
export function centreRows(matrix: Matrix): Matrix {
  const { width, values } = matrix;
  const [sums, height] = [new Float64Array(width), rowCount(matrix)];
  for (let i = 0; i < values.length; i++) sums[i % width] += values[i];
  for (let i = 0; i < values.length; i++) values[i] -= sums[i % width] / height;
  return matrix;
}

export function dot(a: Float32Array, b: Float32Array): number {
  // Four sums let the processor overlap the additions. Every width in use is a multiple of four.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let i = 0; i < a.length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  return first + second + third + fourth;
}

/** Whether two vectors of length 1 have at least this cosine. Most pairs have drifted too far apart after a few numbers. */
export function areClose(a: Float32Array, b: Float32Array, cosine: number): boolean {
  let squaredDistanceLeft = 2 - 2 * cosine;
  for (let i = 0; i < a.length && squaredDistanceLeft >= 0; i++) squaredDistanceLeft -= (a[i] - b[i]) ** 2;
  return squaredDistanceLeft >= 0;
}

/** A longer target gets the vector at its start. */
export function addScaled(target: Float32Array, vector: Float32Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) target[i] += vector[i] * factor;
}

function scale(vector: Float32Array, factor: number): Float32Array {
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
  return vector;
}

/** Scales a vector to length 1, in place. A zero vector stays zero. */
export function normalise(vector: Float32Array): Float32Array {
  return scale(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}
