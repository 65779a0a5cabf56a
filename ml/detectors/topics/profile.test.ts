import { expect, test } from "vitest";
import { addProfiles, buildProfile, compareProfiles, dropProfileTerms } from "./profile.ts";

const EMPTY = { words: [], hashtags: [], places: [], origins: [], hashtagEdges: [], retweetEdges: [] };
const profileOf = (...documents) => buildProfile(documents.map((document) => ({ ...EMPTY, ...document })));
const words = ["flood", "river"];

test("with words alone, the similarity is their cosine", () => {
  expect(compareProfiles(profileOf({ words }), profileOf({ words: ["flood", "levee"] }))).toBeCloseTo(0.5);
});

test.each(["places", "hashtags"])("other %s part two floods, as far as they are typical of both", (kind) => {
  const [north, south] = ["oslo", "sydney"].map((term) => ({ words, [kind]: [term] }));
  expect(compareProfiles(profileOf(north), profileOf(north))).toBeCloseTo(1);
  expect(compareProfiles(profileOf(north), profileOf(south))).toBe(0);
  const half = addProfiles(profileOf(south), profileOf({ words }));
  expect(compareProfiles(profileOf(north), half)).toBeCloseTo((0.5 * 4) / (Math.sqrt(3) * 3));
  expect(compareProfiles(profileOf(north), profileOf({ words }))).toBeCloseTo(2 / Math.sqrt(6));
});

test("a profile without a deleted term is as if it had never had it", () => {
  const dropped = dropProfileTerms(profileOf({ words, hashtags: ["river"] }), (term) => term === "river");
  expect(dropped).toEqual(profileOf({ words: ["flood"] }));
});
