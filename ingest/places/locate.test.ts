import { expect, test } from "vitest";
import { analyse } from "#ingest/analysis/analyse.ts";
import { locate } from "./locate.ts";

function located(fields: object) {
  const message = { id: "1", text: "Smoke over Madrid", createdAt: 1, ...fields };
  const { location, named } = locate({ message, analysis: analyse(message) });
  return [location?.place.name, location?.source, ...named.map(({ name }) => name)];
}

test("coordinates come before the profile, and the text never says where a message is from", () => {
  const coordinates = { latitude: 59.91, longitude: 10.75 };
  expect(located({ coordinates, authorLocation: "Lyon" })).toEqual(["Oslo", "coordinates", "Madrid"]);
  expect(located({ authorLocation: "Lyon" })).toEqual(["Lyon", "profile", "Madrid"]);
  expect(located({})).toEqual([undefined, undefined, "Madrid"]);
});

test("coordinates of 0,0 or at sea give way to the profile", () => {
  for (const latitude of [0, -40]) {
    const coordinates = { latitude, longitude: 0 };
    expect(located({ coordinates, authorLocation: "Lyon" })).toEqual(["Lyon", "profile", "Madrid"]);
    expect(located({ coordinates })[0]).toBeUndefined();
  }
});
