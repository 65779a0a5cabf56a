import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMapping } from "#pipeline/alignment/mappingFiles.ts";
import { writeVectors } from "#pipeline/alignment/vectorFiles.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { readInput } from "#pipeline/snapshot/files.ts";
import { readModel, writeModel } from "#pipeline/train/modelFolder.ts";
import { trainClkd } from "#pipeline/train/training.ts";
import { inventedLanguage } from "#test/support/inventedLanguage.ts";
import { plantedRotation } from "#test/support/plantedRotation.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { newUser } from "./launch.ts";

const graph = await testGraph();
const { uri, password } = graph.address;

test("a model that was trained on an exported Snapshot comes back, wins, and is rolled back", {
  timeout: 300_000,
}, async () => {
  const user = newUser({ NEO4J_URI: uri, NEO4J_PASSWORD: password });
  const workspace = freshWorkspace();
  const run = (...args: string[]) => user.run(...args, "--workspace", workspace);
  const { messages, labels, vectors } = inventedLanguage("fr");
  const lines = messages.map(({ message: { id, text, createdAt } }) => ({
    id,
    text,
    createdAt: new Date(createdAt),
    label: labels.get(id),
  }));
  await importFiles(graph, workspace, [scratchFile(lines)]);

  await run("export", "snapshot", "--for-training", "--out", "lesson.snapshot");
  const model = await trainClkd({ ...(await readInput([join(user.cwd, "lesson.snapshot")])), vectors });
  await writeModel(join(user.cwd, "elsewhere"), model);
  expect((await run("model", "add", "elsewhere")).stderr).toMatch(
    /Model 1 is now active: its separation is .* that neither trained on/,
  );

  await run("model", "export", "--out", "again");
  expect(await readModel(join(user.cwd, "again"))).toEqual(await readModel(join(user.cwd, "elsewhere")));
  writeFileSync(join(user.cwd, "again", "weights.bin"), "damaged");
  expect(await run("model", "add", "again")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching("damaged"),
  });
  expect((await run("model", "list")).stdout).toMatch(/^\* 1 .* added .* for the shipped teacher\n$/);
  expect((await run("model", "rollback")).stderr).toMatch("is the shipped teacher");
});

test("align writes a mapping and tells its precision, and overwrites no other file", async () => {
  const user = newUser();
  const { source, target } = await plantedRotation();
  await writeVectors(join(user.cwd, "fr.vec"), source);
  await writeVectors(join(user.cwd, "en.vec"), target);
  writeFileSync(
    join(user.cwd, "pairs.tsv"),
    source.words.map((word, row) => `${word}\t${target.words[row]}\n`).join(""),
  );
  const align = (out: string) =>
    user.run("align", "fr.vec", "en.vec", "--dictionary", "pairs.tsv", "--out", out);
  expect((await align("fr-en.json")).stderr).toMatch(
    /It translates 100.0% of \d+ held-back words from fr.vec/,
  );
  expect((await readMapping(join(user.cwd, "fr-en.json"))).method).toBe("muse");
  expect(await align("pairs.tsv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching("will not be overwritten"),
  });
});
