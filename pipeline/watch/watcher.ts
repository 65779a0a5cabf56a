// Goes through a stretch of the stream, moment by moment, and gives what the watchlists find in it. The live watch
// and the preview both run this, so a preview shows what would have been found. At each moment it sees only the
// messages, and the versions of events and stories, that were known by then.
//
// 1. An event or a story that has merged passes its notes on, so that nothing is told twice.
// 2. Each new member is tested against each watchlist (whereabouts.ts). A watchlist's first match in an event or a story
//    begins a note there, which then follows the share of members that match (notes.ts).
// 3. New reports of a toll are weighed against the earlier ones (tollTracker.ts).
// 4. Each trigger is tried on each event and story that has changed and has a note (triggers.ts).
// 5. An urgent message is found by itself, also if it is in no event (calls.ts).
//
// Spam raises nothing, and neither does a message that was a day old when it came, as from an old file.

import { bisector, group, sort, union } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Stretch } from "#graph/watchlists/backlog.ts";
import type { Sighting, Version, WatchedMessage } from "#graph/watchlists/sightings.ts";
import { createPause } from "#ml/step.ts";
import { readSourceCounts } from "#pipeline/coordination/sources.ts";
import type { Instant } from "#schema/message.ts";
import { DAY_MS } from "#schema/time.ts";
import type { Finding } from "#schema/watchlist.ts";
import { Calls } from "./calls.ts";
import type { Note, Notes, Watch } from "./notes.ts";
import { mergeNotes } from "./notes.ts";
import { TollTracker } from "./tollTracker.ts";
import { admitsEvent, fireTriggers, restsOnSources } from "./triggers.ts";
import { noteMentions, toEventTest } from "./whereabouts.ts";

/** A stretch as it has been read. */
export interface History extends Pick<Stretch, "from" | "until"> {
  sightings: Sighting[];
  versions: Map<string, Version[]>;
}

export interface Moment {
  at: Instant;
  found: { watch: Watch; finding: Finding }[];
}

/** A long history is read in stretches of about so many messages. */
export const STRETCH_MESSAGES = 5000;

const STALE_MS: number = DAY_MS;
/** A note's share is that of about so many of the latest members. */
const SHARE_WINDOW = { event: 50, story: 20 };

export class Watcher {
  readonly tolls: TollTracker;
  private readonly calls: Calls;
  private versions: History["versions"] = new Map();

  /** It changes `notes`, which are by the id of an event or a story, and the memory of each watch. */
  constructor(
    private readonly graph: Graph,
    private readonly scope: Scope,
    private readonly watches: Watch[],
    private readonly notes: Map<string, Notes>,
  ) {
    this.tolls = new TollTracker(graph, scope, watches);
    this.calls = new Calls(graph, scope);
  }

  async *goThrough({ from, sightings, versions }: History): AsyncGenerator<Moment> {
    this.versions = await this.countGroupsOnce(versions);
    const fresh = sightings.filter(({ at, message }) => at - message.writtenAt <= STALE_MS);
    const sighted = group(fresh, ({ at }) => at);
    const changed = group(
      [...this.versions.values()].flat().filter(({ knownFrom }) => knownFrom > from),
      ({ knownFrom }) => knownFrom,
    );
    const pause = createPause();
    for (const at of sort(union(sighted.keys(), changed.keys()))) {
      yield { at, found: await this.lookAt(at, sighted.get(at) ?? [], changed.get(at) ?? []) };
      await pause();
    }
  }

  /** Gives a held finding the size that its story or event has reached, by which an alert orders its findings. */
  measure(finding: Finding, at: Instant): void {
    const subject = this.follow(finding.storyId ?? finding.eventId, at);
    if (subject) finding.messageCount = subject.messageCount;
  }

  /** A story has never had more independent sources than it has now, with each coordinated group counted as one. */
  private async countGroupsOnce(versions: History["versions"]): Promise<History["versions"]> {
    if (!this.watches.some(({ watchlist }) => watchlist.triggers.includes("new_story"))) return versions;
    const ids = [...versions].flatMap(([id, own]) =>
      own.some((version) => version.parentId !== null && restsOnSources(version)) ? id : [],
    );
    const counts = ids.length > 0 ? await readSourceCounts(this.graph, this.scope, ids) : [];
    const corrected = new Map(versions);
    // One that has merged or emptied has no count now.
    for (const [id, count] of counts)
      if (count > 0)
        corrected.set(
          id,
          (versions.get(id) ?? []).map((each) => ({
            ...each,
            sourceCount: Math.min(each.sourceCount, count),
          })),
        );
    return corrected;
  }

  private async lookAt(at: Instant, sightings: Sighting[], changed: Version[]): Promise<Moment["found"]> {
    for (const version of changed) this.followMerge(version, at);
    const bySubject = group(sightings, ({ subjectId }) => this.follow(subjectId, at));
    for (const version of changed) if (!bySubject.has(version)) bySubject.set(version, []);
    const collect = (test: (subject: Version) => boolean): Set<WatchedMessage> =>
      new Set(
        [...bySubject].flatMap(([subject, own]) =>
          subject && test(subject) ? own.map(({ message }) => message) : [],
        ),
      );
    const [spam, refuted] = [collect(isBarred), collect(({ verdict }) => verdict === "false")];
    const found: Moment["found"] = [];
    // Events come before stories, since the story that is all of a new event is not told beside it.
    for (const [subject, all] of sort(bySubject, ([each]) => each?.parentId != null)) {
      const own = all.filter(({ message }) => !spam.has(message));
      if (subject) found.push(...(await this.lookInto(subject, own, refuted, at)));
      if (subject?.parentId == null) found.push(...(await this.findCalls(subject, own, at)));
    }
    return found;
  }

