// What checking rights adds to a request. A member of a private workspace, whose rights are looked up, sends the same
// requests to a real `groundswell start` as an admin of the installation, who is let through with no look-up. They take
// turns, so that whatever else the machine does falls on both.

import type { Command } from "commander";
import { median } from "d3-array";
import { parseWhole } from "#apps/cli/options.ts";
import { App } from "./support/app.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

const TARGET_PERCENT = 5;
/** So many other tokens are members too. */
const MEMBERS = 50;
const WARM_UP_SHARE = 0.25;

/** The smallest requests show the check at its largest. They use the default workspace, which holds the sample. */
const REQUESTS: Record<string, string> = {
  "The smallest query": "{ workspace { name } }",
  "20 events": "{ events { totalCount nodes { id title messageCount } } }",
  "Three root fields": "{ workspace { revision } alerts { totalCount } messages { nodes { id text } } }",
  "The smallest mutation": "mutation { markAlertsRead(through: 1) }",
  // Its resolver never reads the workspace's row, so the check has nothing to share and is a statement of its own.
  "Activating a model": "mutation { activateModel(version: 0) { __typename } }",
  "A push of one message":
    'mutation { pushMessages(workspace: "pushed", messages: [{id: "1", text: "Hello", createdAt: "2025-03-10T05:40:00Z"}]) { added } }',
};

export function define(command: Command): void {
  command.argument("[seconds]", "how long each request is repeated", parseWhole, 10).action(runBenchmark);
}

function runBenchmark(seconds: number): Promise<void> {
  return withScratchDirectory(async (home) => {
    const app = new App(home, { isQuiet: true, env: { GROUNDSWELL_RATE_LIMIT: "1000000" } });
    try {
      await app.start();
      await app.createWorkspace("pushed");
      await app.ask("mutation { setPrivacy(isPrivate: true) }");
      for (let count = 0; count < MEMBERS; count++) await addToken(app, null);
      const callers = [await addToken(app, "ADMIN"), await addToken(app, null)];
      printHeading(
        `Median milliseconds on ${describeMachine()}`,
        "Request",
        "Pairs",
        "No look-up",
        "Member",
        "Added",
      );
      const shares: number[] = [];
      for (const [name, query] of Object.entries(REQUESTS)) {
        await timePairs(app, query, callers, seconds * WARM_UP_SHARE);
        const pairs = await timePairs(app, query, callers, seconds * (1 - WARM_UP_SHARE));
        const [plain, checked] = [0, 1].map((side) => median(pairs, (pair) => pair[side]) as number);
        const share =
          (100 * (median(pairs, ([without, withCheck]) => withCheck - without) as number)) / plain;
        printRow(name, pairs.length, plain.toFixed(2), checked.toFixed(2), `${share.toFixed(1)}%`);
        shares.push(share);
      }
      const largest = Math.max(...shares);
      checkTarget(`checking rights adds under ${TARGET_PERCENT}%`, largest, largest < TARGET_PERCENT);
    } finally {
      await app.stop("SIGTERM");
    }
  });
}

type Headers = Record<string, string>;

/** Makes a token with this role in the installation, which is an analyst in both workspaces. */
async function addToken(app: App, role: "ADMIN" | null): Promise<Headers> {
  const { token } = await app.ask<{ token: { id: string; secret: string } }>(
    `mutation { token: createToken(name: "Benchmark", role: ${role}) { id secret } }`,
  );
  for (const workspace of ["default", "pushed"])
    await app.ask(
      `mutation { grantRight(workspace: "${workspace}", caller: "${token.id}", role: ANALYST) { id } }`,
    );
  return { authorization: `Bearer ${token.secret}` };
}

/** Gives each caller's milliseconds for one request after another. The one who goes first alternates. */
async function timePairs(app: App, query: string, callers: Headers[], seconds: number): Promise<number[][]> {
  const pairs: number[][] = [];
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    const pair: number[] = [];
    for (const side of pairs.length % 2 === 0 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      await app.ask(query, {}, callers[side]);
      pair[side] = performance.now() - start;
    }
    pairs.push(pair);
  }
  return pairs;
}
