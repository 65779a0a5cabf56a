import { deserialize, serialize } from "node:v8";
import { describe, expect, test } from "vitest";
import { analyse } from "#ingest/analysis/analyse.ts";
import { TOPIC_MODELS } from "#ml/detectors/topics/settings.ts";
import { scoreClustering } from "#ml/metrics.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { step } from "#ml/step.ts";
import { locateAll } from "#pipeline/places.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { DEFAULT_RUN_SETTINGS, SLOT_MS } from "#schema/run.ts";
import { createDetector } from "./createDetector.ts";
import { summariseDetection } from "./inMemory.ts";

const STORIES = {
  flood: "river flood levee rain boat rescue bridge mud",
  strike: "union strike wage picket factory worker contract talks",
  comet: "comet telescope orbit tail astronomer sky dust probe",
  opera: "opera soprano premiere stage conductor aria ticket curtain",
};

/** Twenty messages for each story in one hour. An id starts with its story. */
function hourOf(hour, stories, { tagged = true } = {}) {
  const random = seedRandom(hour);
  return Array.from({ length: 20 * stories.length }, (_, index) => {
    const story = stories[index % stories.length];
    const words = Array.from({ length: 6 }, () => STORIES[story].split(" ")[Math.floor(uniform(random) * 8)]);
    const text = `${words.join(" ")}${tagged ? ` #${story} #breaking` : ""}`;
    return { id: `${story} ${hour} ${index}`, text, lang: "en", createdAt: hour * SLOT_MS + index };
  });
}

/** Takes each piece in a step of its own, with the state saved and restored in between. */
async function run(settings, ...pieces) {
  const all = { events: [], memberships: [], topicSlots: [] };
  let saved = null;
  for (const piece of pieces) {
    const detector = await createDetector({ ...DEFAULT_RUN_SETTINGS, ...settings });
    const snapshot = buildSnapshot(
      locateAll(piece.map((message) => ({ message, analysis: analyse(message) }))),
    );
    const { state, changes } = await step(detector, saved && deserialize(saved), snapshot);
    saved = serialize(state);
    for (const name in all) all[name].push(...changes[name]);
  }
  const ids = pieces.flat().map(({ id }) => id);
  const events = [...summariseDetection(ids, all).eventOf.values()];
  const { ari } = scoreClustering(
    ids.map((id) => id.split(" ")[0]),
    events,
  );
  return { events, ari, slots: all.topicSlots };
}

function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

const TWO = ["flood", "strike"];
const GROWING = [hourOf(0, TWO), hourOf(1, TWO), hourOf(2, ["flood", "comet", "opera"])];

test.each(TOPIC_MODELS)(
  "%s chooses K, and each story keeps one event from slot to slot",
  async (detector) => {
    const { ari, slots } = await run({ detector }, GROWING.flat());
    expect(ari).toBeGreaterThan(0.95);
    expect([slots[0].topicCount, slots[2].topicCount]).toEqual([6, 10]);
  },
);

test.each(TOPIC_MODELS)("%s links the topics of one story into one event", async (detector) => {
  const { ari, slots } = await run({ detector, topics: 12 }, ...GROWING);
  expect(ari).toBeGreaterThan(0.95);
  const linked = slots.at(-1).topics.flatMap(({ eventId }) => eventId ?? []);
  expect(linked.length).toBeGreaterThan(new Set(linked).size);
});

describe.each(TOPIC_MODELS)("%s", (detector) => {
  test.each([
    ["empty slots between two others", 2, [hourOf(0, TWO), [], hourOf(9, TWO)]],
    ["a slot with no hashtags", 2, [hourOf(0, TWO), hourOf(1, TWO, { tagged: false })]],
    ["more topics than messages", 500, [hourOf(0, TWO).slice(0, 3), hourOf(1, TWO).slice(0, 2)]],
    ["one message", undefined, [hourOf(0, TWO).slice(0, 1)]],
    ["one topic", 1, GROWING],
  ])("places every message, with no NaN, given no locations and %s", async (_, topics, pieces) => {
    const { events, slots } = await run({ detector, topics }, ...pieces);
    expect(events).not.toContain(null);
    expect(numbersIn(slots).filter((number) => !Number.isFinite(number))).toEqual([]);
  });

  test("leaves messages with no words out of events, even when a slot has nothing else", async () => {
    const blank = (hour) => [{ id: `none ${hour}`, text: "🙂", createdAt: hour * SLOT_MS }];
    const { events, slots } = await run({ detector }, blank(0), hourOf(1, TWO), blank(2), blank(200));
    expect(events.flatMap((event, index) => (event === null ? index : []))).toEqual([0, 41, 42]);
    expect(slots[0]).toMatchObject({ divergence: null, retrained: false, topics: [] });
  });
});

test("a slot with the same hashtags keeps the model, and still places its messages", async () => {
  const { slots, ari } = await run({ detector: "rl-lda", topics: 2 }, ...GROWING.slice(0, 2));
  expect(slots).toMatchObject([
    { divergence: null, retrained: true },
    { divergence: 0, retrained: false, topics: slots[0].topics },
  ]);
  expect(ari).toBe(1);
});

