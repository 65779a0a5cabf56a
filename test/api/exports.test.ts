import { writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, test } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { EXPORTS } from "#pipeline/export/exports.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask } = await testApi();
const ID = "498280126254428161";
const HEADLINE = "Refinery fire in Houston spreads, @HarbourWatch_24 reports from the scene";
const MARKUP = '=HYPERLINK("x") </blockquote><script>alert(1)</script> ]]> \u0008 fire,\nagain';
const SCRIPT = [
  {
    id: ID,
    createdAt: hour(0),
    text: `${HEADLINE} #fire https://t.co/Zq7secret`,
    author: "Mia_Kovac",
    authorLocation: "Marseille",
    url: `https://x.example/Mia_Kovac/status/${ID}`,
    lang: "en",
    group: 1,
    subgroup: 1,
  },
  {
    id: "at://did:plc:quillon/post/2",
    createdAt: hour(0.1),
    text: `${HEADLINE} #fire`,
    author: "quillon.example",
    coordinates: { latitude: 52.5163, longitude: 13.3777 },
    repostOf: ID,
    lang: "en",
    group: 1,
    subgroup: 1,
  },
  {
    id: "3",
    createdAt: hour(0.2),
    text: MARKUP,
    author: '<b>"Zed"</b>',
    url: "javascript:alert(1)",
    lang: "en",
    group: 1,
  },
  ...lines("crue", 3, 2, "La crue ferme le pont, selon mia_kovac", { group: 2, subgroup: 2, lang: "fr" }),
  { id: "chatter", createdAt: hour(5), text: "Lunch", lang: "en" },
];
const workspace = await new ScriptedWorkspace(graph).feed(SCRIPT);
const fire = await workspace.idAround(ID);
await workspace.correct({
  kind: "annotate",
  eventId: fire,
  note: "Ring @Mia_Kovac on +44 20 7946 0958 <i>now</i>",
});
const story = (await workspace.around(ID, { substory: true })).id;
await workspace.correct({ kind: "verdict", eventId: story, verdict: "false", note: null });

function get(file, parameters = {}, headers = { authorization: `Bearer ${ADMIN_TOKEN}` }) {
  const query = new URLSearchParams({ workspace: workspace.name, ...parameters });
  return fetch(`${origin}/exports/${file}?${query}`, { headers });
}
const bytes = async (...input) => Buffer.from(await (await get(...input)).arrayBuffer());
const text = async (...input) => (await bytes(...input)).toString();
const table = async (...input) => parse(await bytes(...input), { bom: true, columns: true });
const records = async (...input) =>
  (await text(...input))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const ids = async (parameters) => (await records("messages.jsonl", parameters)).map(({ id }) => id);
const elements = (document, name) => DomUtils.getElementsByTagName(name, document);

