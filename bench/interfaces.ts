// Times every feature through each interface that has it, against a real `groundswell start`, on a workspace of 50,000
// messages and one of 5,000. A case that is about an event, a search or an account runs on five subjects, and its row
// shows the one that is furthest from its aim. The store is kept in the cache, under bench/interfaces.
// Delete it after a change to what is stored or detected.

import type { Command } from "commander";
import { greatest, median, sort } from "d3-array";
import { parseWhole } from "#apps/cli/options.ts";
import type { Case } from "./interfaces/cases.ts";
import { listCommands, listExports, listPages, listTools } from "./interfaces/cases.ts";
import { listOperations } from "./interfaces/graphql.ts";
import type { Store, Target } from "./interfaces/store.ts";
import { runCommand, withInterfacesStore } from "./interfaces/store.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withSignedInBrowser } from "./support/workbench.ts";

export function define(command: Command): void {
  command
    .argument(
      "[part]",
      'a pattern for the rows to run, such as "^page" or "brief"',
      (text) => new RegExp(text, "i"),
    )
    .option("--size <messages>", "of the large workspace", parseWhole, 50_000)
    .action((part: RegExp = /./, { size }: { size: number }) =>
      withInterfacesStore(size, async (store) => {
        const link = (await runCommand(store.app, ["link"])).trim();
        await withSignedInBrowser(link, { width: 1440, height: 900 }, async (browser) => {
          // The pages come first, so that their first loads are those of a user after a start.
          const interfaces = {
            Page: listPages(await browser.newPage()),
            MCP: listTools(store.app),
            Export: listExports(store.app),
            GraphQL: listOperations(store.app),
            Command: listCommands(store.app),
          };
          const cases = Object.entries(interfaces).flatMap(([kind, cases]) =>
            cases.map((each) => ({ ...each, name: `${kind} ${each.name}` })),
          );
          await printTable(
            store,
            cases.filter(({ name }) => part.test(name)),
          );
        });
      }),
    );
}

const WORST_NAMED = 10;

async function printTable(store: Store, cases: Case[]): Promise<void> {
  console.log(
    `Events: ${store.large.map(({ subject, messageCount }) => `${subject} ${messageCount}`).join(", ")}`,
  );
  printHeading(
    `Milliseconds, on ${describeMachine()}. "First" is the case's first run after a start, and a gap is the time over the aim.`,
    ...["Case", "Slowest on", "First", "Small", "Large", "Large again", "Growth", "Gap"],
  );
  const gaps: [name: string, gap: number][] = [];
  const untimed: string[] = [];
  for (const each of cases) {
    const row = await measure(store, each);
    if (!row) {
      untimed.push(each.name);
      continue;
    }
    const { subject, first, small, large, again, gap } = row;
    const times = [first, small, large, again].map((ms) => (ms === undefined ? "" : Math.round(ms)));
    printRow(
      each.name,
      subject,
      ...times,
      (large / small).toFixed(1),
      gap > 1 ? `**${gap.toFixed(1)}**` : "",
    );
    if (gap > 1) gaps.push([each.name, gap]);
  }
  const worst = sort(gaps, ([, gap]) => -gap).slice(0, WORST_NAMED);
  console.log(
    `\nThe worst gaps: ${worst.map(([name, gap]) => `${name} ${gap.toFixed(1)}`).join("; ") || "none"}`,
  );
  console.log(`\nUntimed: ${untimed.join(", ") || "none"}\n`);
  checkTarget("no case misses its aim", gaps.length, gaps.length === 0);
}

interface Row {
  subject: string;
  first?: number;
  /** It is the second run if the subject is the last, and may then come from a cache. */
  small: number;
  /** With nothing of it cached, unless an earlier case has read the same. */
  large: number;
  again?: number;
  gap: number;
}

/** A case that takes longer than this is run once on each target. */
const LONGEST_REPEATED_MS = 1500;
const REPEATS = 3;

async function measure(store: Store, { name, isOfSubject, aim, run }: Case): Promise<Row | undefined> {
  const last = store.large.length - 1;
  if (name === "Command import") {
    const [small, large] = store.importMs;
    return { subject: "", small, large, gap: large / aim(store.large[last]) };
  }
  if (!run) return undefined;
  async function time(target: Target): Promise<number> {
    const startedAt = performance.now();
    await run?.(target).catch((cause: Error) => {
      throw new Error(`${name} failed on the ${target.subject} subject of "${target.workspace}".`, { cause });
    });
    return performance.now() - startedAt;
  }
  const first = await time(store.small[last]);
  const runs: { index: number; large: number; gap: number }[] = [];
  for (const index of isOfSubject ? store.large.keys() : [last]) {
    const large = await time(store.large[index]);
    runs.push({ index, large, gap: large / aim(store.large[index]) });
  }
  const { index, large, gap } = greatest(runs, (each) => each.gap) ?? runs[0];
  const small = await time(store.small[index]);
  const repeats: number[] = [];
  while (large < LONGEST_REPEATED_MS && repeats.length < REPEATS)
    repeats.push(await time(store.large[index]));
  return {
    subject: isOfSubject ? store.large[index].subject : "",
    first,
    small,
    large,
    again: median(repeats),
    gap,
  };
}
