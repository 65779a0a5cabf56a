// A message's words, hashtags, names, mentions and links are one string, `features`. Neo4j gives each list of strings a
// record of its own, even an empty list, so ten lists took a third of the whole store.
//
// The string has a section for each kind, and a section an item for each feature. An item is the feature's form, and
// then its key unless that is just the form in lower case. With `|`, `,` and `=` for the separators, the features of
// "Floods in Paris #help" are
//
//     ,Floods=flood,Paris,help|,help|,Paris||

import type { Analysis, Feature } from "#schema/analysis.ts";

export const FEATURE_KINDS = ["words", "hashtags", "entities", "mentions", "links"] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];
type Features = Pick<Analysis, FeatureKind>;

/** ASCII's record, unit and group separators. */
const [SECTION, ITEM, KEY] = ["\u001e", "\u001f", "\u001d"];
const SEPARATORS = new RegExp(`[${SECTION}${ITEM}${KEY}]`, "g");
/** JavaScript and Java may disagree about the lower case of other letters. */
const PLAIN = /^[ -~]*$/;

export function packFeatures(features: Features): string {
  return FEATURE_KINDS.map((kind) => features[kind].map(toItem).join("")).join(SECTION);
}

/** A separator, which only a damaged link or hashtag can hold, becomes the replacement character. */
function toItem({ key, form }: Feature): string {
  if (PLAIN.test(form) && key === form.toLowerCase()) return ITEM + form;
  return ITEM + form.replace(SEPARATORS, "\ufffd") + KEY + key.replace(SEPARATORS, "\ufffd");
}

export function unpackFeatures(packed: string): Features {
  const [words, hashtags, entities, mentions, links] = packed
    .split(SECTION)
    .map((section) => section.split(ITEM).slice(1).map(toFeature));
  return { words, hashtags, entities, mentions, links };
}

function toFeature(item: string): Feature {
  const end = item.indexOf(KEY);
  return end < 0
    ? { key: item.toLowerCase(), form: item }
    : { key: item.slice(end + 1), form: item.slice(0, end) };
}

/** The Cypher expression for how a message spells its features of one kind. It is null for one that was deleted. */
export function listForms(message: string, kind: FeatureKind): string {
  return `[packed IN ${listItems(message, kind)} | ${ITEM_FORM}]`;
}

/** The same for their keys. */
export function listKeys(message: string, kind: FeatureKind): string {
  return `[packed IN ${listItems(message, kind)} | ${ITEM_KEY}]`;
}

/** The Cypher expressions for the form and the key of `packed`, which is one of `listItems`. */
export const ITEM_FORM: string = `split(packed, '${KEY}')[0]`;
export const ITEM_KEY: string = `coalesce(split(packed, '${KEY}')[1], toLower(packed))`;

export function listItems(message: string, kind: FeatureKind): string {
  return `split(split(${message}.features, '${SECTION}')[${FEATURE_KINDS.indexOf(kind)}], '${ITEM}')[1..]`;
}
