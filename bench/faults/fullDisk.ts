// Fills a small disk under a running app: first nearly, then to the last byte.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { App } from "../support/app.ts";
import { listDifferences, type Outcome, readOutcome } from "./outcome.ts";
import { awaitJobs, BEGIN_STAGE, type Rig } from "./stages.ts";

const MEGABYTE = 2 ** 20;

/** It mounts the disk, which takes root. `expected` is the outcome of an undisturbed import. */
export async function fillDisk(directory: string, given: Omit<Rig, "app">, expected: Outcome): Promise<void> {
  const disk = join(directory, "disk");
  const ballast = join(disk, "ballast");
  const leaveFree = (megabytes: number): void => {
    rmSync(ballast, { force: true });
    const { bavail, bsize } = statfsSync(disk);
    execFileSync("fallocate", ["-l", String(bavail * bsize - megabytes * MEGABYTE), ballast]);
  };
  mkdirSync(disk);
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=1g", "tmpfs", disk]);
  const app = new App(join(disk, "home"));
  const rig = { ...given, app };
  const push = (): Promise<unknown> =>
    app.ask(
      `mutation { pushMessages(workspace: "tips", messages: [{id: "1", text: "Flood", createdAt: "2025-01-01T00:00Z"}]) { added } }`,
    );
  try {
    await app.start();
    leaveFree(100);
    await assert.rejects(push(), /under 256 MB free/);
    await assert.rejects(app.startImport("default", rig.input.file), /under 256 MB free/);
    rmSync(ballast);

    await BEGIN_STAGE.import(rig, "cut");
    const jobs = await awaitJobs(app, "cut", (open) =>
      open.some(({ activity }) => activity?.startsWith("Importing")),
    );
    assert(
      jobs.some(({ status }) => status === "RUNNING"),
      "The import ended before the disk was filled.",
    );
    // The store is growing, so the last bytes cannot be counted beforehand.
    leaveFree(50);
    assert.throws(() => appendFileSync(ballast, Buffer.alloc(100 * MEGABYTE)), { code: "ENOSPC" });
    await setTimeout(5000);
    const refusal = await push().then(
      () => assert.fail("A full disk took a message."),
      (error: Error) => error.message,
    );
    assert.match(refusal, /disk/);
    console.log(`With no byte free: "${refusal}"`);
    await app.stop("SIGKILL");

    rmSync(ballast);
    await app.start();
    await awaitJobs(app, "cut");
    assert.deepEqual(listDifferences(await readOutcome(rig, "cut"), expected), []);
    console.log("With room again, the store opens, and the import goes on to the same events.");
  } finally {
    await app.stop("SIGTERM");
    execFileSync("umount", ["--lazy", disk]);
  }
}
