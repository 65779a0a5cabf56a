// Sends what is due to each destination: its alerts one by one and in order, or its digest.
//
// An alert counts as delivered only after the answer, so a crash repeats one rather than losing it. A digest's turn is
// used up before it is sent, so a crash never repeats one, and its alerts then go into the next.
//
// A failure that may pass is tried again for as long as it takes. A refusal is not. If it is about one message, that is
// passed over and counted. Otherwise the destination stops, and its alerts wait until an admin resumes it.

import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import type { Lease } from "#graph/leases.ts";
import { holdLease } from "#graph/leases.ts";
import { listAlerts } from "#graph/watchlists/alerts.ts";
import {
  readDueDestinationIds,
  readHeldDestination,
  recordDelivery,
  takeDestination,
} from "#graph/watchlists/destinations.ts";
import type { Access, AddressRule } from "#ingest/network/addresses.ts";
import { PUBLIC_ONLY } from "#ingest/network/addresses.ts";
import { SourceError } from "#ingest/network/failures.ts";
import type { DeliveryProgress, Destination } from "#schema/destination.ts";
import type { Alert } from "#schema/watchlist.ts";
import { composeAlerts, openRecipient } from "./alerts.ts";
import type { Channel } from "./channels/channel.ts";
import { findChannel } from "./channels/registry.ts";
import { composeDigest } from "./digest.ts";
import type { Notice } from "./notice.ts";
import { findOwner, findReach, OWNER_GONE } from "./owners.ts";
import { findDueTime } from "./schedule.ts";

interface DeliveryOptions {
  signal: AbortSignal;
  /** Where browsers reach the app, for links. */
  origin: string;
  onError(error: unknown): void;
  isAllowed?: AddressRule;
  /** Only this workspace's destinations. */
  workspace?: string;
}

/** Begins to send all that is due, and waits for no receiver. Any number of processes may call it. */
export async function startDeliveries(graph: Graph, options: DeliveryOptions): Promise<void> {
  for (const id of await readDueDestinationIds(graph, options.workspace)) {
    const lease = await takeDestination(graph, id);
    if (lease === undefined) continue;
    holdLease(graph, lease, async (_lease, lost) => {
      const destination = await readHeldDestination(graph, lease);
      const signal = AbortSignal.any([options.signal, lost]);
      if (destination) await new Sender(graph, lease, destination, { ...options, signal }).sendDue();
    }).catch((error: unknown) => options.signal.aborted || options.onError(error));
  }
}

const ALERTS_AT_A_TIME = 100;
/** A digest tells of at most this many alerts, and leaves the rest to the next. */
const DIGEST_ALERTS = 2000;
/** This many alerts go without the channel's pause between them. */
const BURST = 3;

class Sender {
  private readonly channel: Channel;
  private readonly access: Access;

  constructor(
    private readonly graph: Graph,
    private readonly lease: Lease,
    private readonly destination: Destination,
    private readonly options: DeliveryOptions,
  ) {
    this.channel = findChannel(destination.channel);
    this.access = { signal: options.signal, isAllowed: PUBLIC_ONLY };
  }

  async sendDue(): Promise<void> {
    try {
      const owner = await findOwner(this.graph, this.destination);
      if (!owner) return await this.record({ isStopped: true, problem: OWNER_GONE });
      this.access.isAllowed = findReach(owner, this.options.isAllowed);
      await (this.destination.pace === "instant" ? this.sendAlerts() : this.sendDigest());
    } catch (error) {
      this.access.signal.throwIfAborted();
      // A fault of our own also waits its turn, or it would be met again several times a second.
      await this.record(planRetry(this.destination, new SourceError(OWN_FAULT)));
      throw error;
    }
  }

  private async sendAlerts(): Promise<void> {
    const { graph, destination, options } = this;
    for (const [index, alert] of (await this.readWaiting(ALERTS_AT_A_TIME)).entries()) {
      if (index >= BURST) await setTimeout(this.channel.pauseMs ?? 0, null, { signal: options.signal });
      const notice = await composeShared(graph, destination, options.origin, alert);
      await this.send(notice.isEmpty && !this.channel.isSigned ? null : notice, alert.number);
      if (destination.isStopped || destination.dueAt > Date.now()) return;
    }
  }

