import { describe, expect, test } from "vitest";
import { searchMessages } from "#graph/queries/messageSearch.ts";
import { parseQuery } from "#graph/queries/queryParser.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask, refusal } = await testApi();
const [BRIDGE, FLOOD, FOOTBALL] = [0, 1, 2];
/** Each has a letter for its id, and they are a minute apart. */
const MESSAGES = [
  [BRIDGE, "it", "Ponte crollato questa notte, due auto nel fiume #Alluvione", "Ana"],
  [BRIDGE, "en", "The old bridge collapsed in the night #alluvione2", "Ana Silva"],
  [BRIDGE, "it", "RT @Ana: Ponte crollato questa notte, due auto nel fiume #Alluvione", "bo"],
  [BRIDGE, "es", "Se derrumbó el puente y hay 3 desaparecidos en Sevilla", "@ana"],
  [BRIDGE, "en", "Collapsed walls near the bridge, alluvione they call it", "cy"],
  [FLOOD, "ar", "سيول جارفة في بيروت وطفل مفقود", "di"],
  [FLOOD, "ar", "السيول تغلق الطريق صباح اليوم", "di"],
  [FLOOD, "it", "Ponte crollato questa notte, due auto nel fiume #Alluvione", "ed"],
  [FOOTBALL, "it", "Ciriello firma il trasferimento, 4 anni di contratto e una parata", "fay"],
  [FOOTBALL, "en", "So a bridge loan pays for the transfer", "fay"],
  [FOOTBALL, "en", "Water, water, clean water", "gil"],
  [FOOTBALL, "en", "The players were given no water at half time, the coach complains", "gil"],
  [FOOTBALL, "en", "No problem with the water", "gil"],
];
const workspace = await new ScriptedWorkspace(graph).feed(
  MESSAGES.map(([group, lang, text, author], index) => ({
    ...{ id: "abcdefghijklm"[index], createdAt: hour(0) + index * 60_000 },
    ...{ group, subgroup: group, lang, text, author },
  })),
);
const scope = await workspace.scope();

const toRequest = (selection) => `query ($workspace: String!, $query: String!, $asOf: DateTime) {
  search(workspace: $workspace, query: $query, asOf: $asOf) { found: ${selection} }
}`;
const search = async (query, selection, asOf) =>
  (await ask(toRequest(selection), { workspace: workspace.name, query, asOf })).search.found;
const idsOf = (nodes) => nodes.map(({ id }) => id).join("");
const find = async (query, args = "") =>
  idsOf((await search(query, `messages(orderBy: OLDEST ${args}) { nodes { id } }`)).nodes);

/** Reads one message a page, and gives each with the number of its copies. */
async function readPages(query, args) {
  let [listed, after] = ["", null];
  for (;;) {
    const selection = "totalCount nodes { id foldedCount } pageInfo { hasNextPage endCursor }";
    const page = await search(
      query,
      `messages(first: 1, after: ${JSON.stringify(after)}, ${args}) { ${selection} }`,
    );
    listed += page.nodes.map(({ id, foldedCount }) => id + (foldedCount || "")).join("");
    if (!page.pageInfo.hasNextPage) return `${listed} of ${page.totalCount}`;
    after = page.pageInfo.endCursor;
  }
}