describe("an export", () => {
  test("is described in GraphQL, under the name and the media type with which it is served", async () => {
    const { exports } = await ask("{ exports { file mediaType label format } }");
    expect(exports.map(({ file, label, format }) => `${file}: ${label} as ${format}`)).toEqual([
      "brief.html: Brief as HTML",
      "brief.md: Brief as Markdown",
      "messages.csv: Messages as CSV",
      "events.csv: Events as CSV",
      "stories.csv: Stories as CSV",
      "urgent.csv: Urgent queue as CSV",
      "messages.jsonl: Messages as JSON Lines",
      "events.jsonl: Events as JSON Lines",
      "stories.jsonl: Stories as JSON Lines",
      "ties.csv: Ties as CSV",
      "ties.jsonl: Ties as JSON Lines",
      "accounts.gexf: Who spreads it as GEXF",
      "network.gexf: Network as GEXF",
      "places.geojson: Places as GeoJSON",
    ]);
    for (const { file, mediaType } of exports) {
      const response = await get(file);
      expect(await response.text()).not.toBe("");
      expect(response.headers.get("content-type")).toBe(`${mediaType}; charset=utf-8`);
    }
  });

  test("needs a token, or the cookie from the app's own pages", async () => {
    const link = await fetch(await createSignInLink(graph, origin), { redirect: "manual" });
    const [cookie] = link.headers
      .getSetCookie()
      .find((line) => line.includes("Path=/exports"))
      .split(";");
    const status = async (headers) => (await get("events.csv", {}, headers)).status;
    expect(await status({})).toBe(401);
    expect(await status({ cookie, "sec-fetch-site": "same-site" })).toBe(403);
    expect(await status({ cookie, "sec-fetch-site": "same-origin" })).toBe(200);
    expect(await status({ cookie, "sec-fetch-site": "none" })).toBe(200);
  });

  test.each([
    ["messages.csv", { pseudonymize: "true" }, /Unrecognized key: "pseudonymize"/],
    ["messages.csv", { pseudonymise: "" }, /"pseudonymise"/],
    ["messages.csv", { event: "nothing" }, /no event with the id "nothing"/],
    ["messages.csv", { event: fire, languages: "fr" }, /not of both/],
    ["messages.csv", { from: "2024-03-01" }, /ISO 8601 with a zone/],
    ["messages.csv", { query: "?" }, /at least one word/],
    ["messages.csv", { workspace: "a\r\nb" }, /no workspace named/],
    ["brief.html", { timeZone: "Mars/Olympus" }, /"timeZone"/],
    ["brief.md", { since: "2024-03-01T00:00:00Z" }, /for the brief of one "event"/],
    ["messages.csv", { event: fire, dropped: "figure:dead" }, /for the brief of one "event"/],
    ["constructor", {}, /The exports are brief.html, /],
  ])("of %s with %j is refused, with the cause", async (file, parameters, cause) => {
    const response = await get(file, parameters);
    expect(response.ok).toBe(false);
    expect((await response.json()).errors[0].message).toMatch(cause);
  });

  test("holds the messages of an event, a search, a filter or a past moment, by time", async () => {
    expect(await ids({})).toEqual(SCRIPT.map(({ id }) => id));
    expect(await ids({ event: fire })).toEqual(SCRIPT.slice(0, 3).map(({ id }) => id));
    expect(await ids({ query: "lunch" })).toEqual(["chatter"]);
    expect(await ids({ languages: "fr", from: new Date(hour(2) + 1).toISOString() })).toEqual([
      "crue1",
      "crue2",
    ]);
    expect(await ids({ asOf: new Date(hour(0)).toISOString() })).toEqual([ID]);
    expect(await ids({ statuses: "ENDED" })).toEqual([]);
  });

  test("of nothing is still a whole file", async () => {
    const nothing = { languages: "ja" };
    expect(await text("events.csv", nothing)).toMatch(
      /^\ufeffid,.*notes,analyst_verdict,analyst_verdict_note,type\r\n$/,
    );
    expect(JSON.parse(await text("places.geojson", nothing)).features).toEqual([]);
    expect(await text("brief.html", nothing)).toContain("0 of 0 events · in Japanese");
  });
});

test("CSV keeps ids exact and formulas inert", async () => {
  const rows = await table("messages.csv");
  expect(rows[0]).toMatchObject({ id: `'${ID}`, event_id: `'${fire}`, created_at: "2024-03-01T00:00:00Z" });
  expect(rows[1]).toMatchObject({ repost_of: `'${ID}`, latitude: "52.5163" });
  expect(rows[2].text).toBe(`'${MARKUP}`);
});

test("events come in the overview's order, with its counts", async () => {
  const { events } = await ask(
    "query($workspace: String!) { events(workspace: $workspace) { nodes { id title messageCount } } }",
    {
      workspace: workspace.name,
    },
  );
  expect(await records("events.jsonl")).toMatchObject(events.nodes);
  expect((await table("events.csv")).map(({ title }) => title)).toEqual(
    events.nodes.map(({ title }) => title),
  );
});

test("stories come in the order of their first reports, and each message names its own", async () => {
  const [first, second, ...others] = await records("stories.jsonl");
  expect(first).toMatchObject({
    id: story,
    startedAt: "2024-03-01T00:00:00Z",
    title: expect.stringContaining("Refinery fire"),
    firstReport: { id: ID, url: SCRIPT[0].url },
    firstAuthor: "Mia_Kovac",
    messageCount: 2,
    sourceCount: 1,
    genre: "report",
    verdict: "false",
    event: fire,
  });
  expect([second.firstReport.id, others]).toEqual(["crue0", []]);
  const selected = async (parameters) => (await records("stories.jsonl", parameters)).map(({ id }) => id);
  for (const parameters of [{ event: fire }, { event: story }, { query: "houston" }, { languages: "en" }])
    expect(await selected(parameters)).toEqual([story]);
  expect(await selected({ from: new Date(hour(0.05)).toISOString() })).toEqual([second.id]);
  expect(await selected({ asOf: new Date(hour(0.05)).toISOString() })).toEqual([]);
  expect((await table("stories.csv"))[0]).toMatchObject({
    analyst_verdict: "judged false",
    original_author: "Mia_Kovac",
    first_report_id: `'${ID}`,
  });

  const [, repost, loner] = await table("messages.csv");
  expect(repost).toMatchObject({
    story_id: `'${story}`,
    story_title: first.title,
    story_analyst_verdict: "judged false",
  });
  expect(loner.story_id).toBe("");
  const pseudonymise = "true";
  const [[message], [masked]] = [
    await records("messages.jsonl", { pseudonymise }),
    await records("stories.jsonl", { pseudonymise }),
  ];
  expect(masked).toMatchObject({ id: message.story, title: message.storyTitle, firstAuthor: message.author });
});

