import { describe, expect, test } from "vitest";
import type { Graph } from "#graph/connection/graph.ts";
import { emptyWorkspace } from "#graph/emptying.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { releaseHeldIn } from "#pipeline/watch/liveWatch.ts";
import { previewWatchlist } from "#pipeline/watch/preview.ts";
import { tidyWatchlist } from "#pipeline/watch/watchlists.ts";
import { hour, type Line, lines, scriptedDetector } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testApi } from "./testApi.ts";
import { WorkspaceClient } from "./workspaceClient.ts";

const api = await testApi();
const { graph, ask } = api;

const FINDINGS = "findingCount findings { trigger at headline what message { id } event { id } }";
const watch = async ({ name }, input) =>
  (
    await ask(
      "mutation($name: String!, $input: WatchlistInput!) { createWatchlist(workspace: $name, input: $input) { id } }",
      { name, input },
    )
  ).createWatchlist.id;
const alerts = async ({ name }, variables = {}) =>
  (
    await ask(
      `query($name: String!, $watchlist: ID, $asOf: DateTime) {
        alerts(workspace: $name, watchlist: $watchlist, asOf: $asOf, orderBy: OLDEST) { nodes { ${FINDINGS} } }
      }`,
      { name, ...variables },
    )
  ).alerts.nodes;
const preview = async ({ name }, input, period = {}) =>
  (
    await ask(
      `query($name: String!, $input: WatchlistInput!, $from: DateTime, $until: DateTime) {
        previewWatchlist(workspace: $name, input: $input, from: $from, until: $until) { alerts { at ${FINDINGS} } }
      }`,
      { name, input, ...period },
    )
  ).previewWatchlist.alerts;
const brief = (list) =>
  list.map(({ findings }) => findings.map(({ headline, message }) => `${headline}: ${message?.id}`));
const iso = (hours: number) => new Date(hour(hours)).toISOString();
/** Sends what is held, as the server would once its time had come. */
const wait = ({ name }, hours = 1) => releaseHeldIn(graph, name, Date.now() + hours * 3_600_000);

/** A workspace that has one early message, so that it exists. */
const begin = () => new ScriptedWorkspace(graph).feed(lines("hello", 1, -0.1, "Good morning"));
const worded = (name: string, hours: number, texts: string[], cues: Partial<Line> = {}): Line[] =>
  lines(name, texts.length, hours, "", cues).map((line, index) => ({ ...line, text: texts[index] }));

const blast = lines("blast", 8, 0, "Explosion hits a refinery in Houston, police say", {
  group: 1,
  subgroup: 1,
});
const twoDead = worded(
  "two",
  0.5,
  [
    "Police say 2 people were killed in the Houston refinery explosion",
    "Officials confirm 2 dead at the refinery",
    "Refinery blast kills 2 workers, the mayor says",
  ],
  { group: 1, subgroup: 2 },
);
const fiveDead = worded(
  "five",
  1,
  [
    "Refinery death toll rises to 5, police say",
    "5 people killed in the blast, officials say",
    "Mayor says 5 dead after the explosion",
    "Explosion has killed 5 workers, firefighters say",
  ],
  { group: 1, subgroup: 2 },
);
const rush = lines("rush", 40, 2.5, "Second explosion reported at the refinery, firefighters say", {
  group: 1,
  subgroup: 3,
});
const HELP =
  "Please help, two children are trapped on the roof at 4 Mill Lane and the water is rising, we need rescue now";
const calls = worded("call", 3, [HELP, `Pls RT ${HELP}`, `RT @ana: ${HELP.slice(0, 80)}…`]);
const CRISIS = [blast, twoDead, fiveDead, rush, calls];