  private async sendDigest(): Promise<void> {
    const { graph, destination, options } = this;
    const alerts = await this.readWaiting(DIGEST_ALERTS);
    const notice = await composeDigest(
      await openRecipient(graph, destination, options.origin),
      destination,
      alerts,
    );
    await this.record({ dueAt: findDueTime(destination, Date.now()) });
    if (alerts.length > 0) await this.send(notice, alerts[alerts.length - 1].number);
  }

  private async readWaiting(limit: number): Promise<Alert[]> {
    const { workspace, watchlistId: watchlist, deliveredThrough } = this.destination;
    const listing = listAlerts(this.graph, workspace, { watchlist });
    const page = await listing.page({ limit, after: [deliveredThrough + 1, ""], descending: false });
    return page.map(({ row }) => row);
  }

  /** Sends the notice of the alerts up to a number, and records how that went. Without one, they have nothing left to say. */
  private async send(notice: Notice | null, through: number): Promise<void> {
    const { channel, destination } = this;
    if (notice === null) return this.record({ deliveredThrough: through });
    try {
      const { restUntil = 0, problem = null } =
        (await channel.send?.(notice, destination, this.access)) ?? {};
      const dueAt = Math.max(destination.dueAt, restUntil);
      await this.record({
        deliveredThrough: through,
        failures: 0,
        refusals: 0,
        problem,
        dueAt,
        lastSentAt: Date.now(),
      });
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      await this.record(isRefusal(error) ? this.judgeRefusal(error, through) : planRetry(destination, error));
    }
  }

  private judgeRefusal(error: SourceError, through: number): Partial<DeliveryProgress> {
    const { destination, channel } = this;
    const { message, circumstances } = error;
    const refusals = destination.refusals + 1;
    if (channel.isSigned && circumstances.status !== GONE && refusals < PROGRAM_REFUSALS)
      return { ...planRetry(destination, error), refusals };
    if (!channel.isSigned && circumstances.isAboutBody && refusals < BODY_REFUSALS) {
      const refusedCount = destination.refusedCount + 1;
      return {
        deliveredThrough: through,
        refusals,
        refusedCount,
        lastRefusal: message,
        failures: 0,
        problem: null,
      };
    }
    return { isStopped: true, refusals, failures: destination.failures + 1, problem: message };
  }

  private async record(progress: Partial<DeliveryProgress>): Promise<void> {
    await recordDelivery(this.graph, this.lease, progress);
    Object.assign(this.destination, progress);
  }
}

const beingComposed = new Map<string, Promise<Notice>>();

/** A watchlist's destinations ask for a new alert at the same moment, and share the reading. Nothing is kept after it. */
function composeShared(
  graph: Graph,
  destination: Destination,
  origin: string,
  alert: Alert,
): Promise<Notice> {
  const key = [alert.id, destination.timeZone, origin].join();
  const notice =
    beingComposed.get(key) ??
    openRecipient(graph, destination, origin)
      .then(async (recipient) => (await composeAlerts(recipient, [alert]))[0])
      .finally(() => beingComposed.delete(key));
  beingComposed.set(key, notice);
  return notice;
}

const OWN_FAULT = "Groundswell met an internal error; its log has the details.";
const GONE = 410;
/** A program may refuse for a moment while it is deployed or given a new secret, so it is tried for half a minute. */
const PROGRAM_REFUSALS = 6;
/** When this many messages in a row are refused, the fault is not in them. */
const BODY_REFUSALS = 3;

/** Whether trying again cannot help. A service that names a time to come back has not refused, unless it says "gone". */
function isRefusal({ circumstances: { isLasting, status } }: SourceError): boolean {
  return isLasting === true || status === GONE;
}

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 300_000;

function planRetry(
  { failures }: Destination,
  { message, circumstances }: SourceError,
): Partial<DeliveryProgress> {
  const wait = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  return {
    failures: failures + 1,
    problem: message,
    dueAt: Math.max(circumstances.retryAt ?? 0, Date.now() + wait),
  };
}
