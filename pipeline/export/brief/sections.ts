// Puts one event's title, notices and sections together.

import { DateTime } from "luxon";
import type { EventRow } from "#graph/queries/events.ts";
import { distanceKm } from "#ingest/places/coordinates.ts";
import { isNotable, readAreCoordinated, readCoordination } from "#pipeline/coordination/evidence.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import { formatCount } from "#pipeline/export/text.ts";
import type { Brief, BriefItem, BriefSection, Span } from "#schema/brief.ts";
import type { Instant } from "#schema/message.ts";
import { readOpenCalls } from "./calls.ts";
import type { Outline } from "./choose.ts";
import { chooseStories } from "./choose.ts";
import type { Claim, Contents } from "./contents.ts";
import { readContents } from "./contents.ts";
import { describeStanding, enquote, isolate, Lines, tellNote } from "./lines.ts";

export interface Telling extends Pick<Brief, "title" | "titleSpan" | "notices" | "sections" | "until"> {
  /** A moment of the day on which all its times fall, if they do. They are then written without their date. */
  day: Instant | null;
}

export async function tellEvent(source: ExportSource, event: EventRow): Promise<Telling> {
  const { timeZone: zone } = source;
  const since = source.choices?.since ?? null;
  const contents = await readContents(source, event);
  const outline = chooseStories(contents, since);
  const { lead, opening, developments, disputed } = outline;
  const told = [lead ?? [], developments, disputed].flat();
  const calls = await readOpenCalls(source, event.id);
  const writeSections = (lines: Lines): BriefSection[] => [
    {
      kind: "lead",
      heading: "What happened",
      items: [lead && lines.tellStory(lead, "lead"), opening && lines.tellOpening(opening)].filter(
        (item) => item !== null,
      ),
    },
    {
      kind: "notes",
      heading: "Analysts' notes",
      items: contents.event?.notes.map((note) => tellNote(note)) ?? [],
    },
    { kind: "figures", heading: "Latest reported figures", items: tellFigures(contents, told, lines, since) },
    {
      kind: "urgent",
      heading: "Most urgent, and not marked as handled",
      items: calls.map((call) => lines.tellCall(call)),
    },
    {
      kind: "developments",
      heading: since === null ? "Developments" : `Developments since ${lines.formatTime(since)}`,
      items: developments.map((claim) => lines.tellStory(claim, "developments")),
    },
    {
      kind: "disputed",
      heading: "Disputed",
      items: disputed.map((claim) => lines.tellStory(claim, "disputed")),
    },
    { kind: "places", heading: "Where", items: tellPlaces(contents, outline, lines) },
  ];
  const times = [
    ...listTimes(writeSections(new Lines(zone, FULL_TIME)).flatMap(({ items }) => items)),
    since ?? [],
  ].flat();
  const isWithin = (unit: "day" | "year"): boolean =>
    new Set(times.map((time) => DateTime.fromMillis(time, { zone }).startOf(unit).toMillis())).size === 1;
  const lines = new Lines(zone, isWithin("day") ? "HH:mm" : isWithin("year") ? "d LLL, HH:mm" : FULL_TIME);
  const isStale =
    since !== null &&
    !developments.some(({ isNew }) => isNew) &&
    told.every(({ row }) => row.startedAt <= since);
  return {
    ...chooseTitle(contents, outline),
    notices: [
      ...listNotices(event),
      ...(await warnOfCoordination(source, event)),
      ...(isStale ? [`No new development has been found since ${lines.formatTime(since)}.`] : []),
    ],
    sections: writeSections(lines),
    until: contents.until,
    day: isWithin("day") ? times[0] : null,
  };
}

/** For a list of events: the lead, the notes and the figures, under the event's title. */
export async function tellInShort(
  source: ExportSource,
  event: EventRow,
  rank: number,
): Promise<BriefSection> {
  const contents = await readContents(source, event);
  const outline = chooseStories(contents, null);
  const lines = new Lines(source.timeZone, FULL_TIME);
  const told = [outline.lead ?? [], outline.disputed].flat().slice(0, 1);
  const remarks = [
    formatCount(event.messageCount, "message"),
    event.review,
    (await readAreCoordinated(source.graph, source.scope, [event.id])).get(event.id) && "coordinated",
  ];
  const { title, titleSpan } = chooseTitle(contents, outline);
  return {
    kind: "lead",
    heading: `${rank}. ${title} (${remarks.filter(Boolean).join(", ")})`,
    titleSpan,
    items: [
      ...told.map((claim) => lines.tellStory(claim, "lead")),
      ...(contents.event?.notes.map((note) => tellNote(note, "An analyst notes: ")) ?? []),
      ...contents.figures.map((figures) => lines.tellFigures(figures, null, false)),
    ],
  };
}