describe("the query language", () => {
  test.each([
    ['"bridge collapsed"', "b"],
    ["bridge collapsed", "be"],
    ["puente OR (bridge NOT collapsed)", "dj"],
    ["#alluvione", "ach"],
    ["alluvione -#alluvione", "be"],
    ["from:ANA", "ad"],
    ['from:"Ana Silva" OR lang:ar', "bfg"],
    ["ponte (from:bo OR NOT from:ana)", "ch"],
    ["place:Beyrouth", "f"],
    ["place:Spain OR place:Japan", "d"],
    // No message names the region itself.
    ["place:Andalusia", "d"],
    ["place:ES", "d"],
    ["from:a\\", ""],
  ])("finds for %s the messages %j, in an event's list too", async (query, ids) => {
    expect(await find(query)).toBe(ids);
    const { events } = await ask(
      `query ($workspace: String!, $query: String) { events(workspace: $workspace) { nodes { messageIds(query: $query) } } }`,
      { workspace: workspace.name, query },
    );
    expect(
      events.nodes
        .flatMap(({ messageIds }) => messageIds)
        .sort()
        .join(""),
    ).toBe(ids);
  });

  test.each([
    ["bridge OR", "OR needs a word on each side, as in: flood OR storm"],
    ["place:Xqzvt", 'No place is known by the name "Xqzvt".'],
  ])("refuses %s", async (query, message) => {
    const asked = { workspace: workspace.name, query };
    expect(await refusal(toRequest("messages { totalCount }"), asked)).toEqual({
      code: "BAD_USER_INPUT",
      message,
    });
  });

  test("takes no title for a match where only a message can tell", async () => {
    expect(await search("سيول NOT lang:ar", "events { totalCount }")).toEqual({ totalCount: 0 });
  });
});

describe("a search by meaning", () => {
  test.each([
    ["missing", "df"],
    ["مفقود", "df"],
    ["bridge collapsed", "abcdeh"],
    ["bridge collapsed lang:it NOT from:bo", "ah"],
    ['"bridge collapsed"', "b"],
    ["Beirut floods", "f"],
    // Only the lexicon knows this sense of "parata", and the Vietnamese for "fear" folds to "so".
    ["parade", "i"],
    ["fear", ""],
    ["3 missing", "d"],
    ["4 missing", ""],
    ["Cirillo", ""],
    ["chocolate cake recipe", ""],
  ])("finds for %s the messages %j", async (query, ids) => {
    expect(await find(query, "byMeaning: true")).toBe(ids);
  });

  test("puts the closest first, and says by which words", async () => {
    const selection = "nodes { id nearWords { word queryWord } missingWords }";
    const { nodes } = await search("missing child flood", `messages(byMeaning: true) { ${selection} }`);
    expect(nodes[0]).toEqual({
      id: "f",
      nearWords: [
        { word: "مفقود", queryWord: "missing" },
        { word: "وطفل", queryWord: "child" },
        { word: "سيول", queryWord: "flood" },
      ],
      missingWords: [],
    });
    const partial = await search("bridge collapsed missing", `messages(byMeaning: true) { ${selection} }`);
    expect(partial.nodes.slice(0, 2)).toMatchObject([
      { id: "d", missingWords: [] },
      { missingWords: ["missing"] },
    ]);
  });

  test("puts the texts with a typed stop word first, since that has no meaning to measure", async () => {
    const list = async (query) =>
      idsOf((await search(query, "messages(byMeaning: true) { nodes { id } }")).nodes);
    expect([await list("water"), await list("no water")]).toEqual(["kml", "lmk"]);
  });

  test("is refused where one request asks for the meaning of hundreds of words", async () => {
    const query = Array.from({ length: 20 }, (_, index) => 100 + index).join(" ");
    const toLists = (args) =>
      Array.from({ length: 11 }, (_, index) => `list${index}: messages(${args}) { totalCount }`).join(" ");
    const request = toRequest(`__typename ${toLists("byMeaning: true")}`);
    expect((await refusal(request, { workspace: workspace.name, query })).message).toContain("records");
    expect(await search(query, `__typename ${toLists("byMeaning: false")}`)).toBe("SearchResults");
  });

  test("honours a filter and a past moment", async () => {
    expect(await find("missing", 'byMeaning: true, filter: { languages: ["ar"] }')).toBe("f");
    const asOf = new Date(hour(0) + 4 * 60_000).toISOString();
    expect(await search("missing", "messages(byMeaning: true) { nodes { id } }", asOf)).toEqual({
      nodes: [{ id: "d" }],
    });
  });

  test.each(["events", "stories"])("finds %s, closest first or by time", async (field) => {
    const holder = field === "events" ? "event" : "substory";
    const { nodes } = await search(
      "bridge OR سيول",
      `messages(orderBy: OLDEST) { nodes { ${holder} { id } } }`,
    );
    const [bridge, flood, football] = new Set(nodes.map((message) => message[holder].id));
    const list = async (query, args) =>
      (await search(query, `${field}(${args}) { nodes { id } }`)).nodes.map(({ id }) => id);
    expect(await list("السيول", "byMeaning: false")).toEqual([flood]);
    expect(await list("inondation", "byMeaning: false")).toEqual([]);
    expect(await list("road closed", "byMeaning: true")).toEqual([flood]);
    expect((await list("pont effondré", "byMeaning: true"))[0]).toBe(bridge);
    expect(await list("bridge", "byMeaning: true, orderBy: OLDEST")).toEqual([bridge, flood, football]);
    expect(await list("bridge", "byMeaning: true, orderBy: NEWEST")).toEqual([football, flood, bridge]);
  });

  test("is exported as it is listed", async () => {
    async function exportIds(parameters) {
      const address = `${origin}/exports/messages.jsonl?${new URLSearchParams({ workspace: workspace.name, ...parameters })}`;
      const text = await (
        await fetch(address, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })
      ).text();
      return idsOf(
        text
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      );
    }
    expect(await exportIds({ query: "bridge collapsed -from:bo", byMeaning: "true" })).toBe("abdeh");
    expect(await exportIds({ query: "bridge collapsed -from:bo" })).toBe("be");
  });
});

