import { describe, expect, test } from "vitest";
import { startApi } from "#apps/api/server.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import { markAlertsRead } from "#graph/watchlists/alerts.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { detected, SAMPLE } from "./detected.ts";
import { openSocket } from "./openSocket.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask, refusal } = await testApi();
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const flood = lines("flood", 6, 0, "Flooding closes the old bridge", { group: 1 });
const dam = lines("dam", 8, 1, "The dam gives way and floods the valley", { group: 2 });
const strike = lines("strike", 5, 2, "Dockers go on strike", { group: 3 });
const fed = (...pieces) => new ScriptedWorkspace(graph).feed(...pieces);

const CHANGE = "cursor number kind eventId otherEventId";
const CHANGES = `query ($workspace: String!, $after: String, $feed: Feed! = EVENTS) {
  changes(workspace: $workspace, feed: $feed, after: $after, first: 3) { nodes { ${CHANGE} } pageInfo { endCursor hasNextPage } } }`;
const endOf = async (name) =>
  (await ask(`{ workspace(name: "${name}") { changeCursor } }`)).workspace.changeCursor;

async function feedOf(workspace, after = null, feed = "EVENTS") {
  const { nodes, pageInfo } = (await ask(CHANGES, { workspace, after, feed })).changes;
  return pageInfo.hasNextPage ? [...nodes, ...(await feedOf(workspace, pageInfo.endCursor, feed))] : nodes;
}

describe("the change feed", () => {
  test("has no gap, and whoever applies it ends with the events that are listed", async () => {
    const workspace = await detected(graph, SAMPLE.slice(0, 150));
    await detected(graph, SAMPLE.slice(150), { workspace });
    const feed = await feedOf(workspace);
    expect(feed.map(({ number }) => number)).toEqual(feed.map((_, index) => index + 1));
    expect(feed.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["CREATED", "UPDATED", "SPLIT", "MERGED"]),
    );
    const held = new Set();
    for (const { kind, eventId } of feed) {
      if (kind === "CREATED" || kind === "UPDATED") held.add(eventId);
      if (kind === "MERGED" || kind === "REMOVED") held.delete(eventId);
    }
    const { events } = await ask(`{ events(workspace: "${workspace}") { nodes { id substories { id } } } }`);
    expect(held).toEqual(
      new Set(events.nodes.flatMap(({ id, substories }) => [id, ...substories.map((each) => each.id)])),
    );
  });

  test("tells of corrections, and of a new run only once it is the active one", async () => {
    const workspace = await fed(flood, dam, strike);
    const after = await endOf(workspace.name);
    const [floodId, damId, strikeId] = await Promise.all(
      ["flood0", "dam0", "strike0"].map((id) => workspace.idAround(id)),
    );
    await workspace.correct({ kind: "merge", eventId: floodId, intoEventId: damId });
    await workspace.correct({ kind: "dismiss", eventId: strikeId });
    await workspace.regroup(workspace.script);
    const feed = await feedOf(workspace.name, after);
    expect(feed.filter(({ kind }) => kind !== "UPDATED")).toMatchObject([
      { kind: "MERGED", eventId: floodId, otherEventId: damId },
      { kind: "REMOVED", eventId: strikeId },
      { kind: "RESET", eventId: null },
    ]);
    const { cursor } = feed.at(-1);
    expect((await ask(CHANGES, { workspace: workspace.name, after: cursor })).changes).toEqual({
      nodes: [],
      pageInfo: { endCursor: cursor, hasNextPage: false },
    });
  });

  test("has a story only while it is a sub-story, and all stories are in a feed of their own", async () => {
    const workspace = await fed([
      ...lines("smoke", 12, 0, "Smoke closes the airport", { group: 1, subgroup: 1 }),
      ...lines("ferry", 2, 0.1, "Ferries are halted", { group: 1, subgroup: 2 }),
    ]);
    const [smoke, ferry] = await Promise.all(
      ["smoke0", "ferry0"].map(async (id) => (await workspace.around(id, { substory: true })).id),
    );
    const event = await workspace.idAround("smoke0");
    const told = async (feed) =>
      (await feedOf(workspace.name, null, feed)).map(({ number, kind, eventId }) => [number, kind, eventId]);
    expect(await told("EVENTS")).toEqual([[1, "CREATED", event]]);
    // The event grows large enough to have sub-stories, while neither story changes.
    await workspace.feed(lines("fire", 20, 0.2, "Fire at the refinery", { group: 1 }));
    await workspace.correct({ kind: "dismiss", eventId: smoke });
    expect((await told("EVENTS")).slice(1)).toEqual([
      [2, "UPDATED", event],
      [3, "CREATED", smoke],
      [4, "REMOVED", smoke],
    ]);
    expect(await told("STORIES")).toEqual([
      [1, "CREATED", smoke],
      [2, "CREATED", ferry],
      [3, "REMOVED", smoke],
    ]);
    const after = await endOf(workspace.name);
    expect((await refusal(CHANGES, { workspace: workspace.name, after, feed: "STORIES" })).message).toContain(
      "another feed",
    );
  });

  test("says so when the workspace is emptied, and refuses the cursor of a deleted one", async () => {
    const workspace = await fed(flood);
    const after = await endOf(workspace.name);
    await ask(`mutation { emptyWorkspace(name: "${workspace.name}") { name } }`);
    expect(await feedOf(workspace.name, after)).toMatchObject([{ kind: "RESET" }]);
    expect(await feedOf(workspace.name, null, "STORIES")).toMatchObject([{ kind: "RESET" }]);
    await ask(`mutation { deleteWorkspace(name: "${workspace.name}") }`);
    await workspace.feed(dam, strike);
    expect((await refusal(CHANGES, { workspace: workspace.name, after })).message).toContain(
      "deleted or restored",
    );
  });
});

