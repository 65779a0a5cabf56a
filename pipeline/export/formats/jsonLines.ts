// Messages, events, stories and ties as JSON Lines, for programs.

import type { Graph } from "#graph/connection/graph.ts";
import { readAnalysedByIds } from "#graph/messages/reads.ts";
import { toNativeLine } from "#ingest/formats/native.ts";
import { EVENTS, type ExportDefinition, MESSAGES, STORIES, TIES } from "#pipeline/export/definition.ts";
import type { PlacedEvent, ShownMessage } from "#pipeline/export/selection.ts";
import { streamEvents, streamMessages } from "#pipeline/export/selection.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Labels, Message } from "#schema/message.ts";
import { toIsoTime } from "#schema/time.ts";
import type { ShownStory } from "../stories.ts";
import { streamStories } from "../stories.ts";
import { streamTies } from "../ties.ts";

export const MESSAGES_JSONL: ExportDefinition = {
  file: "messages.jsonl",
  mediaType: "application/jsonl",
  format: "JSON Lines",
  ...MESSAGES,
  write: (source) => writeLines(streamMessages(source), toMessageLine),
};

export const EVENTS_JSONL: ExportDefinition = {
  file: "events.jsonl",
  mediaType: "application/jsonl",
  format: "JSON Lines",
  ...EVENTS,
  write: (source) => writeLines(streamEvents(source), toEventLine),
};

export const STORIES_JSONL: ExportDefinition = {
  file: "stories.jsonl",
  mediaType: "application/jsonl",
  format: "JSON Lines",
  ...STORIES,
  write: (source) => writeLines(streamStories(source), toStoryLine),
};

export const TIES_JSONL: ExportDefinition = {
  file: "ties.jsonl",
  mediaType: "application/jsonl",
  format: "JSON Lines",
  ...TIES,
  write: (source) =>
    writeLines(streamTies(source), (tie) => JSON.stringify({ ...tie, createdAt: toIsoTime(tie.createdAt) })),
};

async function* writeLines<Row>(
  batches: AsyncIterable<Row[]>,
  toLine: (row: Row) => string,
): AsyncGenerator<string> {
  for await (const rows of batches) yield rows.map((row) => `${toLine(row)}\n`).join("");
}

/** The line is in the native format, so it can be imported again. An import ignores the fields that are added here. */
function toMessageLine({ message, event, story, hashtags, entities, ...found }: ShownMessage): string {
  const annotated = {
    ...message,
    event: event?.id ?? null,
    eventTitle: event?.title ?? null,
    eventType: event?.type ?? null,
    story: story?.id ?? null,
    storyTitle: story?.title ?? null,
    storyVerdict: story?.verdict ?? null,
    analysis: {
      language: found.language,
      hashtags: hashtags.map(({ form }) => form),
      entities: entities.map(({ form }) => form),
      namedPlaces: found.namedPlaces,
      sentFrom: found.sentFrom,
      ...found.triage,
    },
  };
  return toNativeLine({ message: annotated });
}

function toEventLine(event: PlacedEvent): string {
  return JSON.stringify({
    ...event,
    startedAt: toIsoTime(event.startedAt),
    lastMessageAt: toIsoTime(event.lastMessageAt),
    summary: event.summary.map(({ message }) => toQuotation(message)),
  });
}

function toStoryLine(story: ShownStory): string {
  return JSON.stringify({
    id: story.id,
    startedAt: toIsoTime(story.startedAt),
    title: story.title,
    genre: story.genre,
    verdict: story.verdict,
    verdictNote: story.verdictNote,
    messageCount: story.messageCount,
    sourceCount: story.sourceCount,
    firstAuthor: story.firstAuthor,
    firstReport: story.firstReport && toQuotation(story.firstReport),
    lastMessageAt: toIsoTime(story.lastMessageAt),
    languages: story.languages,
    notes: story.notes,
    event: story.parentId,
    eventTitle: story.eventTitle,
    eventType: story.eventType,
  });
}

function toQuotation({ id, text, createdAt, author, url }: Message): object {
  return { id, text, createdAt: toIsoTime(createdAt), author, url };
}

const BATCH_MESSAGES = 2000;

/** The labelled messages of a workspace as lines of the native format, each with its line feed. */
export async function* streamLabelledLines(
  graph: Graph,
  workspace: string,
  labels: Labels,
): AsyncGenerator<string> {
  for (const ids of inBatches([...labels.keys()], BATCH_MESSAGES)) {
    const batch = await readAnalysedByIds(graph, workspace, ids);
    for (const { message } of batch) yield `${toNativeLine({ message, label: labels.get(message.id) })}\n`;
  }
}
