import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { App } from "../App.ts";
import { awaitJobs, type Round, readOutcome } from "./playRound.ts";

const MEGABYTE = 2 ** 20;

/** Fills a small disk under a running app: first nearly, then to the last byte. It mounts one, which takes root. */
export async function fillDisk(directory: string, file: string, expected: Round["outcome"]): Promise<void> {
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
  const push = (): Promise<unknown> =>
    app.ask(
      `mutation { pushMessages(workspace: "tips", messages: [{id: "1", text: "Flood", createdAt: "2025-01-01T00:00Z"}]) { added } }`,
    );
  try {
    await app.start();
    leaveFree(100);
    await assert.rejects(push(), /under 256 MB free/);
    await assert.rejects(app.startImport("default", file), /under 256 MB free/);
    rmSync(ballast);

    await app.ask('mutation { createWorkspace(name: "cut") { name } }');
    const importId = await app.startImport("cut", file);
    await setTimeout(3000);
    leaveFree(0);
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
    assert.deepEqual(await readOutcome(app, "cut", importId), expected);
    console.log("With room again, the store opens, and the import goes on to the same events.");
  } finally {
    await app.stop("SIGTERM");
    execFileSync("umount", ["--lazy", disk]);
  }
}
