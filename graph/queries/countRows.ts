import type { Graph, Parameters } from "#graph/connection/graph.ts";

export async function countRows(graph: Graph, match: string, parameters: Parameters): Promise<number> {
  const [{ total }] = await graph.read<{ total: number }>(`${match} RETURN count(*) AS total`, parameters);
  return total;
}
