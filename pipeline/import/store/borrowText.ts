import type { Message } from "#schema/message.ts";

/** A repost as it is shown: with its original's words, if its own were cut short or the original was edited. */
export function borrowText(repost: Message, original: Message | undefined): Message {
  const borrows = original?.text && (original.editedAt !== undefined || isCutShort(repost));
  if (!borrows || repost.text.includes(original.text)) return repost;
  const { text, lang, links, hashtags } = original;
  return { ...repost, text, lang, links, hashtags };
}

export function isCutShort({ text }: Message): boolean {
  return text === "" || text.endsWith("…");
}
