import { parse } from "csv-parse/sync";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { at, notice } from "#test/support/plantedCampaign.ts";
import { hour, type Line, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, ask, origin } = await testApi();
const post = (id: string, author: string, hours: number, text: string, cues: Partial<Line> = {}): Line => ({
  id,
  author,
  text,
  createdAt: hour(hours),
  lang: "en",
  group: 1,
  ...cues,
});
const reposts = (name: string, count: number, hours: number, { id, author, text }: Line): Line[] =>
  lines(name, count, hours, "", { text: `RT @${author}: ${text}`, repostOf: id, group: 1 });

const FIRST = post("first", "HarbourDesk", 0, "Warehouse burning, says @quayfirecrew #TeamHarbourDesk");
const SECOND = post("second", "ZorvathNews", 2, "Ferries cancelled tonight, zorvathnews understands");
const EARLY: Line[] = [
  FIRST,
  ...reposts("a", 12, 0.1, FIRST),
  post("answer", "a_author0", 0.5, "Is that so?", { replyTo: "first" }),
  post("quote", "a_author1", 0.6, "Look at this", { quoteOf: "first" }),
  // Its clock is wrong, so it answers a message that has not been posted yet.
  post("hasty", "a_author2", 0.7, "Really?", { replyTo: "second" }),
  // These are another event, until the two merge.
  ...lines("c", 6, 0.8, "RT @portradio: Smoke on the ring road", { group: 2 }),
];
const LATE: Line[] = [
  SECOND,
  ...reposts("b", 20, 2.1, SECOND),
  post("merge", "harbourdesk", 3, "Smoke from the warehouse", { join: [2, 1] }),
  ...lines("d", 2, 3.1, "Thanks to @PortRadio", { group: 1 }),
];
const whole = await new ScriptedWorkspace(graph).feed([...EARLY, ...LATE]);
const id = await whole.idAround("first");

const EVERYTHING = `
  columns { names communities sources targets kinds times }
  accounts(first: 100) { nodes { id name firstAt roles reach partnerCount bridgedCount community { id } } }
  communities { id name terms accountCount typicalMessage { id } }
  changes { kind at community { id leader accountCount } other { id } }
  history { times courses { id leader accountCounts } }`;

async function read(selection: string, { workspace = whole.name, asOf = null, args = "" } = {}) {
  const query = `query ($workspace: String!, $id: ID!, $asOf: DateTime) {
    event(workspace: $workspace, id: $id, asOf: $asOf) { network${args} { ${selection} } } }`;
  return (await ask(query, { workspace, id, asOf })).event.network;
}

async function download(file: string, parameters: Record<string, string> = {}): Promise<string> {
  const query = new URLSearchParams(
    parameters.workspace ? parameters : { workspace: whole.name, event: id, ...parameters },
  );
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  return (await fetch(`${origin}/exports/${file}?${query}`, { headers })).text();
}

function readGexf(xml: string) {
  const document = parseDocument(xml, { xmlMode: true });
  const find = (name: string, within = document) => DomUtils.getElementsByTagName(name, within);
  const nodes = find("node").map((node) => {
    const values = find("attvalue", node).map(({ attribs }) => attribs);
    const spells = values.filter((value) => value.for === "community_at");
    return {
      ...node.attribs,
      ...Object.fromEntries(values.map((value) => [value.for, value.value])),
      spells,
    };
  });
  return { graph: find("graph")[0].attribs, nodes, edges: find("edge").map(({ attribs }) => attribs) };
}

