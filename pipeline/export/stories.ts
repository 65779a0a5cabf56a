// Selects the stories of an export, each with its event and its first report, and passes them through the mask.

import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readFullMessages } from "#graph/queries/exportedMessages.ts";
import { readMessages } from "#graph/queries/messages.ts";
import { listStories } from "#graph/queries/stories.ts";
import { listAllStories, searchStories } from "#graph/queries/storySearch.ts";
import { withGroupsAsSources } from "#pipeline/coordination/sources.ts";
import { findOriginalAuthor } from "#schema/credits.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { ExportSource, ShownEvent } from "./selection.ts";
import { BATCH_EVENTS, presentEvents, readAll, readQuery } from "./selection.ts";

/** A story as it may be shown. Its `parentId` is its event. */
export interface ShownStory extends ShownEvent, Pick<EventRow, "sourceCount" | "genre"> {
  eventTitle: string | null;
  eventType: EventRow["type"] | null;
  firstReport: Message | null;
  /** Who wrote the first report's words, even if the workspace holds only a repost of them. */
  firstAuthor: string | null;
}

/** The selected stories as they may be shown, by their first reports and in batches. */
export async function* streamStories(source: ExportSource): AsyncGenerator<ShownStory[]> {
  const { graph, scope } = source;
  const stories = await selectStories(source);
  stories.sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  for (const batch of inBatches(stories, BATCH_EVENTS)) {
    const rows = await withGroupsAsSources(graph, scope, batch);
    const parents = await readEvents(graph, scope, [
      ...new Set(rows.flatMap(({ parentId }) => parentId ?? [])),
    ]);
    const events = await presentEvents(source, [...parents.values()]);
    const titles = new Map(events.map(({ id, title }) => [id, title]));
    const firsts = await presentFirstReports(source, rows);
    yield (await presentEvents(source, rows)).map((shown, index) => ({
      ...shown,
      ...firsts[index],
      sourceCount: rows[index].sourceCount,
      genre: rows[index].genre,
      eventTitle: titles.get(shown.parentId ?? "") ?? null,
      eventType: parents.get(rows[index].parentId ?? "")?.type ?? null,
    }));
  }
}

async function selectStories(source: ExportSource): Promise<EventRow[]> {
  const { graph, scope, event, filter } = source;
  if (event) return event.parentId === null ? readAll(listStories(graph, scope, event.id, {})) : [event];
  const readings = await readQuery(source, false);
  return readAll(
    readings ? searchStories({ graph, scope, readings, filter }) : listAllStories(graph, scope, filter),
  );
}

async function presentFirstReports(
  { graph, scope, mask }: ExportSource,
  stories: EventRow[],
): Promise<Pick<ShownStory, "firstReport" | "firstAuthor">[]> {
  const reports = await readFullMessages(
    graph,
    scope,
    stories.flatMap(({ firstReportId }) => firstReportId ?? []),
  );
  const originals = await readMessages(
    graph,
    scope,
    reports.flatMap(({ message }) => message.repostOf ?? []),
  );
  await mask.study(reports);
  const byId = new Map(reports.map((full) => [full.message.id, full]));
  return stories.map(({ firstReportId }) => {
    const full = byId.get(firstReportId ?? "");
    if (full === undefined) return { firstReport: null, firstAuthor: null };
    const { text, author = null, repostOf: repostOfId = null } = full.message;
    const name = findOriginalAuthor({ text, author, repostOfId }, originals.get(repostOfId ?? ""));
    return { firstReport: mask.message(full).message, firstAuthor: name && mask.account(name) };
  });
}
