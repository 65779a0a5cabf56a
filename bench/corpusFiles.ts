import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "#schema/userError.ts";

/** The files of a labelled corpus: one, or one for each of its days, in order. */
export function corpusFiles(name: string): string[] {
  const { INIT_CWD = ".", GROUNDSWELL_TEST_DATA } = process.env;
  if (!GROUNDSWELL_TEST_DATA)
    throw new UserError("Set GROUNDSWELL_TEST_DATA to the folder that holds corpora/.");
  const corpora = resolve(INIT_CWD, GROUNDSWELL_TEST_DATA, "corpora");
  if (!readdirSync(corpora).includes(name)) return [join(corpora, `${name}.jsonl`)];
  return readdirSync(join(corpora, name))
    .sort()
    .map((day) => join(corpora, name, day));
}
