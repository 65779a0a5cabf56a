import { deserialize } from "node:v8";
import { brotliDecompressSync } from "node:zlib";
import type { Statements } from "#graph/connection/graph.ts";

/** From format 1 to format 2. Like every migration, it reads no constant or query from the rest of the code. */
export const FORMAT_2: readonly (string | ((graph: Statements) => Promise<void>))[] = [
  "CREATE CONSTRAINT event_anchor_key IF NOT EXISTS FOR (a:EventAnchor) REQUIRE a.key IS UNIQUE",
  // An alert finds its event by id. It takes the id from the active run if it can.
  `MATCH (alert:Alert) WHERE alert.eventId IS NULL
   CALL (alert) {
     MATCH (alert)-[about:ABOUT]->(event)-[:FOUND_BY]->(run)
     RETURN event ORDER BY EXISTS { (run)<-[:ACTIVE_RUN]-() } DESC, about.shared DESC LIMIT 1
   }
   SET alert.eventId = event.id`,
  keepOverlays,
  // The saved states have another shape, and may hold deleted texts. Each run's next writer rebuilds its own.
  "MATCH (saved:RunState|JournalEntry) WHERE saved.version < 3 DETACH DELETE saved",
  `MATCH (blob:Blob) WHERE any(holder IN blob.holders WHERE holder =~ 'state/.*/(tracker|detector)')
   SET blob.holders = [], blob.expiresAt = 0`,
  queuePurges,
  // Runs, jobs and sources now share one lease, in `holder` and `leasedUntil`. Those that are held run out by themselves.
  "MATCH (source:Source) REMOVE source.lease",
  "MATCH (job:Job {status: 'queued'}) SET job.leasedUntil = 0",
  // A workspace's erased accounts may now be hashed with several keys.
  "MATCH (w:Workspace) WHERE w.erasureKey IS NOT NULL SET w.erasureKeys = [w.erasureKey] REMOVE w.erasureKey",
  // Revocations were not remembered. A token that this store made, and no longer has, counts as revoked.
  `MATCH (queue:JobQueue), (format:Format)
   WITH queue, coalesce(format.backupMadeAt, timestamp()) AS until
   MERGE (all:Revocation {id: queue.id + '/' + until})
   SET all.storeId = queue.id, all.createdBefore = until,
     all.sparedIds = COLLECT { MATCH (token:Credential {kind: 'token'}) RETURN token.id }`,
  "CREATE CONSTRAINT cascade_key IF NOT EXISTS FOR (c:Cascade) REQUIRE c.key IS UNIQUE",
  noteCountedRetweets,
  "CREATE INDEX story_version_visible IF NOT EXISTS FOR (v:EventVersion) ON (v.run, v.parentId, v.knownUntil, v.knownFrom)",
  // An event's version at any moment is found in one step, and a past overview looks only at top-level events.
  "CREATE INDEX event_version_order IF NOT EXISTS FOR (v:EventVersion) ON (v.run, v.eventId, v.knownUntil)",
  "CREATE INDEX top_level_event IF NOT EXISTS FOR (e:Event) ON (e.run, e.topLevelFrom)",
  summariseHistories,
  "CREATE INDEX urgent_message IF NOT EXISTS FOR (m:Urgent) ON (m.workspace, m.createdAt)",
  "CREATE INDEX handled_key IF NOT EXISTS FOR (h:Handled) ON (h.key)",
  // A job gives the stored messages their triage, and the events their types, while the app is in use.
  `MATCH (w:Workspace) WHERE w.lastSeq > 0
   MERGE (queue:JobQueue {name: 'jobs'}) ON CREATE SET queue.id = randomUUID(), queue.count = 0
   MERGE (job:Job {kind: 'reanalyse', workspace: w.name})
   ON CREATE SET queue.count = queue.count + 1, job += {
     id: randomUUID(), title: 'Triage the messages of an earlier release', input: '{"isUpgrade":true}', status: 'queued',
     attempts: 0, crashes: 0, isCancelling: false, leasedUntil: 0, place: queue.count, createdAt: timestamp()
   }`,
  // A search can now ask for a language, an author, a hashtag, a place or the copies of a text.
  "DROP INDEX message_search IF EXISTS",
  packFeatures,
  "CREATE FULLTEXT INDEX message_search IF NOT EXISTS FOR (m:Message) ON EACH [m.searchText, m.searchScope, m.language, m.author, m.hashtagKeys, m.namedPlaceIds, m.copyKey] OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}}",
  // A source's address is masked when it is read. The stored masks left parts of some keys whole.
  "MATCH (source:Source) REMOVE source.shown",
  "CREATE CONSTRAINT destination_id IF NOT EXISTS FOR (d:Destination) REQUIRE d.id IS UNIQUE",
  convertWebhooks,
  "CREATE CONSTRAINT tie_key IF NOT EXISTS FOR (t:Tie) REQUIRE t.key IS UNIQUE",
  "CREATE INDEX coordinated_user IF NOT EXISTS FOR (u:Coordinated) ON (u.workspace)",
  "CREATE INDEX person_id IF NOT EXISTS FOR (p:Person) ON (p.id)",
  "CREATE INDEX audit_entry_time IF NOT EXISTS FOR (e:AuditEntry) ON (e.at)",
  "CREATE INDEX audit_entry_workspace IF NOT EXISTS FOR (e:AuditEntry) ON (e.workspace, e.workspaceCreatedAt, e.at)",
  "CREATE INDEX audit_entry_subject IF NOT EXISTS FOR (e:AuditEntry) ON (e.subjectId)",
  "CREATE CONSTRAINT look_key IF NOT EXISTS FOR (l:Look) REQUIRE l.key IS UNIQUE",
  "CREATE CONSTRAINT row_page_key IF NOT EXISTS FOR (p:RowPage) REQUIRE p.key IS UNIQUE",
];

