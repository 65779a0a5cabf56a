// What a pseudonymised export needs from the store: the workspace's secret, and every name of an account to mask.

import { randomBytes } from "node:crypto";
import { isAfterKey } from "#graph/connection/cypher.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { listForms } from "#graph/messages/features.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { readEmbedded } from "./messages.ts";
import type { Scope } from "./scope.ts";
import { MESSAGE_SEARCH_INDEX, toPhraseQuery } from "./searchText.ts";

/** Some names of accounts, and some texts and links in which more may be found. */
export interface AccountTraces {
  names: string[];
  texts: string[];
}

/** A text in which a word is used. */
export interface Usage {
  text: string;
  language: string;
}

const MESSAGES_PER_PAGE = 50_000;
const EMBEDDED_PER_PAGE = 2000;
/** Most hits can be reposts of a few texts, so many more are read than are returned. */
const MOST_HITS = 2000;
const MOST_USAGES = 150;

/** The secret behind a workspace's pseudonyms. It is made on first use, and no query or export gives it out. */
export async function ensurePseudonymKey(graph: Graph, workspace: string): Promise<string> {
  const fresh = randomBytes(32).toString("hex");
  // Setting a property from itself takes the lock before the value is read.
  const [found] = await graph.write<{ key: string }>(
    `MATCH (workspace:Workspace {name: $workspace})
     SET workspace.pseudonymKey = coalesce(workspace.pseudonymKey, $fresh) RETURN workspace.pseudonymKey AS key`,
    { workspace, fresh },
  );
  return found?.key ?? fresh;
}

/**
 * Gives, a page at a time, everything in a workspace that may name an account: authors, mentions, links, the posts
 * that exist only inside other posts, and the texts in which the regular expression `clue` finds something.
 */
export async function* readAccountTraces(
  graph: Graph,
  scope: Scope,
  clue: string,
): AsyncGenerator<AccountTraces> {
  const { workspace } = scope;
  const lastSeq = await readLastSeq(graph, workspace);
  for (let afterSeq = 0; afterSeq < lastSeq; afterSeq += MESSAGES_PER_PAGE) {
    const [{ authors, mentions, texts, links, permalinks }] = await graph.read<
      Record<"authors" | "texts" | "permalinks", string[]> & Record<"mentions" | "links", string[][]>
    >(
      `MATCH (m:Message) USING INDEX m:Message(workspace, seq)
       WHERE m.workspace = $workspace AND $afterSeq < m.seq <= $afterSeq + ${MESSAGES_PER_PAGE}
       WITH collect(DISTINCT m.author) AS authors, collect(DISTINCT ${listForms("m", "mentions")}) AS mentions,
         collect(DISTINCT m.text) AS texts, collect(DISTINCT m.links) AS links,
         collect(DISTINCT CASE WHEN m.author IS NULL OR NOT m.url CONTAINS m.author THEN m.url END) AS permalinks
       RETURN authors, mentions, links, permalinks, [text IN texts WHERE text =~ $clue] AS texts`,
      { workspace, afterSeq, clue: `(?is).*?(?:${clue}).*` },
    );
    yield { names: authors.concat(mentions.flat()), texts: texts.concat(links.flat(), permalinks) };
  }
  yield* readEmbeddedTraces(graph, scope);
}

/** For each word or phrase, some different texts of the workspace that hold it. */
export async function readUsages(graph: Graph, workspace: string, phrases: string[]): Promise<Usage[][]> {
  const rows = await graph.read<{ usages: Usage[] }>(
    `UNWIND $queries AS lucene
     CALL (lucene) {
       CALL db.index.fulltext.queryNodes('${MESSAGE_SEARCH_INDEX}', lucene, {limit: ${MOST_HITS}}) YIELD node
       WITH node.copyKey AS copyKey, head(collect(node)) AS node LIMIT ${MOST_USAGES}
       WITH node {.text, .language} AS usage WHERE usage.text IS NOT NULL
       RETURN collect(usage) AS usages
     }
     RETURN usages`,
    { queries: phrases.map((phrase) => toPhraseQuery(workspace, phrase)) },
  );
  return rows.map(({ usages }) => usages);
}

async function* readEmbeddedTraces(graph: Graph, scope: Scope): AsyncGenerator<AccountTraces> {
  for (let after = ""; ; ) {
    const [{ ids }] = await graph.read<{ ids: string[] }>(
      `MATCH (absent:Absent) WHERE ${isAfterKey("absent")} AND absent.claims IS NOT NULL
       WITH absent ORDER BY absent.key LIMIT ${EMBEDDED_PER_PAGE} RETURN collect(absent.id) AS ids`,
      { workspace: scope.workspace, after },
    );
    const posts = [...(await readEmbedded(graph, scope, ids)).values()];
    yield {
      names: posts.flatMap(({ author }) => author ?? []),
      texts: posts.flatMap(({ text, url, links = [] }) => [text, url ?? "", ...links]),
    };
    if (ids.length < EMBEDDED_PER_PAGE) return;
    after = ids[ids.length - 1];
  }
}