test("a slot with new hashtags retrains, and stop hashtags are in no topic", async () => {
  const { divergence, retrained, topics } = (await run({ detector: "rl-lda" }, ...GROWING)).slots[2];
  expect(divergence).toBeGreaterThan(0.2);
  expect(retrained).toBe(true);
  const hashtags = new Set(topics.flatMap((topic) => topic.hashtags.map(({ key }) => key)));
  expect(hashtags).toEqual(new Set(Object.keys(STORIES)));
});

test("a topic's column is not its identity: other stories, days later, are other events", async () => {
  const { ari } = await run(
    { detector: "rl-lda", topics: 2 },
    hourOf(0, TWO),
    hourOf(100, ["comet", "opera"]),
  );
  expect(ari).toBe(1);
});

test.each(TOPIC_MODELS)(
  "%s keeps a repost with its original, even when its own words lean elsewhere",
  async (detector) => {
    const messages = hourOf(0, TWO);
    const [original, other] = messages;
    const reposts = [original, original, other].map((source, index) => ({
      ...source,
      id: `repost ${index}`,
      repostOf: original.id,
      createdAt: 1000,
    }));
    const { events } = await run({ detector, topics: 2 }, [...messages, ...reposts]);
    expect(events.at(-1)).toBe(events[0]);
    expect(events.at(-1)).not.toBe(events[1]);
  },
);

test("a repost that comes while the model is kept follows its original too", async () => {
  const messages = hourOf(0, TWO);
  const late = { ...messages[1], id: "repost", repostOf: messages[0].id, createdAt: 1000 };
  const { events } = await run({ detector: "rl-lda", topics: 2 }, messages, [late]);
  expect(events.at(-1)).toBe(events[0]);
  expect(events.at(-1)).not.toBe(events[1]);
});

test("so does one that comes after its original has left the training", async () => {
  const [original, other] = hourOf(0, TWO);
  const crowd = Array.from({ length: 26 }, (_, round) =>
    hourOf(1, TWO, { tagged: false }).map((message) => ({ ...message, id: `${message.id} ${round}` })),
  ).flat();
  const late = { ...other, id: "repost", repostOf: original.id, createdAt: 2 * SLOT_MS };
  const { events, slots } = await run({ detector: "rl-lda", topics: 2 }, hourOf(0, TWO), crowd, [late]);
  expect(slots.at(-1).retrained).toBe(true);
  expect(events.at(-1)).toBe(events[0]);
  expect(events.at(-1)).not.toBe(events[1]);
});

test("and one whose original's topic the model has dropped", async () => {
  const first = hourOf(0, ["flood", "strike"]);
  const crowds = [1, 2, 3].map((hour) =>
    Array.from({ length: 26 }, (_, round) =>
      hourOf(hour, ["comet", "opera"], { tagged: false }).map((message) => ({
        ...message,
        id: `${message.id} ${round}`,
      })),
    ).flat(),
  );
  const late = { ...first[0], id: "repost", repostOf: first[0].id, createdAt: 4 * SLOT_MS };
  const { events, slots } = await run({ detector: "rl-lda", topics: 4 }, first, ...crowds, [late]);
  expect(slots.at(-1).topics.map(({ eventId }) => eventId)).not.toContain(events[0]);
  expect(events.at(-1)).toBe(events[0]);
});

test("an event does not follow its last message into another, once the rest have left the window", async () => {
  const straggler = { ...hourOf(60, ["flood"])[0], text: "flood union strike wage picket factory" };
  const { events } = await run(
    { detector: "lda", topics: 2 },
    hourOf(0, TWO),
    hourOf(60, ["flood"]).slice(1, 3),
    [straggler],
    hourOf(80, ["strike"]),
  );
  expect(events.at(-1)).not.toBe(events[0]);
});

test("the seed changes the sampling", async () => {
  const slotsWith = async (seed) => (await run({ detector: "lda", topics: 9, seed }, GROWING[0])).slots;
  expect(await slotsWith(1)).not.toEqual(await slotsWith(2));
});

test("RL-LDA tells two floods apart by where they are retweeted, and MGe-LDA cannot", async () => {
  const cities = { north: ["Oslo", "Stockholm", "Helsinki"], south: ["Sydney", "Melbourne", "Brisbane"] };
  const messages = [0, 1, 2].flatMap((hour) =>
    hourOf(hour, ["flood"], { tagged: false }).flatMap((source, index) =>
      Object.entries(cities).flatMap(([name, own]) => {
        const id = `${name} ${hour} ${index}`;
        return own.map((_, turn) => ({
          ...source,
          id: turn === 0 ? id : `${id} ${turn}`,
          repostOf: turn === 0 ? undefined : id,
          authorLocation: own[(index + turn) % 3],
        }));
      }),
    ),
  );
  expect((await run({ detector: "rl-lda", topics: 2 }, messages)).ari).toBeGreaterThan(0.95);
  expect((await run({ detector: "mge-lda", topics: 2 }, messages)).ari).toBeLessThan(0.05);
});

test.each([0, 2.5, 501, Number.NaN])("%s topics are refused", async (topics) => {
  await expect(run({ detector: "lda", topics }, [])).rejects.toThrow("a whole number from 1 to 500");
});