/** The parts of a tracker of format 1 that say what corrections have done to its run. */
interface Format1Overlay {
  applied: Map<
    string,
    {
      request: { kind: string; toEventId?: string | null };
      subjectId: string | null;
      targetId: string | null;
      splitEdge: unknown;
      formerHeadliners: Map<string, string>;
    }
  >;
  diverted: Map<string, unknown>;
}

/** Takes each run's overlay out of its saved tracker, which was saved at every correction. */
async function keepOverlays({ read, write }: Statements): Promise<void> {
  const runs = await read<{ id: string }>(
    "MATCH (run:Run)-[:SAVED]->(:RunState {part: 'tracker'}) WHERE run.correctionIds <> [] RETURN run.id AS id",
  );
  for (const { id } of runs) {
    const pieces = await read<{ data: string }>(
      `MATCH (:Run {id: $id})-[:SAVED]->(state:RunState {part: 'tracker'})
       OPTIONAL MATCH (chunk:BlobChunk) WHERE chunk.key STARTS WITH state.blobId + '/'
       RETURN coalesce(state.packed, chunk.data) AS data ORDER BY size(chunk.key), chunk.key`,
      { id },
    );
    const bytes = brotliDecompressSync(Buffer.concat(pieces.map(({ data }) => Buffer.from(data, "base64"))));
    const { overlay }: { overlay: Format1Overlay } = deserialize(bytes);
    const applied = Array.from(
      overlay.applied,
      ([correctionId, { request, formerHeadliners, ...binding }]) => {
        const lacksSubject = binding.subjectId === null && !["move", "mute", "split"].includes(request.kind);
        const lacksTarget =
          binding.targetId === null && (request.kind === "merge" || Boolean(request.toEventId));
        const skipped = lacksSubject || lacksTarget ? "event_gone" : null;
        return [
          correctionId,
          { ...binding, skipped, sourceIds: [], formerTitleMessageIds: Object.fromEntries(formerHeadliners) },
        ];
      },
    );
    await write("MATCH (run:Run {id: $id}) SET run.overlay = $overlay", {
      id,
      overlay: JSON.stringify({ applied, diverted: [...overlay.diverted] }),
    });
  }
}

/**
 * Format 1 left the words of deleted and edited messages in its events' history, and did not note which they were.
 * So every keyword of an event that had such a message is queued for a purge, which keeps those that are still held.
 */
async function queuePurges({ read, write }: Statements): Promise<void> {
  await write("MATCH (purge:Purge {queuedAt: 0}) DETACH DELETE purge");
  const events = await read<{ key: string }>(
    `MATCH (event:Event) WHERE EXISTS { (event)<-[:OF]-()<-[:PART_OF]-(message WHERE message:Absent OR message.editedAt IS NOT NULL) }
     RETURN event.key AS key`,
  );
  for (const { key } of events) {
    await write(
      `MATCH (event:Event {key: $key})-[:FOUND_BY]->(run)
       WITH run, COLLECT {
         MATCH (event)<-[:OF]-()<-[:PART_OF]-(message WHERE message:Absent OR message.editedAt IS NOT NULL)
         RETURN DISTINCT message.id
       } AS ids, COLLECT {
         MATCH (event)-[:MERGED_INTO]->*(above) MATCH (above)<-[:OF]-{0,1}()-[:DESCRIBED_BY]->(version)
         UNWIND version.keywords AS word RETURN DISTINCT word
       } AS words
       CREATE (run)<-[:AWAITS]-(:Purge {messageIds: ids, keys: words, forms: words, queuedAt: 0})`,
      { key },
    );
  }
}

