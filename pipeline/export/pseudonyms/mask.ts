import { createHmac } from "node:crypto";
import { Readable } from "node:stream";
import type { Graph } from "#graph/connection/graph.ts";
import type { AccountTraces } from "#graph/queries/accountTraces.ts";
import { ensurePseudonymKey, readAccountTraces, readUsages } from "#graph/queries/accountTraces.ts";
import type { FullMessage } from "#graph/queries/exportedMessages.ts";
import { RecentReads } from "#graph/queries/recentReads.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { tokenise } from "#ingest/analysis/tokens.ts";
import { tryFetchingTokenizer } from "#pipeline/encoder.ts";
import { findPlaceById } from "#pipeline/places.ts";
import type { Feature } from "#schema/analysis.ts";
import { memoize } from "#schema/helpers.ts";
import type { Place } from "#schema/place.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { NAME_CLUE } from "./contacts.ts";
import { toLetters } from "./handles.ts";
import { Scrubber } from "./scrubber.ts";

/** Decides what an export shows of the accounts behind it. */
export interface Mask {
  isPseudonymous: boolean;
  /** Call this before messages or other texts are masked. Without it, words that are also handles are masked too. */
  study(messages: FullMessage[], texts?: string[]): Promise<void>;
  account(name: string): string;
  eventId(id: string): string;
  groupId(id: string): string;
  /** `sources` are the messages that the text is about. Their accounts are also sought as several words. */
  text(text: string, sources?: FullMessage[]): string;
  /** `sources` are the messages that the title may have been cut from. */
  title(title: string, sources: FullMessage[]): string;
  /** Those of some keywords or names that may be shown. They were cut from texts, and one may be half a handle. */
  terms(terms: string[], sources: FullMessage[]): string[];
  /** Each list without the places that have the name of an account. */
  places<Named extends { name: string }>(lists: Named[][]): Promise<Named[][]>;
  message(full: FullMessage): FullMessage;
}

export async function openMask(graph: Graph, scope: Scope, pseudonymise: boolean): Promise<Mask> {
  if (!pseudonymise) return NO_MASK;
  // Its vocabulary tells ordinary words from handles.
  await tryFetchingTokenizer();
  return openPseudonymMask(graph, scope);
}

export const NO_MASK: Mask = {
  isPseudonymous: false,
  study: async () => {},
  account: (name) => name,
  eventId: (id) => id,
  groupId: (id) => id,
  text: (text) => text,
  title: (title) => title,
  terms: (terms) => terms,
  places: async (lists) => lists,
  message: (full) => full,
};

/** In base 36 that is 62 bits, so a million accounts all differ. */
const PSEUDONYM_LENGTH = 12;
const REMEMBERED = 10_000;

/** Pseudonyms are keyed hashes: the same in all of a workspace's exports, and of no use to one who guesses a handle. */
export async function openPseudonymMask(graph: Graph, scope: Scope): Promise<Mask> {
  const key = await ensurePseudonymKey(graph, scope.workspace);
  const hash = (prefix: string, value: string): string => {
    const number = createHmac("sha256", key).update(`${prefix}:${value}`).digest().readBigUInt64BE();
    return `${prefix}_${number.toString(36).padStart(PSEUDONYM_LENGTH, "0").slice(-PSEUDONYM_LENGTH)}`;
  };
  const account = memoize((name) => hash("user", toAccountKey(name)), REMEMBERED);
  const scrubber = new Scrubber(account, (phrases) => readUsages(graph, scope.workspace, phrases));
  for (const traces of await recallTraces(graph, scope)) scrubber.learn(traces);

  const scrubText = (full: FullMessage): string => scrubber.scrub(full.message.text, listAccounts(full));
  const listTerms = memoize(findTerms, REMEMBERED);
  const isHandle = (name: string): boolean => scrubber.scrub(name) !== name;
  const post = (id: string | undefined): string | undefined => id && hash("post", id);

  /** Lists what it keeps, so that a field which is added to messages later stays out until it is named here. */
  function message(full: FullMessage): FullMessage {
    const { id, text, createdAt, author, lang, repostOf, replyTo, quoteOf, platform } = full.message;
    const scrubbed = scrubText(full);
    const [before, after] =
      full.entities.length + full.namedPlaces.length > 0 ? [text, scrubbed].map(toLetters) : [];
    const isGone = (name: string): boolean =>
      before.includes(toLetters(name)) && !after.includes(toLetters(name));
    const hashtag = ({ key, form }: Feature): Feature => {
      const shown = scrubber.scrub(`#${form}`).slice(1);
      return shown === form ? { key, form } : { key: shown.toLowerCase(), form: shown };
    };
    return {
      message: {
        id: hash("post", id),
        text: scrubbed,
        createdAt,
        author: author && account(author),
        lang,
        repostOf: post(repostOf),
        replyTo: post(replyTo),
        quoteOf: post(quoteOf),
        platform,
      },
      language: full.language,
      hashtags: full.hashtags.map(hashtag),
      entities: full.entities.filter(({ form }) => after.includes(toLetters(form)) && !isHandle(form)),
      addressees: full.addressees.map(account),
      namedPlaces: full.namedPlaces.filter(({ name }) => !isGone(name)),
      sentFrom: findCountry(full.sentFrom),
      repostedFrom: findCountry(full.repostedFrom),
      triage: full.triage,
    };
  }

  return {
    isPseudonymous: true,
    study: (messages, texts = []) => scrubber.study(texts.concat(messages.flatMap(listTexts))),
    account,
    // An event's id is made from that of its founding message, and a coordinated group's from those of its first tie.
    eventId: (id) => hash("event", id),
    groupId: memoize((id) => hash("group", id), REMEMBERED),
    text: (text, sources = []) => scrubber.scrub(text, sources.flatMap(listAccounts)),
    title: (title, sources) =>
      scrubber.scrub(
        title,
        sources.flatMap(listAccounts),
        sources.map((full) => full.message.text),
      ),
    terms(terms, sources) {
      const left = sources.map((full) => listTerms(scrubText(full)));
      const isLeft = (word: string): boolean => left.some((words) => words.has(toLetters(word)));
      return terms.filter((term) => (isLeft(term) || term.split(/[ -]/).every(isLeft)) && !isHandle(term));
    },
    async places(lists) {
      await scrubber.study(lists.flat().map(({ name }) => name));
      return lists.map((places) => places.filter(({ name }) => !isHandle(name)));
    },
    message,
  };
}

/** Any export needs the names of the whole workspace, and analysts often take several in a row. */
const recentTraces = new RecentReads<AccountTraces[]>(1);

function recallTraces(graph: Graph, scope: Scope): Promise<AccountTraces[]> {
  return recentTraces.recall(graph, scope, null, () =>
    Readable.from(readAccountTraces(graph, scope, NAME_CLUE)).toArray(),
  );
}

function listAccounts({ message: { author }, addressees }: FullMessage): string[] {
  return author ? [author, ...addressees] : addressees;
}

function listTexts({ message, hashtags, entities }: FullMessage): string[] {
  return [message.text, ...hashtags.map(({ form }) => `#${form}`), ...entities.map(({ form }) => form)];
}

/** The words of a text as analysis cuts them, which parts hashtags and takes the dots out of "U.S.". */
function findTerms(text: string): Set<string> {
  return new Set(tokenise(text).tokens.map(({ word }) => toLetters(word.form)));
}

function findCountry(place: Place | null): Place | null {
  return (place && findPlaceById(place.countryCode)) ?? null;
}