describe("a subscription", () => {
  test("to events goes on from its cursor on a server that was started since, and misses nothing", async () => {
    const workspace = await fed(flood);
    const query = `subscription ($after: String) { eventChanged(workspace: "${workspace.name}", after: $after) { ${CHANGE} } }`;
    const start = await endOf(workspace.name);
    const first = await startApi({ graph, port: 0, adminToken: ADMIN_TOKEN });
    const before = openSocket(first.origin).follow(query, { after: start });
    await workspace.feed(dam);
    await eventually(() => before.received.length).toBeGreaterThan(0);
    await first.close();
    await before.ended;
    await workspace.feed(strike);
    const since = openSocket(origin).follow(query, { after: before.received.at(-1).cursor });
    await eventually(() => [...before.received, ...since.received]).toEqual(
      await feedOf(workspace.name, start),
    );
    expect(since.received).toContainEqual(
      expect.objectContaining({ eventId: await workspace.idAround("strike0") }),
    );
  });

  test("to alerts gives those from now on, each with its event as it is then", async () => {
    const workspace = await fed(flood);
    await ask(`mutation { createWatchlist(workspace: "${workspace.name}", input: {minMessages: 1}) { id } }`);
    const query = `subscription ($after: String) {
      alertRaised(workspace: "${workspace.name}", after: $after) { cursor number event { messageCount } } }`;
    const socket = openSocket(origin);
    const { received } = socket.follow(query);
    await socket.follow(`{ alerts(workspace: "${workspace.name}") { totalCount nodes { event { id } } } }`)
      .ended;
    await workspace.feed(dam, strike);
    await eventually(() => received).toMatchObject([
      { number: 2, event: { messageCount: 8 } },
      { number: 3, event: { messageCount: 5 } },
    ]);
    const resumed = socket.follow(query, { after: received[0].cursor });
    await eventually(() => resumed.received).toEqual([received[1]]);
    await ask(
      `mutation { deleteWorkspace(name: "${workspace.name}") createWorkspace(name: "${workspace.name}") { name } }`,
    );
    expect((await socket.follow(query, { after: received[0].cursor }).ended)[0].message).toContain(
      "deleted or restored",
    );
  });

  test("to a workspace gives its revisions, and then each change in just the part that it touches", async () => {
    const workspace = await fed(flood);
    const { name } = workspace;
    const { received } = openSocket(origin).follow(
      `subscription { workspaceChanged(workspace: "${name}") { content alerts jobs sources } }`,
    );
    const { revision } = (await ask(`{ workspace(name: "${name}") { revision } }`)).workspace;
    await eventually(() => received).toMatchObject([{ content: revision }]);
    const expectChange = async (part, change) => {
      const before = received.at(-1);
      await change();
      await eventually(() =>
        Object.keys(before).filter((key) => received.at(-1)[key] !== before[key]),
      ).toEqual([part]);
    };
    await expectChange("alerts", () =>
      ask(`mutation { createWatchlist(workspace: "${name}", input: {minMessages: 1}) { id } }`),
    );
    await expectChange("alerts", () => markAlertsRead(graph, name, "reader", { from: 1, through: 1 }));
    await expectChange("jobs", () => submitJob(graph, { kind: "train", workspace: name, title: "Train" }));
    await expectChange("content", () => workspace.import(dam));
  });

  test("to a job follows it to its end, and one to a workspace's jobs sees it too", async () => {
    const workspace = await detected(graph, SAMPLE.slice(0, 30));
    const { id } = (await ask(`mutation { startDetection(workspace: "${workspace}") { id } }`))
      .startDetection;
    const socket = openSocket(origin);
    const [one, all] = [`id: "${id}"`, `workspace: "${workspace}"`].map((args) =>
      socket.follow(`subscription { jobChanged(${args}) { id status } }`),
    );
    for (const { received } of [one, all])
      await eventually(() => received).toEqual([{ id, status: "QUEUED" }]);
    await runQueuedJobs(graph, workspace);
    expect(await one.ended).toBeNull();
    for (const { received } of [one, all])
      await eventually(() => received.at(-1)).toEqual({ id, status: "SUCCEEDED" });
  });

  test.each([
    ['eventChanged(workspace: "nowhere") { kind }', "There is no workspace"],
    ['workspaceChanged(workspace: "nowhere") { content }', "There is no workspace"],
    ['eventChanged(after: "nonsense") { kind }', '"after" must be'],
    ['jobChanged(id: "nothing") { id }', "There is no job"],
  ])("%s is told what is wrong", async (field, message) => {
    expect(await openSocket(origin).follow(`subscription { ${field} }`).ended).toMatchObject([
      { message: expect.stringContaining(message), extensions: { code: "BAD_USER_INPUT" } },
    ]);
  });
});
