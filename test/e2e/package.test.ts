import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "#apps/cli/packagePath.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { newUser } from "./launch.ts";
import { sampleMessages } from "./sampleMessages.ts";
import { CONTRACT_QUERY, served } from "./served.ts";

test("the tarball holds the built web app and no tests, and does the main job in an empty folder", {
  timeout: 600_000,
}, async () => {
  const user = newUser();
  const packed = await user.launch("npm", "pack", packagePath(""), "--json", "--silent").ended;
  expect(packed.status, packed.stderr).toBe(0);
  const [{ filename, files }] = JSON.parse(packed.stdout);
  const paths: string[] = files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["apps/web/out/index.html", "sample/sample.jsonl"]));
  expect(paths.filter((path) => /\.test\.|^(test|bench)\/|^apps\/web\/(?!out\/)/.test(path))).toEqual([]);

  writeFileSync(join(user.cwd, "package.json"), "{}");
  const installed = await user.launch("npm", "install", "--prefer-offline", "--no-audit", `./${filename}`)
    .ended;
  expect(installed.status, installed.stderr).toBe(0);

  const messages = sampleMessages();
  const start = user.launch(join(user.cwd, "node_modules/.bin/groundswell"), "start", scratchFile(messages));
  const { origin, query } = await served(start);
  const data = await query(CONTRACT_QUERY);
  expect(data.messages.totalCount).toBe(messages.length);
  expect(data.events.nodes[0].title).toMatch(/\p{L}/u);
  expect(data.events.nodes[0].messageCount).toBeGreaterThan(5);
  const [script] = (await (await fetch(origin)).text()).match(/\/_next\/[^"]+\.js/) ?? [];
  expect((await fetch(`${origin}${script}`)).headers.get("content-type")).toContain("javascript");

  const running = start.watchProcesses();
  start.killGroup("SIGINT");
  expect((await start.ended).status).toBe(0);
  await expect.poll(running, { timeout: 2000 }).toEqual([]);
});
