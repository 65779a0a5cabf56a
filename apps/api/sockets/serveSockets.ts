import type { Server } from "node:http";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import type { ApiParts } from "../apiParts.ts";
import { checkHost } from "../auth/checkHost.ts";
import { checkOrigin } from "../auth/checkOrigin.ts";
import { LIMITS } from "../limits.ts";
import { formatSocketError } from "./formatSocketError.ts";
import { prepareOperation } from "./prepareOperation.ts";
import { SocketCallers } from "./SocketCallers.ts";

/** Speaks graphql-ws at /graphql. It passes Apollo by, so it makes each check itself. Gives a function that stops it. */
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
