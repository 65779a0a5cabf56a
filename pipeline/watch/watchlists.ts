// Checks and saves a watchlist. One that gives nothing but keywords, a place or a size is plain, as in release 1.

import { randomUUID } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";
import { toSearchText } from "#graph/queries/searchText.ts";
import { writeWatchlist } from "#graph/watchlists/raising.ts";
import { lockAlertLog, readWatchlists } from "#graph/watchlists/watchlists.ts";
import { requirePlace } from "#pipeline/placeLookup.ts";
import type { Place } from "#schema/place.ts";
import { checkUrgency } from "#schema/triage.ts";
import { UserError, unknownId } from "#schema/userError.ts";
import type { Trigger, Watchlist } from "#schema/watchlist.ts";
import { DEFAULTS, isPlain, PLAIN, TRIGGERS } from "#schema/watchlist.ts";
import { toConditions } from "./conditions.ts";

/** The number is limited because every step of detection checks each watchlist. */
const MOST_WATCHLISTS = 50;

/** Adds a watchlist, or with an `id` replaces one. A plain one has its first alerts when this resolves. */
export async function saveWatchlist(
  graph: Graph,
  workspace: string,
  request: WatchlistRequest,
  id?: string,
): Promise<Watchlist> {
  const watchlist = { id: id ?? randomUUID(), ...tidyWatchlist(request) };
  const conditions = isPlain(watchlist) ? null : JSON.stringify(toConditions(watchlist));
  await graph.transaction(async (transaction) => {
    await lockAlertLog(transaction, workspace);
    const existing = await readWatchlists(transaction, workspace);
    if (id === undefined && existing.length >= MOST_WATCHLISTS)
      throw new UserError(`A workspace can have ${MOST_WATCHLISTS} watchlists; delete one first.`);
    if (id !== undefined && !existing.some((other) => other.id === id)) throw unknownId("watchlist", id);
    await writeWatchlist(transaction, workspace, watchlist, conditions);
  });
  return watchlist;
}

/** A watchlist as a user gives it. */
export type WatchlistRequest = {
  [Name in Exclude<keyof Watchlist, "id" | "place">]?: Watchlist[Name] | null;
} & {
  place?: string | null;
};

const MOST_KEYWORDS = 50;
const LONGEST_TEXT = 100;
const LONGEST_QUERY = 1000;

/** Checks a request, and gives it in its tidy form. Without a name, it is called after its conditions. */
export function tidyWatchlist(request: WatchlistRequest): Omit<Watchlist, "id"> {
  const keywords = [...new Set(request.keywords?.map((keyword) => tidy("keyword", keyword)))].filter(Boolean);
  if (keywords.length > MOST_KEYWORDS) throw new UserError(`A watchlist can have ${MOST_KEYWORDS} keywords.`);
  const wordless = keywords.find((keyword) => toSearchText(keyword) === "");
  if (wordless) throw new UserError(`The keyword ${JSON.stringify(wordless)} holds no word or number.`);

  const place = request.place == null ? null : requirePlace(request.place);

  const minMessages = request.minMessages ?? null;
  if (minMessages !== null && minMessages < 1) throw new UserError("The least size is 1 message.");

  const isGiven = (name: string): boolean => request[name as keyof typeof PLAIN] != null;
  const settings = Object.keys(PLAIN).some(isGiven) ? tidyTriggers(request, place) : PLAIN;
  const conditions = [
    settings.query ?? keywords[0],
    settings.eventTypes.join(" or "),
    place?.name,
    minMessages && `${minMessages}+ messages`,
  ].filter(Boolean);
  if (conditions.length === 0 && isPlain(settings))
    throw new UserError("A watchlist needs a keyword, a place or a size.");
  const given = tidy("name", request.name ?? "");
  const made =
    conditions.join(", ") || `Any ${settings.triggers.map((each) => TRIGGER_NAMES[each]).join(" or ")}`;
  const name = given || (isPlain(settings) ? made : [...made].slice(0, LONGEST_TEXT).join(""));
  return { ...settings, name, keywords, place, minMessages };
}

const TRIGGER_NAMES: Record<Trigger, string> = {
  toll: "toll",
  new_event: "new event",
  urgent: "urgent message",
  new_story: "new story",
  surge: "surge",
  forecast: "large forecast",
};

const LONGEST_RADIUS_KM = 2000;
const MOST_ALERTS_PER_HOUR = 3600;

function tidyTriggers(request: WatchlistRequest, place: Place | null): typeof PLAIN {
  const triggers = TRIGGERS.filter((trigger) => (request.triggers ?? DEFAULTS.triggers).includes(trigger));
  if (triggers.length === 0) throw new UserError("Choose at least one thing to be alerted to.");

  const query = request.query?.trim() || null;
  if (query !== null && query.length > LONGEST_QUERY)
    throw new UserError(`A watchlist's query can have at most ${LONGEST_QUERY} characters.`);

  const radiusKm = request.radiusKm ?? null;
  if (radiusKm !== null && !(radiusKm > 0 && radiusKm <= LONGEST_RADIUS_KM))
    throw new UserError(`A radius is more than 0 and at most ${LONGEST_RADIUS_KM} km.`);
  if (radiusKm !== null && (place === null || place.precision === "country"))
    throw new UserError("A radius needs a town or a region to be measured from.");

  /** A setting of a trigger that is not chosen would do nothing, which whoever gave it cannot have meant. */
  function settle(name: "minForecast" | "minUrgency", trigger: Trigger): number | null {
    if (triggers.includes(trigger)) return request[name] ?? DEFAULTS[name];
    if (request[name] != null) throw new UserError(`${name} needs the trigger ${trigger.toUpperCase()}.`);
    return null;
  }
  const [minForecast, minUrgency] = [settle("minForecast", "forecast"), settle("minUrgency", "urgent")];
  if (minForecast !== null && minForecast < 1) throw new UserError("The least forecast is 1 message.");
  checkUrgency(minUrgency ?? 0);

  const alertsPerHour = request.alertsPerHour ?? DEFAULTS.alertsPerHour;
  if (alertsPerHour < 1 || alertsPerHour > MOST_ALERTS_PER_HOUR)
    throw new UserError(`A watchlist can send from 1 to ${MOST_ALERTS_PER_HOUR} alerts an hour.`);

  const eventTypes = [...new Set(request.eventTypes)];
  const byMeaning = request.byMeaning ?? false;
  return { triggers, query, byMeaning, radiusKm, eventTypes, minForecast, minUrgency, alertsPerHour };
}

function tidy(noun: string, typed: string): string {
  const text = typed.replace(/\s+/g, " ").trim();
  if ([...text].length > LONGEST_TEXT)
    throw new UserError(`A ${noun} can have at most ${LONGEST_TEXT} characters.`);
  return text;
}
