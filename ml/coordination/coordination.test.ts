import { describe, expect, test } from "vitest";
import { analyse } from "#ingest/analysis/analyse.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { toPosts } from "#pipeline/coordination/inMemory.ts";
import type { Clearance, Tie } from "#schema/coordination.ts";
import type { Message } from "#schema/message.ts";
import { inventedTexts } from "#test/support/inventedStream.ts";
import { formGroups } from "./groups.ts";
import { findAllTies, TieFinder } from "./tieFinder.ts";

const TEXTS = inventedTexts(200, [], 1);
const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** Each of the authors posts, `apart` seconds after the one before. */
function round(authors: string[], minute: number, write: (index: number) => Partial<Message>, apart = 2) {
  return authors.map((author, index) => ({
    ...{ id: `${author}@${minute}`, author, text: "", createdAt: minute * 60_000 + index * apart * 1000 },
    ...write(index),
  }));
}
const rounds = (count: number, make: (number: number) => Message[]) =>
  Array.from({ length: count }, (_, number) => make(number)).flat();
const tiesOf = (messages: Message[]) =>
  findAllTies(toPosts(messages.map((message) => ({ message, analysis: analyse(message) }))));
const groupsOf = (messages: Message[]) =>
  [...new Set(formGroups(tiesOf(messages), []).groupOf.values())].map(({ accounts }) => [...accounts].sort());

describe("ties", () => {
  const ring = names("ring", 4);

  test.each([
    ["text", 2, (number) => ({ text: TEXTS[number] })],
    [
      "rewording",
      3,
      (number, index) => ({ text: `${TEXTS[number]} ${["wow", "shocking", "unreal", "awful"][index]}` }),
    ],
    ["link", 5, (number, index) => ({ text: `${TEXTS[4 * number + index]} https://example.org/${number}` })],
    ["repost", 5, (number) => ({ text: TEXTS[number], repostOf: `original${number}` })],
    ["hashtags", 5, (number, index) => ({ text: `${TEXTS[4 * number + index]} #a${number} #b #c` })],
  ])("a ring is found by its %s, and not by one round", (kind, count, write) => {
    const messages = rounds(count, (number) => round(ring, 30 * number, (index) => write(number, index)));
    expect(groupsOf(messages)).toEqual([ring]);
    expect(new Set(tiesOf(messages).flatMap(({ sharings }) => sharings.map((each) => each.kind)))).toEqual(
      new Set([kind]),
    );
    expect(groupsOf(messages.slice(0, ring.length))).toEqual([]);
  });

  test("a subject that has long been silent is forgotten, though its accounts go on posting", () => {
    const [first, second] = [0, 1].map((number) => round(ring, 30 * number, () => ({ text: TEXTS[number] })));
    const [before, after, [filler]] = [first, second, round(["other"], 10, () => ({}))].map((messages) =>
      toPosts(messages.map((message) => ({ message, analysis: analyse(message) }))),
    );
    const countTies = (between: number) => {
      const finder = new TieFinder();
      for (const post of before) finder.add(post);
      for (let number = 0; number < between; number++)
        finder.add(number % 50_000 < ring.length ? { ...filler, author: ring[number % 50_000] } : filler);
      return after.flatMap((post) => finder.add(post)).length;
    };
    expect([countTies(100_000 - 10), countTies(150_000)]).toEqual([3, 0]);
  });

  test("a ring that sends other accounts each time is found, though hardly a pair repeats", () => {
    const [pool, random] = [names("pool", 60), seedRandom(1)];
    const pick = () => [...new Set([1, 2, 3].map(() => pool[Math.floor(60 * uniform(random))]))];
    const found = groupsOf(
      rounds(150, (number) => round(pick(), 10 * number, () => ({ text: TEXTS[number] }))),
    );
    expect(found.flat().length).toBeGreaterThan(55);
  });

  test("popular posts tie none of their reposters, and hide no ring", () => {
    const random = seedRandom(2);
    const crowd = rounds(12, (number) =>
      names("fan", 600).flatMap((fan) =>
        uniform(random) < 0.25
          ? round([fan], 100 * number + 90 * uniform(random), () => ({ repostOf: `${number}` }))
          : [],
      ),
    );
    expect(groupsOf(crowd)).toEqual([]);
    const boosts = rounds(12, (number) => round(ring, 100 * number + 20, () => ({ repostOf: `${number}` })));
    expect(groupsOf([...crowd, ...boosts])).toEqual([ring]);
  });

  test("two readers who repost one thread at the same time are not tied", () => {
    expect(
      groupsOf(rounds(8, (number) => round(["a", "b"], number / 10, () => ({ repostOf: `${number}` })))),
    ).toEqual([]);
  });

  test("newsrooms that run an agency's headlines are not tied", () => {
    const wire = rounds(4, (number) =>
      round(
        ring,
        60 * number,
        (index) => ({ text: `${TEXTS[number]} https://paper${index}.example/${number}` }),
        300,
      ),
    );
    expect(groupsOf(wire)).toEqual([]);
  });

  test("a source with an audience is not tied to those who copy it", () => {
    const copied = rounds(8, (number) =>
      round(["source", ...ring], 30 * number, () => ({ text: TEXTS[number] }), 20),
    );
    const repost = round(["reader"], 1, () => ({ text: `RT @source: ${TEXTS[0]}` }));
    expect(groupsOf([...copied, ...repost])).toEqual([ring]);
  });

  test("one paste by many accounts is enough, unlike their reposts or a share button's", () => {
    const many = names("many", 40).sort();
    const post = (message: Partial<Message>, apart: number) => groupsOf(round(many, 0, () => message, apart));
    expect(post({ text: TEXTS[0] }, 120)).toEqual([many]);
    expect(post({ text: `${TEXTS[0]} https://example.org/give` }, 10)).toEqual([many]);
    expect(post({ text: `${TEXTS[0]} https://example.org/news` }, 120)).toEqual([]);
    expect(post({ text: `RT @news: ${TEXTS[0]}` }, 1)).toEqual([]);
    expect(post({ text: "Oh my God" }, 1)).toEqual([]);
  });

  test("fans who all tell the score are not tied, but those who attach a link to the same words are", () => {
    const fans = names("fan", 30).sort();
    const talk = rounds(30, (number) =>
      round([`talker${number}`], number, () => ({
        text: `Rovers beat United derby goals ${TEXTS[number]} ${TEXTS[number + 30]}`,
      })),
    );
    const post = (write) => groupsOf([...talk, ...round(fans, 40, write)]);
    expect(post(() => ({ text: "Rovers beat United, derby goals" }))).toEqual([]);
    expect(
      post((index) => ({ text: `Rovers beat United, derby goals https://example.org/${index}` })),
    ).toEqual([fans]);
  });

  test("later messages change no earlier tie", () => {
    const messages = rounds(30, (number) =>
      round(names("ring", 9).slice(number % 7, (number % 7) + 3), 10 * number, () => ({
        text: TEXTS[number],
      })),
    );
    const [all, moment] = [tiesOf(messages), 105 * 60_000];
    const earlier = tiesOf(messages.filter(({ createdAt }) => createdAt <= moment));
    expect(earlier).toEqual(all.filter(({ at }) => at <= moment));
    expect(0 < earlier.length && earlier.length < all.length).toBe(true);
  });
});

