// Builds a brief: reads what it may tell, chooses the stories, words the lines, takes out what the analyst dropped, and
// numbers the references that are left.

import { DateTime } from "luxon";
import type { EventRow } from "#graph/queries/events.ts";
import { readHub } from "#graph/queries/network.ts";
import { LATEST } from "#graph/queries/scope.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import { selectEvents } from "#pipeline/export/selection.ts";
import { formatCount, formatLanguage, formatLocalTime } from "#pipeline/export/text.ts";
import type { Brief, BriefItem, BriefSection, Citation } from "#schema/brief.ts";
import type { Instant } from "#schema/message.ts";
import { toLine } from "./quotations.ts";
import { tellEvent, tellInShort } from "./sections.ts";
import { translateBrief } from "./translation.ts";

export async function buildBrief(source: ExportSource): Promise<Brief> {
  const { event } = source;
  return finishBrief(source, event ? await draftEvent(source, event) : await draftDigest(source));
}

/** Makes a brief of sections that have been worded. */
export async function finishBrief(source: ExportSource, draft: Draft): Promise<Brief> {
  const { scope, mask, timeZone, reader } = source;
  const moment =
    scope.asOf === LATEST
      ? `Made ${formatLocalTime(timeZone, Date.now())}`
      : `As known at ${formatLocalTime(timeZone, scope.asOf)}`;
  const brief: Brief = {
    ...draft,
    pendingTranslations: 0,
    ...numberReferences(leaveOut(draft.sections, source.choices?.dropped ?? [])),
    notices: [
      ...(source.isSample ? ["This is sample data. Every message in it is fictional."] : []),
      ...draft.notices,
    ],
    footnote: [
      `${moment} by Groundswell${mask.isPseudonymous ? "" : `, from the workspace ${scope.workspace}`}.`,
      "Lines are chosen automatically, and counts and firsts are those of this collection.",
      "Places are from GeoNames (CC BY 4.0).",
      ...(mask.isPseudonymous
        ? ["Accounts are pseudonymised, but quoted wording can still be searched for."]
        : []),
    ].join(" "),
  };
  return reader ? translateBrief(source, brief, reader) : brief;
}

type Draft = Pick<Brief, "title" | "titleSpan" | "subtitle" | "notices" | "sections" | "until">;

export const CAUTION = "Unverified, unless an analyst's verdict is given";

async function draftEvent(source: ExportSource, event: EventRow): Promise<Draft> {
  const { timeZone } = source;
  const since = source.choices?.since ?? null;
  const { startedAt, lastMessageAt: until, messageCount } = event;
  const period =
    since === null
      ? formatPeriod(timeZone, startedAt, until)
      : `Update: ${formatPeriod(timeZone, since, Math.max(since, until))}`;
  const count = `${formatCount(messageCount, "message")}${since === null ? "" : " in all"}`;
  const { day, ...telling } = await tellEvent(source, event);
  const date = day === null ? "" : formatLocalTime(timeZone, day).split(", ")[0];
  const isOneDay =
    formatLocalTime(timeZone, since ?? startedAt).startsWith(date) &&
    formatLocalTime(timeZone, until).startsWith(date);
  const zone = nameZone(timeZone, [startedAt, until]) + (isOneDay ? "" : `, all on ${date}`);
  return { ...telling, subtitle: [period, count, zone, CAUTION].join(" · ") };
}

export const MOST_EVENTS = 10;

/** The leading events of a search and a filter, each with its lead and its figures. */
async function draftDigest(source: ExportSource): Promise<Draft> {
  const all = await selectEvents(source);
  const events = all.slice(0, MOST_EVENTS);
  const sections: BriefSection[] = [];
  for (const [index, event] of events.entries()) sections.push(await tellInShort(source, event, index + 1));
  const times = events.flatMap(({ startedAt, lastMessageAt }) => [startedAt, lastMessageAt]);
  const count = `${formatCount(events.length)} of ${formatCount(all.length, "event")}`;
  return {
    title: "Leading events",
    subtitle: [count, ...(await describeSelection(source)), nameZone(source.timeZone, times), CAUTION].join(
      " · ",
    ),
    notices: [],
    sections,
    until: Math.max(0, ...times),
  };
}

