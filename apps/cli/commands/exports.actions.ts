// What `export brief` and `export snapshot` do.

import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { openSource, parseExportQuery, recordExport } from "#apps/api/routes/exports.ts";
import { createContext } from "#apps/api/view.ts";
import { recordAction } from "#graph/auditLog.ts";
import { BRIEF_HTML, BRIEF_MARKDOWN } from "#pipeline/export/brief/files.ts";
import { openExport } from "#pipeline/export/exports.ts";
import { checkSnapshotPath, exportSnapshotFile, toLabelsPath } from "#pipeline/snapshot/files.ts";
import { openTranslator } from "#pipeline/translate/translator.ts";
import { OPERATOR } from "#schema/rights.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { WorkspaceOptions } from "../options.ts";
import { withGraph } from "../store.ts";
import { showProgress, tell } from "../terminal.ts";

interface BriefOptions extends WorkspaceOptions {
  format: "markdown" | "html";
  pseudonymise?: boolean;
}

/** Its options are the parameters of `/exports/brief.html`, and are read by the same code. */
export function printBrief({ format, pseudonymise = false, ...parameters }: BriefOptions): Promise<void> {
  const definition = format === "html" ? BRIEF_HTML : BRIEF_MARKDOWN;
  const query = parseExportQuery(definition, parameters);
  return withGraph(async (graph) => {
    const source = await openSource(createContext(graph, OPERATOR), query);
    await recordExport(graph, OPERATOR, definition, { ...query, pseudonymise }, source);
    // Nothing here times out as a browser does, and the model's download may take hours.
    const reader = source.reader && { ...source.reader, waitMs: DAY_MS };
    const timer =
      reader &&
      setInterval(
        () => showProgress(openTranslator().engine.preparation ?? { activity: "Translating" }),
        5000,
      );
    await pipeline(openExport(definition, { ...source, reader }, { pseudonymise }), process.stdout, {
      end: false,
    }).finally(() => clearInterval(timer));
  });
}

interface SnapshotOptions extends WorkspaceOptions {
  out: string;
  since?: string;
  until?: string;
  forTraining?: boolean;
}

export async function exportSnapshot({
  workspace,
  out,
  since,
  until,
  forTraining,
}: SnapshotOptions): Promise<void> {
  const window = { since: parseInstant("since", since), until: parseInstant("until", until) };
  await checkSnapshotPath(out);
  await withGraph(async (graph) => {
    const { messages, labels } = await exportSnapshotFile(graph, workspace, out, {
      ...window,
      forTraining,
      onProgress: showProgress,
    });
    await recordAction(graph, OPERATOR, { action: "export", workspace, details: { file: "snapshot" } });
    tell(`Wrote ${out}: ${messages.toLocaleString("en")} messages.`);
    tell(
      labels > 0
        ? `Wrote ${toLabelsPath(out)}: ${labels.toLocaleString("en")} labels.`
        : "None of them has a label.",
    );
  });
}

function parseInstant(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (
    z.iso
      .date()
      .or(z.iso.datetime({ offset: true }))
      .safeParse(text).success
  )
    return Date.parse(text);
  throw new UserError(
    `--${option} takes a day in UTC, as 2024-03-01, or a time with its zone, as 2024-03-01T09:00:00Z.`,
  );
}
