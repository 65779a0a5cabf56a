// The RL-LDA paper's experiments, and those that show where its lead over LDA comes from.

import { shuffler } from "d3-array";
import { DEFAULT_PARAMETERS } from "#ml/detectors/topics/chain.ts";
import { toDocument } from "#ml/detectors/topics/state.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { checkTarget } from "../support/report.ts";
import type { LabelledFile } from "./labelledCorpora.ts";
import { CORPORA, loadCorpus } from "./labelledCorpora.ts";
import { meanBy, TOPIC_COUNT } from "./scores.ts";
import type { Variant } from "./trials.ts";
import { tryAll } from "./trials.ts";

/** The paper's Figure 4 and Table 3. The targets are for the corpora that were not tuned on. */
export async function compareModels(corpora: string[], seeds: number[]): Promise<void> {
  const leads: number[] = [];
  for (const corpus of corpora) {
    const [ours, full, , lda] = await tryAll(corpus, await loadCorpus(corpus), seeds, {
      "RL-LDA": {},
      "RL-LDA, full": { incremental: false },
      "MGe-LDA": { model: "mge-lda" },
      LDA: { model: "lda" },
    });
    if (CORPORA[corpus].isTuned) continue;
    leads.push(ours.bCubed - lda.bCubed);
    const [time, loss, excess] = [
      ours.seconds / full.seconds,
      full.bCubed - ours.bCubed,
      ours.events / ours.trueEvents,
    ];
    checkTarget("incremental takes at most 0.61 of the full time", time, time <= 0.61);
    checkTarget("incremental loses at most .03", loss, loss <= 0.03);
    checkTarget(
      "it finds from half to twice the true number of events",
      excess,
      excess >= 0.5 && excess <= 2,
    );
  }
  if (leads.length === 0) return;
  const lead = meanBy(leads, (each) => each);
  checkTarget("RL-LDA is .05 above LDA, on average", lead, lead >= 0.05);
}

/** What each kind of place adds, and what linking and resuming do. */
export async function findCauses(corpora: string[], seeds: number[]): Promise<void> {
  await tryOnEach(corpora, seeds, {
    "RL-LDA, named places shuffled": { alter: shuffleNamedPlaces },
    "RL-LDA, each topic an event": { linksTopics: false },
    "RL-LDA, not resuming": { resumes: false },
    "LDA, each topic an event": { model: "lda", linksTopics: false },
    "LDA, linking at 0.3": { model: "lda", leastSimilarity: 0.3 },
    "LDA, with none of our additions": { ...AS_PUBLISHED, model: "lda", incremental: false },
  });
}

const AS_PUBLISHED: Variant = {
  topicCount: TOPIC_COUNT,
  linksTopics: false,
  poolsCascades: false,
  resumes: false,
  leastDocuments: 0,
};

/**
 * Section 4.1: only messages with a hashtag, a location and a repost. Of the corpora, only pheme has reposts, so
 * the others keep their messages with a hashtag and a named place.
 */
export async function tryPapersSetting(corpora: string[], seeds: number[]): Promise<void> {
  for (const corpus of corpora) {
    const whole = await loadCorpus(corpus);
    const files = whole.map(keepComplete);
    const [kept, all] = [files, whole].map((some) => some.flatMap(({ messages }) => messages).length);
    console.log(`\n${kept} of ${all} messages are kept.`);
    const hasReposts = corpus === "pheme";
    await tryAll(corpus, files, seeds, {
      "RL-LDA": {},
      ...(hasReposts && {
        "RL-LDA, profile locations only": {
          alter: (snapshot) => ({ ...snapshot, namedPlaces: empty(snapshot.namedPlaces) }),
        },
        "RL-LDA, named places only": {
          alter: (snapshot) => ({ ...snapshot, retweetEdges: empty(snapshot.retweetEdges) }),
        },
      }),
      "MGe-LDA": { model: "mge-lda" },
      LDA: { model: "lda" },
      "RL-LDA, with none of our additions": AS_PUBLISHED,
      "MGe-LDA, with none of our additions": { ...AS_PUBLISHED, model: "mge-lda" },
      "LDA, with none of our additions": { ...AS_PUBLISHED, model: "lda" },
    });
  }
}

/** RL-LDA with each of our other changes to the paper taken back. */
export async function compareDepartures(corpora: string[], seeds: number[]): Promise<void> {
  await tryOnEach(corpora, seeds, {
    "Eq. 3 as printed": { parameters: { ...DEFAULT_PARAMETERS, relativePlaces: false } },
    "that, with a flat η": { parameters: { ...DEFAULT_PARAMETERS, relativePlaces: false, etaPerToken: 0 } },
    "each message alone": { poolsCascades: false },
    "each slot alone": { leastDocuments: 0 },
    "each slot alone, full": { leastDocuments: 0, incremental: false },
  });
}

/** The paper's Figures 2 and 3. */
export async function sweepSettings(corpora: string[], seeds: number[]): Promise<void> {
  await tryOnEach(corpora, seeds, {
    ...Object.fromEntries(
      [5, 10, 15, 20, 25, 30, 35].map((topicCount) => [`K = ${topicCount}`, { topicCount }]),
    ),
    ...Object.fromEntries(
      [0.1, 0.15, 0.25, 0.3, 0.35].map((threshold) => [`ε = ${threshold}`, { threshold }]),
    ),
  });
}

async function tryOnEach(
  corpora: string[],
  seeds: number[],
  variants: Record<string, Variant>,
): Promise<void> {
  for (const corpus of corpora) await tryAll(corpus, await loadCorpus(corpus), seeds, variants);
}

function keepComplete(file: LabelledFile): LabelledFile {
  const { snapshot } = file;
  const reposted = new Set(snapshot.repostOf.filter((id) => id !== null));
  const isComplete = (id: string, row: number): boolean => {
    const { hashtags, places, origins } = toDocument(snapshot, row, "rl-lda");
    if (hashtags.length === 0) return false;
    if (reposted.size === 0) return places.length > 0;
    return origins.length > 0 && (snapshot.repostOf[row] !== null || reposted.has(id));
  };
  const ids = new Set(snapshot.ids.filter(isComplete));
  const messages = file.messages.filter(({ message }) => ids.has(message.id));
  return { ...file, messages, snapshot: buildSnapshot(messages) };
}

/** The same messages name as many places as before, but which ones is left to chance. */
function shuffleNamedPlaces(snapshot: Snapshot): Snapshot {
  const random = seedRandom(1);
  const targets = shuffler(() => uniform(random))(snapshot.namedPlaces.targets.slice());
  return { ...snapshot, namedPlaces: { ...snapshot.namedPlaces, targets } };
}

function empty<Rows extends { offsets: Uint32Array }>(rows: Rows): Rows {
  return { ...rows, offsets: new Uint32Array(rows.offsets.length) };
}
