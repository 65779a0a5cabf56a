// How a story travelled from its first report. Its journey is the few messages at which it reached something new: an
// account that others then passed it on from, a language, or a part of the world.
//
//     14:02  first report by Radio, which 212 messages repost or quote
//     14:03  first from Canada, reposting Radio
//     14:19  first in French, by Journal, which 40 messages repost or quote

import { ascending, group, sort } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readPlacesById } from "#graph/messages/places.ts";
import type { EventRow } from "#graph/queries/events.ts";
import type { Relay } from "#graph/queries/journey.ts";
import { readRelays } from "#graph/queries/journey.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Instant } from "#schema/message.ts";
import type { Place } from "#schema/place.ts";
import { toAccountKey } from "#schema/spelling.ts";

/** An account, a language or a place, and the story's messages that are owed to it. */
interface Reached {
  name: string;
  messageCount: number;
}

export interface JourneyStep {
  messageId: string;
  at: Instant;
  lagSeconds: number;
  isFirstReport: boolean;
  /** The messages from the first report up to this one. */
  messageCount: number;
  takenFrom: string | null;
  account?: Reached;
  language?: Reached;
  place?: Reached;
}

/** The most accounts, languages and places that a journey names, of each. */
const MOST_OF_EACH = 6;
/** Each needs two messages, and this share of those of the largest of its sort, so that no stray makes a step. */
const LEAST_SHARE = 0.02;

export async function traceJourney(graph: Graph, scope: Scope, story: EventRow): Promise<JourneyStep[]> {
  const isFirst = ({ id }: Relay): boolean => id === story.firstReportId;
  const relays = sort(
    await readRelays(graph, scope, story.id, story.startedAt),
    (a, b) => a.createdAt - b.createdAt || Number(isFirst(b)) - Number(isFirst(a)) || ascending(a.id, b.id),
  );
  const placeIds = new Set(relays.flatMap(({ placeId }) => placeId ?? []));
  const accounts = findCarriers(relays);
  const languages = findLanguages(story);
  const places = findPlaces(relays, await readPlacesById(graph, scope, [...placeIds]));
  return relays.flatMap((relay, index) => {
    const [account, language, place] = [accounts, languages, places].map((found) => found.get(relay.id));
    if (!isFirst(relay) && !account && !language && !place) return [];
    return {
      messageId: relay.id,
      at: relay.createdAt,
      lagSeconds: Math.round((relay.createdAt - story.startedAt) / 1000),
      isFirstReport: isFirst(relay),
      messageCount: index + 1,
      takenFrom: relay.takenFrom,
      account,
      language,
      place,
    };
  });
}

/** What was reached, by the id of the message that reached it. */
type Arrivals = Map<string, Reached>;

/**
 * The accounts that the story was most often passed on from. Each arrives with its own first message, or with the first
 * that passes on its words if that is earlier, as when the collection lacks the original.
 */
function findCarriers(relays: Relay[]): Arrivals {
  const toKey = (account: string | null): string => toAccountKey(account ?? "");
  const passed = relays.filter(({ author, takenFrom }) => takenFrom && toKey(takenFrom) !== toKey(author));
  const leading = keepLeading(
    [...group(passed, ({ takenFrom }) => toKey(takenFrom))],
    ([, all]) => all.length,
  );
  return new Map(
    leading.reverse().map(([key, all]) => {
      const isItsOwn = ({ author, takenFrom }: Relay): boolean =>
        toKey(author) === key || toKey(takenFrom) === key;
      return [
        (relays.find(isItsOwn) ?? all[0]).id,
        { name: all[0].takenFrom ?? key, messageCount: all.length },
      ];
    }),
  );
}

/** A story in one language has no such step. The tracker has chosen each language's first report. */
function findLanguages({ languages }: EventRow): Arrivals {
  const known = languages.filter(({ language }) => language !== "und");
  const leading = keepLeading(known, ({ messageCount }) => messageCount);
  return new Map(
    (leading.length > 1 ? leading : []).map(({ language, messageCount, firstMessageId }) => [
      firstMessageId,
      { name: language, messageCount },
    ]),
  );
}

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

/** The countries that it was posted from, or the towns and regions of a story that stayed within one. */
function findPlaces(relays: Relay[], places: Map<string, Place>): Arrivals {
  const findLeading = (name: (place: Place) => string | undefined): [string | undefined, Relay[]][] => {
    const named = group(relays, ({ placeId }) => {
      const place = places.get(placeId ?? "");
      return place && name(place);
    });
    named.delete(undefined);
    return keepLeading([...named], ([, all]) => all.length);
  };
  const countries = findLeading(({ countryCode }) => (countryCode ? COUNTRIES.of(countryCode) : undefined));
  const towns = findLeading(({ precision, fullName }) => (precision === "country" ? undefined : fullName));
  const chosen = countries.length > 1 || towns.length === 0 ? countries : towns;
  return new Map(chosen.map(([name = "", all]) => [all[0].id, { name, messageCount: all.length }]));
}

/** The largest few, largest first. */
function keepLeading<Item>(items: Item[], size: (item: Item) => number): Item[] {
  const ranked = sort(items, (item) => -size(item)).slice(0, MOST_OF_EACH);
  return ranked.filter((item) => size(item) >= Math.max(2, LEAST_SHARE * size(ranked[0])));
}
