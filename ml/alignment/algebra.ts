// The dense linear algebra that the mappings and the word vectors need.

import { Matrix as DenseMatrix, EigenvalueDecomposition } from "ml-matrix";
import type ort from "onnxruntime-node";
import type { Matrix } from "#ml/vectors/matrix.ts";
import { buildMatrix, rowCount } from "#ml/vectors/matrix.ts";
import { OnnxGraph } from "#ml/vectors/onnx.ts";
import { once } from "#schema/helpers.ts";
import { needPackages } from "#schema/packages.ts";

type Form = "AB" | "AᵀB" | "ABᵀ";

const sessions = new Map<Form, Promise<ort.InferenceSession>>();

const loadRuntime = once(async (): Promise<typeof ort> => {
  await needPackages("ONNX Runtime");
  // Its named exports are used, since tsx, which runs the benchmarks, gives a dynamic import no default.
  return import("onnxruntime-node");
});

/** A matrix product on ONNX Runtime, which uses the processor's widest instructions. */
export async function multiply(a: Matrix, b: Matrix, form: Form = "AB"): Promise<Matrix> {
  const opening = sessions.get(form) ?? openSession(form);
  sessions.set(form, opening);
  const session = await opening;
  const { Tensor } = await loadRuntime();
  const toTensor = (matrix: Matrix): ort.Tensor =>
    new Tensor("float32", matrix.values, [rowCount(matrix), matrix.width]);
  const outputs = await session.run({ a: toTensor(a), b: toTensor(b) });
  const { dims, data } = outputs[session.outputNames[0]];
  return { width: dims[1], values: data as Float32Array };
}

async function openSession(form: Form): Promise<ort.InferenceSession> {
  const graph = new OnnxGraph();
  const product = graph.apply("Gemm", ["a", "b"], { transA: +(form === "AᵀB"), transB: +(form === "ABᵀ") });
  // More threads would spin while JavaScript reads each product.
  return (await loadRuntime()).InferenceSession.create(graph.encode(["a", "b"], product), {
    intraOpNumThreads: 1,
  });
}

interface PrincipalAxes {
  /** An axis in each column, the strongest first. */
  axes: Matrix;
  singularValues: number[];
}

/** V and S of a tall matrix's singular value decomposition. */
export async function principalAxes(matrix: Matrix): Promise<PrincipalAxes> {
  const { width, values } = await multiply(matrix, matrix, "AᵀB");
  const gram = DenseMatrix.from1DArray(width, width, values);
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  return {
    axes: buildMatrix(width, width, (row, column) => eigenvectorMatrix.get(row, width - 1 - column)),
    singularValues: realEigenvalues.map((value) => Math.sqrt(Math.max(0, value))).reverse(),
  };
}