describe("through a crisis", async () => {
  const INPUTS = {
    event: { triggers: ["NEW_EVENT"], query: "killed" },
    story: { triggers: ["NEW_STORY"], query: "dead, killed, kills" },
    toll: { triggers: ["TOLL"], place: "US.TX" },
    there: { triggers: ["NEW_STORY"], query: "second", place: "US.TX" },
    surge: { triggers: ["SURGE"], eventTypes: ["EXPLOSION"] },
    forecast: { triggers: ["FORECAST"], minForecast: 25 },
    urgent: { triggers: ["URGENT"], query: "trapped" },
    elsewhere: { triggers: ["NEW_EVENT", "NEW_STORY", "SURGE", "TOLL", "URGENT"], place: "FR" },
    sport: { eventTypes: ["SPORT"] },
    large: { triggers: ["NEW_EVENT"], query: "Houston", minMessages: 50 },
  };
  const workspace = await begin();
  const ids: Record<string, string> = {};
  for (const [name, input] of Object.entries(INPUTS))
    ids[name] = await watch(workspace, { ...input, alertsPerHour: 3600 });
  await workspace.feed(...CRISIS);

  test.each([
    ["event", [["New event: two0"]]],
    ["story", [["New story: two0"]]],
    ["toll", [["Reported toll: 2 dead: two0"], ["Reported toll: 5 dead, up from 2: five0"]]],
    ["there", [["New story: rush0"]]],
    ["surge", [["Surge: 40 messages in ten minutes, up from almost none: rush39"]]],
    ["forecast", [[expect.stringMatching(/^Forecast: \d+ more messages in three hours \(\d+ to \d+\)/)]]],
    ["urgent", [[expect.stringMatching(/ message: call0$/)]]],
    ["elsewhere", []],
    ["sport", []],
    ["large", [["New event: blast0"]]],
  ])("the watchlist %s fires as it should, and its preview shows the same", async (name, expected) => {
    const sent = await alerts(workspace, { watchlist: ids[name] });
    expect(brief(sent)).toEqual(expected);
    const previewed = await preview(workspace, { ...INPUTS[name], alertsPerHour: 3600 });
    expect(brief(previewed)).toEqual(brief(sent));
    expect(previewed.map(({ at }) => at)).toEqual(sent.map(({ findings }) => findings[0].at));
  });

  test("a past moment has only the alerts that had been raised by then", async () => {
    expect(brief(await alerts(workspace, { watchlist: ids.toll, asOf: iso(0.9) }))).toEqual([
      ["Reported toll: 2 dead: two0"],
    ]);
  });

  test("a preview of a period knows the toll from before it, and nothing from after it", async () => {
    const input = { triggers: ["TOLL"] };
    expect(brief(await preview(workspace, input, { from: iso(0.9) }))).toEqual([
      ["Reported toll: 5 dead, up from 2: five0"],
    ]);
    expect(brief(await preview(workspace, input, { until: iso(0.9) }))).toEqual([
      ["Reported toll: 2 dead: two0"],
    ]);
  });

  test("a preview goes through only the latest messages of a large store, and says so", async () => {
    const watchlist = { id: "", ...tidyWatchlist({ triggers: ["toll"] }) };
    const cut = await previewWatchlist(graph, await workspace.scope(), watchlist, {}, 43);
    expect(cut).toEqual({
      from: hour(2.5),
      until: hour(3) + 2000,
      messageCount: 43,
      isCut: true,
      alerts: [],
    });
  });

  test("a plain watchlist's preview tells when its event came to match", async () => {
    expect(await preview(workspace, { keywords: ["killed"], minMessages: 12 })).toMatchObject([
      { at: new Date(hour(1) + 3000).toISOString(), findings: [{ message: { id: "two0" } }] },
    ]);
  });

  test("a new watchlist sends nothing of the past, and after a re-detection none repeats itself", async () => {
    const before = brief(await alerts(workspace));
    await watch(workspace, { triggers: ["TOLL", "SURGE"] });
    await workspace.regroup(workspace.script);
    await workspace.feed(
      worded("again", 3.2, ["Police say 5 killed in the Houston explosion"], { group: 1, subgroup: 2 }),
    );
    await wait(workspace);
    expect(brief(await alerts(workspace))).toEqual(before);
  });
});

test("an old file gives one alert, and neither a second import nor a file that is older than the stream gives any", async () => {
  const workspace = await begin();
  await watch(workspace, { triggers: ["NEW_EVENT", "NEW_STORY", "TOLL"] });
  await workspace.feed(CRISIS.flat());
  const sent = brief(await alerts(workspace));
  expect(sent).toEqual([
    ["Reported toll: 5 dead: five0", "New event: blast0", "New story: rush0", "New story: two0"],
  ]);
  await workspace.feed(
    CRISIS.flat(),
    lines("old", 8, -100, "Floods close the bridges in Lyon", { group: 2 }),
  );
  await wait(workspace);
  expect(brief(await alerts(workspace))).toEqual(sent);
});