/** Each repost that RETWEETED_TO counts now notes the place that it was counted from. */
async function noteCountedRetweets({ write }: Statements): Promise<void> {
  for (let noted = 1; noted > 0; ) {
    [{ noted }] = await write<{ noted: number }>(
      `MATCH (repost:Message)-[reference:REPOST_OF]->(original:Message)
       WHERE reference.countedFrom IS NULL AND repost.placeId IS NOT NULL AND original.placeId IS NOT NULL
       WITH reference, original LIMIT 50000
       SET reference.countedFrom = original.placeId RETURN count(*) AS noted`,
    );
  }
}

/**
 * Each event notes every keyword that it or its stages have had. A top-level one notes since when it is known, and a
 * sub-story that the change feed has told of it.
 */
async function summariseHistories({ write }: Statements): Promise<void> {
  for (let noted = 1; noted > 0; ) {
    [{ noted }] = await write<{ noted: number }>(
      `MATCH (event:Event) WHERE event.keywordsEver IS NULL WITH event LIMIT 2000
       CALL (event) {
         MATCH (event)-[:DESCRIBED_BY]->(version) WHERE version.parentId IS NULL RETURN min(version.knownFrom) AS first
       }
       SET event.topLevelFrom = first, event.isSubstory = CASE WHEN first IS NULL THEN true END
       SET event.keywordsEver = COLLECT {
         MATCH (event)<-[:OF]-{0,1}()-[:DESCRIBED_BY]->(version) UNWIND version.keywords AS word RETURN DISTINCT word
       }
       RETURN count(*) AS noted`,
    );
  }
}

/** A message's ten lists of keys and forms become one string, and its other lists go where they are empty. */
export async function packFeatures({ write }: Statements): Promise<void> {
  const kinds = ["word", "hashtag", "entity", "mention", "link"];
  const [section, item, key] = ["'\u001e'", "'\u001f'", "'\u001d'"];
  const clean = (text: string): string =>
    [section, item, key].reduce((inner, separator) => `replace(${inner}, ${separator}, '\ufffd')`, text);
  const sections = kinds.map(
    (kind) => `reduce(packed = '', index IN range(0, size(m.${kind}Keys) - 1) |
      packed + ${item} + ${clean(`m.${kind}Forms[index]`)} + ${key} + ${clean(`m.${kind}Keys[index]`)})`,
  );
  const lists = kinds.flatMap((kind) => [`m.${kind}Keys`, `m.${kind}Forms`]);
  for (let after: string | null = ""; after !== null; ) {
    [{ after }] = await write<{ after: string | null }>(
      `MATCH (m:Message) WHERE m.key > $after WITH m ORDER BY m.key LIMIT 2000
       CALL (m) {
         WITH m WHERE m.wordKeys IS NOT NULL
         WITH m, ${sections.join(` + ${section} + `)} AS features, m.hashtagKeys AS hashtagKeys
         REMOVE ${lists.join(", ")}
         SET m.features = features, m.hashtagKeys = CASE WHEN hashtagKeys <> [] THEN hashtagKeys END,
           m.namedPlaceIds = CASE WHEN m.namedPlaceIds <> [] THEN m.namedPlaceIds END
       }
       RETURN last(collect(m.key)) AS after`,
      { after },
    );
  }
}

/** A webhook becomes a destination. One at Slack or Discord, which refused every alert, gets that service's channel. */
export async function convertWebhooks({ read, write }: Statements): Promise<void> {
  const hooks = await read<{ secret: string; address: string }>(
    "MATCH (hook:Webhook) RETURN hook.secret AS secret, hook.address AS address",
  );
  for (const { secret, address } of hooks) {
    const isSlack = /^https:\/\/hooks\.slack(-gov)?\.com\/services\//.test(address);
    const isDiscord = /^https:\/\/(\w+\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\//.test(address);
    await write(
      `MATCH (hook:Webhook {secret: $secret})
       SET hook:Destination, hook += {
         id: randomUUID(), channel: $channel, settings: $settings, isMain: true, createdAt: timestamp(),
         pace: 'instant', digestTime: '08:00', timeZone: 'UTC', isPseudonymous: false, refusals: 0, refusedCount: 0,
         isStopped: $channel <> 'webhook' AND hook.failures > 0
       }
       SET hook.problem = CASE WHEN hook.isStopped THEN $refused ELSE hook.problem END
       REMOVE hook:Webhook, hook.address, hook.url`,
      {
        secret,
        channel: isSlack ? "slack" : isDiscord ? "discord" : "webhook",
        settings: JSON.stringify({ url: address }),
        // Months of alerts may wait for it, so an admin decides whether they go.
        refused: "It refused the alerts of an earlier release, and will take them now.",
      },
    );
  }
}
