// Reads all that an event's brief may tell, as it may be shown: the stories that could get a line, their doubts, the
// figures and the places. What goes in is decided in choose.ts.

import { greatest, least } from "d3-array";
import { readGivenNames } from "#graph/corrections/log.ts";
import { followEventIds } from "#graph/links/followIds.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readTopPlaces } from "#graph/queries/places.ts";
import type { StorySelection } from "#graph/queries/stories.ts";
import { listStories, readDetectionTimes } from "#graph/queries/stories.ts";
import { readSourceCounts, withGroupsAsSources } from "#pipeline/coordination/sources.ts";
import { readDoubts } from "#pipeline/doubts/readDoubts.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import type { Feature } from "#schema/analysis.ts";
import type { Doubt } from "#schema/doubt.ts";
import type { Instant } from "#schema/message.ts";
import type { Place } from "#schema/place.ts";
import type { Figures } from "./figures.ts";
import { readFigures } from "./figures.ts";
import type { Quotation } from "./quotations.ts";
import { countKeywords, readQuotations, toLine } from "./quotations.ts";

export interface Contents {
  /** The event itself, which stands in for its stories if it has none. */
  event: Claim | null;
  stories: Claim[];
  /** The story that supplied the event's title. */
  titleStoryId: string | null;
  /** The story that holds its first report. */
  openingStoryId: string | null;
  /** When the latest of its messages was posted, or the latest of these stories showed. */
  until: Instant;
  figures: Figures[];
  places: { place: Place; messageCount: number }[];
}

/** A story, or an event, with the messages that can speak for it and against it. */
export interface Claim {
  row: EventRow;
  first: Quotation;
  /** The message that speaks for it. */
  quotation: Quotation;
  /** The message that supplied its title, or `quotation` if that says as much. */
  central: Quotation;
  /** Its main messages: the first report, the title's and those of its summary. */
  offered: Quotation[];
  /** The content words of those. */
  words: Feature[];
  /** How much they read like wire reports, from 0 to 1. */
  quality: number;
  title: string;
  /** Whether an analyst wrote the title. */
  isRenamed: boolean;
  notes: string[];
  verdictNote: string | null;
  doubts: Doubt[];
  /** The best of its doubts, denials first. One that `isRepeat` is quoted under another story, and only cited here. */
  quotedDoubts: (Doubt & { quotation: Quotation; isRepeat?: boolean })[];
  /** Whether it is a key development. The others are here for their doubts, a title or the analyst's choice. */
  isKey: boolean;
  isPinned: boolean;
  isDropped: boolean;
  formerIds: string[];
  /** Whether it is news since the chosen moment. With none, all is. */
  isNew: boolean;
  /** Whether it is news although it was first reported before that moment. */
  isLate: boolean;
}

const MOST_DENIED = 20;
const MOST_QUOTED_DOUBTS = 2;
const MOST_PLACES = 8;

export async function readContents(source: ExportSource, event: EventRow): Promise<Contents> {
  const { graph, scope, mask } = source;
  const { since = null, pinned, dropped } = source.choices ?? {};
  const [keyStories, followed, doubts, [titleStoryId, openingStoryId], places, givenNames] =
    await Promise.all([
      readKeyStories(source, event, since),
      followEventIds(graph, scope, [...(pinned ?? []), ...(dropped ?? [])]),
      readDoubts(graph, scope, [event.id]).then((found) => found.get(event.id) ?? []),
      readStoryIds(source, [event.titleMessageId, event.firstReportId]),
      readTopPlaces(graph, scope, [event.id], { role: "named", filter: {}, limit: MOST_PLACES }),
      readGivenNames(graph, scope.workspace),
    ]);
  const deniedIds = new Set(doubts.flatMap(({ kind, storyId }) => (kind === "denial" ? storyId : [])));
  const otherIds = [
    ...followed.values(),
    ...[...deniedIds].slice(0, MOST_DENIED),
    titleStoryId ?? [],
    openingStoryId ?? [],
  ].flat();
  const others = [...(await readEvents(graph, scope, otherIds)).values()];
  const stored = [...new Map([...keyStories, ...others].map((row) => [row.id, row])).values()].filter(
    ({ parentId, messageCount, review }) =>
      parentId === event.id && messageCount > 0 && review !== "dismissed",
  );
  const rows = await withGroupsAsSources(graph, scope, [event, ...stored]);

  const listDoubts = ({ id, firstReportId }: EventRow): Doubt[] =>
    doubts.filter(({ storyId, messageId }) => storyId === id && messageId !== firstReportId);
  const pickDoubts = (row: EventRow): Doubt[] => pickBestDoubts(listDoubts(row), since);
  const ids = rows.map(({ id }) => id);
  const [quotations, detectionTimes, earlier, figures] = await Promise.all([
    readQuotations(
      source,
      rows.flatMap((row) => [...listMessageIds(row), ...pickDoubts(row).map(({ messageId }) => messageId)]),
    ),
    readDetectionTimes(graph, scope, ids),
    readEvents(graph, { ...scope, asOf: Math.min(since ?? 0, scope.asOf) }, since === null ? [] : ids),
    readFigures(source, event, doubts),
  ]);
  await mask.study(
    [],
    rows.flatMap(({ title, notes, verdictNote }) => [title, ...notes, verdictNote ?? ""]),
  );

  // A title that has no message is no quotation either.
  const isRenamed = (row: EventRow): boolean => row.titleMessageId === null || givenNames.has(row.title);
  const toClaim = (row: EventRow): Claim | null => {
    // The event's title was chosen to say what happened, so the story that supplied it goes by it too.
    const { titleMessageId, title } =
      row.id === titleStoryId && !isRenamed(row) && !isRenamed(event) ? event : row;
    const central = quotations.get(titleMessageId ?? "");
    const offered = listMessageIds(row).flatMap((id) =>
      listDoubts(row).some(({ messageId }) => messageId === id) ? [] : (quotations.get(id) ?? []),
    );
    const first =
      quotations.get(row.firstReportId ?? "") ?? least(offered, ({ createdAt }) => createdAt) ?? central;
    if (first === undefined) return null;
    const quotation = chooseQuotation(row, first, offered, event.lastMessageAt - event.startedAt);
    const isNew = since === null || isNewSince(since, row, detectionTimes.get(row.id), earlier.get(row.id));
    const leadsHere = (id: string): boolean => followed.get(id) === row.id;
    const show = (text: string): string => toLine(mask.title(text, [(central ?? quotation).source]));
    return {
      row,
      first,
      quotation,
      central: central && !saysAsMuch(quotation, central) ? central : quotation,
      quality:
        (quotation.quality + Math.max(quotation.quality, ...offered.map(({ quality }) => quality))) / 2,
      offered,
      words: offered.flatMap(({ words }) => words),
      // A title outlives its deleted message until the run has caught up.
      title: central || isRenamed(row) ? show(title) : quotation.text,
      isRenamed: isRenamed(row),
      notes: row.notes.map(show),
      verdictNote: row.verdictNote && show(row.verdictNote),
      doubts: listDoubts(row),
      quotedDoubts: pickDoubts(row).flatMap((doubt) => {
        const quotation = quotations.get(doubt.messageId);
        return quotation ? { ...doubt, quotation } : [];
      }),
      isKey: keyStories.some(({ id }) => id === row.id),
      isPinned: pinned?.some(leadsHere) ?? false,
      isDropped: dropped?.some(leadsHere) ?? false,
      formerIds: [...followed.keys()].filter((id) => id !== row.id && leadsHere(id)),
      isNew,
      isLate: isNew && row.verdict === null && row.startedAt <= (since ?? -Infinity),
    };
  };
  const counted = places.get(event.id) ?? [];
  const [shownPlaces] = await mask.places([counted.map(({ place }) => place)]);
  return {
    event: toClaim(rows[0]),
    stories: rows.slice(1).flatMap((row) => toClaim(row) ?? []),
    titleStoryId,
    openingStoryId,
    until: Math.max(event.lastMessageAt, ...detectionTimes.values()),
    figures,
    places: counted.filter(({ place }) => shownPlaces.includes(place)),
  };
}

