import { expect, test } from "vitest";
import { NODE_KINDS } from "#schema/network.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testApi } from "./testApi.ts";

const { graph, ask, refusal } = await testApi();
const post = (id, hours, author, text, more = {}) => ({
  id,
  createdAt: hour(hours),
  author,
  text,
  lang: "en",
  ...more,
});
const workspace = await new ScriptedWorkspace(graph).feed([
  post("a", 0, "Ana", "A fire in Houston, says Maria Lopez #Port_Fire", { group: 1, authorLocation: "Lyon" }),
  post("b", 0.1, "ana", "Smoke over Houston #portfire cc @Radio", { group: 1, authorLocation: "Lyon" }),
  post("c", 0.2, "bob", "@ana is it spreading?", { group: 1, replyTo: "a" }),
  post("d", 0.3, "cy", "So much smoke", { group: 1, quoteOf: "b" }),
  ...lines("crowd", 12, 2, "The port is burning #PortFire", { group: 2 }),
  post("e", 4, "bob", "One fire after all", { group: 2, join: [1, 2] }),
  post("f", 5, "ana", "Dockers walk out #strike", { group: 3 }),
  post("g", 6, "ana", "Lunch #strike"),
]);
const fire = await workspace.idAround("a");

const NEIGHBOURS = `query($workspace: String!, $kind: NodeKind!, $id: ID!, $of: NodeKind!, $first: Int! = 100, $asOf: DateTime) {
  networkNode(workspace: $workspace, kind: $kind, id: $id, asOf: $asOf) {
    id name messageCount neighbours(kind: $of, first: $first) { totalCount nodes { kind id name messageCount } }
  }
}`;
const node = async (kind, id, of = "EVENT", more = {}) =>
  (await ask(NEIGHBOURS, { workspace: workspace.name, kind, id, of, ...more })).networkNode;
const ties = async (...input) =>
  (await node(...input)).neighbours.nodes.map(({ name, messageCount }) => [name, messageCount]);

test("an event's neighbours are what its messages hold, with those of the events that merged into it", async () => {
  expect(await ties("EVENT", fire, "HASHTAG")).toEqual([["PortFire", 14]]);
  expect(await ties("EVENT", fire, "PLACE")).toEqual([["Houston", 2]]);
  expect(await ties("EVENT", fire, "ENTITY")).toContainEqual(["Maria Lopez", 1]);
});

test("a hub is capped to its strongest neighbours, and says how many it has", async () => {
  const { messageCount, neighbours } = await node("EVENT", fire, "ACCOUNT", { first: 2 });
  expect([messageCount, neighbours.totalCount]).toEqual([17, 15]);
  expect(neighbours.nodes.map(({ id }) => id)).toEqual(["ana", "bob"]);
  const variables = { workspace: workspace.name, kind: "EVENT", id: fire, of: "ACCOUNT", first: 5001 };
  expect((await refusal(NEIGHBOURS, variables)).message).toBe('"first" must be from 0 to 5000.');
});

test("accounts are tied by mentions, replies and quotes, once for each message, and to where they post from", async () => {
  expect(await ties("ACCOUNT", "ana", "ACCOUNT")).toEqual([
    ["bob", 1],
    ["cy", 1],
    ["Radio", 1],
  ]);
  expect(await ties("ACCOUNT", "ana", "PLACE")).toEqual([["Lyon", 2]]);
});

test("every tie has the same weight from its other end", async () => {
  const kinds = NODE_KINDS.map((kind) => kind.toUpperCase());
  for (const [kind, id] of [
    ["EVENT", fire],
    ["ACCOUNT", "ana"],
    ["HASHTAG", "portfire"],
  ]) {
    for (const of of kinds) {
      for (const other of (await node(kind, id, of, { first: 2 })).neighbours.nodes) {
        expect((await node(of, other.id, kind)).neighbours.nodes, `${id} and ${other.id}`).toContainEqual(
          expect.objectContaining({ id, messageCount: other.messageCount }),
        );
      }
    }
  }
});

test("asOf shows the ties and the nodes of then", async () => {
  const asOf = new Date(hour(3)).toISOString();
  expect((await ties("HASHTAG", "portfire", "EVENT", { asOf })).map(([, count]) => count)).toEqual([12, 2]);
  expect(await node("HASHTAG", "strike", "EVENT", { asOf })).toBeNull();
});

