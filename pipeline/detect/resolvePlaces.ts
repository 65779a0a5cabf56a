// Resolves the place names of a workspace's messages in the context of their events, once these have been detected.
//
// A whole pass reads every message, and gives what `placeAll` gives in memory. It follows a large import, a change of
// run and an upgrade. Otherwise a partial pass resolves the new messages, the events that have changed in size, and the
// texts with a name that has been corrected. Either writes only the messages whose places differ, and notes at its end
// how far it got, so one that is interrupted is simply made again.

import { Readable } from "node:stream";
import { max } from "d3-array";
import { listChanges, readFeedEnd } from "#graph/changeFeed.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { noteAppliedPlaceCorrections, readPlaceCorrections } from "#graph/corrections/places.ts";
import type { PlacedText, Replacement } from "#graph/messages/namedPlaces.ts";
import {
  countDayAnchors,
  countEventAnchors,
  noteEventSizes,
  readChangedEvents,
  readDistinctTexts,
  readTextsAfter,
  readTextsById,
  replaceNamedPlaces,
} from "#graph/messages/namedPlaces.ts";
import type { Position } from "#graph/queries/paging.ts";
import type { Run } from "#graph/runs/run.ts";
import { readActiveRun, toPresentScope } from "#graph/runs/run.ts";
import { addToBacklog } from "#graph/watchlists/backlog.ts";
import { raiseAlerts } from "#graph/watchlists/raising.ts";
import { lockWorkspace, readWorkspaceProperty, writeWorkspaceProperties } from "#graph/workspaces.ts";
import { Contexts, listDaysAround } from "#ingest/places/context.ts";
import { toNameKey } from "#ingest/places/gazetteer.ts";
import type { Meanings } from "#ingest/places/meanings.ts";
import { toMeanings } from "#ingest/places/meanings.ts";
import { findAnchors, resolveToponyms } from "#ingest/places/resolve.ts";
import { findToponyms } from "#ingest/places/toponyms.ts";
import { inBatches, memoize } from "#schema/helpers.ts";
import type { WriterOptions } from "./writer.ts";

/** Raise it with a new gazetteer or new rules, and every workspace is resolved again. */
const RESOLVER_VERSION = 1;
/** A workspace of up to this many messages always gets a whole pass. */
const SMALL_WORKSPACE = 500;
/** So does one that has grown by this share. */
const LARGE_IMPORT = 0.2;
/**
 * An event is read again when its size has changed by a share, which keeps the cost of a message bounded. A large
 * event's scene hardly moves any more, so it is read again only when it has doubled. A very large one is not, since that
 * would hold up a live stream for ever longer.
 */
const EVENT_CHANGE = { share: 0.2, largeShare: 0.5, largeSize: 100, settledSize: 5000 };
/** In a partial pass, the scenes of a page's events share about this many messages, and so do those of its days. */
const SAMPLE = 5000;
const LEAST_SAMPLE = 100;
const PAGE = 2000;
const ENDING = 4;

/** How far the last pass got. It holds only for the same `basis`: the resolver, the run and the feed. */
interface Progress {
  basis: string;
  seq: number;
  feedEnd: Position;
  /** Each corrected name's key, with the id of its place or null. */
  corrected: Record<string, string | null>;
}

interface ResolveOptions extends Pick<WriterOptions, "signal" | "onProgress"> {
  /** Messages that have been reworded, and so have kept their `seq`. */
  editedIds?: string[];
}

export async function resolvePlaces(
  graph: Graph,
  workspace: string,
  options: ResolveOptions = {},
): Promise<void> {
  const feedEnd = await readFeedEnd(graph, { workspace, feed: "events" });
  const run = await readActiveRun(graph, workspace);
  if (run === undefined) return;
  const corrections = await readPlaceCorrections(graph, workspace);
  const basis = [RESOLVER_VERSION, run.id, feedEnd[1]].join();
  const corrected = Object.fromEntries(corrections.map(({ name, placeId }) => [toNameKey(name), placeId]));
  const now: Progress = { basis, seq: run.cursor.afterSeq, feedEnd, corrected };
  const noted = await readWorkspaceProperty<string>(graph, workspace, "placeProgress");
  if (noted !== JSON.stringify(now)) {
    const last: Progress | null = JSON.parse(noted ?? "null");
    const isWhole =
      last?.basis !== basis || now.seq <= SMALL_WORKSPACE || now.seq - last.seq >= LARGE_IMPORT * now.seq;
    const correctedPages = isWhole ? [] : await findCorrected(graph, workspace, last, now, options);
    // Scenes are made of the stored anchors, so those that a correction or an upgrade changes call for a second pass.
    for (let round = 0; round < 2; round++) {
      const pass = new Pass(graph, run, toMeanings(corrections), isWhole, options);
      await (isWhole ? pass.resolveAfter(0) : pass.resolveChanges(last, now, correctedPages));
      if (!pass.hasChangedAnchors) break;
    }
    await writeWorkspaceProperties(graph, workspace, { placeProgress: JSON.stringify(now) });
  }
  await noteAppliedPlaceCorrections(graph, workspace, corrections);
}

