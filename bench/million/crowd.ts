import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { App } from "../App.ts";
import type { Request } from "./queries.ts";
import { writeShifted } from "./writeShifted.ts";

export const CLIENTS = 20;
const IMPORTED = 10_000;

export interface Crowding {
  times: number[];
  errors: string[];
  seconds: number;
}

/** Clients with a token each ask all kinds of query without a pause, for as long as an import runs. */
export async function crowd(app: App, kinds: ((number: number) => Request)[]): Promise<Crowding> {
  const directory = mkdtempSync(join(tmpdir(), "groundswell-bench-"));
  const file = join(directory, "more.jsonl");
  await writeShifted(file, IMPORTED);
  // The store is kept for the next time, so the import gets a workspace of its own.
  const workspace = randomUUID();
  await app.ask(`mutation { createWorkspace(name: "${workspace}") { name } }`);
  const id = await app.startImport(workspace, file);
  const startedAt = performance.now();
  const [times, errors]: [number[], string[]] = [[], []];
  let status = "";
  const isOver = (): boolean => status !== "" && !["QUEUED", "RUNNING"].includes(status);
  const clients = Array.from({ length: CLIENTS }, async (_, client) => {
    const { createToken } = await app.ask<{ createToken: { secret: string } }>(
      'mutation { createToken(name: "A client") { secret } }',
    );
    for (let number = client; !isOver(); number += CLIENTS + 1) {
      const [query, variables] = kinds[Math.floor(number / CLIENTS + client) % kinds.length](number);
      const sentAt = performance.now();
      await app
        .ask(query, variables, { authorization: `Bearer ${createToken.secret}` })
        .catch(({ message }) => errors.push(message));
      times.push(performance.now() - sentAt);
    }
  });
  while (!isOver()) {
    await setTimeout(1000);
    const answer = await app.ask<{ import: { job: { status: string } } }>(
      `{ import(workspace: "${workspace}", id: "${id}") { job { status } } }`,
    );
    status = answer.import.job.status;
  }
  const seconds = (performance.now() - startedAt) / 1000;
  await Promise.all(clients);
  if (status !== "SUCCEEDED") errors.push(`The import ended as ${status}.`);
  await app.ask(`mutation { deleteWorkspace(name: "${workspace}") }`);
  rmSync(directory, { recursive: true });
  return { times, errors, seconds };
}