test("what follows the first alert is held, and goes out together in silence, without what was dismissed", async () => {
  const workspace = await begin();
  await watch(workspace, { triggers: ["NEW_EVENT"] });
  const events = [1, 2, 3, 4].map((group) =>
    lines(`event${group}_`, 2 + group, group / 100, "A bridge is closed", { group }),
  );
  await workspace.feed(events[0], events.slice(1).flat());
  const readHeld = async () =>
    (
      await ask("query($name: String!) { watchlists(workspace: $name) { held { count } } }", {
        name: workspace.name,
      })
    ).watchlists[0].held;
  await wait(workspace, 0);
  expect([brief(await alerts(workspace)), await readHeld()]).toEqual([
    [["New event: event1_0"]],
    { count: 3 },
  ]);
  await workspace.correct({ kind: "dismiss", eventId: await workspace.idAround("event3_0") });
  await wait(workspace);
  expect([brief(await alerts(workspace))[1], await readHeld()]).toEqual([
    ["New event: event4_0", "New event: event2_0"],
    null,
  ]);

  await workspace.feed(lines("both", 1, 0.1, "Both bridges are closed", { group: 4, join: [1, 4] }));
  await wait(workspace, 2);
  expect(await alerts(workspace)).toHaveLength(2);
});

test("a crash before an alert is committed loses nothing, and doubles nothing", async () => {
  const workspace = await begin();
  await watch(workspace, { triggers: ["NEW_EVENT"] });
  await workspace.import(blast);
  const crashing: Graph = {
    ...graph,
    transaction: (work) =>
      graph.transaction(({ read, write }) =>
        work({
          read,
          write: (cypher, parameters) =>
            cypher.includes("watchlist.memory =")
              ? Promise.reject(new Error("Killed"))
              : write(cypher, parameters),
        }),
      ),
  };
  const detector = scriptedDetector(workspace.script);
  await expect(detectInWorkspace(crashing, workspace.name, { detector })).rejects.toThrow("Killed");
  expect(await alerts(workspace)).toEqual([]);
  await Promise.all([workspace.detect(), workspace.detect()]);
  await wait(workspace);
  expect(brief(await alerts(workspace))).toEqual([["New event: blast0"]]);

  await emptyWorkspace(graph, workspace.name);
  workspace.script.length = 0;
  await workspace.feed(blast);
  expect(brief(await alerts(workspace))).toEqual([["New event: blast0"]]);
});

test("spam raises no alert", async () => {
  const workspace = await begin();
  await watch(workspace, {
    triggers: ["NEW_EVENT", "NEW_STORY", "SURGE", "FORECAST", "URGENT"],
    minForecast: 1,
  });
  const adverts = lines("ad", 30, 0, "Retweet to win cheap sunglasses #flood", { group: 1, subgroup: 1 });
  await workspace.feed(adverts.map((line, index) => ({ ...line, author: `shop${index % 2}` })));
  expect(await alerts(workspace)).toEqual([]);
});

test("a deleted call is not sent, and one whose author is erased leaves no word in its alert or in the store", async () => {
  const workspace = new WorkspaceClient(api);
  const call = (author: string, street: string, hours: number) => [
    { id: street, author, createdAt: iso(hours), text: HELP.replace("Mill Lane", `${street}gate Road`) },
  ];
  await workspace.push([{ id: "hello", createdAt: iso(0), text: "Good morning" }]);
  await watch(workspace, { triggers: ["URGENT"], alertsPerHour: 1 });
  for (const [index, street] of ["zqa", "zqb", "zqc"].entries())
    await workspace.push(call(`caller${index}x`, street, index));
  await workspace.push([], ["zqb"]);
  await wait(workspace, 2);
  const told = async () => (await alerts(workspace)).map(({ findings }) => findings.map(({ what }) => what));
  expect(await told()).toEqual([[expect.stringContaining("zqagate")], [expect.stringContaining("zqcgate")]]);

  await workspace.mutate("eraseAuthor", 'author: "caller0x"');
  expect(await told()).toEqual([[expect.stringContaining("zqcgate")]]);
  expect(await workspace.allText()).not.toMatch(/zq[ab]gate|caller0x/);
});

test("a story that an analyst has judged false changes no toll", async () => {
  const workspace = await begin();
  await watch(workspace, { triggers: ["TOLL"], alertsPerHour: 3600 });
  await workspace.feed(blast, twoDead);
  const story = await workspace.around("two0", { substory: true });
  await workspace.correct({ kind: "verdict", eventId: story.id, verdict: "false", note: null });
  await workspace.feed(fiveDead);
  await wait(workspace);
  expect(brief(await alerts(workspace))).toEqual([["Reported toll: 2 dead: two0"]]);
});

test("a message that names no town is not at a place that its event only mentions", async () => {
  const workspace = await begin();
  await watch(workspace, { triggers: ["NEW_STORY"], query: "second", place: "FR" });
  await workspace.feed(
    [...blast, ...lines("aside", 2, 0, "The refinery's owner is in Lyon", { group: 1 })],
    rush,
  );
  expect(await alerts(workspace)).toEqual([]);
});
