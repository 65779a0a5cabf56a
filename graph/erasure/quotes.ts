// A run's history quotes messages in four places: titles, keywords, the terms that tie a message to its event, and a
// topic model's words. This takes the words of deleted and edited messages out of each.

import { rewriteJson } from "#graph/connection/bulk.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readGivenNames } from "#graph/corrections/log.ts";
import { listForms } from "#graph/messages/features.ts";
import { countRows } from "#graph/queries/paging.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { EACH_EVENT, EACH_MESSAGE_OR_ABSENT, readById } from "#graph/queries/scope.ts";
import { MESSAGE_SEARCH_INDEX, toPhraseQuery, toSearchText, toWordQuery } from "#graph/queries/searchText.ts";
import type { Run } from "#graph/runs/run.ts";
import type { Membership } from "#schema/event.ts";
import { inBatches } from "#schema/helpers.ts";
import type { TopicFacts } from "#schema/topic.ts";
import { dropTopicTerms } from "#schema/topic.ts";
import { dropKeywords, keepTermsIn, titleWithoutQuote } from "#schema/withdrawal.ts";
import { rewriteEventVersions, rewriteStageVersions } from "./rewriteVersions.ts";

const EVENT_VERSIONS = "MATCH (event)-[:DESCRIBED_BY]->(version)";

const STAGE_VERSIONS = "MATCH (event)<-[:OF]-()-[:DESCRIBED_BY]->(version)";

/** The keywords that none of the remaining messages of some events holds. */
export interface LostKeywords {
  /** Events that are, or ever were, merged with each other. */
  eventIds: string[];
  keywords: string[];
}

const AT_A_TIME = 2000;

/** Replaces every title that quotes one of the messages by its event's keywords. A name that an analyst gave stays. */
export async function dropStoredQuotes(
  statements: Statements,
  run: Run,
  ids: readonly string[],
): Promise<void> {
  const match = `UNWIND $ids AS id
    MATCH (version:EventVersion {titleMessageId: id}) USING INDEX version:EventVersion(titleMessageId)
    WHERE version.run = $runId`;
  const parameters = { runId: run.id, ids };
  if ((await countRows(statements, match, parameters)) === 0) return;
  const givenNames = await readGivenNames(statements, run.workspace);
  await rewriteEventVersions(statements, { match, parameters }, ({ title, keywords }) => ({
    title: givenNames.has(title) ? title : titleWithoutQuote(keywords),
    titleMessageId: null,
  }));
}

/** Of some spellings, those that a search finds in no message of the workspace. A stem is found as a word's start. */
export async function findUnheld(
  { read }: Statements,
  workspace: string,
  forms: readonly string[],
  { areStems = false } = {},
): Promise<string[]> {
  const unheld: string[] = [];
  for (const batch of inBatches(forms, AT_A_TIME)) {
    const rows = await read<{ form: string }>(
      `UNWIND $rows AS row WITH row WHERE NOT EXISTS {
         CALL db.index.fulltext.queryNodes('${MESSAGE_SEARCH_INDEX}', row.lucene, {limit: 1}) YIELD node RETURN node
       } RETURN row.form AS form`,
      {
        rows: batch.map((form) => {
          const words = toSearchText(form);
          const isPrefix = areStems && words !== "" && !words.includes(" ");
          return {
            form,
            lucene: isPrefix ? toWordQuery(workspace, words) : toPhraseQuery(workspace, form),
          };
        }),
      },
    );
    unheld.push(...rows.map(({ form }) => form));
  }
  return unheld;
}

/** Looks at every event that one of the messages was ever in, for keywords that are among `forms`. It writes nothing. */
export async function findLostKeywords(
  graph: Graph,
  scope: Scope,
  messageIds: readonly string[],
  forms: readonly string[],
): Promise<LostKeywords[]> {
  const withdrawn = new Set(forms.map((form) => form.toLowerCase()));
  const families = await readFamilies(graph, scope, messageIds);
  const keywordsEver = await readById<string[]>(
    graph,
    `${EACH_EVENT} RETURN id, event.keywordsEver AS value`,
    {
      ...scope,
      ids: families.flat(),
    },
  );
  const lost: LostKeywords[] = [];
  for (const ids of families) {
    const all = new Set(ids.flatMap((id) => keywordsEver.get(id) ?? []));
    const doubtful = [...all].filter((keyword) => withdrawn.has(keyword.toLowerCase()));
    if (doubtful.length === 0) continue;
    // The search ends as soon as each word has been met, which for a large event's words is soon.
    const [{ keywords }] = await graph.read<{ keywords: string[] }>(
      `WITH [word IN $doubtful | toLower(word)] AS wanted
       CALL (wanted) {
         ${EACH_EVENT} MATCH (event)<-[:OF]-()<-[:PART_OF]-(message:Message)
         UNWIND ${listForms("message", "words")} AS form WITH toLower(form) AS word WHERE word IN wanted
         WITH DISTINCT word LIMIT $count RETURN collect(word) AS held
       }
       RETURN [word IN $doubtful WHERE NOT toLower(word) IN held] AS keywords`,
      { ...scope, ids, doubtful, count: new Set(doubtful.map((word) => word.toLowerCase())).size },
    );
    if (keywords.length > 0) lost.push({ eventIds: ids, keywords });
  }
  return lost;
}

