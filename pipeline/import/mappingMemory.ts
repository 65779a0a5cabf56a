// A workspace remembers which columns of a table hold what, so that the next table with the same columns needs no
// options.

import { readBlob } from "#graph/blobs.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readMappings, rememberMapping } from "#graph/imports/mappings.ts";
import { readUploads } from "#graph/imports/uploads.ts";
import { readInputs } from "#ingest/readers/inputs.ts";
import type { Input } from "#ingest/readers/settings.ts";
import { previewInput } from "#pipeline/files/preview.ts";
import type { ImportInput, Preview, RememberedMapping } from "#schema/import.ts";
import type { Reading } from "#schema/reading.ts";
import type { ReadOptions } from "#schema/readOptions.ts";

type Remembered = RememberedMapping["options"];

/** What a workspace remembers about tables, as one import or preview uses it and adds to it. */
export class MappingMemory {
  private remembered?: Promise<RememberedMapping[]>;
  private readonly learnt: Map<string, RememberedMapping> = new Map();

  constructor(
    private readonly graph: Statements,
    private readonly workspace: string,
  ) {}

  readonly recall = async (signature: string): Promise<Remembered | undefined> => {
    this.remembered ??= readMappings(this.graph, this.workspace);
    return (await this.remembered).find((mapping) => mapping.signature === signature)?.options;
  };

  /** Reads an input with the given options over the remembered ones. Each file's summary tells what they came to. */
  async *read(
    input: ImportInput,
    given: ReadOptions,
    onBytes?: (count: number) => void,
  ): AsyncGenerator<Reading[]> {
    const settings = { ...given, recall: this.recall, onBytes };
    for await (const readings of readInputs([openInput(this.graph, input)], settings)) {
      for (const reading of readings) {
        if (reading.outcome !== "file") continue;
        const { table } = reading;
        const earlier = table && (await this.recall(table.signature));
        const options = {
          mapping: { ...earlier?.mapping, ...given.mapping },
          dateOrder: given.dateOrder ?? earlier?.dateOrder,
          timeZone: given.timeZone ?? earlier?.timeZone,
        };
        reading.options = { ...options, format: given.format, sheet: given.sheet, encoding: given.encoding };
        // Only what the user has said is remembered, and not what was guessed.
        if (table && (given.mapping ?? given.dateOrder ?? given.timeZone))
          this.learnt.set(table.signature, { signature: table.signature, columns: table.columns, options });
      }
      yield readings;
    }
  }

  async save(transaction: Statements, importId: string): Promise<void> {
    for (const mapping of this.learnt.values())
      await rememberMapping(transaction, this.workspace, importId, mapping);
  }
}

/** How an import into this workspace would read the start of an upload, and what is remembered for its table. */
export async function previewUpload(
  graph: Graph,
  workspace: string,
  id: string,
  options: ReadOptions,
): Promise<Preview & { remembered?: Remembered }> {
  const [{ name, size }] = await readUploads(graph, [id]);
  const { recall } = new MappingMemory(graph, workspace);
  const preview = await previewInput(openInput(graph, { name, size, blobId: id }), { ...options, recall });
  return { ...preview, remembered: preview.table && (await recall(preview.table.signature)) };
}

function openInput(graph: Statements, input: ImportInput): Input {
  if ("path" in input) return input.path === "-" ? "-" : input;
  return { name: input.name, size: input.size, bytes: readBlob(graph, input.blobId) };
}