test("an event's ties have kinds, and its sources are those whom others pass on", async () => {
  const network = await read(`
    sources: accounts(role: SOURCE) { nodes { name reach } }
    reposts: ties(kind: REPOST) { totalCount }
    account(id: "@HARBOURDESK") {
      community { name accountCount typicalMessage { id } }
      own: ties(incoming: false) { nodes { kind target { name } message { id } } }
      replies: ties(incoming: true, kind: REPLY) { nodes { source { name } } }
      quotes: ties(kind: QUOTE) { nodes { source { name } } }
    }
    nobody: account(id: "nobody") { id }`);
  expect(network).toEqual({
    sources: {
      nodes: [
        { name: "ZorvathNews", reach: 20 },
        { name: "HarbourDesk", reach: 12 },
        { name: "portradio", reach: 6 },
      ],
    },
    reposts: { totalCount: 38 },
    account: {
      community: {
        name: expect.stringMatching(/^@HarbourDesk: #TeamHarbourDesk/),
        accountCount: 13,
        typicalMessage: { id: "first" },
      },
      own: { nodes: [{ kind: "MENTION", target: { name: "quayfirecrew" }, message: { id: "first" } }] },
      replies: { nodes: [{ source: { name: "a_author0" } }] },
      quotes: { nodes: [{ source: { name: "a_author1" } }] },
    },
    nobody: null,
  });
  const { columns } = await read("columns { kinds }", { args: "(kinds: [QUOTE, MENTION])" });
  expect(columns.kinds).toEqual(["MENTION", "QUOTE", "MENTION", "MENTION"]);
});

test("pages of ties neither repeat nor skip one", async () => {
  const page = (after: string) =>
    read(
      `ties(first: 30 ${after}) { totalCount nodes { message { id } } pageInfo { endCursor hasNextPage } }`,
    );
  const { ties: first } = await page("");
  const { ties: second } = await page(`after: "${first.pageInfo.endCursor}"`);
  expect(new Set([...first.nodes, ...second.nodes].map(({ message }) => message.id)).size).toBe(
    first.totalCount,
  );
  expect([second.nodes.length, second.pageInfo.hasNextPage]).toEqual([14, false]);
});

test("a past moment is as in a workspace that was fed no further, and a deletion shows at once", async () => {
  const early = await new ScriptedWorkspace(graph).feed(EARLY);
  const asOf = new Date(hour(1)).toISOString();
  const then = await read(EVERYTHING, { asOf });
  expect(then).toEqual(await read(EVERYTHING, { workspace: early.name }));
  expect(then.accounts.nodes[0]).toMatchObject({ name: "HarbourDesk", roles: ["SOURCE"] });
  expect(JSON.stringify(then)).not.toMatch(/zorvath|portradio/i);
  expect(await download("accounts.gexf", { asOf })).not.toMatch(/zorvath|portradio/i);

  await ask(
    `mutation ($workspace: String!) { pushMessages(workspace: $workspace, messages: [], deletions: ["a5"]) { __typename } }`,
    { workspace: early.name },
  );
  const { columns } = await read(EVERYTHING, { workspace: early.name });
  expect(then.columns.names.filter((name) => !columns.names.includes(name))).toEqual(["a_author5"]);
});

test("coordinated accounts are marked from the moment that they form a group, and can be left out", async () => {
  const posts = [...notice(0, 10), ...notice(1, 20), ...notice(2, 30, ["reader"])];
  const { name: workspace } = await new ScriptedWorkspace(graph).feed(
    posts.map((each) => ({
      ...each,
      text: `${each.text} @mayor`,
      createdAt: Date.parse(each.createdAt),
      group: 1,
    })),
  );
  const readColumns = async (asOf: string, filter = "{}") =>
    (
      await ask(`{ message(workspace: "${workspace}", id: "Paper-0", asOf: "${asOf}") { event {
        network(filter: ${filter}) { columns { names coordinated } account(id: "paper") { coordinatedGroup { id } } } } } }`)
    ).message.event.network;
  const { columns, account } = await readColumns(at(40));
  expect(columns).toEqual({ names: ["mayor", "Paper", "PaperSport", "reader"], coordinated: [1, 2] });
  expect((await readColumns(at(40), "{coordinated: false}")).columns.names).toEqual(["mayor", "reader"]);
  const groupsIn = async (asOf: string) =>
    readGexf(await download("accounts.gexf", { workspace, asOf })).nodes.map(
      (node) => node.coordinated_group,
    );
  const { id: group } = account.coordinatedGroup;
  expect(await groupsIn(at(40))).toEqual([group, undefined, group, undefined]);
  expect(await groupsIn(at(15))).toEqual([undefined, undefined, undefined]);
  const readFirstTie = async (pseudonymise: string) =>
    JSON.parse((await download("ties.jsonl", { workspace, pseudonymise })).split("\n")[0]);
  expect(await readFirstTie("false")).toMatchObject({
    sourceCoordinatedGroup: group,
    targetCoordinatedGroup: null,
  });
  // Whoever has the real messages can work the real id out.
  const { sourceCoordinatedGroup: masked } = await readFirstTie("true");
  expect(masked).toMatch(/^group_/);
  const { nodes } = readGexf(await download("accounts.gexf", { workspace, pseudonymise: "true" }));
  expect(nodes.map((node) => node.coordinated_group)).toEqual([masked, undefined, masked, undefined]);
});

test("the edge list has a line for each tie, with its kind and time", async () => {
  const rows = parse(await download("ties.csv"), { columns: true, bom: true });
  const records = (await download("ties.jsonl"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([rows.length, records.length]).toEqual([44, 44]);
  expect(rows[1]).toMatchObject({
    source: "a_author0",
    target: "harbourdesk",
    kind: "repost",
    message_id: "'a0",
  });
  expect(records.find(({ kind }) => kind === "quote")).toEqual({
    source: "a_author1",
    target: "harbourdesk",
    kind: "quote",
    createdAt: "2024-03-01T00:36:00Z",
    messageId: "quote",
    targetMessageId: "first",
    eventId: id,
    storyId: null,
    sourceCoordinatedGroup: null,
    targetCoordinatedGroup: null,
  });
});

test("the GEXF has the page's communities, and no edge or spell lies outside its node's time", async () => {
  const { graph: head, nodes, edges } = readGexf(await download("accounts.gexf"));
  expect(head).toMatchObject({ mode: "dynamic", timeformat: "dateTime" });
  const { accounts } = await read("accounts(first: 100) { nodes { name community { name } } }");
  expect(new Map(nodes.map((node) => [node.label, node.community_name]))).toEqual(
    new Map(accounts.nodes.map(({ name, community }) => [name, community.name])),
  );
  const byId = new Map(nodes.map((node) => [node.id, node]));
  expect(edges.filter(({ source }) => byId.get(source).label === "a_author0")).toMatchObject([
    { kind: "repost", start: "2024-03-01T00:06:00Z" },
    { kind: "reply", start: "2024-03-01T00:30:00Z" },
  ]);
  for (const { source, target, start } of edges)
    for (const end of [source, target]) expect(byId.get(end).start <= start).toBe(true);
  for (const { start, spells, community } of nodes) {
    const times = [start, ...spells.flatMap((spell) => [spell.start, spell.end])].map(Date.parse);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(spells.at(-1).value).toBe(community);
  }
});

test("pseudonyms change no community, and leave no handle in a community's name", async () => {
  const pseudonymise = "true";
  const plain = readGexf(await download("accounts.gexf"));
  const files = await Promise.all(
    ["accounts.gexf", "network.gexf", "ties.csv", "ties.jsonl"].map((file) =>
      download(file, { pseudonymise }),
    ),
  );
  const names = (gexf) => [...new Set(gexf.nodes.map((node) => node.community_name))].join("\n");
  expect(names(plain)).toMatch(/: .*#TeamHarbourDesk/);
  expect(files.join("\n")).not.toMatch(/harbour ?desk|zorvath|portradio|quayfirecrew|_author/i);
  const masked = readGexf(files[0]);
  expect(names(masked)).toMatch(/^@user_\w+: .*Ferries/m);
  expect(masked.nodes.map(({ spells }) => spells)).toEqual(plain.nodes.map(({ spells }) => spells));
  expect(masked.edges).toEqual(plain.edges);
  expect(masked.nodes.map(({ key }) => key)).toContain(JSON.parse(files[3].split("\n")[0]).target);
});
