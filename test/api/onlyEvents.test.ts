import { describe, expect, test } from "vitest";
import { resetWorkspace } from "#graph/emptying.ts";
import { createRun, ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { discardCache, readState } from "#graph/runs/savedState.ts";
import { readWorkspaceProperty, writeWorkspaceProperties } from "#graph/workspaces.ts";
import type { RunState } from "#ml/step.ts";
import { LARGE_WINDOW } from "#pipeline/detect/runState.ts";
import { writeRun } from "#pipeline/detect/writer.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { detected } from "./detected.ts";
import { testApi } from "./testApi.ts";

const { graph, ask } = await testApi();

const at = (day: number, minute = 0) => new Date(Date.UTC(2025, 2, day, 7, minute)).toISOString();
const say = (id: string, day: number, text: string, fields = {}) => ({
  id,
  author: `${id}_author`,
  createdAt: at(day, 1),
  text,
  ...fields,
});
const story = (name: string, day: number, text: string) =>
  Array.from({ length: 12 }, (_, index) =>
    say(`${name}${index}`, day, `${text} report ${index} #${name}`, { createdAt: at(day, index) }),
  );
const idsOf = (messages: { id: string }[]) => messages.map(({ id }) => id).sort();

describe("a workspace that stores only events", async () => {
  const older = say("older", 1, "My tomatoes are finally ripe");
  const workspace = await detected(graph, [older]);
  const glacier = story("glacier", 2, "The Aletsch glacier collapses near Blatten");
  const harbour = story("harbour", 9, "Fire breaks out in the harbour of Marseille");
  const early = say("early", 9, "A ferry sinks off Zanzibar #ferry");
  const late = say("late", 2, "Knitting a scarf for grandma");
  const quoting = say("quoting", 9, "Somebody please explain trombones", { quoteOf: "quoted" });
  const spared = [
    say("quoted", 2, "Brass bands rehearse on Tuesdays"),
    say("urgent", 2, "Please help, we are trapped on the roof, my father is injured and needs rescue now"),
  ];
  const chatter = [
    say("lunch", 2, "Zugzwang sandwiches again #lunchtime"),
    say("answer", 2, "Yummy", { replyTo: "lunch" }),
    say("stray", 2, "Indeed so", { replyTo: "unknown" }),
  ];

  const set = (isOn: boolean) =>
    ask(
      `mutation { setStoresOnlyEvents(workspace: "${workspace}", storesOnlyEvents: ${isOn}) { storesOnlyEvents } }`,
    );
  const take = async (messages: object[]) => {
    await writeWorkspaceProperties(graph, workspace, { chatterTurnAt: 0 });
    await detected(graph, messages, { workspace });
  };
  const work = () => runQueuedJobs(graph, workspace);
  const readNodeIds = async () =>
    idsOf(
      await graph.read(
        "MATCH (m:Message|Absent) WHERE m.key STARTS WITH $workspace + '/' RETURN m.id AS id",
        { workspace },
      ),
    );
  const readEvents = async (args = "") =>
    (
      await ask(
        `{ events(workspace: "${workspace}", orderBy: NEWEST ${args}) { nodes { id messageCount messages { nodes { id } } } } }`,
      )
    ).events.nodes;

  test("deletes the chatter that has left the window, with its accounts and hashtags, and no event's past", async () => {
    expect(
      (await ask(`{ workspace(name: "${workspace}") { storesOnlyEvents } }`)).workspace.storesOnlyEvents,
    ).toBe(false);
    await set(true);
    await take([...glacier, ...chatter, ...spared]);
    await work();
    expect(await readNodeIds()).toContain("lunch");
    const past = await readEvents(`asOf: "${at(2, 8)}"`);
    expect(past).toHaveLength(1);

    await detected(graph, [...harbour, early, quoting], { workspace });
    await take([late]);
    await work();
    const left = [older, ...glacier, ...spared, ...harbour, early, quoting, late];
    expect(await readNodeIds()).toEqual(idsOf(left));
    expect(await readWorkspaceProperty(graph, workspace, "messageCount")).toBe(left.length);
    expect(
      await graph.read(
        "MATCH (hub:User|Hashtag {workspace: $workspace}) WHERE hub.name CONTAINS 'lunch' RETURN 1",
        { workspace },
      ),
    ).toEqual([]);
    expect(await readEvents(`asOf: "${at(2, 8)}"`)).toEqual(past);
  });

  test("still has a message whose event comes later, also once its state is lost", async () => {
    await discardCache(graph, (await ensureActiveRun(graph, workspace)).id);
    await take(story("ferry", 9, "A ferry sinks off Zanzibar"));
    await work();
    const ferry = (await readEvents()).find(({ messages }) => idsOf(messages.nodes).includes("ferry0"));
    expect([ferry.messageCount, idsOf(ferry.messages.nodes)]).toEqual([
      13,
      expect.arrayContaining(["early"]),
    ]);
  });

  test("waits while another run is being written, and then takes what was spared for a deleted message's sake", async () => {
    await take(story("quake", 20, "An earthquake shakes the old town of Zagreb"));
    const other = await graph.transaction((transaction) =>
      createRun(transaction, workspace, DEFAULT_RUN_SETTINGS),
    );
    await writeRun(graph, other, {}, work);
    expect(await readNodeIds()).toEqual(expect.arrayContaining(["quoted", "quoting"]));
    await take([say("next", 20, "Goodnight all")]);
    await work();
    expect((await readNodeIds()).filter((id) => !/\d/.test(id))).toEqual([
      "early",
      "next",
      "older",
      "urgent",
    ]);
  });

  test("goes on after it has been emptied, and stops at once when it is told to keep all", async () => {
    await resetWorkspace(graph, workspace);
    await take([older, ...harbour]);
    await work();
    expect(await readNodeIds()).toEqual(idsOf(harbour));
    await take([say("kept", 10, "Goodnight all"), ...story("quake", 20, "An earthquake shakes Zagreb")]);
    await set(false);
    await work();
    expect(await readNodeIds()).toContain("kept");
  });

  test("spares a message that an alert shows, and one that is labelled with a known event", async () => {
    await resetWorkspace(graph, workspace);
    await set(true);
    await ask(
      `mutation { createWatchlist(workspace: "${workspace}", input: {triggers: [URGENT], query: "insulin", minUrgency: 0}) { id } }`,
    );
    await take([
      say("alerted", 2, "Insulin is cheaper at the corner shop"),
      say("labelled", 2, "Smells odd around here", { label: "gas leak" }),
      say("known", 2, "Goodnight all", { label: null }),
    ]);
    await take(harbour);
    await work();
    expect((await readNodeIds()).filter((id) => !/\d/.test(id))).toEqual(["alerted", "labelled"]);
  });

  test("leaves no deleted chatter in the saved state, where its author's own deletion would not reach it", async () => {
    const crowd = Array.from({ length: LARGE_WINDOW + 1 }, (_, index) => say(`crowd${index}`, 22, "Hello"));
    await take([say("private", 20, "My tomatoes are finally ripe"), ...crowd]);
    await work();
    await take(story("flood", 24, "The Elbe floods the centre of Dresden"));
    await work();
    expect(await readNodeIds()).not.toContain("private");
    const saved = await readState<RunState>(graph, (await ensureActiveRun(graph, workspace)).id);
    expect(saved?.tracker.windowById.has("private")).toBe(false);
  });
});