/** What the events were chosen by, so that a part is not taken for the whole. */
async function describeSelection({
  graph,
  scope,
  query,
  filter,
  mask,
  timeZone,
}: ExportSource): Promise<string[]> {
  const place =
    filter.place && ((await readHub(graph, scope, "place", [filter.place]))?.name ?? filter.place);
  if (place) await mask.study([], [place]);
  return [
    query && (mask.isPseudonymous ? "found by a search" : `found by “${query}”`),
    filter.from != null && `from ${formatLocalTime(timeZone, filter.from)}`,
    filter.until != null && `until ${formatLocalTime(timeZone, filter.until)}`,
    filter.languages && `in ${filter.languages.map(formatLanguage).join(" or ")}`,
    place && `naming ${mask.text(place)}`,
    filter.eventTypes && `of the type ${filter.eventTypes.join(" or ")}`,
    filter.kinds && `with messages of the kind ${filter.kinds.join(" or ")}`,
    filter.minUrgency != null && `with an urgency of ${filter.minUrgency} or more`,
    filter.eyewitness != null && (filter.eyewitness ? "with eyewitnesses" : "with others than eyewitnesses"),
    filter.coordinated != null && `with ${filter.coordinated ? "" : "others than "}coordinated accounts`,
    filter.statuses?.join(" or "),
    filter.dismissed && "dismissed",
    (filter.platforms ?? filter.importIds ?? filter.sourceIds) && "from some sources only",
  ].flatMap((condition) => (condition ? toLine(condition) : []));
}

function formatPeriod(zone: string, from: Instant, until: Instant): string {
  const [start, end] = [from, until].map((time) => formatLocalTime(zone, time).split(", "));
  return `${start.join(", ")} to ${start[0] === end[0] ? end[1] : end.join(", ")}`;
}

/** The offset is left out if the clocks changed between the times. */
function nameZone(zone: string, times: Instant[]): string {
  const offsets = [...new Set(times.map((time) => DateTime.fromMillis(time, { zone }).toFormat("Z")))];
  return `Times in ${zone}${offsets.length === 1 && zone !== "UTC" ? ` (UTC${offsets[0]})` : ""}`;
}

type Items = Pick<Brief, "sections" | "dropped">;

function leaveOut(sections: BriefSection[], droppedIds: string[]): Items {
  const dropped: BriefItem[] = [];
  const sift = (items: BriefItem[]): BriefItem[] =>
    items.flatMap((item) => {
      if (![item.id, ...item.formerIds].some((id) => droppedIds.includes(id)))
        return { ...item, details: sift(item.details) };
      dropped.push(item);
      return [];
    });
  const sifted = sections.map((section) => ({ ...section, items: sift(section.items) }));
  return { sections: sifted.filter(({ items }) => items.length > 0), dropped };
}

/** Numbers the messages in the order in which they are first cited. Those that only dropped items cite come last. */
function numberReferences({ sections, dropped }: Items): Items & Pick<Brief, "references"> {
  const citations = new Map<string, Citation>();
  const number = (item: BriefItem): BriefItem => ({
    ...item,
    spans: item.spans.map((span) => {
      if (!span.citation) return span;
      const citation = citations.get(span.citation.messageId) ?? {
        ...span.citation,
        number: citations.size + 1,
      };
      citations.set(citation.messageId, citation);
      return { ...span, text: `[${citation.number}]`, citation };
    }),
    details: item.details.map(number),
  });
  const numbered = sections.map((section) => ({ ...section, items: section.items.map(number) }));
  return { sections: numbered, references: [...citations.values()], dropped: dropped.map(number) };
}
