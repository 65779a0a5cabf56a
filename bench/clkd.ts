// CLKD's scores under the paper's protocol, over five seeds. Each result is cached, so a stopped run resumes.

import { Argument, type Command } from "commander";
import { parseWhole } from "#apps/cli/options.ts";
import { useBackend } from "#ml/backends/useBackend.ts";
import type { ClusterScores } from "#schema/model.ts";
import { UserError } from "#schema/userError.ts";
import type { Method, Outcome } from "./clkd/protocols.ts";
import { meanScores, nameMethod } from "./clkd/protocols.ts";
import type { Column, Table } from "./clkd/tables.ts";
import { TABLES } from "./clkd/tables.ts";
import { printHeading, printRow } from "./support/report.ts";

const SEEDS: number[] = [1, 2, 3, 4, 5];

// CLKD's scores under the paper's protocol, over five seeds. Each result is cached, so a stopped run resumes.
// Usage: npm run bench -- clkd [TABLE… --seeds N]; with --seeds 0 it only prints what has been measured.

export function define(command: Command): void {
  command
    .addArgument(new Argument("[tables...]", "all unless given").choices(TABLES.map(({ name }) => name)))
    .option("--seeds <number>", "0 only prints what has been measured", parseWhole, SEEDS.length)
    .action(runBenchmark);
}

async function runBenchmark(names: string[], { seeds }: { seeds: number }): Promise<void> {
  const tables = TABLES.filter(({ name }) => names.length === 0 || names.includes(name));
  await useBackend("wasm");
  for (const seed of SEEDS.slice(0, seeds)) {
    for (const { rows, columns } of tables) {
      for (const { method } of rows) for (const column of columns) await measure(column, method, seed);
    }
  }
  for (const table of tables) print(table);
  const misses = tables.flatMap(findMisses);
  if (misses.length > 0) throw new UserError(`Missed:\n${misses.join("\n")}`);
}

function print({ title, columns, rows }: Table): void {
  printHeading(`${title}: NMI / AMI ± its deviation / ARI`, "", ...columns.map(({ heading }) => heading));
  for (const { label, method, paper } of rows) {
    printRow(label, ...columns.map((column, index) => describe(readCell(column, method), paper?.[index])));
  }
}

function describe(cell: Cell | undefined, paper: number | undefined): string {
  if (!cell) return "not measured";
  const { nmi, ami, amiDeviation, ari, unsmoothedAmi, seeds } = cell;
  const notes = [
    unsmoothedAmi !== undefined && `unsmoothed ${formatScore(unsmoothedAmi, 3)}`,
    paper !== undefined && `paper ${formatScore(paper, 2)}`,
    seeds < SEEDS.length && `${seeds} of ${SEEDS.length} seeds`,
  ].filter(Boolean);
  const deviation = seeds > 1 ? ` ± ${formatScore(amiDeviation, 3)}` : "";
  const figures = `${formatScore(nmi, 2)} / ${formatScore(ami, 3)}${deviation} / ${formatScore(ari, 2)}`;
  return notes.length > 0 ? `${figures} (${notes.join(", ")})` : figures;
}

function formatScore(score: number, digits: number): string {
  return score.toFixed(digits).replace("0.", ".");
}

/** Training must reach its target, if it has one, and beat both controls. */
function findMisses({ name, columns, rows }: Table): string[] {
  const controls = rows.filter(({ method }) => method.control);
  const trained = rows.filter(({ method }) => !method.control && method.share !== 0);
  return columns.flatMap((column, index) => {
    const floors = controls.map(({ method }) => readCell(column, method)?.ami ?? 0);
    return trained.flatMap(({ label, method, targets }) => {
      const least = Math.max(...floors, targets?.[index] ?? 0);
      const { ami = least } = readCell(column, method) ?? {};
      return ami < least
        ? `${name}; ${label}; ${column.heading}: ${formatScore(ami, 3)} < ${formatScore(least, 3)}`
        : [];
    });
  });
}

/** Means over the seeds that have been measured. */
interface Cell extends ClusterScores {
  seeds: number;
  amiDeviation: number;
  /** Where the other figures are of the smoothed embedding. */
  unsmoothedAmi?: number;
}

function readCell(column: Column, method: Method): Cell | undefined {
  const outcomes = SEEDS.flatMap(
    (seed) => column.cache.recall<Outcome>(nameResult(column, method, seed)) ?? [],
  );
  if (outcomes.length === 0) return undefined;
  const scores = outcomes.map(({ smoothed, plain }) => smoothed ?? plain);
  const means = meanScores(scores);
  const squares = scores.reduce((sum, { ami }) => sum + (ami - means.ami) ** 2, 0);
  return {
    ...means,
    seeds: scores.length,
    amiDeviation: Math.sqrt(squares / (scores.length - 1 || 1)),
    unsmoothedAmi: outcomes[0].smoothed && meanScores(outcomes.map(({ plain }) => plain)).ami,
  };
}

async function measure(column: Column, method: Method, seed: number): Promise<void> {
  const name = nameResult(column, method, seed);
  await column.cache.remember(name, async () => {
    const before = process.cpuUsage();
    const outcome = await column.run(method, seed);
    const { ami } = outcome.smoothed ?? outcome.plain;
    console.error(`${name}: AMI ${ami.toFixed(3)} in ${(process.cpuUsage(before).user / 1e6).toFixed(1)} s`);
    return outcome;
  });
}

function nameResult({ key }: Column, method: Method, seed: number): string {
  return `${key} ${nameMethod(method)} seed=${seed}`;
}
