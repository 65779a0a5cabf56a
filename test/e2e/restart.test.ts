import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { neo4jPid } from "#graph/server/neo4jProcess.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { BIN, type Launched, NPM, newUser } from "./launch.ts";
import { readJsonLines, sampleMessages } from "./sampleMessages.ts";
import { served } from "./served.ts";

async function expectToLeaveNothing(start: Launched, stop: () => void) {
  const running = start.watchProcesses();
  expect(running()).toContain("java");
  stop();
  await expect.poll(running, { timeout: 60_000, interval: 250 }).toEqual([]);
  const ended = await start.ended;
  expect(ended.stderr).not.toMatch(/Error|\n\s+at /);
  return ended;
}

test("a start that is stopped at any step leaves no process, and the next goes on to the events of `detect`", {
  timeout: 600_000,
}, async () => {
  const user = newUser();
  // More than one batch and one page, latest first, and too far apart for an event to revive.
  const messages = Array.from({ length: 18 }, (_, telling) => sampleMessages(6 * telling)).flat();
  const file = scratchFile(messages);

  const starting = user.launch(...BIN, "start", file);
  // The worst moment: Neo4j has only begun to create its files.
  const firstFile = join(user.home, "neo4j/data/databases/system/neostore.nodestore.db");
  await expect.poll(() => existsSync(firstFile), { timeout: 300_000, interval: 20 }).toBe(true);
  expect((await expectToLeaveNothing(starting, () => starting.killGroup("SIGINT"))).status).toBe(130);

  const importing = user.launch(...BIN, "start", file);
  await importing.printed(/Importing: /);
  await expectToLeaveNothing(importing, () => importing.killGroup("SIGKILL"));

  const detecting = user.launch(...NPM, "start", "--", file);
  const [, added, duplicate] = await detecting.printed(/(\d+) added, (\d+) duplicate/);
  expect(Number(duplicate)).toBeGreaterThan(0);
  expect(Number(added) + Number(duplicate)).toBe(messages.length);
  await detecting.printed(/Detecting events: [1-9]/);
  await expectToLeaveNothing(detecting, () => detecting.kill("SIGKILL"));

  const start = user.launch(...BIN, "start");
  const { query } = await served(start);
  const stored = new Map();
  for (let after = null, hasMore = true; hasMore; ) {
    const { nodes, pageInfo } = (
      await query(`{ messages(first: 100, after: ${JSON.stringify(after)}) {
        nodes { id event { id } } pageInfo { endCursor hasNextPage } } }`)
    ).messages;
    for (const { id, event } of nodes) stored.set(id, event?.id ?? null);
    ({ endCursor: after, hasNextPage: hasMore } = pageInfo);
  }
  expect((await user.groundswell("detect", file, "--out", "events.jsonl")).status).toBe(0);
  const detected = readJsonLines(join(user.cwd, "events.jsonl"));
  expect(new Set(stored.values()).size).toBeGreaterThan(18);
  expect(stored).toEqual(new Map(detected.map(({ id, event }) => [id, event])));

  process.kill(neo4jPid(join(user.home, "neo4j")) as number, "SIGKILL");
  expect(await start.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Neo4j stopped unexpectedly; its log is .*\n$/),
  });
  expect((await start.ended).stderr).not.toContain("Detecting events: 0 of");
});
