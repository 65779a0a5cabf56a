// Messages, events, stories and ties as CSV files for spreadsheets. Users' text stays text: nothing in a cell is run as a
// formula, or turned into a number or a date.

import { stringify } from "csv-stringify/sync";
import { EVENTS, type ExportDefinition, MESSAGES, STORIES, TIES } from "#pipeline/export/definition.ts";
import type { PlacedEvent, ShownMessage } from "#pipeline/export/selection.ts";
import { streamEvents, streamMessages } from "#pipeline/export/selection.ts";
import { toIsoTime } from "#schema/time.ts";
import type { ShownCall } from "../calls.ts";
import { streamCalls } from "../calls.ts";
import type { ShownStory } from "../stories.ts";
import { streamStories } from "../stories.ts";
import type { ShownTie } from "../ties.ts";
import { streamTies } from "../ties.ts";

export const MESSAGES_CSV: ExportDefinition = {
  file: "messages.csv",
  mediaType: "text/csv",
  format: "CSV",
  ...MESSAGES,
  write: (source) => writeCsv(streamMessages(source), MESSAGE_COLUMNS),
};

export const EVENTS_CSV: ExportDefinition = {
  file: "events.csv",
  mediaType: "text/csv",
  format: "CSV",
  ...EVENTS,
  write: (source) => writeCsv(streamEvents(source), EVENT_COLUMNS),
};

export const STORIES_CSV: ExportDefinition = {
  file: "stories.csv",
  mediaType: "text/csv",
  format: "CSV",
  ...STORIES,
  write: (source) => writeCsv(streamStories(source), STORY_COLUMNS),
};

export const URGENT_CSV: ExportDefinition = {
  file: "urgent.csv",
  mediaType: "text/csv",
  format: "CSV",
  label: "Urgent queue",
  eventDescription: "Its calls, folded, with their places and whether they are handled",
  viewDescription: "The calls that pass the filters, whatever the search",
  write: (source) => writeCsv(streamCalls(source), CALL_COLUMNS),
};

export const TIES_CSV: ExportDefinition = {
  file: "ties.csv",
  mediaType: "text/csv",
  format: "CSV",
  ...TIES,
  write: (source) => writeCsv(streamTies(source), TIE_COLUMNS),
};

/** Separates the items in one cell. Place names hold commas, and some spreadsheets cut a line at a semicolon. */
const SEPARATOR = " | ";

const MESSAGE_COLUMNS: Columns<ShownMessage> = {
  id: ({ message }) => ({ id: message.id }),
  created_at: ({ message }) => toIsoTime(message.createdAt),
  author: ({ message }) => message.author,
  text: ({ message }) => message.text,
  language: ({ language }) => language,
  event_id: ({ event }) => ({ id: event?.id }),
  event_title: ({ event }) => event?.title,
  url: ({ message }) => message.url,
  platform: ({ message }) => message.platform,
  repost_of: ({ message }) => ({ id: message.repostOf }),
  reply_to: ({ message }) => ({ id: message.replyTo }),
  quote_of: ({ message }) => ({ id: message.quoteOf }),
  hashtags: ({ hashtags }) => hashtags.map(({ form }) => form).join(" "),
  entities: ({ entities }) => entities.map(({ form }) => form).join(SEPARATOR),
  named_places: ({ namedPlaces }) => namedPlaces.map(({ fullName }) => fullName).join(SEPARATOR),
  sent_from: ({ sentFrom }) => sentFrom?.fullName,
  author_location: ({ message }) => message.authorLocation,
  latitude: ({ message }) => message.coordinates?.latitude,
  longitude: ({ message }) => message.coordinates?.longitude,
  story_id: ({ story }) => ({ id: story?.id }),
  story_title: ({ story }) => story?.title,
  story_analyst_verdict: ({ story }) => formatVerdict(story?.verdict),
  kind: ({ triage }) => triage.kind,
  urgency: ({ triage }) => triage.urgency,
  eyewitness: ({ triage: { isEyewitness } }) => (isEyewitness === null ? null : isEyewitness ? "yes" : "no"),
  event_type: ({ event }) => event?.type,
};

const EVENT_COLUMNS: Columns<PlacedEvent> = {
  id: ({ id }) => ({ id }),
  parent_id: ({ parentId }) => ({ id: parentId }),
  title: ({ title }) => title,
  status: ({ status }) => status,
  review: ({ review }) => review,
  started_at: ({ startedAt }) => toIsoTime(startedAt),
  last_message_at: ({ lastMessageAt }) => toIsoTime(lastMessageAt),
  messages: ({ messageCount }) => messageCount,
  distinct_messages: ({ distinctMessageCount }) => distinctMessageCount,
  authors: ({ authorCount }) => authorCount,
  score: ({ score }) => Number(score.toFixed(2)),
  burst: ({ burst }) => Number(burst.toFixed(2)),
  coordinated: ({ coordinated }) => (coordinated ? "yes" : "no"),
  languages: ({ languages }) => languages.join(" "),
  places: ({ places }) => places.map(({ fullName }) => fullName).join(SEPARATOR),
  keywords: ({ keywords }) => keywords.join(" "),
  summary: ({ summary }) => summary.map(({ message }) => message.text).join(SEPARATOR),
  notes: ({ notes }) => notes.join(SEPARATOR),
  analyst_verdict: ({ verdict }) => formatVerdict(verdict),
  analyst_verdict_note: ({ verdictNote }) => verdictNote,
  type: ({ type }) => type,
};

