import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { App } from "../../bench/App.ts";
import { playRound } from "../../bench/faults/playRound.ts";
import { BIN, type Launched, NPM, newUser } from "./launch.ts";
import { readJsonLines, sampleMessages } from "./sampleMessages.ts";
import { storedEvents } from "./storedEvents.ts";

async function expectToLeaveNothing(start: Launched, stop: () => void) {
  const running = start.watchProcesses();
  expect(running()).toContain("java");
  stop();
  await expect.poll(running, { timeout: 60_000, interval: 250 }).toEqual([]);
  const ended = await start.ended;
  expect(ended.stderr).not.toMatch(/Error|\n\s+at /);
  return ended;
}

// One test, since each start of a Neo4j takes many seconds.
test("whatever is killed, and whenever, no process is left behind and the events end as they would have", {
  timeout: 900_000,
}, async () => {
  const user = newUser();
  // More than one batch, latest first, and too far apart for an event to revive.
  const messages = Array.from({ length: 7 }, (_, telling) => sampleMessages(6 * telling)).flat();
  const file = scratchFile(messages);

  const starting = user.launch(...BIN, "start", file);
  // The worst moment: Neo4j has only begun to create its files.
  const firstFile = join(user.home, "neo4j/data/databases/system/neostore.nodestore.db");
  await expect.poll(() => existsSync(firstFile), { timeout: 300_000, interval: 20 }).toBe(true);
  expect((await expectToLeaveNothing(starting, () => starting.killGroup("SIGINT"))).status).toBe(130);

  const importing = user.launch(...NPM, "start", "--", file);
  await importing.printed(/Importing: /);
  await expectToLeaveNothing(importing, () => importing.kill("SIGKILL"));

  const app = new App(user.home, { isQuiet: true });
  onTestFinished(() => app.stop("SIGTERM"));
  const [inMemory] = await Promise.all([
    user.groundswell("detect", file, "--out", "events.jsonl"),
    app.start(file),
  ]);
  expect(inMemory.status).toBe(0);
  const stored = await storedEvents((query) => app.ask(query));
  expect(new Set(stored.values()).size).toBeGreaterThan(18);
  expect(stored).toEqual(
    new Map(readJsonLines(join(user.cwd, "events.jsonl")).map(({ id, event }) => [id, event])),
  );

  // The app's own death came above. `bench:faults` has more rounds, and larger ones.
  const story = scratchFile(sampleMessages().slice(0, 150));
  const { outcome } = await playRound(app, "undisturbed", story);
  for (const victim of ["neo4j", "worker"] as const) {
    // Sooner than an import and its detection can end.
    const afterMs = Math.round(300 * Math.random());
    const round = await playRound(app, victim, story, { victim, afterMs });
    expect(round.during).toBeDefined();
    expect(round.outcome, `The ${victim} was killed after ${afterMs} ms`).toEqual(outcome);
  }
});
