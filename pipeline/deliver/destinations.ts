// Adds, changes, tests and shows destinations. Only a test connects to anything. Whoever says where one leads
// becomes its owner in the same transaction.

import { randomBytes, randomUUID } from "node:crypto";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import {
  createDestination,
  deleteDestination,
  readDestinations,
  reviseDestination,
} from "#graph/watchlists/destinations.ts";
import { lockAlertLog, readWatchlists } from "#graph/watchlists/watchlists.ts";
import type { ChannelOption, Destination, DestinationSettings, Schedule } from "#schema/destination.ts";
import { DEFAULT_SCHEDULE } from "#schema/destination.ts";
import { OPERATOR } from "#schema/rights.ts";
import { UserError, unknownId } from "#schema/userError.ts";
import type { Watchlist } from "#schema/watchlist.ts";
import type { Caller } from "#schema/workspace.ts";
import { composeTest, openRecipient } from "./alerts.ts";
import type { Channel } from "./channels/channel.ts";
import { CHANNELS, findChannel } from "./channels/registry.ts";
import { adoptDestination, findOwner, findReach, OWNER_GONE } from "./owners.ts";
import { checkSchedule, findDueTime } from "./schedule.ts";

/** What is left out stays as it was. */
interface DestinationChange {
  settings?: DestinationSettings | null;
  schedule?: { [Key in keyof Schedule]?: Schedule[Key] | null } | null;
}

interface DestinationRequest extends DestinationChange {
  watchlist: string;
  channel: string;
  /** The id of a destination to start from, which spares typing its secrets again. */
  copyOf?: string | null;
}

export interface AddedDestination {
  id: string;
  /** A webhook's signing secret, and the key in a feed's address. Neither is shown again. */
  secret: string | null;
  key: string | null;
}

const MOST_DESTINATIONS = 10;

export function addDestination(
  graph: Graph,
  workspace: string,
  request: DestinationRequest,
  caller: Caller = OPERATOR,
): Promise<AddedDestination> {
  return graph.transaction(async (transaction) => {
    await lockAlertLog(transaction, workspace);
    return insertDestination(transaction, workspace, request, caller, false);
  });
}

/** Sets a watchlist's main webhook, and gives its new signing secret. What the last one had not taken goes to it. */
export function setWebhook(
  graph: Graph,
  workspace: string,
  watchlist: string,
  url: string,
  caller: Caller = OPERATOR,
): Promise<string> {
  return graph.transaction(async (transaction) => {
    await lockAlertLog(transaction, workspace);
    const request = { watchlist, channel: "webhook", settings: { url } };
    const { id } =
      (await findWebhook(transaction, workspace, watchlist)) ??
      (await insertDestination(transaction, workspace, request, caller, true));
    const secret = createSigningSecret();
    await reviseDestination(transaction, id, { ...checkSetup("webhook", request, caller), secret });
    await adoptDestination(transaction, id, caller);
    return secret;
  });
}

/** Tells whether the watchlist had a main webhook. */
export async function removeWebhook(graph: Graph, workspace: string, watchlist: string): Promise<boolean> {
  const webhook = await findWebhook(graph, workspace, watchlist);
  if (webhook) await deleteDestination(graph, webhook.id);
  return webhook !== undefined;
}

/** A destination that has stopped starts again. A feed keeps its owner, since only they were shown its key. */
export async function updateDestination(
  graph: Graph,
  workspace: string,
  id: string,
  change: DestinationChange,
  caller: Caller = OPERATOR,
): Promise<void> {
  const former = await findDestination(graph, workspace, id);
  const setup = keepTurn(former, checkSetup(former.channel, change, caller, former));
  await graph.transaction(async (transaction) => {
    await reviseDestination(transaction, id, setup);
    if (findChannel(setup.channel).send) await adoptDestination(transaction, id, caller);
  });
}

/** Tries a destination again at once, whether it has stopped or is waiting. One whose owner is gone passes to the caller. */
export async function resumeDestination(
  graph: Graph,
  workspace: string,
  id: string,
  { skipsWaiting }: { skipsWaiting: boolean },
  caller: Caller = OPERATOR,
): Promise<void> {
  const destination = await findDestination(graph, workspace, id);
  if (findChannel(destination.channel).send && !(await findOwner(graph, destination)))
    await adoptDestination(graph, id, caller);
  await reviseDestination(graph, id, destination.failures > 0 ? { dueAt: 0 } : {}, { skipsWaiting });
}

/** Sends a notice that says it is a test, or throws what went wrong. The destination's record stays as it is. */
export async function testDestination(
  graph: Graph,
  workspace: string,
  id: string,
  origin: string,
): Promise<void> {
  const destination = await findDestination(graph, workspace, id);
  const { send } = findChannel(destination.channel);
  if (!send) throw new UserError("A feed is sent nothing; open its address in a feed reader.");
  const watchlist = await findWatchlist(graph, workspace, destination.watchlistId);
  const owner = await findOwner(graph, destination);
  if (!owner) throw new UserError(OWNER_GONE);
  const access = { isAllowed: findReach(owner), signal: new AbortController().signal };
  const notice = composeTest(await openRecipient(graph, destination, origin), watchlist);
  const { problem } = await send(notice, destination, access);
  if (problem) throw new UserError(problem);
}

export async function findDestination(
  statements: Statements,
  workspace: string,
  id: string,
): Promise<Destination> {
  const destination = (await readDestinations(statements, workspace)).find((each) => each.id === id);
  if (destination) return destination;
  throw new UserError("There is no destination with that id.");
}