/** Takes keywords out of all versions of their events and stages. */
export async function dropStoredKeywords(
  graph: Graph,
  scope: Scope,
  { eventIds, keywords }: LostKeywords,
): Promise<void> {
  const lost = new Set(keywords);
  const isKept = (word: string): boolean => !lost.has(word);
  const parameters = { ...scope, ids: eventIds, keywords };
  const holding = (versions: string): string => `${EACH_EVENT}
    WHERE any(word IN $keywords WHERE word IN event.keywordsEver) ${versions}
    WHERE any(word IN $keywords WHERE word IN version.keywords OR any(line IN version.past WHERE line CONTAINS word))`;
  await rewriteStageVersions(graph, { match: holding(STAGE_VERSIONS), parameters }, (version) => ({
    keywords: version.keywords.filter(isKept),
    newKeywords: version.newKeywords.filter(isKept),
  }));
  await rewriteEventVersions(graph, { match: holding(EVENT_VERSIONS), parameters }, (version) =>
    dropKeywords(version, isKept),
  );
  await graph.write(
    `${EACH_EVENT} SET event.keywordsEver = [word IN event.keywordsEver WHERE NOT word IN $keywords]`,
    parameters,
  );
}

/** Leaves in the reasons of some messages only the terms that their present texts have, as `keepTermsIn` does. */
export async function purgeStoredReasons(
  graph: Graph,
  scope: Scope,
  messageIds: readonly string[],
): Promise<void> {
  for (const ids of inBatches(messageIds, AT_A_TIME)) {
    const overruled = await graph.write<{ edgeId: string; membership: string; text: string }>(
      `${EACH_MESSAGE_OR_ABSENT} MATCH (message)-[edge:PART_OF|OVERRULED_IN {run: $runId}]->()
       WITH edge, coalesce(message.text, '') AS text
       SET edge.sharedTerms = [term IN edge.sharedTerms WHERE text CONTAINS term]
       WITH edge, text WHERE edge.seat IS NOT NULL RETURN elementId(edge) AS edgeId, edge.seat AS membership, text`,
      { ...scope, ids },
    );
    const rows = overruled.map(({ edgeId, membership: json, text }) => {
      const membership: Membership = JSON.parse(json);
      membership.reason.sharedTerms = keepTermsIn(text, membership.reason.sharedTerms);
      return { edgeId, membership: JSON.stringify(membership) };
    });
    if (rows.length === 0) continue;
    await graph.write(
      "UNWIND $rows AS row MATCH ()-[edge]->() WHERE elementId(edge) = row.edgeId SET edge.seat = row.membership",
      { rows },
    );
  }
}

export function purgeStoredTopics(
  graph: Graph,
  runId: string,
  isGone: (term: string) => boolean,
): Promise<void> {
  const match = "MATCH (:Run {id: $runId})<-[:MODELLED_BY]-(holder)";
  return rewriteJson<TopicFacts[]>(graph, { match, property: "topics", parameters: { runId } }, (topics) =>
    topics.map((topic) => dropTopicTerms(topic, isGone)),
  );
}

/** Gives the events that the messages were ever in, in groups of those that a merge has ever joined. */
async function readFamilies(graph: Graph, scope: Scope, messageIds: readonly string[]): Promise<string[][]> {
  const touched = new Set<string>();
  for (const ids of inBatches(messageIds, AT_A_TIME)) {
    const cypher = `${EACH_MESSAGE_OR_ABSENT} MATCH (message)-[:PART_OF {run: $runId}]->(stage) RETURN DISTINCT stage.eventId AS id`;
    for (const { id } of await graph.read<{ id: string }>(cypher, { ...scope, ids })) touched.add(id);
  }
  const kin = new Map<string, string[]>();
  for (let ids = [...touched]; ids.length > 0; ) {
    const cypher = `${EACH_EVENT} RETURN id, [(event)-[:MERGED_INTO]-(kin) | kin.id] AS value`;
    const ring = await readById<string[]>(graph, cypher, { ...scope, ids });
    for (const id of ids) kin.set(id, ring.get(id) ?? []);
    ids = [...new Set([...ring.values()].flat())].filter((id) => !kin.has(id));
  }
  const families: string[][] = [];
  for (const start of touched) {
    const family = new Set([start]);
    for (const id of family) for (const other of kin.get(id) ?? []) family.add(other);
    for (const id of family) touched.delete(id);
    families.push([...family]);
  }
  return families;
}