/** The first report speaks for a story unless another message is this many times better. */
const FIRST_EDGE = 1.3;
/** A message that came this share of the event's span after the first report must be much better still. */
const LATE = 0.02;

/** A first report can be a few cryptic words. Then an early message is quoted that is plain and has the keywords. */
function chooseQuotation(
  { keywords }: EventRow,
  first: Quotation,
  offered: Quotation[],
  spanMs: number,
): Quotation {
  const rate = (quotation: Quotation): number => {
    const lateness = Math.min(1, Math.abs(quotation.createdAt - first.createdAt) / (1 + LATE * spanMs));
    const edge = quotation.messageId === first.messageId ? FIRST_EDGE : 1 / (1 + lateness);
    return Math.sqrt(countKeywords(quotation, keywords)) * quotation.quality * edge;
  };
  return greatest(offered, rate) ?? first;
}

const LEAST_COVER = 0.8;

function saysAsMuch(quotation: Quotation, { words }: Quotation): boolean {
  return (
    countKeywords(
      quotation,
      words.map(({ form }) => form),
    ) >=
    LEAST_COVER * words.length
  );
}

function listMessageIds({ firstReportId, titleMessageId, summaryMessageIds }: EventRow): string[] {
  return [firstReportId ?? [], titleMessageId ?? [], summaryMessageIds].flat();
}

const MOST_KEY_STORIES = 200;

/** The key developments of the whole event, which may supply the lead, and those of the time since the moment. */
async function readKeyStories(
  { graph, scope }: ExportSource,
  { id }: EventRow,
  since: Instant | null,
): Promise<EventRow[]> {
  const selections: StorySelection[] = since === null ? [{}] : [{}, { from: since + 1 }];
  const request = { limit: MOST_KEY_STORIES, after: null, descending: false };
  const pages = await Promise.all(
    selections.map((selection) =>
      listStories(graph, scope, id, { ...selection, keyOnly: true, recount: readSourceCounts }).page(request),
    ),
  );
  return pages.flat().map(({ row }) => row);
}

async function readStoryIds(
  { graph, scope }: ExportSource,
  messageIds: (string | null)[],
): Promise<(string | null)[]> {
  const memberships = await readMemberships(
    graph,
    scope,
    messageIds.flatMap((id) => id ?? []),
    { substory: true },
  );
  return messageIds.map((id) => memberships.get(id ?? "")?.eventId ?? null);
}

/** Denials before questions, and those that are news before those that are not. */
function pickBestDoubts(doubts: Doubt[], since: Instant | null): Doubt[] {
  const rank = ({ kind, firstAt }: Doubt): number =>
    (kind === "denial" ? 0 : 2) + (since !== null && firstAt <= since ? 1 : 0);
  return doubts.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_QUOTED_DOUBTS);
}

/** A story that has grown this many times was too slight for an earlier brief. */
const SURGE = 10;

/** Whether a story began or first showed after the moment, or has surged or been judged since it was as `before`. */
function isNewSince(since: Instant, row: EventRow, detectedAt: Instant = 0, before: EventRow = row): boolean {
  return (
    Math.max(row.startedAt, detectedAt) > since ||
    row.verdict !== before.verdict ||
    row.messageCount >= SURGE * before.messageCount
  );
}
