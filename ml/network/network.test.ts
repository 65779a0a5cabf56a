import { describe, expect, test } from "vitest";
import { analyse } from "#ingest/analysis/analyse.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import type { AccountNetwork } from "#schema/accountNetwork.ts";
import { findTies, type TiedMessage, type Wording } from "#schema/ties.ts";
import { buildNetwork } from "./network.ts";

type Post = [author: string, text: string, lang?: string];

/** Messages a minute apart, whose ties are all in their texts. */
function toMessages(posts: Post[]): (TiedMessage & { wording: Wording })[] {
  return posts.map(([author, text, lang = "en"], index) => {
    const message = { id: `m${index}`, createdAt: 60_000 * index, author, text, lang };
    const { copyKey, language, ...analysis } = analyse(message);
    const [names, hashtags, entities, words] = ["mentions", "hashtags", "entities", "words"].map((kind) =>
      analysis[kind].map(({ form }) => form),
    );
    const ties = findTies({ author, text, mentions: names, isRepost: false, isReply: false, references: [] });
    return { ...message, ties, copyKey, wording: { text, language, hashtags, entities, words } };
  });
}

const buildFrom = (messages: ReturnType<typeof toMessages>) =>
  buildNetwork(messages, async () => new Map(messages.map(({ id, wording }) => [id, wording])));
const build = (posts: Post[]) => buildFrom(toMessages(posts));
const range = (count: number) => [...Array(count).keys()];
const crowd = (name: string, count: number, text: string, lang?: string) =>
  range(count).map((index): Post => [`${name}${index}`, text, lang]);
/** Each of these mentions each of those. */
const talk = (these: string[], those: string[]) =>
  these.flatMap((one) => those.flatMap((other): Post[] => (one < other ? [[one, `Hello @${other}`]] : [])));
const team = (name: string, count: number) => range(count).map((index) => `${name}${index}`);
const inRole = ({ accounts }: AccountNetwork, role: string) =>
  accounts
    .filter(({ ranks }) => role in ranks)
    .sort((a, b) => a.ranks[role] - b.ranks[role])
    .map(({ name }) => name);
const listChanges = ({ changes }: AccountNetwork) =>
  changes.map(({ kind, community, other }) => [community.id[0], kind, other?.id[0]].join(" ").trim());

test.each([
  ["RT @ana: ask @bo", ["repost ana"]],
  ["@ana @bo is it true?", ["reply ana", "mention bo"]],
  ["Bridge closed, via @ana, cc @bo @Ana", ["quote ana", "mention bo"]],
  ["So sad RT @ana: bridge closed", ["quote ana"]],
  ["@ana: bridge closed", ["quote ana"]],
  ["@ana.bsky.social thanks", ["reply ana.bsky.social"]],
  ["RT @Me: talking to myself", []],
  ["Write to desk@example.org", []],
])("the ties of %j are %j", (text, expected) => {
  expect(toMessages([["me", text]])[0].ties.map(({ kind, target }) => `${kind} ${target}`)).toEqual(expected);
});

describe("two audiences", async () => {
  const network = await build([
    ["CityDesk", "Flood closes the hospital #RiverRise"],
    ...crowd("a", 30, "RT @CityDesk: Flood closes the hospital #RiverRise"),
    ...crowd("b", 12, "RT @radio: Flood : les pompiers évacuent la gare", "fr"),
    ...range(40).map((index): Post => ["busy", `Flood thought number ${index}`]),
    ...range(4).map((index): Post => ["fan", `RT @CityDesk: Flood update ${index}`]),
    ...range(30).map((index): Post => ["spammer", `@radio cheap watches number ${index}`]),
    ["between", "RT @CityDesk: Flood closes the hospital #RiverRise"],
    ["between", "RT @radio: Flood : les pompiers évacuent la gare", "fr"],
    ["lone", "@other hello"],
  ]);

  test("sources are those whom others pass on, and not those who post most", () => {
    expect(inRole(network, "source")).toEqual(["CityDesk", "radio"]);
    expect(inRole(network, "amplifier")).toEqual(["fan"]);
    expect(inRole(network, "bridge")).toEqual(["between"]);
    expect(network.accounts[0]).toMatchObject({ name: "CityDesk", reach: 32 });
  });

  test("a community is named by what the others do not say, and two accounts are none", () => {
    const [first, second, ...rest] = network.communities;
    expect(first.terms[0].form).toBe("#RiverRise");
    expect(second.terms.map(({ form }) => form)).toContain("pompiers évacuent");
    expect([...first.terms, ...second.terms].map(({ form }) => form)).not.toContain("Flood");
    expect(second.terms.map(({ form }) => form)).not.toContain("watches");
    expect([first.language, second.language, rest]).toEqual([null, "fr", []]);
    expect(first.typicalMessageId).toBe("m1");
  });
});

