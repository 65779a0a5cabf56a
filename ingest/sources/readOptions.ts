// The options of an import, for the sources that read files.

import { checkReadOptions } from "#ingest/readers/settings.ts";
import type { ColumnMapping, ReadOptions } from "#schema/readOptions.ts";
import { MAPPING_RULE, parseMapping } from "#schema/readOptions.ts";
import type { SourceOption, SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";

export const TIME_ZONE: SourceOption = {
  name: "timeZone",
  type: "text",
  flag: "--time-zone <zone>",
  label: "Time zone",
  help: "For times that state none.",
  example: "Europe/Paris",
  isShort: true,
  noun: "a time zone",
};

export const READ_OPTIONS: SourceOption[] = [
  TIME_ZONE,
  {
    name: "dateOrder",
    type: "text",
    flag: "--date-order <order>",
    label: "Order of dates",
    help: "For dates such as 01/02/2024: dmy, mdy or ymd.",
    isShort: true,
    noun: "an order of dates",
  },
  {
    name: "map",
    type: "list",
    flag: "--map <field=column>",
    label: "Columns",
    help: "The column that holds a field, where it is not recognised.",
    example: "text=Body, createdAt=Sent",
    noun: "columns",
  },
  {
    name: "format",
    type: "text",
    flag: "--format <name>",
    label: "Format",
    help: "Instead of recognising it.",
    isShort: true,
    noun: "a format",
  },
  {
    name: "encoding",
    type: "text",
    flag: "--encoding <name>",
    label: "Encoding",
    help: "For text that is not Unicode.",
    isShort: true,
    noun: "an encoding",
  },
  {
    name: "sheet",
    type: "text",
    flag: "--sheet <name>",
    label: "Sheet",
    help: "The one sheet to read in a workbook.",
    isShort: true,
    noun: "a sheet",
  },
];

/** Where no option is given it adds nothing, since a stored source is recognised by the JSON of its settings. */
export function checkReading(request: SourceRequest): Pick<SourceSettings, "reading"> {
  const { format, map, dateOrder, timeZone, sheet, encoding } = request;
  const texts = Object.entries({ format, dateOrder: dateOrder?.toLowerCase(), timeZone, sheet, encoding });
  const reading: ReadOptions = Object.fromEntries(
    texts.flatMap(([name, text]) => (text ? [[name, text.trim()]] : [])),
  );
  if (map?.length) reading.mapping = Object.assign({}, ...map.map(checkMapping));
  checkReadOptions(reading);
  return Object.keys(reading).length > 0 ? { reading } : {};
}

function checkMapping(text: string): ColumnMapping {
  const mapping = parseMapping(text);
  if (mapping === undefined) throw new UserError(MAPPING_RULE);
  return mapping;
}