/** Gives the ids of the earlier messages that may have a name whose correction has changed, a page of messages at a time. */
async function findCorrected(
  graph: Graph,
  workspace: string,
  last: Progress,
  now: Progress,
  { signal, onProgress }: ResolveOptions,
): Promise<string[][]> {
  // A name's first letters may be shortened, or have a preposition on them, so its ending is looked for.
  const endings = Object.keys({ ...last.corrected, ...now.corrected })
    .filter((key) => last.corrected[key] !== now.corrected[key])
    .map((key) => key.slice(-ENDING));
  const hasEnding = (key: string): boolean => endings.some((ending) => key.includes(ending));
  const pages: string[][] = [];
  for (let afterSeq = 0; endings.length > 0 && afterSeq < last.seq; ) {
    signal?.throwIfAborted();
    onProgress?.({ activity: "Finding places", done: afterSeq, total: last.seq, unit: "messages" });
    const range = { afterSeq, throughSeq: last.seq, limit: PAGE };
    const { copies, lastSeq } = await readDistinctTexts(graph, workspace, range);
    pages.push(copies.flatMap(([text, ids]) => (hasEnding(toNameKey(text)) ? ids : [])));
    afterSeq = lastSeq ?? last.seq;
  }
  return pages.filter((ids) => ids.length > 0);
}

class Pass {
  hasChangedAnchors = false;
  private readonly contexts = new Contexts();

  constructor(
    private readonly graph: Graph,
    private readonly run: Run,
    private readonly meanings: Meanings,
    private readonly isWhole: boolean,
    private readonly options: ResolveOptions,
  ) {}

  /** Resolves the messages that were stored after a `seq`. */
  async resolveAfter(seq: number): Promise<void> {
    // Neo4j reads the next page while this one is resolved.
    const pages: AsyncIterable<PlacedText[]> = Readable.from(this.readPages(seq), { highWaterMark: 1 });
    for await (const page of pages) await this.resolvePage(page);
  }

  private async *readPages(seq: number): AsyncGenerator<PlacedText[]> {
    const throughSeq = this.run.cursor.afterSeq;
    for (let afterSeq = seq; afterSeq < throughSeq; ) {
      if (throughSeq - seq > PAGE)
        this.options.onProgress?.({
          activity: "Finding places",
          done: afterSeq,
          total: throughSeq,
          unit: "messages",
        });
      const page = await readTextsAfter(this.graph, toPresentScope(this.run), {
        afterSeq,
        throughSeq,
        limit: PAGE,
      });
      yield page;
      afterSeq = max(page, (message) => message.seq) ?? throughSeq;
    }
  }

  async resolveChanges(last: Progress, now: Progress, correctedPages: string[][]): Promise<void> {
    const { graph } = this;
    const scope = toPresentScope(this.run);
    for (const ids of correctedPages) await this.resolvePage(await readTextsById(graph, scope, ids));
    await this.resolveAfter(last.seq);
    const feed = listChanges(graph, { ...scope, feed: "events" });
    const changes = await feed.page({
      after: last.feedEnd,
      descending: false,
      limit: Number(now.feedEnd[0]) - Number(last.feedEnd[0]),
    });
    const eventIds = new Set(changes.flatMap(({ row }) => row.eventId ?? []));
    const events = await readChangedEvents(graph, scope, [...eventIds], EVENT_CHANGE);
    const ids = [...events.flatMap(({ messageIds }) => messageIds), ...(this.options.editedIds ?? [])];
    for (const batch of inBatches(ids, PAGE))
      await this.resolvePage(await readTextsById(graph, scope, batch));
    await noteEventSizes(graph, scope, events);
  }

  private async resolvePage(page: readonly PlacedText[]): Promise<void> {
    const { graph, run } = this;
    this.options.signal?.throwIfAborted();
    await this.countAnchors(page);
    // Reposts repeat a text many times.
    const findIn = memoize(
      (language) => memoize((text) => findToponyms({ text, language }, this.meanings), PAGE),
      PAGE,
    );
    const replacements: Replacement[] = [];
    const eventIds = new Set<string>();
    for (const message of page) {
      const toponyms = findIn(message.language)(message.text);
      const anchors = findAnchors(toponyms);
      const named = resolveToponyms(toponyms, this.contexts.find(message));
      const hasSameAnchors = anchors.anchorIds.join() === message.anchorIds.join();
      if (hasSameAnchors && named.map(({ id }) => id).join() === message.namedPlaceIds.join()) continue;
      this.hasChangedAnchors ||= !hasSameAnchors;
      replacements.push({ id: message.id, text: message.text, named, anchors });
      if (message.eventId !== null) eventIds.add(message.eventId);
    }
    if (replacements.length === 0) return;
    await graph.transaction(async (transaction) => {
      graph.checkRoom();
      await lockWorkspace(transaction, run.workspace);
      // The workspace may have been emptied meanwhile.
      if ((await readActiveRun(transaction, run.workspace))?.id !== run.id) return;
      await replaceNamedPlaces(transaction, run.workspace, replacements);
      await raiseAlerts(transaction, run, [...eventIds]);
      await addToBacklog(transaction, run, { placedIds: replacements.map(({ id }) => id) });
    });
  }

  /** Counts the anchors of those of a page's events and days that this pass has not met before. */
  private async countAnchors(page: readonly PlacedText[]): Promise<void> {
    const { graph } = this;
    const { events, days } = this.contexts;
    const scope = toPresentScope(this.run);
    const limitFor = ({ length }: unknown[]): number =>
      this.isWhole ? Number.MAX_SAFE_INTEGER : Math.max(LEAST_SAMPLE, Math.floor(SAMPLE / length));
    const ids = [...new Set(page.flatMap(({ eventId }) => eventId ?? []))].filter((id) => !events.has(id));
    if (ids.length > 0)
      for (const [id, counts] of await countEventAnchors(graph, scope, ids, limitFor(ids)))
        events.set(id, counts);
    const starts = [...new Set(page.flatMap(({ createdAt }) => listDaysAround(createdAt)))].filter(
      (day) => !days.has(day),
    );
    if (starts.length > 0)
      for (const { day, value } of await countDayAnchors(graph, scope, starts, limitFor(starts)))
        days.set(day, value);
  }
}