test("an account that two communities only name is no bridge until it takes part", async () => {
  const [a, b] = [team("a", 6), team("b", 6)];
  const posts = [...talk(a, a), ...talk(b, b), ...talk(["a0", "a1", "b0"], ["target"])];
  expect(inRole(await build(posts), "bridge")).not.toContain("target");
  expect(inRole(await build([...posts, ["target", "Hello @a0"]]), "bridge")).toContain("target");
});

test("audiences of one piece of news are named by phrases, from a few of their texts", async () => {
  const messages = toMessages([
    ...crowd("a", 30, "RT @wire: Gunman holds six in a kosher market"),
    ...crowd("b", 20, "RT @desk: Gunman holds six as police surround it"),
  ]);
  let asked: string[] = [];
  const { communities } = await buildNetwork(messages, async (ids) => {
    asked = ids;
    return new Map(messages.map(({ id, wording }) => [id, wording]));
  });
  expect(communities.map(({ terms }) => terms.map(({ form }) => form))).toEqual([
    ["kosher market"],
    ["police surround"],
  ]);
  expect(asked).toEqual(["m0", "m30"]);
});

test("two communities that come to talk to each other merge", async () => {
  const [a, b, c] = [team("a", 6), team("b", 6), team("c", 16)];
  const network = await build([...talk(c, c), ...talk(a, a), ...talk(b, b), ...talk(a, b)]);
  expect(listChanges(network).filter((change) => !change.startsWith("c"))).toEqual([
    "a formed",
    "b formed",
    expect.stringMatching(/^(b merged a|a merged b)$/),
  ]);
  expect(network.communities.map(({ members }) => members.length)).toEqual([16, 12]);
});

test("a part of an audience that comes to talk among itself splits off, and the rest keeps its id", async () => {
  const b = team("b", 8);
  const network = await build([
    ...crowd("a", 40, "RT @a: news"),
    ...crowd("b", 8, "RT @a: news"),
    ...talk(b, b),
  ]);
  expect(listChanges(network)).toEqual(["a formed", "b split a"]);
  expect(network.communities[0].id).toBe("a/1");
});

test("planted communities are found, the same each time, and no step depends on a later message", async () => {
  const random = seedRandom(7);
  const pick = (count: number) => Math.floor(uniform(random) * count);
  const posts = range(1500).map((): Post => {
    const group = pick(5);
    return [`g${group}_${pick(30)}`, `Hello @g${uniform(random) < 0.9 ? group : pick(5)}_${pick(30)}`];
  });
  const messages = toMessages(posts);
  const whole = await buildFrom(messages);
  const groups = whole.communities.map(
    ({ members }) => new Set(members.map((each) => whole.accounts[each].key[1])),
  );
  expect(groups.map(({ size }) => size)).toEqual([1, 1, 1, 1, 1]);
  for (const count of [5, 12, 20]) {
    const { at } = whole.steps[count - 1];
    const then = await buildFrom(messages.filter(({ createdAt }) => createdAt <= at));
    expect(then.steps).toEqual(whole.steps.slice(0, count));
    expect(then.changes).toEqual(whole.changes.filter((change) => change.at <= at));
  }
});

test("messages without ties make an empty network", async () => {
  expect(await build([["ana", "Hello"]])).toEqual({
    accounts: [],
    ties: [],
    communities: [],
    steps: [],
    changes: [],
  });
});
