import { createToken } from "#graph/tokens/createToken.ts";
import { withGraph } from "../withGraph.ts";

export function printToken(name?: string): Promise<void> {
  return withGraph(async (graph) => console.log(await createToken(graph, name)));
}
