import { UserError } from "#schema/userError.ts";
import type { Graph, Parameters } from "./graph.ts";

/** A graph whose reads fail once `ms` have passed from now. The database then gives them up too. */
export function withDeadline(graph: Graph, ms: number): Graph {
  const deadline = Date.now() + ms;
  const timedOut = (): UserError =>
    new UserError(`The query took more than ${ms / 1000} s; narrow it, or ask for less at once.`, {
      code: "TIMED_OUT",
    });
  return {
    ...graph,
    read: <Row>(cypher: string, parameters?: Parameters): Promise<Row[]> =>
      new Promise((resolve, reject) => {
        const left = deadline - Date.now();
        if (left <= 0) return reject(timedOut());
        const timer = setTimeout(() => reject(timedOut()), left);
        graph
          .read<Row>(cypher, parameters, left)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
  };
}
