// Links topics into events. The paper takes each topic for an event, but K is seldom the number of events: a large
// event fills several topics, and each training cuts it up in another way. All three models are linked alike, each by
// the terms that it reads.
//
// 1. Make a profile of each topic's messages. The messages that have left the training have one for each event.
// 2. Put the profiles that are alike in one cluster, the most alike first.
// 3. Let each event go on in the cluster that has the most of its messages. Events that meet in one cluster are joined,
//    and a cluster in which none goes on is a new event. An event that is unlike that cluster stays as it was.

import { group } from "d3-array";
import type { Grouping, GroupKey } from "#ml/detectors/detector.ts";
import { addCount } from "#schema/helpers.ts";
import type { Granularity } from "#schema/run.ts";
import type { Profile } from "./profile.ts";
import { addProfiles, buildProfile, compareProfiles } from "./profile.ts";
import type { TopicSettings } from "./settings.ts";
import type { Topic, TopicState } from "./state.ts";

const LEAST_SIMILARITY: Record<Granularity, number> = { fine: 0.4, normal: 0.22, broad: 0.15 };

interface Cluster {
  profile: Profile;
  topics: Topic[];
  /** How many of its messages each event has. */
  votes: Map<GroupKey, number>;
}

export interface Links extends Pick<Grouping, "joins"> {
  /** The events that this training has no topic for, though it has their messages. Those stay where they are. */
  lost: Set<GroupKey>;
}

/** Sets the group of each topic in force, once the messages have their topics. */
export function linkTopics(state: TopicState, settings: TopicSettings): Links {
  if (!settings.linksTopics) {
    for (const topic of state.topics) topic.group = topic.id;
    return { joins: [], lost: new Set() };
  }
  const members = group(state.messages, ({ topicId }) => topicId);
  const present = state.topics.map((topic): Cluster => {
    const messages = members.get(topic.id) ?? [];
    const votes = new Map<GroupKey, number>();
    for (const message of messages) if (message.group !== null) addCount(votes, message.group, 1);
    return { profile: buildProfile(messages), topics: [topic], votes };
  });
  const past = Array.from(
    state.earlier,
    ([key, { profile }]): Cluster => ({ profile, topics: [], votes: new Map([[key, profile.size]]) }),
  );
  const least = settings.leastSimilarity ?? LEAST_SIMILARITY[settings.granularity];
  const clusters = mergeAlike(present, past, least);
  const heirs = findHeirs(clusters);
  const lost = new Set(
    [...heirs].filter(([key, heir]) => isLost(state, key, heir, least)).map(([key]) => key),
  );
  const joins = clusters.flatMap((cluster) => {
    if (cluster.topics.length === 0) return [];
    const [into = state.nextGroup++, ...others] = [...cluster.votes]
      .filter(([key]) => heirs.get(key) === cluster && !lost.has(key))
      .sort(([, count], [, otherCount]) => otherCount - count)
      .map(([key]) => key);
    for (const topic of cluster.topics) topic.group = into;
    return others.map((from) => ({ from, into }));
  });
  return { joins, lost };
}

/** An event with fewer messages may be no more than one training's noise, which the next should be free to undo. */
const LEAST_TO_KEEP = 10;

/** Whether a training that was short of topics has put an event's messages among more of something else. */
function isLost({ messages, earlier }: TopicState, key: GroupKey, heir: Cluster, least: number): boolean {
  const count = heir.votes.get(key) ?? 0;
  if (count < LEAST_TO_KEEP || 2 * count >= heir.profile.size) return false;
  const own = buildProfile(messages.filter((message) => message.group === key));
  const past = earlier.get(key)?.profile;
  return compareProfiles(past ? addProfiles(own, past) : own, heir.profile) < least;
}

/** Two clusters merge only if they are alike as wholes too, so that a chain of neighbours does not become one event. */
function mergeAlike(present: Cluster[], past: Cluster[], least: number): Cluster[] {
  const all = [...present, ...past];
  const pairs = present.flatMap((one, index) =>
    all.slice(index + 1).flatMap((other) => {
      const similarity = compareProfiles(one.profile, other.profile);
      return similarity >= least ? { one, other, similarity } : [];
    }),
  );
  const mergedInto = new Map<Cluster, Cluster>();
  const follow = (cluster: Cluster): Cluster => {
    const next = mergedInto.get(cluster);
    return next ? follow(next) : cluster;
  };
  for (const pair of pairs.sort((a, b) => b.similarity - a.similarity)) {
    const [one, other] = [follow(pair.one), follow(pair.other)];
    if (one === other || compareProfiles(one.profile, other.profile) < least) continue;
    mergedInto.set(other, one);
    one.profile = addProfiles(one.profile, other.profile);
    one.topics.push(...other.topics);
    for (const [key, count] of other.votes) addCount(one.votes, key, count);
  }
  return all.filter((cluster) => !mergedInto.has(cluster));
}

/** By event, the cluster that has the most of its messages. */
function findHeirs(clusters: Cluster[]): Map<GroupKey, Cluster> {
  const heirs = new Map<GroupKey, Cluster>();
  for (const cluster of clusters) {
    for (const [key, count] of cluster.votes) {
      if (count > (heirs.get(key)?.votes.get(key) ?? 0)) heirs.set(key, cluster);
    }
  }
  return heirs;
}
