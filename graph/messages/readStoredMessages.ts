import type { Parameters, Statements } from "#graph/connection/graph.ts";
import { readUntilWhole } from "./readUntilWhole.ts";
import { isWhole, type StoredMessage } from "./storedMessage.ts";

/** The messages that `cypher` returns as `stored`. */
export function readStoredMessages(
  { read }: Statements,
  cypher: string,
  parameters: Parameters,
): Promise<StoredMessage[]> {
  return readUntilWhole(
    async () => (await read<{ stored: StoredMessage }>(cypher, parameters)).map(({ stored }) => stored),
    (messages) => messages.every(isWhole),
  );
}
