import type { Statements } from "#graph/connection/graph.ts";
import { hasRealMessages } from "#graph/workspaces/hasRealMessages.ts";

/** Whether a restore would lose anything but the sample. What an interrupted one left does not count. */
export async function holdsOwnData(graph: Statements): Promise<boolean> {
  const [{ isRestoring, hasSettings }] = await graph.read<Record<string, boolean>>(
    `RETURN EXISTS { (:Format {isRestoring: true}) } AS isRestoring,
       EXISTS { (:Model|Source|Watchlist) } OR EXISTS { (:Credential {kind: 'token'}) } AS hasSettings`,
  );
  return !isRestoring && (hasSettings || (await hasRealMessages(graph)));
}
