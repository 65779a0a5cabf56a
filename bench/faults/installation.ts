// One home of the `faults` benchmark, with its app and its Neo4j.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { holdNeo4j } from "#graph/server/sharing.ts";
import { App } from "../support/app.ts";

/** "worker" is the processes that do the jobs, and "app" takes those with it. "all" is the app and Neo4j at once. */
export type Victim = "worker" | "app" | "neo4j" | "all";

const STOP_MS = 30_000;

/** It holds Neo4j as a second command would, so that a killed app does not take the server with it. */
export class Installation {
  readonly app: App;
  private letGo: (() => Promise<void>) | undefined;
  private isStopped = false;

  constructor(directory: string) {
    const env = { GROUNDSWELL_RATE_LIMIT: "1000000" };
    this.app = new App(join(directory, randomUUID()), { isQuiet: true, env });
  }

  async ensureStarted(): Promise<void> {
    if (this.letGo) return;
    await this.app.start();
    if (!this.app.isRunning) throw new Error("The app did not start.");
    this.letGo = holdNeo4j(join(this.app.home, "neo4j"));
  }

  async kill(victim: Victim): Promise<void> {
    // A round that was given up may still come here, and must not start the app again.
    if (this.isStopped) throw new Error("The installation has been stopped.");
    if (victim === "all") await Promise.all([this.app.kill("neo4j"), this.app.kill("app")]);
    else await this.app.kill(victim);
  }

  /** An app that hangs is killed. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.race([this.app.stop("SIGTERM"), setTimeout(STOP_MS, null, { ref: false })]);
    await this.app.stop("SIGKILL");
    await this.letGo?.();
  }
}