/** The settings that may be shown, as text. */
export function showSettings({ channel, settings }: Destination): { name: string; value: string }[] {
  return findChannel(channel)
    .options.filter((option) => !isSecret(option) && settings[option.name] !== undefined)
    .map(({ name }) => ({ name, value: [settings[name]].flat().join(", ") }));
}

/** The log must be locked. */
async function insertDestination(
  transaction: Statements,
  workspace: string,
  request: DestinationRequest,
  caller: Caller,
  isMain: boolean,
): Promise<AddedDestination> {
  const { id: watchlistId } = await findWatchlist(transaction, workspace, request.watchlist);
  const existing = await readDestinations(transaction, workspace);
  if (existing.filter((other) => other.watchlistId === watchlistId).length >= MOST_DESTINATIONS)
    throw new UserError(`A watchlist can have ${MOST_DESTINATIONS} destinations; remove one first.`);
  const model =
    request.copyOf == null ? undefined : await findDestination(transaction, workspace, request.copyOf);
  if (model && model.channel !== request.channel)
    throw new UserError("A copy has the channel of its original.");
  const setup = checkSetup(request.channel, request, caller, model);
  const { isSigned, send } = findChannel(setup.channel);
  const added = {
    id: randomUUID(),
    secret: isSigned ? createSigningSecret() : null,
    key: send ? null : randomBytes(32).toString("hex"),
  };
  await createDestination(transaction, { ...setup, ...added, workspace, watchlistId, isMain });
  await adoptDestination(transaction, added.id, caller);
  return added;
}

type Setup = Schedule & Pick<Destination, "channel" | "settings" | "dueAt">;

/** Applies a change to what there was, and checks the result. A chat's address that is given as a webhook gets its own channel. */
function checkSetup(name: string, change: DestinationChange, caller: Caller, former?: Destination): Setup {
  const isAllowed = findReach(caller);
  const asked = findChannel(name);
  const settings = asked.check(mergeSettings(asked, change.settings ?? {}, former?.settings), isAllowed);
  const owner = asked.isSigned && CHANNELS.find(({ owns }) => owns?.(new URL(String(settings.url))));
  const channel = owner || asked;
  const { pace, digestTime, timeZone, isPseudonymous } = former ?? DEFAULT_SCHEDULE;
  const schedule = {
    pace: change.schedule?.pace ?? pace,
    digestTime: change.schedule?.digestTime ?? digestTime,
    timeZone: change.schedule?.timeZone ?? timeZone,
    isPseudonymous: change.schedule?.isPseudonymous ?? isPseudonymous,
  };
  checkSchedule(schedule);
  if (!channel.send && schedule.pace !== "instant") throw new UserError("A feed has no digest.");
  const dueAt = findDueTime(schedule, Date.now());
  return { ...schedule, channel: channel.name, settings: channel.check(settings, isAllowed), dueAt };
}

/** A digest that failed is still owed after its destination is put right. */
function keepTurn({ failures }: Destination, setup: Setup): Setup {
  return failures > 0 ? { ...setup, dueAt: 0 } : setup;
}

const LONGEST_SETTING = 4000;
/** The settings that a password is sent to, or under. */
const LOGIN_SETTINGS = ["host", "port", "username", "isUnencrypted"];

function mergeSettings(
  { label, options }: Channel,
  given: DestinationSettings,
  former: DestinationSettings = {},
): DestinationSettings {
  const foreign = Object.keys(given).find(
    (name) => given[name] && !options.some((option) => option.name === name),
  );
  if (foreign) throw new UserError(`The ${label} channel has no setting "${foreign}".`);
  const merged: DestinationSettings = {};
  for (const option of options) {
    const value = tidySetting(
      option,
      given[option.name] === undefined ? former[option.name] : given[option.name],
    );
    if (value !== undefined) merged[option.name] = value;
    else if (option.isRequired)
      throw new UserError(`The ${label} channel needs the setting "${option.name}".`);
  }
  // A form cannot tell an empty password from an unchanged one, so the stored one goes with its user name.
  if (!merged.username && given.password === undefined) delete merged.password;
  // Otherwise, a password could be read by having it sent to a server of one's own.
  if (
    merged.password &&
    given.password === undefined &&
    LOGIN_SETTINGS.some((name) => merged[name] !== former[name])
  )
    throw new UserError("The stored password is for another server or login; type it again.");
  return merged;
}

/** Gives undefined for a setting that is empty or off. No message quotes the value. */
function tidySetting(option: ChannelOption, value: DestinationSettings[string]): DestinationSettings[string] {
  const { name, type, min = -Infinity, max = Infinity } = option;
  if (String(value).length > LONGEST_SETTING)
    throw new UserError(`The setting "${name}" can have at most ${LONGEST_SETTING} characters.`);
  if (typeof value === "number" && (value < min || value > max))
    throw new UserError(`The setting "${name}" must be from ${min} to ${max}.`);
  return (typeof value === "string" && type !== "secret" ? value.trim() : value) || undefined;
}

function isSecret({ type }: ChannelOption): boolean {
  return type === "secret" || type === "address";
}

function createSigningSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

export async function findWebhook(
  statements: Statements,
  workspace: string,
  watchlist: string,
): Promise<Destination | undefined> {
  return (await readDestinations(statements, workspace)).find(
    ({ watchlistId, isMain }) => isMain && watchlistId === watchlist,
  );
}

async function findWatchlist(statements: Statements, workspace: string, id: string): Promise<Watchlist> {
  const watchlist = (await readWatchlists(statements, workspace)).find((each) => each.id === id);
  if (watchlist) return watchlist;
  throw unknownId("watchlist", id);
}
