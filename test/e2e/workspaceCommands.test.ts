import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readActiveRun } from "#graph/runs/run.ts";
import { logCorrection } from "#pipeline/correct/logCorrection.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { useTranslationServer } from "#test/support/translationServer.ts";
import { newUser } from "./launch.ts";
import { sampleMessages } from "./sampleMessages.ts";

const graph = await testGraph();
const { uri, password } = graph.address;

test("on the user's own Neo4j, import continues the run, redetect keeps other settings, and labels are exported", {
  timeout: 300_000,
}, async () => {
  await useTranslationServer();
  const user = newUser({ NEO4J_URI: uri, NEO4J_PASSWORD: password });
  const workspace = freshWorkspace();
  const run = async (...args: string[]) => {
    const { status, stdout, stderr } = await user.run(...args, "--workspace", workspace);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const messages = sampleMessages()
    .slice(0, 60)
    .map((message) => ({ ...message, text: `The river is in flood at bridge ${message.id.slice(-2)}` }));
  await run("import", scratchFile(messages.slice(0, 30)));
  await run("redetect", "--granularity", "broad");
  await run("redetect", "--seed", "5");
  const redetected = await readActiveRun(graph, workspace);
  expect(redetected?.settings).toEqual({ detector: "graph", granularity: "broad", seed: 5 });

  await run("import", scratchFile(messages));
  expect(await readActiveRun(graph, workspace)).toMatchObject({
    id: redetected?.id,
    cursor: { afterSeq: 60 },
  });

  const { id, text, author } = messages[1];
  await logCorrection(graph, workspace, { kind: "move", messageId: id, toEventId: null });
  await detectInWorkspace(graph, workspace);
  expect(JSON.parse(await run("labels"))).toMatchObject({ id, text, author, label: null });
  const digest = await run("export", "brief", "--time-zone", "Asia/Tokyo");
  expect(digest).toMatch(/^# Leading events\n.*Times in Asia\/Tokyo.*The river is in flood/s);
  expect(await run("export", "brief", "--format", "html", "--pseudonymise")).toMatch(/^<!doctype.*user_/s);
  expect(await run("export", "brief", "--language", "de")).toMatch(
    /machine translation by test-model.*“Übersetzt The river is in flood/s,
  );
  expect(existsSync(join(user.home, "neo4j"))).toBe(false);
});

test("a mistyped workspace is named, and not created", async () => {
  const user = newUser({ NEO4J_URI: uri, NEO4J_PASSWORD: password });
  const workspace = freshWorkspace();
  for (const command of ["redetect", "labels"]) {
    expect(await user.run(command, "--workspace", workspace)).toEqual({
      status: 1,
      stdout: "",
      stderr: `There is no workspace named "${workspace}".\n`,
    });
  }
});
