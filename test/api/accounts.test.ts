import { expect, test } from "vitest";
import { pushMessages } from "#pipeline/sources/push.ts";
import { hour } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { SPREADING } from "./spreading.ts";
import { testApi } from "./testApi.ts";

const { graph, ask } = await testApi();
const workspace = await new ScriptedWorkspace(graph).feed(SPREADING);
const fire = await workspace.idAround("first");
const story = (await workspace.around("first", { substory: true })).id;

const TIES =
  "totalCount amplifyingCount repostCount nodes { name repostCount quoteCount replyCount mentionCount }";
const ACCOUNT = `query($workspace: String!, $id: ID!, $asOf: DateTime, $other: ID) {
  account(workspace: $workspace, id: $id, asOf: $asOf) {
    name
    sent { ...Traffic }
    received { ...Traffic }
    events { totalCount nodes { event { id } messageCount firstAt } }
    firstReports { nodes { id firstAuthor } }
  }
}
fragment Traffic on Traffic {
  messageCount accounts(first: 3) { ${TIES} } messages(account: $other, first: 3) { totalCount nodes { id } }
  volume(intervalMinutes: 60) { buckets { messageCount } }
}`;
const read = async (id, more = {}) =>
  (await ask(ACCOUNT, { workspace: workspace.name, id, ...more })).account;
const ties = ({ accounts }) => accounts.nodes.map(Object.values);
const ids = ({ nodes }) => nodes.map(({ id }) => id);
const at = (hours) => new Date(hour(hours)).toISOString();

test("an account has its messages, its activity and its events, under any spelling", async () => {
  const { name, sent, events } = await read("@RADIO");
  expect([name, sent.messageCount, ids(sent.messages)]).toEqual(["Radio", 4, ["first", "again", "strike"]]);
  expect(sent.volume.buckets.map(({ messageCount }) => messageCount)).toEqual([2, 2]);
  expect(events.nodes).toEqual([
    { event: { id: fire }, messageCount: 2, firstAt: at(0) },
    { event: { id: await workspace.idAround("strike") }, messageCount: 1, firstAt: at(3) },
  ]);
  expect(await read("nobody")).toBeNull();
});

test("its amplifiers come before those who only answer, and its own reposts do not count", async () => {
  const { sent, received } = await read("radio");
  expect(received.accounts).toMatchObject({ totalCount: 8, amplifyingCount: 7, repostCount: 7 });
  expect(received.messageCount).toBe(11);
  expect(ties(received)).toEqual([
    ["fan0", 1, 1, 0, 0],
    ["fan1", 1, 0, 0, 0],
    ["fan2", 1, 0, 0, 0],
  ]);
  expect(ties(sent)).toEqual([
    ["Union", 1, 0, 0, 0],
    ["Mayor", 0, 0, 0, 1],
  ]);
});

test("a tie leads to its messages from either end", async () => {
  expect(ids((await read("radio", { other: "@Fan0" })).received.messages)).toEqual(["fan0", "quote"]);
  expect(ids((await read("fan0", { other: "radio" })).sent.messages)).toEqual(["fan0", "quote"]);
  // The reposts of a message that names the mayor are no ties to the mayor.
  expect((await read("mayor", { other: "fan0" })).received.messages.totalCount).toBe(0);
});

test("an account is first where its words are, even if only a repost of them is held", async () => {
  const firsts = async (id) => (await read(id)).firstReports.nodes;
  expect(await firsts("radio")).toContainEqual({ id: fire, firstAuthor: "Radio" });
  expect((await firsts("radio")).every(({ firstAuthor }) => firstAuthor === "Radio")).toBe(true);
  expect(await firsts("union")).toEqual([{ id: await workspace.idAround("strike"), firstAuthor: "Union" }]);
  expect(await firsts("mayor")).toEqual([]);
});

test("asOf shows the account of then", async () => {
  const { sent, received, events } = await read("radio", { asOf: at(0.025) });
  expect([sent.messageCount, received.accounts.repostCount, events.totalCount]).toEqual([1, 2, 1]);
  expect(await read("union", { asOf: at(2) })).toBeNull();
});

async function readJourney(asOf = null) {
  const { event } = await ask(
    `query($workspace: String!, $id: ID!, $asOf: DateTime) { event(workspace: $workspace, id: $id, asOf: $asOf) { journey {
      message { id } messageCount takenFrom account { name messageCount } language { name } place { name }
    } } }`,
    { workspace: workspace.name, id: story, asOf },
  );
  return event.journey.map(({ message, messageCount, takenFrom, account, language, place }) =>
    [messageCount, message.id, takenFrom, account?.name, account?.messageCount, language?.name, place?.name]
      .filter(Boolean)
      .join(" "),
  );
}

test("a story's journey names each account, language and country that it reached, with no look-ahead", async () => {
  expect(await readJourney()).toEqual([
    "1 first Radio 9 en",
    "2 fan0 Radio United States",
    "5 fan3 Radio Canada",
    "13 french Radio Journal 3 fr",
    "14 lecteur0 Journal France",
  ]);
  expect(await readJourney(at(0.034))).toEqual([
    "1 first Radio 3",
    "2 fan0 Radio Houston, Texas, United States",
  ]);
});

test("a deleted message leaves its account, its ties and its spelling at once", async () => {
  await pushMessages(graph, workspace.name, { messages: [], deletions: ["first", "again", "strike"] });
  const { name, sent, received, firstReports } = await read("radio");
  expect([name, ids(sent.messages), sent.accounts.totalCount]).toEqual(["radio", ["lunch"], 0]);
  expect([received.accounts.repostCount, firstReports.nodes]).toEqual([0, []]);
});