describe("pages", () => {
  test.each([
    ["foldCopies: true, orderBy: OLDEST", "a2bde of 4"],
    ["foldCopies: true, orderBy: NEWEST", "h2edb of 4"],
    ["foldCopies: false, orderBy: NEWEST", "hedcba of 6"],
  ])("with %s list %s", async (args, listed) => {
    expect(await readPages("bridge collapsed", `byMeaning: true, ${args}`)).toBe(listed);
  });

  test("of the closest keep copies together, or fold them into the earliest", async () => {
    expect(await readPages("bridge collapsed", "byMeaning: true")).toMatch(
      /^[be]{2}(achd|dhca|hcad|dach) of 6/,
    );
    expect(await readPages("bridge collapsed", "byMeaning: true, foldCopies: true")).toMatch(
      /^[be]{2}(a2d|da2) of 4/,
    );
  });

  test("by time are whole where the hits are far away, and too many to be all in a sample", async () => {
    const far = new ScriptedWorkspace(graph);
    const ferries = Array.from({ length: 60 }, (_, day) => lines(`${day}_`, 1, 1000 + 24 * day, "Ferry")[0]);
    await far.import([...lines("first", 1, 0, "Calm"), ...ferries, ...lines("last", 1, 9000, "Calm")]);
    const listing = searchMessages({
      graph,
      scope: { workspace: far.name, runId: null, asOf: scope.asOf },
      query: parseQuery("ferry"),
      filter: {},
    });
    for (const descending of [false, true]) {
      const page = await listing.page({ limit: 2, after: null, descending });
      const expected = descending ? ferries.toReversed() : ferries;
      expect(idsOf(page.map(({ row }) => row))).toBe(idsOf(expected.slice(0, 2)));
    }
  });

  test("go on by time where a ranking ends", async () => {
    const [{ copyKey }] = await graph.read("MATCH (m:Message {key: $key}) RETURN m.copyKey AS copyKey", {
      key: `${workspace.name}/b`,
    });
    const ranking = { ranked: [{ copyKey, closeness: 0.5 }], isWhole: false };
    const listing = searchMessages(
      { graph, scope, query: parseQuery("bridge"), filter: {} },
      async () => ranking,
    );
    const rows = [];
    for (const limit of [2, 2])
      rows.push(...(await listing.page({ limit, after: rows.at(-1)?.position ?? null, descending: true })));
    expect(idsOf(rows.map(({ row }) => row))).toBe("bje");
  });
});
