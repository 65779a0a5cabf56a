import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { BIN, newUser } from "./launch.ts";
import { readJsonLines, sampleMessages } from "./sampleMessages.ts";

test("convert prints only messages on stdout, in UTC, and the report on stderr", async () => {
  const file = scratchFile([{ id: 7, text: "rain", createdAt: "2024-03-01T12:00:00+02:00" }, "oops"]);
  expect(await newUser().groundswell("convert", file)).toEqual({
    status: 0,
    stdout: '{"id":"7","text":"rain","createdAt":"2024-03-01T10:00:00Z"}\n',
    stderr: expect.stringMatching(/^Rejected: .*line 2: .*\nRead 2 records: 1 added, .* 1 rejected\.\n$/),
  });
});

test("convert writes all of a long output to a slow reader, and ends with no error when its reader leaves", async () => {
  const messages = Array.from({ length: 10 }, (_, week) => sampleMessages(week)).flat();
  const convert = [...BIN, "convert", scratchFile(messages)];
  const pipedTo = (reader: string) =>
    newUser().launch("bash", "-o", "pipefail", "-c", `"$@" | ${reader}`, "-", ...convert).ended;
  expect(Number((await pipedTo("(sleep 2; wc -l)")).stdout)).toBe(messages.length);
  expect(await pipedTo("head -c 1")).toEqual({
    status: 0,
    stdout: "{",
    stderr: expect.stringMatching(/^Read \d+ records: .*\n$/),
  });
});

test("detect lists each event and story that its lines name, with its parent and its times", async () => {
  const user = newUser();
  // The sample's own places are invented.
  const call = { id: "call", createdAt: "2025-03-11T09:00:00Z", text: "Families need water in Marikina" };
  const messages = [...sampleMessages(), call];
  const file = scratchFile(messages);
  // The second run overwrites what the first wrote.
  for (const _ of [1, 2])
    expect(
      (await user.run("detect", file, "--out", "out.jsonl", "--details", "--events", "list.jsonl")).status,
    ).toBe(0);
  const [lines, listed] = ["out.jsonl", "list.jsonl"].map((name) => readJsonLines(join(user.cwd, name)));
  expect(new Set(lines.map(({ kind }) => kind)).size).toBeGreaterThan(3);
  expect(lines.flatMap(({ places }) => places)).toMatchObject([
    {
      name: expect.stringContaining("Marikina"),
      latitude: expect.closeTo(14.65, 1),
      longitude: expect.closeTo(121.1, 1),
    },
  ]);
  expect(lines.filter(({ urgency }) => !(urgency >= 0 && urgency <= 1))).toEqual([]);
  expect(lines.filter(({ coordinated }) => coordinated)).toHaveLength(30);
  const named = new Set(lines.flatMap(({ event, story }) => [event ?? [], story ?? []].flat()));
  expect(new Set(listed.map(({ id }) => id))).toEqual(named);
  expect(listed.filter(({ parentId }) => parentId !== null).length).toBeGreaterThan(10);
  for (const { id, parentId, title, messageCount, startedAt, detectedAt } of listed) {
    const members = lines.filter(({ event, story }) => (parentId === null ? event : story) === id);
    const times = members.map((line) => Date.parse(messages[lines.indexOf(line)].createdAt));
    expect(members.map(({ event }) => event)).toEqual(Array(messageCount).fill(parentId ?? id));
    expect(times).toContain(Date.parse(startedAt));
    expect(Date.parse(detectedAt)).toBeGreaterThanOrEqual(Math.min(...times));
    expect(title).not.toBe("");
  }
  const forecasts = listed.flatMap((line) => line.forecasts);
  expect(listed.filter((line) => line.forecasts.length === 0).length).toBeLessThan(listed.length / 10);
  expect(forecasts.filter(({ at }) => !at.endsWith(":00:00Z"))).toEqual([]);
  expect(forecasts.filter(({ low, median, high }) => !(0 <= low && low <= median && median <= high))).toEqual(
    [],
  );
  const refusals = [file, "out.jsonl"].map((path) => [
    "detect",
    file,
    "--out",
    "out.jsonl",
    "--events",
    path,
  ]);
  expect((await user.run(...refusals[0])).stderr).toMatch(/holds messages .* give --events another file/);
  expect((await user.run(...refusals[1])).stderr).toMatch(/--out and --events name the same file/);
});

test("detect writes a line for each message with no database, and evaluate scores it as its own run", async () => {
  const user = newUser();
  const messages = sampleMessages().reverse();
  const file = scratchFile(messages);
  expect(await user.groundswell("detect", file, "--out", "events.jsonl", "--seed", "7")).toMatchObject({
    status: 0,
    stdout: "",
  });
  const lines = readJsonLines(join(user.cwd, "events.jsonl"));
  expect(lines.map(({ id }) => id)).toEqual(messages.map(({ id }) => id));
  expect(new Set(lines.map(({ event }) => event)).size).toBeGreaterThan(2);
  expect(existsSync(user.home)).toBe(false);

  const scored = await user.run("evaluate", file, "--events", "events.jsonl", "--json");
  expect(JSON.parse(scored.stdout).ami).toBeGreaterThan(0.99);
  expect((await user.run("evaluate", file, "--seed", "7", "--json")).stdout).toBe(scored.stdout);
});

test("detect on more than fits in memory ends in one sentence that names the limit", async () => {
  const text = (index: number) => Array.from({ length: 200 }, (_, word) => `w${index}x${word}`).join(" ");
  const createdAt = "2024-03-01T12:00:00Z";
  const file = scratchFile(Array.from({ length: 6000 }, (_, id) => ({ id, text: text(id), createdAt })));
  const user = newUser({ NODE_OPTIONS: "--max-old-space-size=80" });
  const { status, stderr } = await user.groundswell("detect", file, "--out", "events.jsonl");
  expect([status, stderr.replace(/\d+/g, "N")]).toEqual([
    1,
    "Reading messages\nThis needs more than the N MB of memory that Node.js allows; use fewer messages, import them into a workspace, or raise the limit with NODE_OPTIONS=--max-old-space-size=N.\n",
  ]);
});

test("a command that is watched for its memory still reads standard input and a shell's pipes", async () => {
  const [first, second] = [0, 1].map((week) => scratchFile(sampleMessages(week).slice(0, 5)));
  const script = `"$@" - <(cat ${second}) --out events.jsonl < ${first}`;
  const { status, stderr } = await newUser().launch("bash", "-c", script, "-", ...BIN, "detect").ended;
  expect([status, stderr]).toEqual([0, expect.stringContaining("Read 10 records: 10 added")]);
});
