// What a query matches, said three times over: to the full-text index, which is Lucene's; as a Cypher condition on a
// message, for what the index cannot tell exactly; and as a test of an event's or a story's title.

import { sum } from "d3-array";
import type { Parameters } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import type { Query, Readings, Term, TextTerm } from "#schema/query.ts";
import { join, listTerms } from "#schema/query.ts";
import { UserError } from "#schema/userError.ts";
import type { Scope } from "./scope.ts";
import {
  holdsAll,
  MATCHING_MESSAGES,
  toScopeQuery,
  toSubstring,
  toWholeSubstring,
  toWordClause,
  toWorkspaceWord,
} from "./searchText.ts";

/** A piece of Cypher with the parameters that it names. */
export interface Fragment {
  cypher: string;
  parameters: Parameters;
}

/** What the index can be asked for besides the query, so that it need not give all the hits. */
export interface Narrowing {
  /** It keeps the whole days that this touches. */
  period?: [Instant, Instant];
  copyKeys?: string[];
  /** Has it give its best matches first. Putting many hits in order takes about as long again as finding them. */
  isBestFirst?: boolean;
  /** Keeps at most about this many, from all over. */
  sampleSize?: number;
}

/** Binds each `message` that a query finds. It ends in a condition, to which more can be added with AND. */
export function matchHits(scope: Scope, query: Query, narrowing: Narrowing = {}): Fragment {
  const { cypher, check, parameters } = matchLikelyHits(scope, query, narrowing);
  const { sampleSize } = narrowing;
  const sampling = sampleSize
    ? `${COLLECT_HITS} UNWIND messages AS message WITH message WHERE ${IS_SAMPLED}`
    : "";
  return { cypher: `${cypher} ${sampling} AND ${check}`, parameters: { ...parameters, sampleSize } };
}

/**
 * Binds all `messages`, and `every`: a sample of `$sampleSize` takes one in so many. That is a power of two, so that the
 * sample seldom changes between pages as messages come in.
 */
export const COLLECT_HITS = `
  WITH collect(message) AS messages
  WITH messages,
    CASE WHEN size(messages) <= $sampleSize THEN 1
      ELSE toInteger(2 ^ ceil(log(toFloat(size(messages)) / $sampleSize) / log(2))) END AS every`;

/** Whether `message` is in the sample. Its id is scrambled, since Neo4j hands out ids in a regular pattern. */
export const IS_SAMPLED = "id(message) * 2654435761 / 65536 % every = 0";

/**
 * The same, but perhaps with a few other messages, which the condition `check` tells apart. To test a message costs five
 * times as much as to find it, so whoever needs only some of the hits should test only those.
 */
export function matchLikelyHits(
  scope: Scope,
  query: Query,
  { period, copyKeys, isBestFirst }: Narrowing,
): Fragment & { check: string } {
  const parts = query.kind === "and" ? query.parts : [query];
  const unsure = parts.filter((part) => !listTerms(part).every(isIndexedExactly));
  const { condition, sought } = toCondition(join("and", unsure));
  const lucene = [
    `+${toLucene(query, `searchScope:${toWorkspaceWord(scope.workspace)}`, hasRoomForPlaces(query))}`,
    toScopeQuery(scope.workspace, period),
    copyKeys ? `+copyKey:(${copyKeys.map(quote).join(" ")})` : "",
  ];
  const [now, check] =
    hasRoomForPlaces(query) && isIndexedClosely(query) ? ["true", condition] : [condition, "true"];
  return {
    cypher: `${MATCHING_MESSAGES} AND ${now} ${copyKeys ? "AND message.copyKey IN $copyKeys" : ""}`,
    check,
    parameters: { ...scope, sought, copyKeys, lucene: `(${lucene.join(" ")})^${isBestFirst ? 1 : 0}` },
  };
}

/** The index cuts "Ana Silva", a Chinese hashtag or the place "IT.14" into words, and so finds them by a part too. */
function isIndexedExactly({ kind }: Term): boolean {
  return kind !== "author" && kind !== "hashtag" && kind !== "place";
}

/** Whether the index can give little but the hits. A place's id is seldom a part of another's. */
function isIndexedClosely(query: Query): boolean {
  if ("parts" in query) return query.parts.every(isIndexedClosely);
  return query.kind === "place" || listTerms(query).every(isIndexedExactly);
}

/** Lucene takes 1,024 clauses, of which a page's copy keys and the scope need about a hundred. */
const MOST_CLAUSES = 900;

