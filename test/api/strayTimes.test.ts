import { expect, test } from "vitest";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { pushMessages } from "#pipeline/sources/push.ts";
import { detected, SAMPLE } from "./detected.ts";
import { testApi } from "./testApi.ts";

const { graph, ask } = await testApi();
const HOUR = 3_600_000;
const MORNING = SAMPLE.filter(({ createdAt }) => createdAt < "2025-03-10T13:00:00Z");

const TIMES = `
  query ($workspace: String!) {
    workspace(name: $workspace) { firstMessageAt lastMessageAt }
    events(workspace: $workspace, first: 100) { nodes {
      id status burst startedAt lastMessageAt
      languages { language lagSeconds firstMessage { id } }
      volume { intervalMinutes buckets { start messageCount } }
      activity { hours counts }
      stages { start newKeywords }
      evolution { kind from { start } to { start } }
    } }
  }`;
const MESSAGE = `query ($workspace: String!, $id: ID!) {
  message(workspace: $workspace, id: $id) { createdAt event { id } }
}`;

test("strays that are imported or pushed join an event, keep their times, and move nothing", async () => {
  const workspace = await detected(graph, MORNING);
  const before = await ask(TIMES, { workspace });
  const [event] = before.events.nodes;
  expect(event.status).not.toBe("ENDED");
  const { text, lang } = MORNING.find(({ id }) => id === event.languages[0].firstMessage.id);
  const times = [
    Date.parse(before.workspace.lastMessageAt) + 23 * HOUR,
    Date.UTC(1970, 0, 2),
    Date.now() + 23 * HOUR,
    Date.UTC(2006, 2, 21),
  ];
  for (const [index, createdAt] of times.entries()) {
    const stray = { id: `stray${index}`, text, lang, createdAt };
    if (index < 2) {
      await detected(graph, [{ ...stray, createdAt: new Date(createdAt).toISOString() }], { workspace });
    } else {
      await pushMessages(graph, workspace, { messages: [stray], deletions: [] });
      await detectInWorkspace(graph, workspace);
    }
    const { message } = await ask(MESSAGE, { workspace, id: stray.id });
    expect([Date.parse(message.createdAt), message.event?.id]).toEqual([createdAt, event.id]);
    expect.soft(await ask(TIMES, { workspace })).toEqual(before);
  }
});
