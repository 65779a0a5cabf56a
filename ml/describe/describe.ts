// Describes an event or a story from an excerpt of its messages: its first reports, title, keywords, summary,
// genre and type, and whether it is mostly one pasted text.

import type { Genre } from "#schema/event.ts";
import type { EventType } from "#schema/triage.ts";
import { findEventType, VOTING_WORDS } from "./eventType.ts";
import { findFirstReports } from "./firsts.ts";
import { findGenre } from "./genre.ts";
import type { Excerpt, Profile, Wording } from "./profile.ts";
import { buildProfile, pickKeywords, widenProfile } from "./profile.ts";
import type { Independence } from "./sources.ts";
import { measureIndependence } from "./sources.ts";
import { summarise } from "./summary.ts";
import type { Title } from "./title.ts";
import { chooseEventTitle, chooseStoryTitle } from "./title.ts";

export interface Description extends Title {
  /** The first report in each language, the very first in front. */
  firstReports: Wording[];
  keywords: string[];
  summaryMessageIds: string[];
  independence: Omit<Independence, "uses">;
  isPasted: boolean;
  genre: Genre;
  type: EventType;
}

const KEYWORDS = 8;

/** `incumbent` is the message that supplied the last title. */
export function describe(
  excerpt: Excerpt,
  incumbent: Wording | null,
  isStory = false,
  hasSummary = true,
): Description {
  const { sample, opening, bulletins } = excerpt;
  const even = buildProfile(sample);
  // With the opening, early texts count for more, and those tell of the happening itself.
  const held = new Set(sample);
  for (const message of opening) held.add(message);
  const early =
    held.size === sample.length && bulletins.every((message) => held.has(message))
      ? even
      : widenProfile(even, [...held], bulletins);
  const firstReports = findFirstReports(early, even, excerpt, isStory);
  const startedAt = firstReports[0].createdAt;
  const genre = findGenre(even, early, firstReports[0], isStory);
  const keywords = pickKeywords(even, VOTING_WORDS);
  const { uses, texts, accounts, sources } = measureIndependence(early);
  const { title, titleMessage } = isStory
    ? chooseStoryTitle(early, { startedAt, genre }, incumbent)
    : chooseEventTitle({ profile: early, even, keywords, uses }, startedAt, incumbent);
  return {
    title,
    titleMessage,
    firstReports,
    keywords: keywords.slice(0, KEYWORDS).map(({ form }) => form),
    summaryMessageIds: hasSummary ? summarise(early, uses).map(({ id }) => id) : [],
    independence: { texts, accounts, sources },
    isPasted: isPasted(even),
    genre,
    type: findEventType(keywords),
  };
}

const FEWEST_ACCOUNTS = 8;
/** Of the messages that are not reposts. A story whose headline many share has more than the rest in other words. */
const PASTED_SHARE = 0.8;

/** Whether an event is mostly one text that many accounts posted as their own. */
function isPasted({ texts }: Profile): boolean {
  return texts.some(({ copies }) => {
    if (copies.length < FEWEST_ACCOUNTS) return false;
    const pasted = copies.filter(({ isRepost }) => !isRepost);
    const accounts = new Set(pasted.flatMap(({ author }) => author ?? []));
    if (accounts.size < FEWEST_ACCOUNTS) return false;
    const originals = texts.flatMap(({ copies }) => copies).filter(({ isRepost }) => !isRepost);
    return pasted.length >= PASTED_SHARE * originals.length;
  });
}
