import { byTime, type Wording } from "./wording.ts";

/** What a set of messages talks about, with reposts and copies folded. */
export interface Profile {
  texts: FoldedText[];
  /** By key, in the order of first use. */
  terms: Map<number, Term>;
}

export interface FoldedText {
  /** The earliest that is not a repost, if there is one. */
  message: Wording;
  copies: Wording[];
  /** The weights of a profile's texts add up to 1. */
  weight: number;
  /** One for each of the message's words. */
  terms: Term[];
}

export interface Term {
  key: number;
  /** Its place among the profile's terms. */
  index: number;
  /** The commonest spelling, where one has a majority. */
  form: string;
  formLead: number;
  /** The weight of the texts that use it. */
  share: number;
}

export function profileOf(messages: readonly Wording[]): Profile {
  const texts = foldCopies(messages);
  // Being repeated counts for something, but far less than being said in other words.
  const total = texts.reduce((sum, { copies }) => sum + Math.sqrt(copies.length), 0);
  const terms = new Map<number, Term>();
  for (const text of texts) {
    text.weight = Math.sqrt(text.copies.length) / total;
    for (const { key, form } of text.message.words) {
      let term = terms.get(key);
      if (term === undefined) {
        term = { key, index: terms.size, form, formLead: 0, share: 0 };
        terms.set(key, term);
      }
      // Boyer and Moore's majority vote.
      if (term.formLead === 0) term.form = form;
      term.formLead += term.form === form ? 1 : -1;
      term.share += text.weight;
      text.terms.push(term);
    }
  }
  return { texts, terms };
}

function foldCopies(messages: readonly Wording[]): FoldedText[] {
  const texts = new Map<string, FoldedText>();
  for (const message of messages) {
    const text = texts.get(message.foldKey);
    if (text === undefined) {
      texts.set(message.foldKey, { message, copies: [message], weight: 0, terms: [] });
      continue;
    }
    text.copies.push(message);
    const order = Number(message.isRepost) - Number(text.message.isRepost) || byTime(message, text.message);
    if (order < 0) text.message = message;
  }
  return [...texts.values()];
}
