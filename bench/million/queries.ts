import type { App } from "../App.ts";

const EVENT = "id title status messageCount startedAt languages { language messageCount }";
const MESSAGE = "id text createdAt author";

/** From words that thousands of messages hold in each lap to ones that none does. */
const SEARCHES: string[] = [
  ...[
    "police",
    "flood",
    "earthquake",
    "people",
    "obama",
    "fire",
    "paris",
    "nobel prize",
    "train crash",
    "explosion",
  ],
  ...[
    "typhoon",
    "hostage",
    "meteor",
    "benalla",
    "donate blood",
    "helicopter",
    "debate",
    "terremoto",
    "quokka",
    "bridge",
  ],
];
const ORDERS: string[] = ["SCORE", "NEWEST", "MESSAGE_COUNT", "LAST_ACTIVE"];

export type Request = [query: string, variables?: object];

/** For each kind of query, its request for any number. Those of one event go evenly through all events. */
export async function queriesFor(app: App): Promise<Record<string, (number: number) => Request>> {
  const ids = await readEventIds(app);
  const idAt = (number: number): object => ({ id: ids[Math.floor(ids.length * ((number * 0.618_034) % 1))] });
  const wordsAt = (number: number): object => ({ query: SEARCHES[number % SEARCHES.length] });
  return {
    "List of events": (number) => [
      `{ events(first: 20, orderBy: ${ORDERS[number % ORDERS.length]}) { totalCount nodes { ${EVENT} } } }`,
    ],
    "List of messages": (number) => [
      `{ messages(first: 20, orderBy: ${number % 2 ? "NEWEST" : "OLDEST"}) { totalCount nodes { ${MESSAGE} event { id } } } }`,
    ],
    Event: (number) => [
      `query ($id: ID!) { event(id: $id) { ${EVENT} keywords summary { text } volume { buckets { start messageCount } }
         messages(first: 20) { totalCount nodes { ${MESSAGE} } } } }`,
      idAt(number),
    ],
    Evolution: (number) => [
      `query ($id: ID!) { event(id: $id) { stages { start messageCount newKeywords }
         evolution { kind from { start event { id } } to { start event { id } } } } }`,
      idAt(number),
    ],
    "Search of messages": (number) => [
      `query ($query: String!) { search(query: $query) { messages(first: 20) { nodes { ${MESSAGE} } } } }`,
      wordsAt(number),
    ],
    "Search of events": (number) => [
      `query ($query: String!) { search(query: $query) { events(first: 20) { nodes { ${EVENT} } } } }`,
      wordsAt(number),
    ],
    "The workbench's search": (number) => [
      `query ($query: String!) { search(query: $query) {
         events(first: 8) { totalCount(upTo: 50) nodes { ${EVENT} } }
         messages(first: 15) { totalCount nodes { ${MESSAGE} } } } }`,
      wordsAt(number),
    ],
    "Counting a search's hits": (number) => [
      "query ($query: String!) { search(query: $query) { events { totalCount } messages { totalCount } } }",
      wordsAt(number),
    ],
  };
}

async function readEventIds(app: App): Promise<string[]> {
  type Page = { nodes: { id: string }[]; pageInfo: { endCursor: string; hasNextPage: boolean } };
  const ids: string[] = [];
  for (let after: string | null = null; ; ) {
    const { events }: { events: Page } = await app.ask(
      "query ($after: String) { events(first: 100, after: $after, orderBy: MESSAGE_COUNT) { nodes { id } pageInfo { endCursor hasNextPage } } }",
      { after },
    );
    ids.push(...events.nodes.map(({ id }) => id));
    if (!events.pageInfo.hasNextPage) return ids;
    after = events.pageInfo.endCursor;
  }
}