const FULL_TIME = "d LLL yyyy, HH:mm";

function listTimes(items: BriefItem[]): Instant[] {
  return items.flatMap(({ spans, details }) => [
    ...spans.flatMap(({ citation }) => citation?.createdAt ?? []),
    ...listTimes(details),
  ]);
}

function listNotices({ review, verdict }: EventRow): string[] {
  return [
    verdict === "false" && "An analyst marked this event false. What follows is what its messages claim.",
    review === "dismissed" && "An analyst dismissed this event.",
    review === "confirmed" && "An analyst confirmed that this is a real event.",
  ].flatMap((notice) => notice || []);
}

async function warnOfCoordination({ graph, scope }: ExportSource, event: EventRow): Promise<string[]> {
  const part = (await readCoordination(graph, scope, [event.id])).get(event.id);
  if (!part || !isNotable(part, event.messageCount)) return [];
  const accounts = formatCount(part.accountCount, "coordinated account");
  return [
    `${formatCount(part.messageCount)} of its ${formatCount(event.messageCount, "message")} come from ${accounts}.`,
  ];
}

/** An event's own title may come from a hoax, so unless an analyst wrote it, the lead supplies the heading. */
function chooseTitle(
  { event }: Contents,
  { lead, disputed, developments }: Outline,
): Pick<Brief, "title" | "titleSpan"> {
  const claim = event?.isRenamed
    ? event
    : (lead ?? [...disputed, ...developments].find(({ isDropped }) => !isDropped));
  if (!claim) return { title: "Brief" };
  const standing = describeStanding(event?.row.verdict ? event : claim);
  const { title: text, isRenamed, central } = claim;
  const titleSpan: Span = isRenamed
    ? { style: "plain", text: isolate(text), wording: { text } }
    : {
        style: "quotation",
        text: isolate(enquote(text).text),
        wording: { text, messageId: central.source.message.id },
      };
  return { title: (standing && `${standing}: `) + titleSpan.text, titleSpan };
}

/** One message often gives several figures, and may have a line as a story too. It is quoted once. */
function tellFigures({ figures }: Contents, told: Claim[], lines: Lines, since: Instant | null): BriefItem[] {
  const quoted = new Set(told.map(({ quotation }) => quotation.messageId));
  return figures.map((each) => {
    const { messageId } = each.latest.quotation;
    const quotes = !quoted.has(messageId);
    quoted.add(messageId);
    return lines.tellFigures(each, since, quotes);
  });
}

const MOST_PLACES = 3;
/** A place far from the most named one is mostly named in passing, unless it has this share of that one's messages. */
const LEAST_FAR_SHARE = 0.25;
const NEAR_KM = 150;

/** A place counts only if a report that is not disputed names it. A country or region yields to a place inside it. */
function tellPlaces(
  { places, figures }: Contents,
  { lead, developments }: Outline,
  lines: Lines,
): BriefItem[] {
  const reports = [...(lead ? [lead] : []), ...developments].filter(({ isDropped }) => !isDropped);
  const quotations = [
    ...reports.map(({ quotation }) => quotation),
    ...figures.map(({ latest }) => latest.quotation),
  ];
  const named = places.flatMap(({ place, messageCount }) => {
    const example = quotations.find(({ placeIds }) => placeIds.includes(place.id));
    const isMain =
      distanceKm(place, places[0].place) <= NEAR_KM ||
      messageCount >= LEAST_FAR_SHARE * places[0].messageCount;
    return example && isMain ? { place, messageCount, example } : [];
  });
  return named
    .filter(({ place }) => !named.some((other) => other.place.fullName.endsWith(`, ${place.fullName}`)))
    .slice(0, MOST_PLACES)
    .map(({ place, messageCount, example }) => lines.tellPlace(place, messageCount, example));
}
