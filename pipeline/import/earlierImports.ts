// A file that is imported again and read in another way would double its messages if it has no ids, and leave them as
// they were misread if it has. So such an import is refused, unless it is to replace the earlier one or stand beside it.

import type { Statements } from "#graph/connection/graph.ts";
import { readStandingImports } from "#graph/imports/records.ts";
import type { EarlierChoice, Fingerprint, ImportPlan, ImportRecord } from "#schema/import.ts";
import { isPipe } from "#schema/import.ts";
import { UserError } from "#schema/userError.ts";
import type { SampledFile } from "./fingerprints.ts";
import { isReadDifferently, takeFingerprints } from "./fingerprints.ts";
import { MappingMemory } from "./mappingMemory.ts";
import { findUnmarkedImports } from "./unmarkedImports.ts";

/** An import that has read one of the files that are now given. */
export interface EarlierImport {
  record: ImportRecord;
  /** The files that they share, by their present names. */
  sharedFiles: string[];
  /** Those of them that would now give other messages. */
  changedFiles: string[];
  /** Its files that are not given now, whose messages a replacement would lose. */
  otherFiles: string[];
}

/** Completes a plan with its fingerprints and the imports that it replaces, or refuses it. */
export async function settleEarlierImports(
  graph: Statements,
  workspace: string,
  plan: ImportPlan,
  choice: EarlierChoice = "refuse",
): Promise<ImportPlan> {
  const { fingerprints, earlier } = await findEarlierImports(graph, workspace, plan);
  const changed = earlier.find(({ changedFiles }) => changedFiles.length > 0);
  if (choice === "refuse" && changed) {
    throw new UserError(
      `The file ${changed.changedFiles[0]} is in the workspace already, from the import ${changed.record.id}, which read it in another way; to correct that, run "groundswell import" with --replace (in the API, earlier: REPLACE), or keep both readings with --keep-earlier (KEEP).`,
    );
  }
  if (choice !== "replace") return { ...plan, fingerprints, keepsEarlier: choice === "keep" };
  const blocking = earlier.find(
    ({ changedFiles, otherFiles }) => changedFiles.length * otherFiles.length > 0,
  );
  if (blocking) {
    const { record, otherFiles } = blocking;
    throw new UserError(
      `The import ${record.id} cannot be replaced, since it also brought ${otherFiles[0]}${otherFiles.length > 1 ? ` and ${otherFiles.length - 1} more` : ""}; give all its files, or undo it first.`,
    );
  }
  const replaces = earlier.flatMap(({ record, otherFiles }) => (otherFiles.length === 0 ? record.id : []));
  return { ...plan, fingerprints, replaces };
}

export async function findEarlierImports(
  graph: Statements,
  workspace: string,
  { inputs, options }: Pick<ImportPlan, "inputs" | "options">,
): Promise<{ fingerprints: Fingerprint[]; earlier: EarlierImport[] }> {
  const memory = new MappingMemory(graph, workspace);
  const files: SampledFile[] = [];
  for (const input of inputs)
    files.push(...(await takeFingerprints(graph, memory, input, input.options ?? options)));
  const fingerprints = files.map(({ fingerprint }) => fingerprint);
  const contents = new Set(fingerprints.map(({ content }) => content));
  const earlier = (await readStandingImports(graph, workspace, [...contents])).map(
    (record): EarlierImport => {
      const own = new Map(record.fingerprints?.map((fingerprint) => [fingerprint.content, fingerprint]));
      const shared = fingerprints.filter(({ content }) => own.has(content));
      const changed = shared.filter((file) => isReadDifferently(file, own.get(file.content) as Fingerprint));
      const others = [...own.values()].filter(({ content }) => !contents.has(content));
      const pipes = record.inputs.filter(isPipe);
      const [sharedFiles, changedFiles, otherFiles] = [shared, changed, [...others, ...pipes]].map((files) =>
        files.map(({ name }) => name),
      );
      return { record, sharedFiles, changedFiles, otherFiles };
    },
  );
  return { fingerprints, earlier: [...(await findUnmarkedImports(graph, workspace, files)), ...earlier] };
}
