// A million messages against 100,000: import and detection, memory, queries, and many clients at once.
// Usage: npm run bench:million [-- SMALL LARGE]. It needs GROUNDSWELL_TEST_DATA, and 10 GB of disk.
import { quantile } from "d3-array";
import { exitAfter } from "#apps/cli/exitAfter.ts";
import { App } from "./App.ts";
import { checkTarget } from "./checkTarget.ts";
import { CLIENTS, crowd } from "./million/crowd.ts";
import { ensureStore } from "./million/ensureStore.ts";
import { type Queries, queriesFor } from "./million/queries.ts";

const [WARM_UP, REQUESTS] = [60, 100];

await exitAfter(async () => {
  const [small = 100_000, large = 1_000_000] = process.argv.slice(2).map(Number);
  const loads = [await ensureStore(small), await ensureStore(large)];
  for (const { seconds, importSeconds, peakBytes, events } of loads) {
    const memory = (peakBytes / 1e9).toFixed(2);
    console.log(
      `${seconds.toFixed(0)} s, of which ${importSeconds.toFixed(0)} until stored; ${memory} GB; ${events} events`,
    );
  }
  const growth = loads[1].seconds / loads[0].seconds;
  checkTarget("the large store takes at most twelve times as long", growth, growth <= 12);
  checkTarget("it needs under 4 GB", loads[1].peakBytes / 1e9, loads[1].peakBytes < 4e9);
  const apps = loads.map(
    ({ home }) => new App(home, { isQuiet: true, env: { GROUNDSWELL_RATE_LIMIT: "1000000" } }),
  );
  try {
    await Promise.all(apps.map((app) => app.start()));
    const queries = await Promise.all(apps.map(queriesFor));
    await compareQueries(apps, queries);
    await apps[0].stop("SIGTERM");
    const { times, errors, seconds } = await crowd(apps[1], Object.values(queries[1]));
    console.log(
      `${times.length} requests in ${seconds.toFixed(0)} s, p95 ${msAt(times, 0.95)} ms`,
      ...new Set(errors),
    );
    checkTarget(`${CLIENTS} clients get no error while an import runs`, errors.length, errors.length === 0);
  } finally {
    await Promise.all(apps.map((app) => app.stop("SIGTERM")));
  }
});

/** From one client. The two stores take turns, so that whatever else the machine does slows both. */
async function compareQueries(apps: App[], queries: Queries[]): Promise<void> {
  const time = async (name: string, first: number, count: number): Promise<number[][]> => {
    const times = apps.map((): number[] => []);
    for (let number = first; number < first + count; number++) {
      for (const [side, app] of apps.entries()) {
        const sentAt = performance.now();
        await app.ask(...queries[side][name](number));
        times[side].push(performance.now() - sentAt);
      }
    }
    return times;
  };
  const names = Object.keys(queries[0]);
  for (const name of names) await time(name, 0, WARM_UP);
  for (const name of names) {
    const times = await time(name, WARM_UP, REQUESTS);
    const [small, large] = times.map((each) => msAt(each, 0.95));
    const figures = `median ${times.map((each) => msAt(each, 0.5)).join(" and ")} ms, p95 ${small} and ${large} ms`;
    checkTarget(`${name} (${figures}) at most doubles`, large / small, large <= 2 * small);
  }
}

function msAt(times: number[], share: number): number {
  return Math.round(10 * (quantile(times, share) ?? 0)) / 10;
}
