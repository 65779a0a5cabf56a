import { expect, test } from "vitest";
import { soundOf } from "./soundOf.ts";

test.each([
  ["Beirut", "Beyrouth"],
  ["Beirut", "بيروت"],
  ["Jeddah", "جدة"],
  ["Valmérane", "فالميران"],
  ["#Kuwait", "الكويت"],
  ["Chelyabinsk", "Челябинск"],
  ["Macron", "ماكرون"],
])("%s sounds like %s", (name, spelling) => {
  expect(soundOf(name).length).toBeGreaterThan(1);
  expect(soundOf(spelling)).toBe(soundOf(name));
});

test("different names sound different", () => {
  const names = ["York", "Lyon", "Jeddah", "Beirut", "Paris", "Derna"];
  expect(new Set(names.map(soundOf)).size).toBe(names.length);
});
