import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { claim, claimAlone, claimants, inTurn } from "./claims.ts";

test("a claim keeps others out until its process is killed", async () => {
  const role = scratchDirectory();
  const holder = spawn("sleep", ["60"]);
  claim(role, holder.pid);
  expect(claimAlone(role)).toBeNull();
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(claimAlone(role)).not.toBeNull();
});

test("a copy of the folder, such as a backup, holds no claim", () => {
  const [role, copy] = [scratchDirectory(), scratchDirectory()];
  claim(role);
  cpSync(role, copy, { recursive: true });
  expect([claimants(role), claimants(copy)]).toEqual([[process.pid], []]);
});

test("turns do not overlap, and a failed one frees the role", async () => {
  const role = scratchDirectory();
  const steps: string[] = [];
  const work = async () => {
    steps.push("in");
    await sleep(20);
    steps.push("out");
    throw new Error("failed");
  };
  await Promise.allSettled([inTurn(role, work), inTurn(role, work)]);
  expect(steps).toEqual(["in", "out", "in", "out"]);
});