test.each(["messages.jsonl", "messages.csv"])("%s imports again as the same messages", async (file) => {
  const copy = freshWorkspace();
  const path = scratchFile([], file);
  writeFileSync(path, await bytes(file));
  await importFiles(graph, copy, [path]);
  // The reader of tables takes tags out of a text.
  const essence = ({ id, text, createdAt, author, repostOf }) => [
    id,
    text.replace(/<.*>(?= ]]>)/, ""),
    createdAt,
    author,
    repostOf,
  ];
  expect((await records("messages.jsonl", { workspace: copy })).map(essence)).toEqual(
    (await records("messages.jsonl")).map(essence),
  );
});

test("GEXF ties accounts to each other and to events, with users' text as text", async () => {
  const xml = await text("network.gexf", { event: fire });
  const document = parseDocument(xml, { xmlMode: true });
  const labels = new Map(elements(document, "node").map(({ attribs }) => [attribs.id, attribs.label]));
  const edges = elements(document, "edge").map(({ attribs: edge }) =>
    [labels.get(edge.source), edge.label, labels.get(edge.target), edge.weight].join(" > "),
  );
  expect(edges).toContain("quillon.example > repost > Mia_Kovac > 1");
  expect(edges).toContainEqual(expect.stringMatching(/ > holds > Houston > 2$/));
  expect(edges).toContainEqual(expect.stringMatching(/^<b>"Zed"<\/b> > posted in > /));
});

test("GEXF gives an event's verdict", async () => {
  const { id } = await workspace.correct({
    kind: "verdict",
    eventId: fire,
    verdict: "unverified",
    note: null,
  });
  const xml = await text("network.gexf", { event: fire });
  await workspace.undo(id);
  expect(xml.match(/<attvalue for="analyst_verdict" value="unverified"\/>/g)).toHaveLength(1);
});

test("GeoJSON tells named places from senders' places, and has the flow of reposts", async () => {
  const { features } = JSON.parse(await text("places.geojson", { event: fire }));
  const near = (...degrees) => degrees.map((value) => expect.closeTo(value, 0));
  expect(features).toContainEqual({
    type: "Feature",
    geometry: { type: "Point", coordinates: near(-95.4, 29.8) },
    properties: expect.objectContaining({ name: "Houston", namedIn: 2, sentFrom: 0 }),
  });
  expect(features.at(-1)).toMatchObject({
    geometry: { type: "LineString", coordinates: [near(5.4, 43.3), near(13.4, 52.5)] },
    properties: { reposts: 1 },
  });
});

describe("pseudonymised", () => {
  const TELLTALES = [
    /kovac/i,
    /harbour.?watch/i,
    /quillon/,
    /Zed/,
    /crue_author/,
    new RegExp(ID),
    new RegExp(fire),
    new RegExp(story),
    /Zq7secret|x\.example/,
    /Marseille|Berlin|52\.5|43\.[23]/,
    /7946/,
    new RegExp(workspace.name),
  ];
  const everything = async (parameters) => {
    const responses = await Promise.all(
      EXPORTS.flatMap(({ file }) => [get(file, parameters), get(file, { ...parameters, event: fire })]),
    );
    expect(responses.every(({ ok }) => ok)).toBe(true);
    const bodies = await Promise.all(responses.map((response) => response.text()));
    return [...bodies, ...responses.map(({ headers }) => headers.get("content-disposition"))].join("\n");
  };

  test("no file or file name holds a handle, an id, a link, a phone number or a sender's town", async () => {
    const [plain, masked] = [await everything({}), await everything({ pseudonymise: "true" })];
    expect(plain).toContain("Harbour Watch 24");
    for (const telltale of TELLTALES) {
      expect(telltale.test(plain), String(telltale)).toBe(true);
      expect(masked.split("\n").filter((line) => telltale.test(line))).toEqual([]);
    }
  });

  test("files of one workspace can be joined, and another workspace has other pseudonyms", async () => {
    const pseudonymise = "true";
    const [original, repost, , mention] = await records("messages.jsonl", { pseudonymise });
    expect(repost.repostOf).toBe(original.id);
    expect(mention.text).toContain(`selon ${original.author} `);
    expect(original.analysis).toMatchObject({
      sentFrom: { name: "France" },
      namedPlaces: [{ name: "Houston" }],
    });
    expect(await text("network.gexf", { pseudonymise })).toContain(`label="${original.author}"`);
    expect((await records("events.jsonl", { pseudonymise })).map(({ id }) => id)).toContain(original.event);

    const twin = await new ScriptedWorkspace(graph).feed(SCRIPT.slice(0, 1));
    const [same] = await records("messages.jsonl", { pseudonymise, workspace: twin.name });
    for (const field of ["id", "author", "event"]) expect(same[field]).not.toBe(original[field]);
  });
});
