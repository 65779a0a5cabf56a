import { expect, test } from "vitest";
import type { Community, TiedAccount } from "#schema/accountNetwork.ts";
import { nameCommunity } from "./readNetwork.ts";

test.each([
  [100, 40, "@AFP, @LEPOINT: kosher market (French)"],
  [100, 20, "@AFP: kosher market (French)"],
  [6, 6, "@AFP: kosher market (French)"],
])("a community whose first two accounts have %i and %i partners is %j", (first, second, expected) => {
  const accounts = [
    { name: "LePoint", partnerCount: second },
    { name: "afp", partnerCount: first },
  ] as TiedAccount[];
  const community = { members: [1, 0], terms: [{ form: "kosher market" }], language: "fr" } as Community;
  expect(nameCommunity(community, accounts, (name) => name.toUpperCase())).toBe(expected);
});
