// Writes messages as the chat apps export them.

import { escapeUTF8 } from "entities";
import type { Message } from "#schema/message.ts";

export type Phone = "android" | "iphone";

/** A WhatsApp chat, with times in UTC as a phone in this locale writes them. */
export function whatsAppOf(messages: Message[], phone: Phone, locale: string): string {
  const style = { dateStyle: "short", timeStyle: phone === "iphone" ? "medium" : "short" } as const;
  const { format } = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" });
  const lines = messages.map(({ createdAt, author, text }) =>
    phone === "iphone"
      ? `[${format(createdAt)}] ${author}: ${text}\r\n`
      : `${format(createdAt)} - ${author}: ${text}\n`,
  );
  return lines.join("");
}

/** A page of Telegram's HTML export, around what `telegramMessageOf` gives. */
export function telegramPageOf(chat: string, messages: string[]): string {
  const header = div("page_header", div("content", div("text bold", chat)));
  const body = div("page_wrap", header + div("page_body chat_page", div("history", messages.join(""))));
  return `<!DOCTYPE html>\n<html>\n <head>\n  <meta charset="utf-8"/>\n<title>Exported Data</title>\n </head>\n <body>${body}</body>\n</html>\n`;
}

/** With no author, it is joined to the message before. `html` stands in for its text. */
export function telegramMessageOf({ id, createdAt, author, text }: Message, html?: string): string {
  const [, year, month, day, clock] = /(\d+)-(\d+)-(\d+)T([\d:]+)/.exec(new Date(createdAt).toJSON()) ?? [];
  const date = div(
    "pull_right date details",
    clock.slice(0, 5),
    ` title="${day}.${month}.${year} ${clock} UTC+00:00"`,
  );
  const picture = div(
    "pull_left userpic_wrap",
    div("userpic userpic3", div("initials", "A", ' style="line-height: 42px"')),
  );
  const name = author ? div("from_name", escapeUTF8(author)) : "";
  const body = div("body", date + name + (html ?? div("text", escapeUTF8(text).replaceAll("\n", "<br>"))));
  return div(
    `message default clearfix${author ? "" : " joined"}`,
    (author ? picture : "") + body,
    ` id="message${id}"`,
  );
}

export function div(name: string, content: string, attributes = ""): string {
  return `\n      <div class="${name}"${attributes}>\n${content}\n      </div>\n`;
}
