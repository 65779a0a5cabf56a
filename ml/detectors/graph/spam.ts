// Keeps spam out of events. An advert that carries a flood's hashtag has enough affinity with the flood to join it, so
// it is told by how it reads (ml/chatter) and by who repeats it. One reading is often wrong, and so the more messages
// agree, the less each has to show. A post is spam in three cases:
//
// 1. Its account's messages are mostly adverts.
// 2. Its account pushes a link with the same words again and again, and hardly anyone else takes them up.
// 3. It has joined a group of news, and is plainly an advert for something else, or one of several near copies of a likely one.
//
// A vital post, which names a happening or a need, is spam only in the first case, and only if it reads as an advert
// itself. So an agency's sixty updates stay, and so does a call for rescue, however often it is repeated.
//
// A post that is set aside leaves every sum, and takes its copies, reposts and replies with it. It is in no event from
// then on, unless an analyst moves it to one.

import { group, mean, sum } from "d3-array";
import { readsAsAdvert } from "#ml/chatter/classify.ts";
import { fold } from "#schema/spelling.ts";
import { uncountPost } from "./forgetting.ts";
import { startCluster } from "./groups.ts";
import { LEAST_NEWS } from "./newsworthiness.ts";
import type { MicroCluster, Post, TickWork } from "./state.ts";
import { emptySums } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import { SIGILS } from "./vocabulary.ts";

/** An account is judged by its latest messages, once it has a few. */
const MESSAGES = { fewest: 3, most: 24 };

/** Notes that an account has written a post, or pasted it. */
export function noteAuthor(
  { state: { postsByAuthor }, authors }: TickWork,
  author: string,
  post: Post,
): void {
  const posts = postsByAuthor.get(author) ?? [];
  if (posts.push(post) > MESSAGES.most) posts.shift();
  postsByAuthor.set(author, posts);
  if (posts.length >= MESSAGES.fewest) authors.add(author);
}

/** Judges the accounts that have just posted. Their earlier posts go too, once the pattern shows. */
export function setAsideSpammers(work: TickWork): void {
  if (!work.signals.has("content")) return;
  for (const author of work.authors) {
    const posts = work.state.postsByAuthor.get(author) as Post[];
    const spam = [...listPushed(posts), ...(isAdvertiser(posts) ? posts.filter(mayBeSpam) : [])];
    // A spammer who pastes someone else's report must not take it out of its event.
    for (const post of spam) if (post.author === author || readsAsAdvert(post.reading)) setAside(work, post);
  }
}

function mayBeSpam({ reading }: Post): boolean {
  return !reading.isVital || readsAsAdvert(reading);
}

/** From this many messages on, an account that repeats itself is no longer someone posting a few photos. */
const FEWEST_REPEATS = 8;

/** In a smaller group, one account can make its own words the topic. */
const LARGE_GROUP = 30;

function isAdvertiser(posts: Post[]): boolean {
  // People post check-ins too, so those count only as far as the account repeats itself. Spam has no micro-cluster.
  const kinds = new Set(posts.map(({ isSpam, cluster }) => isSpam || cluster)).size;
  const repetition = posts.length < FEWEST_REPEATS ? 0 : 1 - kinds / posts.length;
  const spam = mean(posts, ({ reading }) => reading.advert + repetition * reading.routine) as number;
  const news = mean(posts, ({ reading }) => reading.news) as number;
  // The second bar is 0.55 for three messages, 0.35 for twelve, and 0.29 for the most that are remembered.
  if (spam <= Math.max(news, 0.15 + 0.7 / Math.sqrt(posts.length))) return false;
  // Someone who reports live from a product's launch reads a little like an advertiser too.
  const reports = posts.filter((post) => isOnTopic(post, LARGE_GROUP));
  return spam > ADVERT_FROM.repeated || 2 * reports.length <= posts.length;
}

/** Without a link, repeated words have to read a little like an advert. */
const SLIGHT_ADVERT = 0.2;

/** Lists the posts among an account's whose words it has repeated too often. */
function listPushed(posts: Post[]): Post[] {
  if (posts.length < FEWEST_REPEATS) return [];
  const pushing = posts.filter(
    ({ reading: { isVital, wording, hasLink, advert } }) =>
      !isVital && wording !== null && (hasLink || advert > SLIGHT_ADVERT),
  );
  const repeated = [...group(pushing, ({ reading }) => reading.wording).values()].flatMap((alike) =>
    alike.length >= FEWEST_REPEATS ? alike : [],
  );
  return [...new Set(repeated)].filter((post) => !post.isSpam && !isTakenUp(post));
}

const SAMPLED_MESSAGES = 200;

/** Whether a post's latest messages come from many accounts, and not from a few that each send several. */
function isTakenUp({ folded }: Post): boolean {
  const latest = folded.slice(-SAMPLED_MESSAGES);
  const accounts = new Set(latest.map(({ author, arrival }) => author ?? arrival)).size;
  return accounts >= MESSAGES.fewest && latest.length < MESSAGES.fewest * accounts;
}

/** How likely an advert a micro-cluster has to be, alone and with a few messages. Near copies are misread alike. */
const ADVERT_FROM = { alone: 0.9, repeated: 0.7 };

/** Clears the groups of news of adverts, from however many accounts. Any other group is judged whole. */
export function setAsideAdverts(work: TickWork): void {
  if (!work.signals.has("content")) return;
  const suspects = new Set<MicroCluster>();
  for (const { reading, cluster } of work.changedPosts) if (readsAsAdvert(reading)) suspects.add(cluster);
  for (const { group: home, posts } of suspects) {
    if (home === null || home.sums.news < LEAST_NEWS.automated * home.sums.size) continue;
    const messages = sum(posts, ({ folded }) => 1 + folded.filter(({ kind }) => kind === "copy").length);
    const isRepeated = messages >= MESSAGES.fewest;
    const bar = isRepeated ? ADVERT_FROM.repeated : ADVERT_FROM.alone;
    if ((mean(posts, ({ reading }) => reading.advert) as number) <= bar) continue;
    const adverts = posts.filter(({ reading }) => readsAsAdvert(reading) && !reading.isVital);
    for (const post of adverts) if (isRepeated || !isOnTopic(post, 1)) setAside(work, post);
  }
}

/** A word is a group's own if this share of its other posts hold it. */
const TOPICAL_SHARE = 0.1;

/** Whether a post is in a group of some size, and has one of its own words outside hashtags, as news of a fee does. */
function isOnTopic({ sums, spellings, cluster: { group: home } }: Post, smallestGroup: number): boolean {
  if (home === null || home.sums.size < smallestGroup) return false;
  const hashtags = fold(spellings.filter((form) => form.startsWith(SIGILS.hashtags)).join());
  return sums.terms.some(
    (term, index) =>
      term.kind === "words" &&
      countTerm(home.sums, term) - 1 >= TOPICAL_SHARE * home.sums.size &&
      !hashtags.includes(fold(spellings[index] ?? "")),
  );
}

function setAside(work: TickWork, post: Post): void {
  if (post.isSpam) return;
  const { group: home } = post.cluster;
  uncountPost(work.state, post);
  if (home !== null) {
    home.changesSince.judging++;
    work.changedGroups.add(home);
  }
  const sums = emptySums();
  const cluster = startCluster(post.arrival, sums);
  cluster.posts.push(post);
  Object.assign(post, { isSpam: true, sums, spellings: [], cluster });
  work.changedPosts.add(post);
}
