// The options that a file is read with: the fields that choose them, and their summary.

import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import type { PreviewFragment, ReadOptions } from "../../generated/operations.ts";
import { Field } from "../ui/controls.tsx";
import { Panel } from "../ui/layout.tsx";
import { Text } from "../ui/text.tsx";
import { DATE_ORDERS, formatField, REQUIRED_FIELDS, useFormatName } from "./wording.ts";

interface FieldsProps {
  preview: PreviewFragment;
  options: ReadOptions;
  onChange(changed: ReadOptions): void;
}

const USUAL_FIELDS: string[] = [...REQUIRED_FIELDS, "author", "id"];

/** Chooses the column for each field. Rare fields that have no column are shown on request. */
export function ColumnFields({
  preview: { table, fields, remembered },
  options,
  onChange,
}: FieldsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (!table) return null;
  const given = options.mapping ?? [];
  const columnByField = new Map([...table.mapping, ...given].map(({ field, column }) => [field, column]));
  const isFrom = (mapping: ReadOptions["mapping"], field: string): boolean =>
    mapping?.some((each) => each.field === field) ?? false;
  const all = [...new Set([...USUAL_FIELDS, ...fields])];
  const shown = all.filter((field) => showsAll || USUAL_FIELDS.includes(field) || columnByField.has(field));
  return (
    <fieldset>
      <legend>Columns</legend>
      {shown.map((field) => (
        <OptionSelect
          key={field}
          label={formatField(field)}
          hint={isFrom(remembered?.mapping, field) && !isFrom(given, field) && "Remembered"}
          blank="None"
          choices={table.columns.map((column) => [column, column])}
          value={columnByField.get(field)}
          isAsked={REQUIRED_FIELDS.includes(field) && !columnByField.get(field)}
          onChange={(column) =>
            onChange({
              mapping: [...given.filter((each) => each.field !== field), { field, column: column ?? "" }],
            })
          }
        />
      ))}
      <button type="button" className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? "Fewer fields" : "More fields"}
      </button>
    </fieldset>
  );
}

/** Chooses the options that cannot always be inferred from a file, such as its date order. */
export function OptionFields({
  preview: { table, formats, questions, remembered, encodings },
  options,
  onChange,
}: FieldsProps): ReactNode {
  const formatName = useFormatName();
  function bindOption(
    option: Exclude<keyof ReadOptions, "mapping">,
  ): Omit<ComponentProps<typeof OptionSelect>, "label" | "choices"> {
    const known =
      option === "dateOrder"
        ? remembered?.dateOrder && DATE_ORDERS[remembered.dateOrder]
        : remembered?.[option];
    return {
      blank: known ? `Remembered: ${known.replace(/ \(.*/, "").replaceAll("_", " ")}` : "Automatic",
      value: options[option],
      isAsked: questions.some((question) => question.option === option),
      // Another sheet has other headings.
      onChange: (value) => onChange({ [option]: value, ...(option === "sheet" && { mapping: null }) }),
    };
  }
  const zones = new Set([
    "UTC",
    Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...Intl.supportedValuesOf("timeZone"),
  ]);
  const sheets = table?.sheets ?? [];
  return (
    <>
      <fieldset>
        <legend>Times</legend>
        <OptionSelect label="Date order" choices={Object.entries(DATE_ORDERS)} {...bindOption("dateOrder")} />
        <OptionSelect
          label="Time zone"
          choices={Array.from(zones, (zone) => [zone, zone.replaceAll("_", " ")])}
          {...bindOption("timeZone")}
        />
      </fieldset>
      <fieldset>
        <legend>File</legend>
        {(sheets.length > 1 || options.sheet) && (
          <OptionSelect
            label="Sheet"
            choices={sheets.map((sheet) => [sheet, sheet])}
            {...bindOption("sheet")}
          />
        )}
        <OptionSelect
          label="Format"
          choices={formats.map((name) => [name, formatName(name)])}
          {...bindOption("format")}
        />
        {/* A file may need one only further down than its preview reads, and then has no text to compare. */}
        {!options.encoding && !bindOption("encoding").isAsked && (
          <OptionSelect
            label="Encoding"
            choices={encodings.map(({ name, label }) => [name, `${label} (${name})`])}
            {...bindOption("encoding")}
          />
        )}
      </fieldset>
    </>
  );
}

/** Shows a file that is not Unicode in each code page, since only a reader can tell which is right. */
export function EncodingChoice({
  preview: { encodings, questions },
  options,
  onChange,
}: FieldsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { encoding } = options;
  const isAsked = questions.some(({ option }) => option === "encoding");
  if (!encoding && !isAsked) return null;
  const choices = [{ name: "", label: "Unicode", text: "" }, ...encodings];
  if (encoding && !choices.some(({ name }) => name === encoding))
    choices.push({ name: encoding, label: "", text: "" });
  const showsAll = isAsked || isOpen;
  return (
    <Panel
      title="Encoding"
      hint={showsAll && "Choose the line that reads right"}
      actions={
        !isAsked && (
          <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Hide the others" : "Compare the others"}
          </button>
        )
      }
    >
      <div role="radiogroup" aria-label="Encoding">
        {choices
          .filter(({ name }) => (name === "" ? showsAll && encoding : showsAll || name === encoding))
          .map(({ name, label, text }) => (
            <label key={name} className="data-encoding">
              <input
                type="radio"
                name="encoding"
                checked={name === encoding}
                // The headings change with it.
                onChange={() => onChange({ encoding: name || null, mapping: null })}
              />
              <span className="quiet">
                {label} <span className="small">{name}</span>
              </span>
              <Text className="clipped">{text}</Text>
            </label>
          ))}
      </div>
    </Panel>
  );
}

interface OptionSelectProps {
  label: string;
  hint?: ReactNode;
  /** The label of the empty choice. */
  blank: string;
  choices: [value: string, label: string][];
  value: string | null | undefined;
  /** The file cannot be read without an answer here. */
  isAsked?: boolean;
  onChange(value: string | null): void;
}

function OptionSelect({
  label,
  hint,
  blank,
  choices,
  value,
  isAsked,
  onChange,
}: OptionSelectProps): ReactNode {
  // An address, or an import from the API, can hold a value that is not on offer.
  const own = value && !choices.some(([each]) => each === value) ? [[value, value]] : [];
  return (
    <Field label={label} hint={hint}>
      <select
        value={value ?? ""}
        aria-invalid={isAsked}
        onChange={({ target }) => onChange(target.value || null)}
      >
        <option value="">{isAsked ? "Choose…" : blank}</option>
        {[...own, ...choices].map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The columns and options that a table is read with. */
export function ReadOptionsSummary({
  mapping,
  dateOrder,
  timeZone,
  sheet,
  encoding,
}: ReadOptions): ReactNode {
  const entries = [
    ...(mapping ?? []).map(({ field, column }) => [formatField(field), column || "None"]),
    ["Date order", dateOrder && DATE_ORDERS[dateOrder]],
    ["Time zone", timeZone],
    ["Sheet", sheet],
    ["Encoding", encoding],
  ];
  return (
    <dl className="data-settings">
      {entries.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="quiet">{name}</dt>
              <dd>
                <Text>{value}</Text>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
