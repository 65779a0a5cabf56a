import { expect, test } from "vitest";
import { toStoredMessage } from "#graph/messages/storedMessage.ts";
import type { WatchedMessage } from "#graph/watchlists/sightings.ts";
import { analyseFully } from "#pipeline/places.ts";
import { toConditions, toMatcher } from "./conditions.ts";
import type { WatchlistRequest } from "./watchlists.ts";
import { tidyWatchlist } from "./watchlists.ts";

const TEXTS = {
  soldier: "The soldier has died, police in Ottawa say #OttawaShooting",
  muertos: "Ya son 1,000 muertos por el terremoto",
  marikina: "The river is rising in Marikina City",
  cebu: "Roads are closed in Cebu City",
  country: "Pray for the Philippines",
};
const MESSAGES = Object.entries(TEXTS).map(([id, text]) => {
  const stored = toStoredMessage("test", analyseFully({ id, text, createdAt: 0, author: `@${id}News` }));
  // Empty lists are not stored, and the query that reads a message puts them back.
  const { hashtagKeys = [], namedPlaceIds = [] } = stored;
  return { ...stored, hashtagKeys, namedPlaceIds, sentFromId: null };
}) as unknown as WatchedMessage[];
const MANILA = "1701668";

const open = (request: WatchlistRequest) =>
  toMatcher(JSON.stringify(toConditions({ id: "", ...tidyWatchlist({ triggers: ["urgent"], ...request }) })));

test.each<[WatchlistRequest, string[]]>([
  [{ query: "dead, died, killed" }, ["soldier"]],
  [{ query: "dead, died, killed", byMeaning: true }, ["soldier", "muertos"]],
  [{ keywords: ["earthquake"], byMeaning: true }, ["muertos"]],
  [{ query: "river closed" }, []],
  [{ query: '"died, police"، river,' }, ["soldier", "marikina"]],
  [{ query: "1,000 terremoto" }, ["muertos"]],
  [{ query: "1,000 river" }, []],
  [{ query: "city -river" }, ["cebu"]],
  [{ query: "#ottawashooting OR from:cebunews OR lang:es" }, ["soldier", "muertos", "cebu"]],
  [{ query: "place:Philippines" }, ["marikina", "cebu", "country"]],
  [{ query: "place:Ontario" }, ["soldier"]],
  [{ query: "city", keywords: ["roads", "soldier"] }, ["cebu"]],
  [{ place: MANILA }, []],
  [{ place: MANILA, radiusKm: 30 }, ["marikina"]],
  [{ place: MANILA, radiusKm: 700 }, ["marikina", "cebu"]],
])("%j matches %j", (request, ids) => {
  const { hasWords, isAtPlace } = open(request);
  expect(MESSAGES.filter((message) => hasWords(message) && isAtPlace(message)).map(({ id }) => id)).toEqual(
    ids,
  );
});

test("a message that names nothing finer than the place's country may be anywhere in it", () => {
  expect(MESSAGES.map(open({ place: MANILA, radiusKm: 30 }).isAtPlace)).toEqual([
    false,
    null,
    true,
    false,
    null,
  ]);
});

test.each<[WatchlistRequest, string]>([
  [{ triggers: [] }, "Choose at least one thing"],
  [{ query: "flood OR" }, "OR needs a word on each side"],
  [{ query: "," }, "at least one word"],
  [{ query: "place:Xyzzyville" }, "No place is known"],
  [{ query: "a, ".repeat(400) }, "at most 1000 characters"],
  [{ radiusKm: 30 }, "needs a town or a region"],
  [{ place: "PH", radiusKm: 30 }, "needs a town or a region"],
  [{ place: MANILA, radiusKm: 0 }, "more than 0"],
  [{ minForecast: 50 }, "minForecast needs the trigger FORECAST."],
  [{ minUrgency: 2 }, "from 0 to 1"],
  [{ alertsPerHour: 0 }, "from 1 to 3600"],
])("%j is refused", (request, message) => {
  expect(() => open(request)).toThrow(message);
});
