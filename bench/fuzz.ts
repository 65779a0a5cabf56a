// Gives the parsers damaged and outsized inputs. Each must give a result or a refusal, within a cap on time and memory.

import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { createCase, readSamples } from "#test/support/fuzz.ts";
import { resolveArgument } from "./support/corpora.ts";
import { checkTarget, describeMachine } from "./support/report.ts";

const SIZE = 300_000;
const [MOST_SECONDS, MOST_GIB] = [5, 1];

export function define(command: Command): void {
  command
    .argument("[folders...]", "more samples to damage")
    .option("--from <number>", "the first case", Number, 0)
    .option("--cases <count>", "how many to run", Number, 4000)
    .action(runBenchmark);
}

async function runBenchmark(
  folders: string[],
  { from, cases }: { from: number; cases: number },
): Promise<void> {
  const samples = readSamples(...folders.map(resolveArgument));
  const latest = join(tmpdir(), "groundswell-fuzz-input");
  console.log(
    `${samples.length} samples. If a case hangs or crashes, its input is ${latest}. ${describeMachine()}.`,
  );
  const counts = { read: 0, refused: 0, failed: 0 };
  let slowest = 0;
  for (let number = from; number < from + cases; number++) {
    const { name, input, run } = createCase(number, samples, SIZE);
    const tell = (fault: string): void =>
      console.log(`Case ${number} (${name}, ${input.length} bytes): ${fault}`);
    writeFileSync(latest, input);
    const [before, peakBefore] = [process.cpuUsage(), measurePeak()];
    const outcome = await run().catch((error: Error) => {
      tell(String(error.stack).slice(0, 600));
      return "failed" as const;
    });
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    if (seconds > MOST_SECONDS / 2) tell(`${seconds.toFixed(1)} s`);
    if (measurePeak() > Math.max(MOST_GIB, peakBefore)) tell(`${measurePeak().toFixed(2)} GiB`);
    slowest = Math.max(slowest, seconds);
    counts[outcome]++;
  }
  console.log(counts);
  checkTarget("no case fails", counts.failed, counts.failed === 0);
  checkTarget(`none takes ${MOST_SECONDS} s of processor time`, slowest, slowest < MOST_SECONDS);
  checkTarget(`the process stays under ${MOST_GIB} GiB`, measurePeak(), measurePeak() < MOST_GIB);
}

function measurePeak(): number {
  return process.resourceUsage().maxRSS / 2 ** 20;
}
