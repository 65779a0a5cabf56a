// Shows how uploaded files would be read, and lets the analyst correct that before anything is imported.

import { sum } from "d3-array";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useRef, useState } from "react";
import type { EarlierChoice, PreviewFragment, ReadOptions } from "../../generated/operations.ts";
import {
  DiscardUploadsDocument,
  PreviewUploadDocument,
  StartImportDocument,
  UploadsDocument,
} from "../../generated/operations.ts";
import { useHref, useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { useClock } from "../../hooks/preferences.ts";
import type { Query } from "../../hooks/queries.ts";
import { useAction, useCachedRead, useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { showProblem } from "../../lib/toasts.ts";
import { ActionButton, Field } from "../ui/controls.tsx";
import { PageHeader, Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Empty, Loaded, Problem } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { EarlierNotice, useEarlierImports } from "./earlierImports.tsx";
import { BackToData, ProblemList } from "./importStatus.tsx";
import { ColumnFields, EncodingChoice, OptionFields } from "./readOptions.tsx";
import type { UploadChoice } from "./uploadChoice.ts";
import { changeOptions, findOptions, fromParameters, toParameters } from "./uploadChoice.ts";
import {
  asSentence,
  formatBytes,
  formatField,
  formatFileNames,
  REQUIRED_FIELDS,
  useFormatName,
  withoutFlags,
} from "./wording.ts";

/** The step between uploading files and importing them. */
export function UploadReview({ ids }: { ids: string[] }): ReactNode {
  const [workspace, router, href] = [useWorkspaceName(), useRouter(), useHref()];
  const choice = fromParameters(useParameters()[0]);
  const uploads = useQuery(UploadsDocument, { ids }, { keepPreviousData: true }).data?.uploads;
  const query = usePreviews(choice);
  const isReadable = !query.isLoading && !query.error && query.data?.every(({ refusal }) => !refusal);
  const earlier = useEarlierImports(isReadable ? choice : null);
  const changed = earlier.data?.filter(({ changedFiles }) => changedFiles.length > 0) ?? [];
  const isReady =
    isReadable && !earlier.isLoading && changed.every(({ otherFiles }) => otherFiles.length === 0);
  const start = useAction(async (earlierChoice: EarlierChoice) => {
    const { startImport } = await request(StartImportDocument, {
      workspace,
      ...choice,
      earlier: earlierChoice,
    });
    router.replace(href("/data/", { import: startImport.id }));
  });
  async function discard(): Promise<void> {
    await request(DiscardUploadsDocument, { ids });
    router.replace(href("/data/"));
  }
  return (
    <>
      <BackToData />
      <PageHeader
        title={uploads ? `Check ${formatFileNames(uploads.map(({ name }) => name))}` : "Check the upload"}
        actions={
          <>
            <ActionButton disabled={start.isPending} act={discard}>
              Discard
            </ActionButton>
            <button
              type="button"
              className="primary"
              disabled={!isReady || start.isPending}
              onClick={() => start.run(changed.length > 0 ? "REPLACE" : "REFUSE")}
            >
              {changed.length > 0 ? "Replace the earlier import" : "Import"}
            </button>
          </>
        }
      >
        {uploads && `${formatBytes(sum(uploads, ({ size }) => size))}. `}
        Nothing is added to <bdi>{workspace}</bdi> until you import it.
      </PageHeader>
      <Problem>{start.problem}</Problem>
      {earlier.data?.map((found) => (
        <EarlierNotice key={found.import.id} found={found} onKeep={() => start.run("KEEP")} />
      ))}
      <Loaded query={query} what="the preview">
        {(previews) => <Previews previews={previews} choice={choice} isBusy={query.isLoading} />}
      </Loaded>
    </>
  );
}

type UploadPreview = PreviewFragment & { id: string };

/**
 * Reads the previews. Its key is not an array, so the files are not read again whenever a live source adds messages.
 */
function usePreviews(choice: UploadChoice): Query<UploadPreview[]> {
  const workspace = useWorkspaceName();
  // A change to one file's options leaves the others' previews as they are.
  const known = useRef(new Map<string, PreviewFragment>()).current;
  async function readAll(): Promise<UploadPreview[]> {
    const previews: UploadPreview[] = [];
    for (const id of choice.uploadIds) {
      const variables = { workspace, id, options: findOptions(choice, id) };
      const key = JSON.stringify(variables);
      const preview = known.get(key) ?? (await request(PreviewUploadDocument, variables)).previewUpload;
      known.set(key, preview);
      previews.push({ id, ...preview });
    }
    return previews;
  }
  return useCachedRead<UploadPreview[]>({ workspace, choice }, readAll, {
    keepPreviousData: true,
    shouldRetryOnError: false,
  });
}

interface PreviewsProps {
  previews: UploadPreview[];
  choice: UploadChoice;
  isBusy: boolean;
}

/** How the uploads would be read, one at a time, beside the means to correct that. */
function Previews({ previews, choice, isBusy }: PreviewsProps): ReactNode {
  const [parameters, change] = useParameters();
  const refused = previews.find(({ refusal }) => refusal);
  const preview = previews.find(({ id }) => id === parameters.get("shown")) ?? refused ?? previews[0];
  const show = (shown: string): void => change({ shown }, { replace: true });
  const options = findOptions(choice, preview.id);
  const [isAlone, setAlone] = useState(false);
  const alikeIds = previews.flatMap(({ id, format, table }) =>
    // Files that cannot be decoded yet have no format, and each has to be seen.
    id === preview.id ||
    (format && format === preview.format && table?.signature === preview.table?.signature)
      ? id
      : [],
  );
  const correct = (changed: ReadOptions): void => {
    // The options are read from the address again, since it may hold a choice that has not been rendered yet.
    const chosen = fromParameters(new URLSearchParams(location.search));
    const ids = isAlone ? [preview.id] : alikeIds;
    change({ ...toParameters(changeOptions(chosen, ids, changed)), shown: preview.id }, { replace: true });
  };
  const otherIds = previews.flatMap(({ id }) => (id === preview.id ? [] : id));
  const leaveOut = (): void => {
    change({ upload: otherIds, shown: null }, { replace: true });
    request(DiscardUploadsDocument, { ids: [preview.id] }).catch(showProblem);
  };
  return (
    <>
      {refused && !preview.refusal ? (
        <p role="status" className="callout warning">
          This file is ready, but <bdi>{refused.file}</bdi> is not.{" "}
          <button type="button" className="link" onClick={() => show(refused.id)}>
            Show it
          </button>
        </p>
      ) : (
        <Verdict preview={preview} />
      )}
      <div className="data-review">
        <Panel title="How to read it">
          <div className="data-fields">
            {otherIds.length > 0 && (
              <fieldset>
                <legend>{formatCount(previews.length, "file")}, each with its own settings</legend>
                <Field label="File shown">
                  <select value={preview.id} onChange={({ target }) => show(target.value)}>
                    {previews.map(({ id, file }) => (
                      <option key={id} value={id}>
                        {file}
                      </option>
                    ))}
                  </select>
                </Field>
                {alikeIds.length > 1 && (
                  <label className="row">
                    <input type="checkbox" checked={!isAlone} onChange={() => setAlone(!isAlone)} />
                    Change all {alikeIds.length} files{" "}
                    {preview.table ? "with these headings" : "of this format"}
                  </label>
                )}
                <button type="button" className="link" onClick={leaveOut}>
                  Leave this file out
                </button>
              </fieldset>
            )}
            <ColumnFields preview={preview} options={options} onChange={correct} />
            <OptionFields preview={preview} options={options} onChange={correct} />
          </div>
        </Panel>
        <div className="stack">
          <EncodingChoice preview={preview} options={options} onChange={correct} />
          {preview.table && <FileRows table={preview.table} />}
          <ProblemList
            title="Would be rejected"
            hint="The first ones; the other records are imported"
            problems={preview.rejections}
          />
          <PreviewMessages preview={preview} isBusy={isBusy} />
        </div>
      </div>
    </>
  );
}

const ADVICE: Record<string, string> = {
  format: "Choose another format.",
  mapping: "Choose the columns.",
  dateOrder: "Choose the date order.",
  timeZone: "Choose the time zone.",
  sheet: "Choose a sheet.",
  encoding: "Choose the encoding.",
};

/** Whether the file can be imported as it stands, and what was inferred about it. */
function Verdict({
  preview: { format, refusal, questions, notes },
}: {
  preview: PreviewFragment;
}): ReactNode {
  const formatName = useFormatName();
  const causes = new Set([refusal ?? [], questions.map(({ text }) => text)].flat());
  const tone = questions.length > 0 ? "warning" : refusal ? "problem" : "good";
  return (
    <div role="status" className={`callout ${tone}`}>
      <p>
        {[...causes].map(asSentence).join(" ")}{" "}
        <strong>
          {questions.map(({ option }) => ADVICE[option]).join(" ")}
          {causes.size === 0 &&
            `Ready to import${format === "table" || !format ? "" : ` as ${formatName(format)}`}.`}
        </strong>
      </p>
      {[...new Set(notes)].map((note) => (
        <p key={note}>Note: {withoutFlags(note)}</p>
      ))}
    </div>
  );
}

/** The top of a table as it is in the file, with the use of each column over its heading. */
function FileRows({ table }: { table: NonNullable<PreviewFragment["table"]> }): ReactNode {
  const columns = table.columns.map((name, index) => ({
    name,
    index,
    uses: table.mapping.flatMap(({ field, column }) => (column === name ? formatField(field) : [])),
  }));
  // An export can have a hundred columns, and those that matter must not be out of sight.
  const isWide = columns.length > 7;
  const weighColumn = ({ name, uses }: (typeof columns)[number]): number =>
    Math.sign(uses.length) +
    table.mapping.filter(({ field, column }) => column === name && REQUIRED_FIELDS.includes(field)).length;
  if (isWide) columns.sort((a, b) => weighColumn(b) - weighColumn(a));
  return (
    <Panel
      title="In the file"
      hint={`The first rows, with ${formatCount(columns.length, "column")}${isWide ? ", those in use first" : ""}`}
      flush
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it */}
      <div className="scrolls" tabIndex={0}>
        <table className="data-cells">
          <thead>
            <tr>
              {columns.map(({ name, index, uses }) => (
                <th key={index} scope="col">
                  <span className={uses.length > 0 ? "badge accent" : "badge"}>
                    {uses.join(", ") || "Not used"}
                  </span>
                  <Text className="data-heading">{name}</Text>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...table.rows.entries()].map(([row, cells]) => (
              <tr key={row}>
                {columns.map(({ index, uses }) => (
                  <td key={index} className={uses.length > 0 ? undefined : "quiet"} title={cells[index]}>
                    <Text className="clipped">{cells[index]}</Text>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

function PreviewMessages({
  preview: { messages, questions },
  isBusy,
}: {
  preview: PreviewFragment;
  isBusy: boolean;
}): ReactNode {
  const { zone } = useClock();
  return (
    <Panel
      title="As messages"
      hint={messages.length > 0 && `The first ones, with times in ${zone}`}
      flush
      isBusy={isBusy}
    >
      {messages.length === 0 && (
        <Empty title="No messages can be read yet">
          {questions.length > 0
            ? "They show here once the marked settings are chosen."
            : "Choose its format or columns, or add another file."}
        </Empty>
      )}
      <ShortList>
        {[...messages.entries()].map(([place, { text, createdAt, author, lang }]) => (
          <li key={place} className="data-message">
            <p className="quiet">
              <Time at={createdAt} />
              {author && <Text className="clipped">{author}</Text>}
            </p>
            {text ? (
              <Text language={lang}>{text}</Text>
            ) : (
              <i className="quiet">A repost, which takes its original’s text</i>
            )}
          </li>
        ))}
      </ShortList>
    </Panel>
  );
}