describe("groups", () => {
  const ties = (...pairs: string[]): Tie[] =>
    pairs.map((pair, at) => ({ id: pair, accounts: [pair[0], pair[1]], at }));
  const describeAll = (given: Tie[], clearances: Clearance[] = [], asOf?: number) =>
    [...new Set(formGroups(given, clearances, asOf).groupOf.values())]
      .map(
        ({ id, accounts, clearanceId }) =>
          `${id}: ${[...accounts].sort().join("")}${clearanceId ? ", cleared" : ""}`,
      )
      .sort();

  test("the larger of two keeps its id", () => {
    const given = ties("ab", "xy", "yz", "bx");
    expect(describeAll(given, [], 2)).toEqual(["ab: ab", "xy: xyz"]);
    expect(describeAll(given)).toEqual(["xy: abxyz"]);
    expect(formGroups(given, []).groupOf.get("a")?.formerIds).toEqual(["ab"]);
  });

  test("a cleared one takes in newcomers, but never a larger group", () => {
    const given = ties("ab", "wx", "xy", "yz", "bc", "cw");
    const clearance = { id: "clearance", accounts: ["a", "b"], at: 1 };
    expect(describeAll(given, [clearance])).toEqual(["ab: abc, cleared", "wx: wxyz"]);
    expect(describeAll(given, [clearance], 0)).toEqual(["ab: ab"]);
    expect(formGroups(given, [clearance]).standings.get("c")).toEqual({ coordinatedFrom: 4, clearedFrom: 4 });
  });

  test("a cleared one clears no smaller group, no paste that it joins, and no newcomer's partners", () => {
    const own = ties("ab", "bc", "cd");
    const clearances = [{ id: "clearance", accounts: ["a", "b", "c", "d"], at: 2 }];
    const later = (step: number, ...pairs: string[]) => [
      ...own,
      ...ties(...pairs).map((tie) => ({ ...tie, at: 5 + step * tie.at })),
    ];
    const others = (given: Tie[]) => describeAll(given, clearances).slice(1);
    expect(others(later(1, "xy", "ax"))).toEqual(["xy: xy"]);
    expect(others(later(0, "xa", "xy", "xz"))).toEqual(["xy: xyz"]);
    expect(others(later(0, "ax", "ay", "az"))).toEqual(["ax: xyz"]);
    expect(formGroups(later(0, "ax", "ay"), clearances).groupOf.get("x")?.tieIds).toEqual(["ax", "ay"]);
    expect(describeAll(later(1, "ax", "xy", "yz"), clearances)).toEqual(["ab: abcdx, cleared", "yz: yz"]);
  });

  test("cleared accounts stay cleared when older messages put them in a larger group, or their ties come anew", () => {
    const accounts = ["a", "b"];
    expect(describeAll(ties("wx", "xy", "yz", "za", "ab"), [{ id: "own", accounts, at: 9 }])).toEqual([
      "own: ab, cleared",
      "wx: wxyz",
    ]);
    expect(describeAll(ties("ab", "xy", "ax"), [{ id: "own", accounts, at: 9 }])).toEqual([
      "ab: xy",
      "own: ab, cleared",
    ]);
    expect(describeAll(ties("ac"), [{ id: "own", accounts, at: -1 }])).toEqual(["own: ac, cleared"]);
  });
});
