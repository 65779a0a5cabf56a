// Starts a real Groundswell and talks to it as a client would.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { openAsBlob, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { sum } from "d3-array";
import { packagePath } from "#apps/cli/settings.ts";
import { neo4jPid } from "#graph/server/neo4jProcess.ts";
import { descendantsOf, type Process } from "#test/support/descendantsOf.ts";

const TOKEN = "token-for-the-benchmark";
const AUTHORIZATION: Record<string, string> = { authorization: `Bearer ${TOKEN}` };
const KEPT_CHARACTERS = 3000;

export const VICTIMS = ["worker", "app", "neo4j"] as const;
export type Victim = (typeof VICTIMS)[number];

export interface AppOptions {
  /** In place of this checkout's `groundswell`. */
  command?: string[];
  env?: NodeJS.ProcessEnv;
  isQuiet?: boolean;
}

/** A real `groundswell start`, with the Neo4j and the workers that it starts itself. */
export class App {
  /** The end of what it has written to stderr, which a quiet one does not show. */
  lastOutput = "";
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(
    readonly home: string,
    private readonly options: AppOptions = {},
  ) {}

  /** Resolves once it is ready, or has ended. */
  async start(...files: string[]): Promise<void> {
    const { command = [process.execPath, packagePath("bin/groundswell.js")], isQuiet } = this.options;
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^NEO4J_|REDIS|^NODE_ENV$|^VITEST/.test(name),
    );
    const env = {
      ...Object.fromEntries(inherited),
      GROUNDSWELL_HOME: this.home,
      GROUNDSWELL_TOKEN: TOKEN,
      GROUNDSWELL_ALLOW_ADDRESSES: "127.0.0.1",
      PORT: "0",
      ...this.options.env,
    };
    const child = spawn(command[0], [...command.slice(1), "start", ...files], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (isQuiet) this.lastOutput = (this.lastOutput + text).slice(-KEPT_CHARACTERS);
      else process.stderr.write(text);
    });
    [this.child, this.exited] = [child, once(child, "exit")];
    await Promise.race([once(child.stdout, "data"), this.exited]);
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  get origin(): string {
    return readFileSync(join(this.home, "origin"), "utf8");
  }

  /** With Neo4j, whoever launched it. */
  get processes(): Process[] {
    const roots = [this.child?.pid, neo4jPid(join(this.home, "neo4j"))].filter((pid) => pid !== undefined);
    return [...new Map(roots.flatMap(descendantsOf).map((each) => [each.pid, each])).values()];
  }

  /** The resident memory of all those processes together. */
  get residentBytes(): number {
    return sum(this.processes, ({ residentBytes }) => residentBytes);
  }

  /** SIGKILL goes to its whole process group, as a crash would take it. */
  async stop(signal: "SIGTERM" | "SIGKILL"): Promise<void> {
    const pid = this.child?.pid;
    if (pid !== undefined && this.isRunning) process.kill(signal === "SIGKILL" ? -pid : pid, signal);
    await this.exited;
    rmSync(join(this.home, "origin"), { force: true });
  }

  /** Kills some of its own processes. Only a killed app is started again, as a service manager would. */
  async kill(victim: Victim): Promise<void> {
    if (victim === "app") return this.stop("SIGKILL").then(() => this.start());
    const doomed = this.processes.filter(({ name }) =>
      name.startsWith(victim === "neo4j" ? "java" : "groundswell-job"),
    );
    if (doomed.length === 0) throw new Error(`There is no ${victim} to kill.`);
    for (const { pid } of doomed) process.kill(pid, "SIGKILL");
  }

  async ask<Data>(query: string, variables: object = {}, headers = AUTHORIZATION): Promise<Data> {
    const body = JSON.stringify({ query, variables });
    return (
      await this.post<{ data: Data }>("/graphql", body, { ...headers, "content-type": "application/json" })
    ).data;
  }

  /** Reads every page of a root field's list. `args` are its arguments other than those of paging. */
  async readAll<Node>(list: string, args: string, fields: string): Promise<Node[]> {
    type Page = { nodes: Node[]; pageInfo: { endCursor: string; hasNextPage: boolean } };
    const nodes: Node[] = [];
    for (let after: string | null = null; ; ) {
      const { page }: { page: Page } = await this.ask(
        `query ($after: String) { page: ${list}(${args}, first: 100, after: $after) {
           nodes { ${fields} } pageInfo { endCursor hasNextPage } } }`,
        { after },
      );
      nodes.push(...page.nodes);
      if (!page.pageInfo.hasNextPage) return nodes;
      after = page.pageInfo.endCursor;
    }
  }

  async createWorkspace(name: string): Promise<void> {
    await this.ask("mutation ($name: String!) { createWorkspace(name: $name) { name } }", { name });
  }

  /** Uploads a file and starts its import, as the Data page does. Gives the import's id. */
  async startImport(workspace: string, path: string): Promise<string> {
    const { id } = await this.post<{ id: string }>(
      `/uploads?name=${basename(path)}`,
      await openAsBlob(path),
      AUTHORIZATION,
    );
    const { startImport } = await this.ask<{ startImport: { id: string } }>(
      "mutation ($id: ID!, $workspace: String!) { startImport(uploadIds: [$id], workspace: $workspace) { id } }",
      { id, workspace },
    );
    return startImport.id;
  }

  /** Sends any request with the benchmark's token, and gives the answer's text. */
  async fetchText(path: string, init: RequestInit = {}): Promise<string> {
    const response = await fetch(this.origin + path, {
      ...init,
      headers: { ...AUTHORIZATION, ...init.headers },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
    return text;
  }

  private async post<Answer>(
    path: string,
    body: string | Blob,
    headers: Record<string, string>,
  ): Promise<Answer> {
    const response = await fetch(this.origin + path, { method: "POST", headers, body });
    const answer = (await response.json()) as Answer & { errors?: { message: string }[] };
    if (answer.errors) throw new Error(answer.errors[0].message);
    return answer;
  }
}