/** Where a query's places are too many, as those of a large country are, they are left to the Cypher condition. */
function hasRoomForPlaces(query: Query): boolean {
  const terms = listTerms(query);
  // A term after NOT takes a second clause.
  const room = MOST_CLAUSES - sum(terms, (term) => (term.kind === "oneOf" ? term.words.length : 2));
  if (room < 0)
    throw new UserError("The search is too complex. Use fewer words, or do not search by meaning.");
  return sum(terms, (term) => (term.kind === "place" ? term.ids.length : 0)) <= room;
}

const FIELDS = { hashtag: "hashtagKeys", author: "author", language: "language" };

/** Finds all that the query matches, and perhaps more. `everything` is a clause that all messages match. */
function toLucene(query: Query, everything: string, withPlaces: boolean): string {
  const render = (part: Query): string => toLucene(part, everything, withPlaces);
  switch (query.kind) {
    case "and":
      return `(${query.parts.map((part) => `+${render(part)}`).join(" ")})`;
    case "or":
      return `(${query.parts.map(render).join(" ")})`;
    case "not":
      return listTerms(query).every(isIndexedExactly)
        ? `(+${everything} -${render(query.part)})`
        : everything;
    case "word":
      return toWordClause(query.word);
    case "phrase":
      return `searchText:${quote(query.words.join(" "))}`;
    case "oneOf":
      return `searchText:(${query.words.map(quote).join(" ")})`;
    case "place":
      if (!withPlaces) return everything;
      return query.ids.length > 0 ? `namedPlaceIds:(${query.ids.map(quote).join(" ")})` : `(-${everything})`;
    default:
      // Lucene would drop a clause in which it finds no word.
      return /[\p{L}\p{Nd}]/u.test(query.key) ? `${FIELDS[query.kind]}:${quote(query.key)}` : everything;
  }
}

/** Nothing between quotation marks is read as Lucene's syntax. */
function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/**
 * The condition under which `message` matches a query. Neo4j plans each new statement slowly, so all values are
 * parameters, and any number of plain words make the same statement.
 */
export function toCondition(query: Query): { condition: string; sought: unknown[] } {
  const sought: unknown[] = [];
  const bind = (value: unknown): string => `$sought[${sought.push(value) - 1}]`;
  function render(part: Query): string {
    switch (part.kind) {
      case "and": {
        const substrings = part.parts.flatMap((each) => (each.kind === "word" ? toSubstring(each.word) : []));
        const others = part.parts.filter(({ kind }) => kind !== "word").map(render);
        return `(${[holdsAll("message", bind(substrings)), ...others].join(" AND ")})`;
      }
      case "or":
        return `(${part.parts.map(render).join(" OR ")})`;
      case "not":
        return `(NOT ${render(part.part)})`;
      case "hashtag":
        return `(${bind(part.key)} IN coalesce(message.hashtagKeys, []))`;
      case "author":
        return `(toLower(coalesce(message.author, '')) IN ${bind([part.key, `@${part.key}`])})`;
      case "language":
        return `(message.language = ${bind(part.key)})`;
      case "place":
        return `any(placeId IN coalesce(message.namedPlaceIds, []) WHERE placeId IN ${bind(part.ids)})`;
      default:
        return `any(part IN ${bind(listSubstrings(part))} WHERE ' ' + message.searchText + ' ' CONTAINS part)`;
    }
  }
  const isEmpty = "parts" in query && query.parts.length === 0;
  return { condition: isEmpty ? "true" : render(query), sought };
}

/** A search text matches the term if it contains one of these. */
export function listSubstrings(term: TextTerm): string[] {
  if (term.kind === "word") return [toSubstring(term.word)];
  return term.kind === "phrase"
    ? [toWholeSubstring(term.words)]
    : term.words.map((word) => toWholeSubstring([word]));
}

/** Gives a function that counts the readings that match a title's search text. The closer it is, the more do. */
export function gradeTitles(readings: Readings): (searchText: string) => number {
  const tests = readings.map(toTitleTest).reverse();
  return (searchText) => {
    const failed = tests.findIndex((test) => test(` ${searchText} `) < 1);
    return failed < 0 ? tests.length : failed;
  };
}

/** A title has no author or place, so its test has three values, as in Kleene's logic: 0, 1 and this one between. */
const UNKNOWN = 0.5;

function toTitleTest(query: Query): (text: string) => number {
  if ("parts" in query) {
    const [tests, combine] = [query.parts.map(toTitleTest), query.kind === "and" ? Math.min : Math.max];
    return (text) => combine(...tests.map((test) => test(text)));
  }
  if (query.kind === "not") {
    const test = toTitleTest(query.part);
    return (text) => 1 - test(text);
  }
  if ("key" in query || "ids" in query) return () => UNKNOWN;
  // The words hold only letters, marks and digits, so none needs escaping.
  const pattern = new RegExp(listSubstrings(query).join("|"));
  return (text) => Number(pattern.test(text));
}
