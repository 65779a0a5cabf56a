import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { ADMIN_TOKEN } from "./testApi.ts";

/** A graphql-ws client that does not reconnect. It closes itself. */
export function openSocket(origin: string, token: string | null = ADMIN_TOKEN, headers = {}) {
  const client = createClient({
    url: `${origin.replace("http", "ws")}/graphql`,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
    webSocketImpl: class extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { headers });
      }
    },
  });
  onTestFinished(() => Promise.resolve(client.dispose()).catch(() => {}));

  /** What an operation has given so far, and how it ended: null, its errors, or the socket's closing. */
  function follow(query: string, variables = {}) {
    const received = [];
    const ended = new Promise((resolve) => {
      client.subscribe(
        { query, variables },
        {
          next: ({ data, errors }) => (errors ? resolve(errors) : received.push(Object.values(data)[0])),
          error: resolve,
          complete: () => resolve(null),
        },
      );
    });
    return { received, ended };
  }
  return { follow };
}
