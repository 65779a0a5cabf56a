import { IncomingMessage } from "node:http";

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
