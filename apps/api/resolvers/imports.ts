// Resolves imports, the uploaded files that they read, and the column mappings that a workspace remembers.

import type { Graph } from "#graph/connection/graph.ts";
import { forgetMappings, readMappings } from "#graph/imports/mappings.ts";
import { countOwnMessages, listImports } from "#graph/imports/records.ts";
import { assignUpload, discardUploads, readUploads } from "#graph/imports/uploads.ts";
import type { Listing } from "#graph/queries/paging.ts";
import { FORMAT_NAMES, FORMATS } from "#pipeline/files/formats.ts";
import { findEarlierImports } from "#pipeline/import/earlierImports.ts";
import { previewUpload } from "#pipeline/import/mappingMemory.ts";
import type { UploadChoice } from "#pipeline/import/requests.ts";
import { planUploads, submitImport, submitResume, submitUndo } from "#pipeline/import/requests.ts";
import type { ImportWithStatus } from "#pipeline/import/status.ts";
import { readImportsWithStatus, withStatus } from "#pipeline/import/status.ts";
import type { ImportRecord } from "#schema/import.ts";
import type { ColumnMapping, ReadOptions } from "#schema/readOptions.ts";
import { COLUMN_ROLES } from "#schema/readOptions.ts";
import type {
  GivenOptions,
  ReadOptions as Input,
  MappedColumn,
  QueryEarlierImportsArgs,
  Resolvers,
} from "../generated/types.ts";
import { LIMITS } from "../limits.ts";
import type { ImportNode } from "../nodes.ts";
import { connect, connectionFields, logListing } from "../paging.ts";
import { MAX_UPLOAD_BYTES } from "../routes/uploads.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

const PREVIEWS_PER_REQUEST = 10;

export const importResolvers: Resolvers = {
  Query: {
    fileFormats: () => [...FORMATS],
    async imports(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(
        view,
        listWithStatus(view.graph, args.workspace),
        { name: "imports", descending: true },
        args,
      );
    },
    async import(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const record = await view.load(readImportsWithStatus, args.id, undefined);
      return record ? view.node(record) : null;
    },
    async earlierImports(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      view.charge(LIMITS.records / 2);
      await context.access.checkUploads(args.uploadIds);
      const plan = await planUploads(view.graph, toUploadChoice(args));
      const { earlier } = await findEarlierImports(view.graph, args.workspace, plan);
      const records = await withStatus(
        view.graph,
        earlier.map(({ record }) => record),
      );
      return earlier.map((found, index) => ({ ...found, import: view.node(records[index]) }));
    },
    uploadLimit: () => MAX_UPLOAD_BYTES,
    async uploads(_root, { ids }, { graph, access }) {
      await access.checkUploads(ids);
      return readUploads(graph, ids);
    },
    async previewUpload(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      view.charge(LIMITS.records / (PREVIEWS_PER_REQUEST + 1));
      await context.access.checkUploads([args.id]);
      await assignUpload(context.graph, args.id, args.workspace);
      const { table, remembered, ...preview } = await previewUpload(
        view.graph,
        args.workspace,
        args.id,
        toReadOptions(args.options),
      );
      return {
        ...preview,
        remembered: remembered && toGivenOptions(remembered),
        formats: [...FORMAT_NAMES],
        fields: [...COLUMN_ROLES],
        table: table && { ...table, mapping: toMappedColumns(table.mapping), sheets: table.sheets ?? [] },
      };
    },
    async columnMappings(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const mappings = (await readMappings(view.graph, args.workspace)).map(({ options, ...table }) => ({
        ...table,
        ...options,
        mapping: toMappedColumns(options.mapping),
      }));
      return connect(view, logListing(mappings), { name: "mappings", descending: true }, args);
    },
  },
  Mutation: {
    startImport: (_root, { workspace, earlier, ...args }, context) =>
      submit(context, workspace, async () => {
        await context.access.checkUploads(args.uploadIds);
        for (const id of args.uploadIds) await assignUpload(context.graph, id, workspace);
        return submitImport(context.graph, workspace, toUploadChoice(args), earlier);
      }),
    resumeImport: (_root, { workspace, id }, context) =>
      submit(context, workspace, () => submitResume(context.graph, workspace, id)),
    undoImport: (_root, { workspace, id }, context) =>
      submit(context, workspace, () => submitUndo(context.graph, workspace, id)),
    discardUploads: async (_root, { ids }, { graph, access }) =>
      discardUploads(graph, await access.filterUploads(ids)),
    async forgetColumnMapping(_root, { workspace, signature }, context) {
      await openWorkspace(context, { workspace });
      return forgetMappings(context.graph, workspace, { signature });
    },
  },
  Import: {
    inputs: ({ inputs }) => inputs.map(({ name }) => name),
    uploads: ({ inputs }) =>
      inputs.flatMap((input) => ("blobId" in input ? { ...input, id: input.blobId } : [])),
    options: ({ options }) => toGivenOptions(options),
    uploadOptions: ({ inputs }) =>
      inputs.flatMap((input) =>
        "blobId" in input && input.options
          ? { id: input.blobId, options: toGivenOptions(input.options) }
          : [],
      ),
    replaces: ({ replaces = [] }) => replaces,
    ownMessageCount(record) {
      record.view.charge(LIMITS.records / (PREVIEWS_PER_REQUEST + 1));
      return countOwnMessages(record.view.graph, record);
    },
    report({ view, report, options }) {
      const { skips, rejections, warnings, files, notes } = report;
      view.charge([skips, rejections, warnings, files, notes].flat().length);
      return {
        ...report,
        files: files.map((file) => ({
          ...file,
          mapping: toMappedColumns(file.table?.mapping),
          options: toGivenOptions(file.options ?? options),
        })),
      };
    },
  },
  ImportConnection: connectionFields(),
  ColumnMappingConnection: connectionFields(),
};

async function submit(
  context: Context,
  workspace: string,
  work: () => Promise<ImportRecord>,
): Promise<ImportNode> {
  const { view } = await openWorkspace(context, { workspace });
  const [record] = await withStatus(view.graph, [await work()]);
  return view.node(record);
}

function listWithStatus(graph: Graph, workspace: string): Listing<ImportWithStatus> {
  const { count, page } = listImports(graph, workspace);
  return {
    count,
    async page(request) {
      const rows = await page(request);
      const records = await withStatus(
        graph,
        rows.map(({ row }) => row),
      );
      return records.map((row, index) => ({ row, position: rows[index].position }));
    },
  };
}

function toUploadChoice({
  uploadIds,
  options,
  uploadOptions,
}: Omit<QueryEarlierImportsArgs, "workspace">): UploadChoice {
  const ownOptions = new Map(uploadOptions?.map((own) => [own.id, toReadOptions(own.options)]));
  return { uploadIds, options: toReadOptions(options), ownOptions };
}

function toGivenOptions(options: ReadOptions): GivenOptions {
  return { ...options, mapping: toMappedColumns(options.mapping) };
}

/** Keeps only the options that were given, so that they can override remembered ones. The readers check the values. */
function toReadOptions(input: Input | null | undefined): ReadOptions {
  const mapping =
    input?.mapping && Object.fromEntries(input.mapping.map(({ field, column }) => [field, column]));
  return Object.fromEntries(Object.entries({ ...input, mapping }).filter(([, value]) => value != null));
}

function toMappedColumns(mapping: ColumnMapping = {}): MappedColumn[] {
  return Object.entries(mapping).map(([field, column]) => ({ field, column }));
}
