// The tools that an assistant can call. Each asks one GraphQL query, which is kept small, since the whole answer goes
// into the assistant's context.

import { z } from "zod";
import { UserError } from "#schema/userError.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { unquote } from "./answers.ts";
import type { BriefData } from "./brief.ts";
import { BRIEF, condenseBrief } from "./brief.ts";

/** Runs a query as the caller, and throws its first error. */
export type Ask = <Data>(query: string, variables: Record<string, unknown>) => Promise<Data>;

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  run(given: z.output<Input>, ask: Ask): Promise<object>;
}

function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}

/** GraphQL checks it, and its error gives an example. */
const time = (meaning: string): z.ZodOptional<z.ZodString> =>
  z.string().optional().describe(`${meaning} ISO 8601 with a zone, such as 2024-03-01T09:30:00Z.`);
const limit = (usual: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(50).default(usual).describe("The most results to give.");
const AFTER = z
  .string()
  .optional()
  .describe("The nextPage of the answer before, with the other arguments unchanged.");
const EVENT_ID = z.string().describe("The id of an event, or of a story.");
const QUERY_SYNTAX =
  'All words must match. It may hold a "phrase", OR, -word, #hashtag, from:account, lang:fr and place:Lyon.';

/** A misspelt argument is refused, since to ignore `asof` would give the present as if it were the past. */
const SCOPED = z.strictObject({
  workspace: z.string().default(DEFAULT_WORKSPACE).describe("A name from list_workspaces."),
  asOf: time("Shows only what was known at this moment of the stream."),
});
const PERIOD = {
  from: time("Leaves out what ended before this."),
  until: time("Leaves out what began at or after this."),
};

const SCOPE_VARIABLES = "$workspace: String!, $asOf: DateTime";
const SCOPE = "workspace: $workspace, asOf: $asOf";
const PAGE = "totalCount pageInfo { hasNextPage endCursor }";
const JUDGED = "id title verdict verdictNote";
const SIZED = `${JUDGED} startedAt messageCount sourceCount coordinated`;
const EVENT = `${SIZED} lastMessageAt status type review mainPlaces { fullName }`;
const STORY = `${SIZED} denialCount: doubtCount(kind: DENIAL) firstAuthor firstReport { id }`;
const MESSAGE = `id createdAt author coordinated language text url foldedCount repostOf { id author } replyTo { id }
  event { id verdict } story: substory { id verdict }`;
const FIGURE = "count qualifier sourceCount firstReportedAt lastReportedAt message { id }";

export const TOOLS: Record<string, Tool> = {
  list_workspaces: defineTool({
    title: "List workspaces",
    description:
      "Lists the workspaces that you may read, with the period of each one's messages. A workspace is one investigation. Where isSample is true, every message is fictional.",
    input: z.strictObject({ after: AFTER }),
    run: (given, ask) =>
      ask(
        `query ($after: String) { workspaces(first: 50, after: $after) {
           ${PAGE} nodes { workspace: name isSample firstMessageAt lastMessageAt } } }`,
        given,
      ),
  }),

  list_events: defineTool({
    title: "List events",
    description:
      "Lists a workspace's events. A title is cut from a message, so it is a claim. sourceCount is the number of independent sources, while messageCount includes reposts.",
    input: SCOPED.extend({
      ...PERIOD,
      orderBy: z
        .enum(["SCORE", "NEWEST", "LAST_ACTIVE", "MESSAGE_COUNT"])
        .default("SCORE")
        .describe("SCORE puts the most significant first, and LAST_ACTIVE what is going on now."),
      limit: limit(10),
      after: AFTER,
    }),
    run: ({ from, until, ...given }, ask) =>
      ask(
        `query (${SCOPE_VARIABLES}, $filter: EventFilter, $orderBy: EventOrder!, $limit: Int!, $after: String) {
           events(${SCOPE}, filter: $filter, orderBy: $orderBy, first: $limit, after: $after) { ${PAGE} nodes { ${EVENT} } } }`,
        { ...given, filter: { from, until } },
      ),
  }),

  search_events: defineTool({
    title: "Search events and stories",
    description:
      "Finds the events, and the stories within events, that match a few words by their wording or their meaning, in any language. The best match comes first.",
    input: SCOPED.extend({ query: z.string().describe(QUERY_SYNTAX), ...PERIOD, limit: limit(5) }),
    async run({ from, until, ...given }, ask) {
      const selection = "filter: $filter, byMeaning: true, first: $limit";
      const { search } = await ask<{ search: object }>(
        `query (${SCOPE_VARIABLES}, $query: String!, $filter: EventFilter, $limit: Int!) { search(${SCOPE}, query: $query) {
           events(${selection}) { pageInfo { hasNextPage } nodes { ${EVENT} } }
           stories(${selection}) { pageInfo { hasNextPage } nodes { ${STORY} event: parent { id } } } } }`,
        { ...given, filter: { from, until } },
      );
      return search;
    },
  }),

  get_brief: defineTool({
    title: "Read an event's brief",
    description:
      "Tells an event on about a page: what happened, the latest figures, the developments in order, what is disputed, and where. Read this first. Each [number] cites a message, whose id is under references.",
    input: SCOPED.extend({
      id: EVENT_ID,
      since: time("Tells only what is new after this, such as the `until` of an earlier brief."),
    }),
    run: async (given, ask) =>
      condenseBrief(
        await askEvent<BriefData>(ask, given, "$since: DateTime", `brief(since: $since) { ${BRIEF} }`),
      ),
  }),

  get_timeline: defineTool({
    title: "Read an event's timeline",
    description:
      "Lists an event's stories in the order of their first reports. A story is one development or claim. denialCount is the number of messages that deny it. Read a story's messages with get_messages.",
    input: SCOPED.extend({
      id: EVENT_ID,
      keyOnly: z
        .boolean()
        .default(true)
        .describe(
          "Keeps the key developments, 35 or so. False lists every story, with comments and sympathy.",
        ),
      from: time("Leaves out the stories first reported before this."),
      until: time("Leaves out the stories first reported at or after this."),
      limit: limit(40),
      after: AFTER,
    }),
    run: ({ keyOnly, from, until, ...given }, ask) =>
      askEvent(
        ask,
        { ...given, filter: { keyOnly, from, until } },
        "$filter: StoryFilter, $limit: Int!, $after: String",
        `${JUDGED} stories(filter: $filter, first: $limit, after: $after) { ${PAGE} nodes { ${STORY} ${keyOnly ? "" : "genre"} } }`,
      ),
  }),

  get_figures: defineTool({
    title: "Read an event's figures",
    description:
      "Gives the counts of dead, injured, missing, evacuated and arrested that an event's messages report. `latest` is the figure that recent sources have moved to, and is absent while no source bears another out. `conflicting` disagrees with it, `history` has the best-sourced figures in order, and `denials` were made of them. None is verified.",
    input: SCOPED.extend({ id: EVENT_ID }),
    async run(given, ask) {
      const { tolls, ...event } = await askEvent<{ tolls: Toll[] }>(
        ask,
        given,
        "",
        `${JUDGED} tolls { kind latest { ${FIGURE} } conflicting { ${FIGURE} } history: figures { ${FIGURE} }
           denials { count sourceCount firstAt message { id } } }`,
      );
      return { ...event, tolls: tolls.map(shortenToll) };
    },
  }),

  get_messages: defineTool({
    title: "Read messages",
    description:
      "Reads messages, either by the `ids` that other tools cite, or those of one `event` or story, earliest first. There, reposts and copies are folded into the earliest, and foldedCount says how many. A text is cut at 2,000 characters.",
    input: SCOPED.extend({
      ids: z
        .array(z.string())
        .min(1)
        .max(50)
        .optional()
        .describe("The ids of messages, as an answer gave them."),
      event: EVENT_ID.optional(),
      query: z.string().optional().describe(`With \`event\`, keeps the messages that match. ${QUERY_SYNTAX}`),
      limit: limit(10),
      after: AFTER,
    }),
    async run({ ids, event, ...given }, ask) {
      if (ids && event === undefined && given.query === undefined) return readCited(ask, given, ids);
      if (ids || event === undefined)
        throw new UserError('Give either "ids" alone, or an "event" with an optional "query".');
      const { messages } = await askEvent<{ messages: { nodes: Message[] } }>(
        ask,
        { ...given, id: event },
        "$query: String, $limit: Int!, $after: String",
        `messages(query: $query, foldCopies: true, first: $limit, after: $after) { ${PAGE} nodes { ${MESSAGE} } }`,
      );
      return { messages: { ...messages, nodes: messages.nodes.map(shortenMessage) } };
    },
  }),
};

/** Reads some `fields` of the event with `given.id`. `variables` declares those that the fields use. An empty event is none. */
async function askEvent<Event extends object>(
  ask: Ask,
  given: Record<string, unknown>,
  variables: string,
  fields: string,
): Promise<Event> {
  const { event } = await ask<{ event: (Event & { messageCount: number }) | null }>(
    `query (${SCOPE_VARIABLES}, $id: ID!, ${variables}) { event(${SCOPE}, id: $id) { messageCount ${fields} } }`,
    given,
  );
  if (event?.messageCount) return event;
  throw new UserError(`This workspace has no event or story with that id${given.asOf ? " as of then" : ""}.`);
}

/** An id that leads to nothing is listed, so that a deleted message does not pass for one that was read. */
async function readCited(ask: Ask, given: Record<string, unknown>, quotedIds: string[]): Promise<object> {
  const ids = [...new Set(quotedIds.map(unquote))];
  const found = await ask<Record<string, Message | null>>(
    `query (${SCOPE_VARIABLES}, ${ids.map((_, index) => `$id${index}: ID!`)}) {
       ${ids.map((_, index) => `message${index}: message(${SCOPE}, id: $id${index}) { ...Cited }`)} }
     fragment Cited on Message { ${MESSAGE} }`,
    { ...given, ...Object.fromEntries(ids.map((id, index) => [`id${index}`, id])) },
  );
  const messages = Object.values(found);
  const missing = ids.flatMap((id, index) => (messages[index] ? [] : { id }));
  return {
    messages: messages.flatMap((message) => (message ? shortenMessage(message) : [])),
    missing: missing.length > 0 ? missing : null,
  };
}

interface Message {
  text: string;
  foldedCount: number;
}

const MOST_CHARACTERS = 2000;

function shortenMessage({ text, foldedCount, ...message }: Message): object {
  return {
    ...message,
    text: text.slice(0, MOST_CHARACTERS),
    isCut: text.length > MOST_CHARACTERS,
    foldedCount: foldedCount || null,
  };
}

type Toll = Record<"conflicting" | "history" | "denials", { sourceCount: number }[]>;

const MOST_FIGURES = 8;

/** A long disaster has hundreds of figures, so each list keeps those with the most sources, in its own order. */
function shortenToll({ conflicting, history, denials, ...toll }: Toll): object {
  const shorten = (figures: Toll["history"]): Toll["history"] => {
    const kept = figures.toSorted((a, b) => b.sourceCount - a.sourceCount).slice(0, MOST_FIGURES);
    return figures.filter((figure) => kept.includes(figure));
  };
  return {
    ...toll,
    conflicting: shorten(conflicting),
    figureCount: history.length,
    history: history.length > 1 || !("latest" in toll && toll.latest) ? shorten(history) : null,
    denials: shorten(denials),
  };
}
