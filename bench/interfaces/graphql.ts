// What `bench interfaces` times of GraphQL: from the schema, each field of the main types that gives objects, and
// besides those the variants that cost most, and the mutations that can be taken back.

import type { GraphQLField, GraphQLObjectType, GraphQLOutputType } from "graphql";
import { buildASTSchema, getNamedType, isLeafType, isObjectType, isRequiredArgument } from "graphql";
import { readTypeDefs } from "#apps/api/typeDefs.ts";
import type { App } from "../support/app.ts";
import type { Case } from "./cases.ts";
import { ANSWER_MS } from "./cases.ts";
import type { Target } from "./store.ts";

/** How a type's object is reached. In these texts `$name` stands for a target's value, and `…` for what is selected. */
const PATHS: Record<string, string> = {
  Query: "…",
  Workspace: "workspace(name: $workspace) { … }",
  Event: "event(workspace: $workspace, id: $eventId) { … }",
  Account: "account(workspace: $workspace, id: $account) { … }",
  Message: "message(workspace: $workspace, id: $messageId) { … }",
  SearchResults: "search(workspace: $workspace, query: $query) { … }",
};

/** The arguments with which a field is timed, a case for each. One that needs some and is not here goes untimed. */
const VARIANTS: Record<string, string[]> = {
  "Query.events": ["", "asOf: $middle", "filter: {minUrgency: 0.9}"],
  "Query.messages": ["", 'filter: {languages: ["ar"]}'],
  "Query.eventLink": ["id: $eventId"],
  "Query.networkNode": ["kind: EVENT, id: $eventId", "kind: ACCOUNT, id: $account"],
  "Query.networkNodes": ["name: $account"],
  "Query.gazetteer": ['name: "Boston"'],
  "Query.previewWatchlist": ["input: {query: $query}"],
  "Event.messages": ["", "foldCopies: true", "query: $query"],
  "Event.stories": ["", "filter: {keyOnly: true}"],
  "SearchResults.events": ["", "byMeaning: true"],
  "SearchResults.stories": ["", "byMeaning: true"],
  "SearchResults.messages": ["", "byMeaning: true, foldCopies: true"],
};

const CORRECTIONS: string[] = [
  'renameEvent(id: $eventId, title: "Renamed")',
  "dismissEvent(id: $eventId)",
  "confirmEvent(id: $eventId)",
  "setVerdict(id: $storyId, verdict: FALSE)",
  'annotateEvent(id: $eventId, note: "Noted")',
  "retypeEvent(id: $eventId, type: FIRE)",
  "correctTriage(id: $messageId, urgency: 0.9)",
  "moveMessage(id: $messageId)",
  "splitEvent(id: $eventId, messageIds: [$messageId])",
  "mergeEvents(id: $smallEventId, into: $eventId)",
  "muteAuthor(author: $account)",
  'correctPlace(name: "Watertown")',
];

/** Each mutation is timed with those that take it back. `$made` stands for the id that the first has given. */
const MUTATIONS: string[][] = [
  ...CORRECTIONS.map((call) => [`${call} { id }`, "undoCorrection(id: $made) { id }"]),
  ["setHandled(id: $messageId)", "setHandled(id: $messageId, handled: false)"],
  ["noteLook(id: $eventId, at: $middle)"],
  [
    'createWatchlist(input: {name: "Timed", query: $query}) { id }',
    'updateWatchlist(id: $made, input: {name: "Timed", query: "flood"}) { id }',
    "deleteWatchlist(id: $made)",
  ],
  ["setPrivacy(isPrivate: true)", "setPrivacy(isPrivate: false)"],
  ['invitePerson(name: "Timed") { person { id } }', "removePerson(id: $made)"],
  ['createWorkspace(name: "timed") { name }', 'deleteWorkspace(name: "timed")'],
];
const CORRECTION_MS = 1000;

export function listOperations(app: App): Case[] {
  const schema = buildASTSchema(readTypeDefs());
  const listFields = (type: string): Field[] =>
    Object.values((schema.getType(type) as GraphQLObjectType).getFields());
  const ask = <Data>(text: string, target: Target & { made?: string }): Promise<Data> =>
    app.ask(text.replace(/\$(\w+)/g, (_, name: keyof typeof target) => JSON.stringify(target[name])));

  const queries = Object.entries(PATHS).flatMap(([type, path]) =>
    listFields(type).flatMap((field): Case[] => {
      const name = `${type}.${field.name}`;
      const isPath = Object.values(PATHS).some(
        (each) => type === "Query" && each.startsWith(`${field.name}(`),
      );
      if (isPath || isLeafType(getNamedType(field.type))) return [];
      const variants = VARIANTS[name] ?? (field.args.some(isRequiredArgument) ? [] : [""]);
      if (variants.length === 0) return [{ name, aim: () => ANSWER_MS }];
      return variants.map((variant) => {
        const given = [
          variant,
          field.args.some((each) => each.name === "workspace") && "workspace: $workspace",
        ];
        const args = given.some(Boolean) ? `(${given.filter(Boolean)})` : "";
        const text = `{ ${path.replace("…", `${field.name}${args} ${select(field.type, DEPTH)}`)} }`;
        return {
          name: variant ? `${name}(${variant})` : name,
          isOfSubject: /\$(?!workspace)/.test(text),
          aim: () => ANSWER_MS,
          run: (target) => ask(text, target),
        };
      });
    }),
  );

  const fields = listFields("Mutation");
  async function mutate(calls: string[], target: Target): Promise<void> {
    let made: string | undefined;
    for (const call of calls) {
      const { args = [] } = fields.find(({ name }) => isCallOf(call, name)) ?? {};
      const opening = args.some(({ name }) => name === "workspace") ? "(workspace: $workspace, " : "(";
      const answer = await ask(`mutation { ${call.replace("(", opening)} }`, { ...target, made });
      made ??= /"id":"(.+?)"/.exec(JSON.stringify(answer))?.[1];
    }
  }
  const mutations = fields.flatMap(({ name }): Case[] => {
    const calls = MUTATIONS.find(([first]) => isCallOf(first, name));
    if (!calls && MUTATIONS.flat().some((call) => isCallOf(call, name))) return [];
    const aim = (): number => (calls?.length ?? 1) * CORRECTION_MS;
    return [{ name: `Mutation.${name}`, aim, run: calls && ((target) => mutate(calls, target)) }];
  });
  return [...queries, ...mutations];
}

type Field = GraphQLField<unknown, unknown>;

function isCallOf(call: string, name: string): boolean {
  return call.startsWith(`${name}(`);
}

const DEPTH = 3;

/** Selects a type's fields to some depth. Of the main types, whose fields have cases of their own, it takes the id. */
function select(type: GraphQLOutputType, depth: number): string {
  const named = getNamedType(type);
  if (!isObjectType(named)) return isLeafType(named) ? "" : "{ __typename }";
  if (named.name in PATHS) return "id" in named.getFields() ? "{ id }" : "{ name }";
  const fields = Object.values(named.getFields()).filter(
    (field) => !field.args.some(isRequiredArgument) && (depth > 1 || isLeafType(getNamedType(field.type))),
  );
  return `{ __typename ${fields.map((field) => `${field.name} ${select(field.type, depth - 1)}`).join(" ")} }`;
}
