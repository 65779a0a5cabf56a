// Which uploads are to be imported, and with which options. This lives in the address, so that it outlasts a reload.
// The options for all are parameters such as `timeZone=UTC` and `map=text:Body`. Each `own` parameter holds the same
// for some files, with a `file` for each.

import { groups } from "d3-array";
import type { DateOrder, ReadOptions } from "../../generated/operations.ts";
import type { ParameterChanges } from "../../lib/addresses.ts";
import { withParameters } from "../../lib/addresses.ts";

/** As `startImport` takes it. */
export interface UploadChoice {
  uploadIds: string[];
  options: ReadOptions;
  uploadOptions: { id: string; options: ReadOptions }[];
}

/** The address may hold a hundred ids, so they are not repeated in full. */
const ID_START = 8;

export function fromParameters(parameters: URLSearchParams): UploadChoice {
  const uploadIds = parameters.getAll("upload");
  const owned = parameters.getAll("own").map((text) => new URLSearchParams(text));
  const uploadOptions = uploadIds.flatMap((id) => {
    const own = owned.find((each) => each.getAll("file").includes(id.slice(0, ID_START)));
    return own ? { id, options: parseOptions(own) } : [];
  });
  return { uploadIds, options: parseOptions(parameters), uploadOptions };
}

export function toParameters({ uploadIds, options, uploadOptions }: UploadChoice): ParameterChanges {
  const own = groups(uploadOptions, (each) => JSON.stringify(each.options)).map(([, alike]) => {
    const file = alike.map(({ id }) => id.slice(0, ID_START));
    return withParameters("", new URLSearchParams(), { ...writeOptions(alike[0].options), file }).slice(1);
  });
  return { upload: uploadIds, ...writeOptions(options), own };
}

export function findOptions({ options, uploadOptions }: UploadChoice, id: string): ReadOptions {
  return uploadOptions.find((own) => own.id === id)?.options ?? options;
}

/** Changes some options of some of the uploads, and leaves the rest. */
export function changeOptions(choice: UploadChoice, ids: string[], changed: ReadOptions): UploadChoice {
  const { uploadIds, options, uploadOptions } = choice;
  if (uploadOptions.length === 0 && ids.length === uploadIds.length)
    return { ...choice, options: { ...options, ...changed } };
  const others = uploadOptions.filter(({ id }) => !ids.includes(id));
  const own = ids.map((id) => ({ id, options: { ...findOptions(choice, id), ...changed } }));
  return { ...choice, uploadOptions: [...others, ...own] };
}

function writeOptions({
  format,
  mapping,
  dateOrder,
  timeZone,
  sheet,
  encoding,
}: ReadOptions): ParameterChanges {
  const map = mapping?.map(({ field, column }) => `${field}:${column}`);
  return { format, map, dateOrder, timeZone, sheet, encoding };
}

function parseOptions(parameters: URLSearchParams): ReadOptions {
  const mapping = parameters.getAll("map").map((pair) => {
    const [field, ...column] = pair.split(":");
    return { field, column: column.join(":") };
  });
  return {
    format: parameters.get("format"),
    mapping: mapping.length > 0 ? mapping : null,
    dateOrder: parameters.get("dateOrder") as DateOrder | null,
    timeZone: parameters.get("timeZone"),
    sheet: parameters.get("sheet"),
    encoding: parameters.get("encoding"),
  };
}