const STORY_COLUMNS: Columns<ShownStory> = {
  id: ({ id }) => ({ id }),
  started_at: ({ startedAt }) => toIsoTime(startedAt),
  title: ({ title }) => title,
  genre: ({ genre }) => genre,
  analyst_verdict: ({ verdict }) => formatVerdict(verdict),
  analyst_verdict_note: ({ verdictNote }) => verdictNote,
  messages: ({ messageCount }) => messageCount,
  sources: ({ sourceCount }) => sourceCount,
  original_author: ({ firstAuthor }) => firstAuthor,
  first_report: ({ firstReport }) => firstReport?.text,
  first_report_id: ({ firstReport }) => ({ id: firstReport?.id }),
  first_report_url: ({ firstReport }) => firstReport?.url,
  last_message_at: ({ lastMessageAt }) => toIsoTime(lastMessageAt),
  languages: ({ languages }) => languages.join(" "),
  notes: ({ notes }) => notes.join(SEPARATOR),
  event_id: ({ parentId }) => ({ id: parentId }),
  event_title: ({ eventTitle }) => eventTitle,
  event_type: ({ eventType }) => eventType,
};

const CALL_COLUMNS: Columns<ShownCall> = {
  id: ({ message }) => ({ id: message.id }),
  first_at: ({ call }) => toIsoTime(call.firstAt),
  urgency: ({ call }) => call.urgency,
  kind: ({ triage }) => triage.kind,
  text: ({ message }) => message.text,
  named_places: ({ namedPlaces }) => namedPlaces.map(({ fullName }) => fullName).join(SEPARATOR),
  messages: ({ call }) => call.messageCount,
  last_at: ({ call }) => toIsoTime(call.lastAt),
  author: ({ message }) => message.author,
  url: ({ message }) => message.url,
  handled_at: ({ call }) => call.handling && toIsoTime(call.handling.handledAt),
};

const TIE_COLUMNS: Columns<ShownTie> = {
  source: ({ source }) => source,
  target: ({ target }) => target,
  kind: ({ kind }) => kind,
  created_at: ({ createdAt }) => toIsoTime(createdAt),
  message_id: ({ messageId }) => ({ id: messageId }),
  target_message_id: ({ targetMessageId }) => ({ id: targetMessageId }),
  event_id: ({ eventId }) => ({ id: eventId }),
  story_id: ({ storyId }) => ({ id: storyId }),
  source_coordinated_group: ({ sourceCoordinatedGroup }) => ({ id: sourceCoordinatedGroup }),
  target_coordinated_group: ({ targetCoordinatedGroup }) => ({ id: targetCoordinatedGroup }),
};

/** A spreadsheet would take a bare "true" or "false" for a truth value. */
function formatVerdict(verdict: ShownStory["verdict"] | undefined): Cell {
  return verdict && `judged ${verdict}`;
}

type Cell = string | number | { id: string | null | undefined } | null | undefined;

type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Without the byte order mark, Excel would not read it as UTF-8. */
async function* writeCsv<Row>(batches: AsyncIterable<Row[]>, columns: Columns<Row>): AsyncGenerator<string> {
  yield stringify([Object.keys(columns)], { bom: true, record_delimiter: "windows" });
  const readers = Object.values(columns);
  for await (const rows of batches) {
    const records = rows.map((row) => readers.map((read) => guardCell(read(row))));
    yield stringify(records, { record_delimiter: "windows", quoted_string: true });
  }
}

/** A spreadsheet keeps 15 digits of a number, even a quoted one, so every id is marked as text. */
function guardCell(cell: Cell): string | number | null {
  if (typeof cell === "number") return cell;
  if (typeof cell === "string") return guardText(cell) || null;
  return cell?.id ? guardText(cell.id, { always: true }) : null;
}

/** An apostrophe is among these so that dropping the first one always gives the text back. */
const FORMULA = /^(?:[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|['\t\r\n])/u;
/** What a spreadsheet would turn into a number, a date, a time or a truth value. */
const VALUE =
  /^\s*(?:[$€£(.]?\d[\d\s.,:/%)+e-]*|true|false|\d{0,2}[ -]?(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:[ -]?\d{1,4}|(?<=\d.{3,5})))\s*$/i;
/**
 * Where lists are written with ";", as in France, a spreadsheet cuts the line there and at line breaks, quoted or not.
 * A piece that starts with "@" or "-" can call nothing without a bracket or a pipe.
 */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*(?:=|[+\-@][^;\t\r\n(|]*[(|]))/g;

/** Puts an apostrophe before whatever a spreadsheet would run or convert, so that it stays text. */
export function guardText(text: string, { always = false }: { always?: boolean } = {}): string {
  const needsMark = always || FORMULA.test(text) || VALUE.test(text);
  return (needsMark ? "'" : "") + text.replace(INNER_FORMULA, "'");
}
