// What watchlists would have sent during the shooting in Ottawa, from PHEME, and how soon one tells of the soldier's
// death. PHEME's label of that story says which messages report it, and nothing else sees the label.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { max, min, sum } from "d3-array";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { previewWatchlist } from "#pipeline/watch/preview.ts";
import type { WatchlistRequest } from "#pipeline/watch/watchlists.ts";
import { tidyWatchlist } from "#pipeline/watch/watchlists.ts";
import { SLOT_MS as HOUR_MS } from "#schema/run.ts";
import { toIsoTime } from "#schema/time.ts";
import { TRIGGERS } from "#schema/watchlist.ts";
import { readCrises } from "./support/corpora.ts";
import { printColumns, printRow } from "./support/report.ts";
import { withScratchStore } from "./support/stores.ts";

const WORKSPACE = "ottawa";
const DEATH = "The soldier shot at War Memorial has died";
const WATCHLISTS: Record<string, WatchlistRequest> = {
  'Plain, for "dead, died, killed"': { keywords: ["dead", "died", "killed"] },
  "The same with the default triggers": { query: "dead, died, killed" },
  "Every trigger, and no condition": { triggers: [...TRIGGERS] },
};

export function define(command: Command): void {
  command.action(() =>
    withScratchStore(async ({ graph, directory }) => {
      const messages = readCrises<{ story?: string; label?: string }>("pheme", /ottawa/);
      const file = join(directory, "ottawa.jsonl");
      const records = messages.map(({ story, label, ...rest }) => ({
        ...rest,
        createdAt: toIsoTime(rest.createdAt),
      }));
      writeFileSync(file, records.map((record) => JSON.stringify(record)).join("\n"));
      await importFiles(graph, WORKSPACE, [file]);
      await detectInWorkspace(graph, WORKSPACE);
      const scope = toPresentScope(await ensureActiveRun(graph, WORKSPACE));
      const reports = messages.filter(({ story }) => story === DEATH);
      const [reportIds, reportedAt] = [
        new Set(reports.map(({ id }) => id)),
        min(reports, ({ createdAt }) => createdAt) ?? 0,
      ];

      printColumns("Watchlist", "Findings", "Alerts", "Most in an hour", "Seconds until the death is told");
      for (const [name, request] of Object.entries(WATCHLISTS)) {
        const { alerts } = await previewWatchlist(graph, scope, { id: "", ...tidyWatchlist(request) }, {});
        const told = alerts.find(({ findings }) =>
          findings.some(({ messageId }) => reportIds.has(messageId)),
        );
        printRow(
          name,
          sum(alerts, ({ findings, omittedCount }) => findings.length + omittedCount),
          alerts.length,
          max(
            alerts,
            (first) => alerts.filter(({ at }) => first.at <= at && at < first.at + HOUR_MS).length,
          ) ?? 0,
          told ? Math.round((told.at - reportedAt) / 1000) : "Never",
        );
      }
    }),
  );
}
