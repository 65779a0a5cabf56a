// GraphQL over WebSocket, with the graphql-ws protocol. These operations do not go through Apollo or Express, so this
// module makes the same checks of origin, caller, rate and cost itself.

import type { Server } from "node:http";
import { IncomingMessage } from "node:http";
import type { DocumentNode, ExecutionArgs } from "graphql";
import { GraphQLError, getOperationAST, parse, specifiedRules, validate } from "graphql";
import type { Context as Connection, SubscribePayload } from "graphql-ws";
import { CloseCode } from "graphql-ws";
import type { Extra } from "graphql-ws/use/ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { formatSocketError } from "./errors.ts";
import type { Gate } from "./gate.ts";
import { checkHost, checkOrigin } from "./gate.ts";
import { LIMITS } from "./limits.ts";
import type { ApiParts } from "./operations.ts";
import { admit, DEPTH_RULE, PARSE_OPTIONS } from "./operations.ts";
import { createContext } from "./view.ts";

/** Serves graphql-ws at /graphql, and returns a function that closes all sockets. */
export function serveSockets(server: Server, parts: ApiParts): () => void {
  const sockets = new WebSocketServer({ noServer: true, path: "/graphql", maxPayload: LIMITS.bodyBytes });
  const callers = new SocketCallers(parts.gate);
  const format = formatSocketError(parts.onError);
  server.on("upgrade", (request, socket, head) => {
    try {
      checkHost(request, parts.publicOrigin);
      checkOrigin(request, parts.publicOrigin);
    } catch {
      socket
        .on("error", () => {})
        .end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => socket.destroy());
      return;
    }
    sockets.handleUpgrade(request, socket, head, (opened) => sockets.emit("connection", opened, request));
  });
  useServer(
    {
      onConnect: (connection) => callers.admit(connection),
      onSubscribe: (connection, _id, payload) => prepareOperation(parts, callers, connection, payload),
      onNext: (_connection, _id, _payload, _args, result) => ({
        ...result,
        errors: result.errors?.map(format),
      }),
      onError: (_connection, _id, _payload, errors) => errors.map(format),
    },
    sockets,
  );
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}

/** Makes the checks that an operation over HTTP passes, and returns what to execute or the errors that refuse it. */
async function prepareOperation(
  { graph, schema, gate, queryMs, readOrigin }: ApiParts,
  callers: SocketCallers,
  connection: SocketConnection,
  { query, operationName, variables: variableValues }: SubscribePayload,
): Promise<ExecutionArgs | GraphQLError[]> {
  try {
    if (Object.keys(connection.subscriptions).length > LIMITS.operationsPerSocket) {
      throw new UserError(`A socket may hold ${LIMITS.operationsPerSocket} operations.`, {
        code: "RATE_LIMITED",
      });
    }
    const caller = await callers.identify(connection);
    await gate.countRequest(caller);
    const document = parseQuery(query);
    const faults = validate(schema, document, [...specifiedRules, DEPTH_RULE]);
    if (faults.length > 0) return faults.map((fault) => withCode(fault, "GRAPHQL_VALIDATION_FAILED"));
    if (!getOperationAST(document, operationName))
      throw new UserError("Give the name of one of the query's operations.", { code: "BAD_REQUEST" });
    const operation = { schema, document, operationName, variableValues };
    const contextValue = createContext(graph, caller, readOrigin());
    admit(operation, contextValue, queryMs);
    return { ...operation, contextValue };
  } catch (error) {
    const { message } = error as Error;
    return [
      error instanceof GraphQLError ? error : new GraphQLError(message, { originalError: error as Error }),
    ];
  }
}

function parseQuery(query: string): DocumentNode {
  try {
    return parse(query, PARSE_OPTIONS);
  } catch (error) {
    throw withCode(error as GraphQLError, "GRAPHQL_PARSE_FAILED");
  }
}

function withCode({ message, nodes, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { nodes, source, positions, extensions: { code } });
}

type SocketConnection = Connection<Record<string, unknown> | undefined, Extra>;

const CHECK_MS = 1000;
/** WebSocket's own code for "try again later". */
const BUSY = 1013;

/** Tracks who holds each socket. A socket can outlast its credential, so that is checked again every second. */
class SocketCallers {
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
      () =>
        this.identify(connection).then(
          // Its subscriptions were opened under the former role.
          ({ role }) => role === caller.role || socket.close(BUSY, "Your role has changed; connect again."),
          (error) => closeFor(connection, error),
        ),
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

/**
 * Once a server listens for upgrades, Node hands it every one. Java's client and `curl --http2` offer one to HTTP/2
 * with any request, and expect a plain answer.
 */
export class UpgradableRequest extends IncomingMessage {
  declare private asksForUpgrade: boolean;

  get upgrade(): boolean {
    return this.asksForUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asks: boolean) {
    this.asksForUpgrade = asks;
  }
}
