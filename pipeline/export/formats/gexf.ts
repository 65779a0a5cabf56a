// Networks as dynamic GEXF files, which Gephi can play: a node or an edge starts with its first message, and an
// account's `community_at` changes from step to step.

import { greatest } from "d3-array";
import type { ExportDefinition } from "#pipeline/export/definition.ts";
import type { FileEdge, FileNode } from "#pipeline/export/network.ts";
import { collectNetwork } from "#pipeline/export/network.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import type { Markup } from "#pipeline/export/text.ts";
import { markup } from "#pipeline/export/text.ts";
import type { Instant } from "#schema/message.ts";
import { toIsoTime } from "#schema/time.ts";

export const ACCOUNTS_GEXF: ExportDefinition = {
  file: "accounts.gexf",
  mediaType: "application/gexf+xml",
  format: "GEXF",
  label: "Who spreads it",
  eventDescription: "Its accounts, ties and communities over time, for Gephi",
  viewDescription: "Accounts, ties and communities over time, for Gephi",
  write: (source) => writeGexf(source, FOR_GEPHI, { accountsOnly: true }),
};

export const NETWORK_GEXF: ExportDefinition = {
  file: "network.gexf",
  mediaType: "application/gexf+xml",
  format: "GEXF",
  label: "Network",
  eventDescription: "Its accounts, hashtags, entities and places, for Gephi",
  viewDescription: "Events, accounts, hashtags and places, for Gephi",
  write: (source) => writeGexf(source, FOR_ALL_READERS, { accountsOnly: false }),
};

interface Dialect {
  namespace: string;
  version: string;
  timeFormat: string;
  formatTime(time: Instant): string;
}

const FOR_GEPHI: Dialect = {
  namespace: "http://gexf.net/1.3",
  version: "1.3",
  timeFormat: "dateTime",
  formatTime: toIsoTime,
};

/**
 * NetworkX fails on times in the format "dateTime", and its older releases on version 1.3. That version added an edge's
 * `kind`, which is written here too, since without it Gephi would merge a reply with a repost between the same two.
 */
const FOR_ALL_READERS: Dialect = {
  namespace: "http://www.gexf.net/1.2draft",
  version: "1.2",
  timeFormat: "double",
  formatTime: String,
};

/** The type of each attribute. */
const OF_ACCOUNTS: Record<string, string> = {
  kind: "string",
  key: "string",
  messages: "integer",
  first_at: "string",
  community: "string",
  community_name: "string",
  roles: "string",
  reach: "integer",
  coordinated_group: "string",
};
const OF_OTHER_NODES: Record<string, string> = {
  latitude: "double",
  longitude: "double",
  analyst_verdict: "string",
  event_type: "string",
};

async function* writeGexf(
  source: ExportSource,
  dialect: Dialect,
  contents: { accountsOnly: boolean },
): AsyncGenerator<string> {
  const attributes = Object.entries({ ...OF_ACCOUNTS, ...(!contents.accountsOnly && OF_OTHER_NODES) });
  yield markup`<?xml version="1.0" encoding="UTF-8"?>
<gexf xmlns="${dialect.namespace}" version="${dialect.version}">
<meta><creator>Groundswell</creator></meta>
<graph mode="dynamic" timeformat="${dialect.timeFormat}" defaultedgetype="directed">
<attributes class="node" mode="static">
${attributes.map(([name, type]) => markup`<attribute id="${name}" title="${name}" type="${type}"/>\n`)}</attributes>
<attributes class="node" mode="dynamic">
<attribute id="community_at" title="community_at" type="string"/>
</attributes>
<attributes class="edge" mode="static">
<attribute id="kind" title="kind" type="string"/>
</attributes>
<nodes>
`.text;
  const { nodes, edges } = await collectNetwork(source, contents);
  for (const node of nodes.values()) yield renderNode(node, dialect).text;
  yield "</nodes>\n<edges>\n";
  for (const [id, edge] of [...edges.values()].entries()) yield renderEdge(id, edge, dialect).text;
  yield "</edges>\n</graph>\n</gexf>\n";
}

function renderNode(
  { number, kind, id, spellings, messageCount, firstAt, facts, spells }: FileNode,
  { formatTime }: Dialect,
): Markup {
  const label = greatest(spellings, ([, count]) => count)?.[0];
  const values = Object.entries({
    kind,
    key: id,
    messages: messageCount,
    first_at: toIsoTime(firstAt),
    ...facts,
  }).map(
    ([name, value]) =>
      value != null && value !== "" && markup`<attvalue for="${name}" value="${String(value)}"/>`,
  );
  const timed = spells.map(
    ({ community, from, until }) =>
      markup`<attvalue for="community_at" value="${community}" start="${formatTime(from)}" end="${formatTime(until)}"/>`,
  );
  return markup`<node id="${number}" label="${label}" start="${formatTime(firstAt)}"><attvalues>${values}${timed}</attvalues></node>\n`;
}

function renderEdge(
  id: number,
  { source, target, kind, messageCount, firstAt }: FileEdge,
  { formatTime }: Dialect,
): Markup {
  const ends = markup`source="${source.number}" target="${target.number}"`;
  const values = markup`<attvalues><attvalue for="kind" value="${kind}"/></attvalues>`;
  return markup`<edge id="${id}" ${ends} weight="${messageCount}" label="${kind}" kind="${kind}" start="${formatTime(firstAt)}">${values}</edge>\n`;
}
