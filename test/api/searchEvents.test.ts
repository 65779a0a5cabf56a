import { describe, expect, test } from "vitest";
import { parseQuery } from "#graph/queries/queryParser.ts";
import { searchEvents } from "#graph/queries/search.ts";
import { searchStories } from "#graph/queries/storySearch.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testApi } from "./testApi.ts";

const { graph, ask, refusal } = await testApi();
/** The events begin a day apart, in this order. */
const HITS = {
  storm: 200,
  concert: 0,
  strike: 60,
  eclipse: 1,
  marathon: 1,
  auction: 1,
  regatta: 1,
  summit: 0,
};
const names = Object.keys(HITS);
// The word is a stop word in a clause of its own, and so in no title or keyword.
const toHit = (line) => ({ ...line, text: `${line.text}. Not them` });
const script = names.flatMap((name, group) =>
  lines(name, HITS[name] + 6, 24 * group, `The ${name}`, { group, subgroup: group }).map((line, index) =>
    index < HITS[name] ? toHit(line) : line,
  ),
);
// The concert's only hit comes on a day after the strike's.
const encore = lines("encore", 6, 73, "The concert", { group: 1, subgroup: 1, lang: "fr" });
const workspace = await new ScriptedWorkspace(graph).feed(
  [...script, toHit(encore[0]), ...encore.slice(1)].sort((a, b) => a.createdAt - b.createdAt),
);
const scope = await workspace.scope();
const search = { graph, scope, readings: [parseQuery("them")], filter: {} };

async function readAll(listing, limit, descending = true) {
  const rows = [];
  for (let after = null; ; after = rows.at(-1).position) {
    const page = await listing.page({ limit, after, descending });
    rows.push(...page);
    if (page.length < limit) return rows;
  }
}
const toNames = (rows) => rows.map(({ row }) => names.find((name) => row.title.includes(name)));
const found = names.slice(0, -1);

describe.each([
  ["events", searchEvents],
  ["stories", searchStories],
])("%s", (_, find) => {
  test.each([1000, 40])(
    "ranked by a sample of %i hits are listed once in pages of any size, the most hit first",
    async (size) => {
      const listing = find(search, size);
      const rows = await readAll(listing, 100);
      expect(toNames(rows).sort()).toEqual(found.toSorted());
      expect(toNames(rows).slice(0, 2)).toEqual(["storm", "strike"]);
      expect(await readAll(listing, 1)).toEqual(rows);
      expect([await listing.count(), await listing.count(100)]).toEqual([7, 7]);
    },
  );

  test("in an order of time include those that a sample misses, even where their hits come late", async () => {
    const list = async (sortBy, descending) =>
      toNames(await readAll(find({ ...search, sortBy }, 40), 1, descending));
    expect(await list("startedAt", false)).toEqual(found);
    expect(await list("startedAt", true)).toEqual(found.toReversed());
    expect((await list("lastMessageAt", false)).slice(0, 4)).toEqual([
      "storm",
      "strike",
      "eclipse",
      "concert",
    ]);
  });

  test("keep to a filter and to a past moment", async () => {
    const list = async (more) =>
      toNames(await readAll(find({ ...search, sortBy: "startedAt", ...more }), 9, false));
    expect(await list({ filter: { languages: ["fr"] } })).toEqual(["concert"]);
    expect(await list({ filter: { from: hour(96), until: hour(144) } })).toEqual(["marathon", "auction"]);
    expect(await list({ filter: { platforms: ["none"] } })).toEqual([]);
    expect(await list({ scope: { ...scope, asOf: hour(60) } })).toEqual(["storm", "strike"]);
  });
});

test("a sample is all that a short count reads", async () => {
  const listing = searchEvents(search, 10);
  expect(await listing.count(1)).toBeLessThan(7);
});

test("a count stops where it is told to", async () => {
  const query = `query ($workspace: String!, $upTo: Int) {
    search(workspace: $workspace, query: "them") { events { totalCount(upTo: $upTo) } }
    events(workspace: $workspace) { totalCount(upTo: $upTo) }
  }`;
  const countsUpTo = async (upTo) => {
    const { search, events } = await ask(query, { workspace: workspace.name, upTo });
    return [search.events.totalCount, events.totalCount];
  };
  expect(await countsUpTo(3)).toEqual([3, 3]);
  expect(await countsUpTo(50)).toEqual([7, 8]);
  expect(await countsUpTo(null)).toEqual([7, 8]);
  expect((await refusal(query, { workspace: workspace.name, upTo: 0 })).message).toContain("at least 1");
});

test("what is dismissed is found only on request, and a deleted message finds nothing", async () => {
  await workspace.correct({ kind: "dismiss", eventId: await workspace.idAround("eclipse0") });
  await storeBatch(graph, { workspace: workspace.name, origin: { kind: "import", id: "later" } }, [
    { outcome: "deletion", target: { id: "regatta0" } },
  ]);
  for (const find of [searchEvents, searchStories]) {
    const list = async (filter) => toNames(await readAll(find({ ...search, filter }), 9)).sort();
    expect(await list({})).toEqual(["auction", "concert", "marathon", "storm", "strike"]);
    expect(await list({ dismissed: true })).toEqual(["eclipse"]);
  }
});

test("a place is not found by a part of another's id, and a later event is found by its title", async () => {
  const fair = lines("fair", 6, 0, "The fair opens in Andalusia", { group: 0, subgroup: 0 });
  const own = await new ScriptedWorkspace(graph).feed(fair);
  async function count(query) {
    const listing = searchEvents({ graph, scope: await own.scope(), readings: [query], filter: {} });
    return [await listing.count(), (await readAll(listing, 5)).length];
  }
  const inPlace = (id) => count({ kind: "place", name: id, ids: [id] });
  expect([await inPlace("ES.51"), await inPlace("ES"), await count(parseQuery("parade"))]).toEqual([
    [1, 1],
    [0, 0],
    [0, 0],
  ]);
  await own.feed(lines("parade", 6, 2, "The parade", { group: 1, subgroup: 1 }));
  expect(await count(parseQuery("parade"))).toEqual([1, 1]);
});
