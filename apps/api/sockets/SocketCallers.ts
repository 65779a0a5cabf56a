import { CloseCode, type Context as Connection } from "graphql-ws";
import type { Extra } from "graphql-ws/use/ws";
import type { Caller } from "#schema/role.ts";
import { UserError } from "#schema/userError.ts";
import type { Gate } from "../auth/Gate.ts";
import { LIMITS } from "../limits.ts";

export type SocketConnection = Connection<Record<string, unknown> | undefined, Extra>;

const CHECK_MS = 1000;
/** WebSocket's own code for "try again later". */
const BUSY = 1013;

/** Who holds each socket. A socket outlasts a request, so its credential is checked again and again. */
export class SocketCallers {
  private readonly counts: Map<string, number> = new Map();

  constructor(private readonly gate: Gate) {}

  async admit(connection: SocketConnection): Promise<boolean> {
    const { socket } = connection.extra;
    const caller = await this.identify(connection).catch(
      (error: unknown) => void closeFor(connection, error),
    );
    if (!caller || socket.readyState !== socket.OPEN) return false;
    const count = (change: number): number => {
      const held = (this.counts.get(caller.id) ?? 0) + change;
      if (held > 0) this.counts.set(caller.id, held);
      else this.counts.delete(caller.id);
      return held;
    };
    const check = setInterval(
      () => this.identify(connection).catch((error) => closeFor(connection, error)),
      CHECK_MS,
    );
    socket.once("close", () => {
      clearInterval(check);
      count(-1);
    });
    if (count(1) <= LIMITS.socketsPerToken) return true;
    socket.close(BUSY, `A token may hold ${LIMITS.socketsPerToken} sockets.`);
    return false;
  }

  /** A browser cannot set a socket's headers, so the token may come with the first message. */
  identify({ extra, connectionParams }: SocketConnection): Promise<Caller> {
    const sent = connectionParams?.authorization ?? connectionParams?.Authorization;
    return this.gate.identify(extra.request, typeof sent === "string" ? sent : undefined);
  }
}

function closeFor({ extra: { socket } }: SocketConnection, error: unknown): void {
  if (error instanceof UserError && error.code === "UNAUTHENTICATED")
    socket.close(CloseCode.Forbidden, "Forbidden");
  else socket.close(BUSY, "The token cannot be checked now.");
}