test("a node is found by any spelling, and an event by the id that it had before a merge", async () => {
  expect(await node("ACCOUNT", "@ANA")).toMatchObject({ id: "ana", messageCount: 4 });
  expect(await node("HASHTAG", "#Port_Fire")).toMatchObject({ id: "portfire" });
  expect(await node("ENTITY", "María López")).toMatchObject({ name: "Maria Lopez" });
  expect(await node("EVENT", (await workspace.around("a", { asOf: hour(3) })).id)).toMatchObject({
    id: fire,
  });
  expect(await node("ACCOUNT", "nobody")).toBeNull();
});

test("a search by name finds nodes of each kind, or of one after its sign", async () => {
  const found = async (name) =>
    (
      await ask(
        "query($workspace: String!, $name: String!) { networkNodes(workspace: $workspace, name: $name) { kind } }",
        {
          workspace: workspace.name,
          name,
        },
      )
    ).networkNodes.map(({ kind }) => kind);
  expect(await found("houst")).toEqual(["EVENT", "ENTITY", "PLACE"]);
  expect(await found("#port")).toEqual(["HASHTAG"]);
  expect(await found("@crowd")).toEqual(Array(5).fill("ACCOUNT"));
  expect(await found("*")).toEqual([]);
});

const MESSAGES = `query($workspace: String!, $kind: NodeKind!, $id: ID!, $event: ID, $filter: MessageFilter, $after: String, $asOf: DateTime) {
  networkNode(workspace: $workspace, kind: $kind, id: $id, asOf: $asOf) {
    messages(first: 3, event: $event, filter: $filter, after: $after) { totalCount nodes { id } pageInfo { endCursor } }
  }
}`;
const messages = async (kind, id, more = {}) =>
  (await ask(MESSAGES, { workspace: workspace.name, kind, id, ...more })).networkNode.messages;
const messageIds = async (...input) => (await messages(...input)).nodes.map(({ id }) => id);

test("every kind of node leads to its messages", async () => {
  const [houston] = (await node("EVENT", fire, "PLACE")).neighbours.nodes;
  expect(await messageIds("PLACE", houston.id)).toEqual(["a", "b"]);
  expect(await messageIds("ENTITY", "Maria Lopez")).toEqual(["a"]);
  expect(await messageIds("HASHTAG", "strike")).toEqual(["f", "g"]);
  expect((await messages("EVENT", fire)).totalCount).toBe(17);
  const { totalCount, pageInfo } = await messages("ACCOUNT", "ana");
  expect([totalCount, await messageIds("ACCOUNT", "ana", { after: pageInfo.endCursor })]).toEqual([4, ["g"]]);
});

test("a node's messages narrow to an event, a filter and a moment", async () => {
  const at = new Date(hour(5.5)).toISOString();
  expect(await messageIds("ACCOUNT", "ana", { event: fire })).toEqual(["a", "b"]);
  expect((await messages("HASHTAG", "portfire", { event: fire })).totalCount).toBe(14);
  expect(await messageIds("ACCOUNT", "ana", { event: "unknown" })).toEqual([]);
  expect(await messageIds("HASHTAG", "strike", { filter: { from: at } })).toEqual(["g"]);
  expect(await messageIds("HASHTAG", "strike", { asOf: at })).toEqual(["f"]);
});

test("a node takes the commonest spelling among the messages of the moment", async () => {
  expect((await node("HASHTAG", "portfire")).name).toBe("PortFire");
  expect((await node("ACCOUNT", "ANA")).name).toBe("ana");
  const asOf = new Date(hour(1)).toISOString();
  expect((await node("HASHTAG", "portfire", "EVENT", { asOf })).name).toBe("Port_Fire");
});

test("a dismissed event is nobody's neighbour", async () => {
  expect(await ties("HASHTAG", "strike")).toHaveLength(1);
  await workspace.correct({ kind: "dismiss", eventId: await workspace.idAround("f") });
  expect(await ties("HASHTAG", "strike")).toEqual([]);
});

test("a verdict goes with an event wherever the network names it", async () => {
  await workspace.correct({ kind: "verdict", eventId: fire, verdict: "false", note: null });
  const scope = `workspace: "${workspace.name}"`;
  const { event, tag, found } = await ask(`{
    event: networkNode(${scope}, kind: EVENT, id: "${fire}") { verdict }
    tag: networkNode(${scope}, kind: HASHTAG, id: "portfire") { verdict neighbours(kind: EVENT) { nodes { verdict } } }
    found: networkNodes(${scope}, name: "burning") { kind verdict }
  }`);
  expect(event.verdict).toBe("FALSE");
  expect(tag).toEqual({ verdict: null, neighbours: { nodes: [{ verdict: "FALSE" }] } });
  expect(found).toContainEqual({ kind: "EVENT", verdict: "FALSE" });
});