  private async lookInto(
    subject: Version,
    sightings: Sighting[],
    refuted: Set<WatchedMessage>,
    at: Instant,
  ): Promise<Moment["found"]> {
    const event = subject.parentId === null ? subject : this.follow(subject.parentId, at);
    if (!event || subject.messageCount === 0) return [];
    const notes = this.notes.get(subject.id) ?? { of: {} };
    const eventNotes = subject === event ? notes : this.notes.get(event.id);
    const joined = sightings.flatMap(({ message, isPlacedAnew }) => (isPlacedAnew ? [] : message));
    const credible = joined.filter((message) => !refuted.has(message));
    const reports = subject === event ? await this.tolls.take(event, notes, credible, at) : [];
    const found = this.watches.flatMap((watch) => {
      const { watchlist, matcher, memory } = watch;
      const seen = matcher.readsPlaces ? sightings.map(({ message }) => message) : joined;
      if (subject === event) noteMentions(watch, notes, seen);
      else if (!watchlist.triggers.includes("new_story")) return [];
      const matches = seen.filter(toEventTest(watch, event, eventNotes));
      if (seen.length > 0) noteMatches(watch, notes, subject, matches, seen.length);
      const note = notes.of[watchlist.id];
      if (note?.basis !== memory.basis) return [];
      const occasion = {
        at,
        watch,
        subject,
        event,
        note,
        eventNote: eventNotes?.of[watchlist.id],
        figures: Object.values(notes.tolls?.figures ?? {}),
        newMatches: seen === joined ? matches : matches.filter((message) => joined.includes(message)),
        reportsToll: matches.some((message) => reports.includes(message)),
      };
      return isBarred(subject) || isBarred(event)
        ? []
        : fireTriggers(occasion).map((finding) => ({ watch, finding }));
    });
    if (notes.tolls || notes.mentions || Object.keys(notes.of).length > 0) this.notes.set(subject.id, notes);
    return found;
  }

  private async findCalls(
    event: Version | undefined,
    sightings: Sighting[],
    at: Instant,
  ): Promise<Moment["found"]> {
    const found: Moment["found"] = [];
    for (const watch of this.watches) {
      if (!watch.watchlist.triggers.includes("urgent") || !admitsEvent(watch.watchlist, event)) continue;
      const matches = toEventTest(watch, event, this.notes.get(event?.id ?? ""));
      for (const { id, urgency, createdAt } of await this.calls.find(watch, sightings, matches)) {
        const subject = { eventId: event?.id ?? null, storyId: null, messageCount: event?.messageCount ?? 1 };
        found.push({
          watch,
          finding: {
            trigger: "urgent",
            at,
            ...subject,
            messageId: id,
            startedAt: createdAt,
            urgency: urgency ?? 0,
          },
        });
      }
    }
    return found;
  }

  private followMerge({ id, mergedInto }: Version, at: Instant): void {
    const notes = this.notes.get(id);
    if (!notes || notes.mergedInto === (mergedInto ?? undefined)) return;
    notes.mergedInto = mergedInto ?? undefined;
    const successor = this.follow(mergedInto, at);
    if (!successor) return;
    const heirs = this.notes.get(successor.id) ?? { of: {} };
    const size = this.findVersion(id, at - 1)?.messageCount ?? 0;
    mergeNotes(notes, heirs, Math.min(1, size / Math.max(1, successor.messageCount)));
    this.tolls.merge([id, notes], [successor.id, heirs]);
    this.notes.set(successor.id, heirs);
  }

  /** What was known at a moment of an event or a story, or of the one that it had merged into. */
  private follow(id: string | null, at: Instant): Version | undefined {
    const version = id === null ? undefined : this.findVersion(id, at);
    return version?.mergedInto ? this.follow(version.mergedInto, at) : version;
  }

  private findVersion(id: string, at: Instant): Version | undefined {
    const history = this.versions.get(id) ?? [];
    return history[BY_TIME.right(history, at) - 1];
  }
}

const BY_TIME = bisector(({ knownFrom }: Version) => knownFrom);

function isBarred({ genre, review }: Version): boolean {
  return genre === "spam" || review === "dismissed";
}

/** Notes that these of `count` new members match. For a small event or story, the share is exact. */
function noteMatches(
  { watchlist, memory: { basis } }: Watch,
  notes: Notes,
  subject: Version,
  matches: WatchedMessage[],
  count: number,
): void {
  let note: Note | undefined = notes.of[watchlist.id];
  if (note?.basis !== basis) {
    if (matches.length === 0) return;
    const { told = [], tolls } = note ?? {};
    note = { basis, share: 0, firstId: matches[0].id, latestId: matches[0].id, told, tolls };
    notes.of[watchlist.id] = note;
  }
  const window = Math.min(subject.messageCount, SHARE_WINDOW[subject.parentId === null ? "event" : "story"]);
  const share = note.share + Math.min(1, count / window) * (matches.length / count - note.share);
  note.share = Math.round(share * 1000) / 1000;
  note.latestId = matches.findLast(({ isEcho, isReply }) => !isEcho && !isReply)?.id ?? note.latestId;
}
