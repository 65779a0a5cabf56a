// Reads a page of Telegram Desktop's HTML export. Telegram escapes all that people write, so its own tags can be found
// as plain text, which is several times as fast as parsing the page. The layout is that of its export_output_html.cpp.

import { decodeHTMLStrict } from "entities/decode";
import { Refusal } from "#ingest/errors.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { countCharacter, decodeUtf8, splitText } from "#ingest/readers/bytes.ts";
import type { FileContext, FileReading } from "#ingest/readers/settings.ts";
import type { ArchiveEntry } from "#ingest/readers/zip.ts";
import { required } from "#ingest/values/fields.ts";
import { htmlToText } from "#ingest/values/html.ts";
import {
  attempt,
  digest,
  makeSpareId,
  placed,
  skipped,
  toMessage,
  unknownOriginal,
} from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import type { Outcome } from "#schema/reading.ts";

/** The pages of one chat are messages.html, messages2.html and so on. */
export const TELEGRAM_PAGE: RegExp = /(?<=^|\/)messages\d*\.html$/;

/** Whether a text starts as a page of a chat does. */
export function isTelegramHtml(start: string): boolean {
  return /^\s*</.test(start) && /<div class="(?:page_body chat_page|message default clearfix)"/.test(start);
}

export async function* readTelegramHtml(bytes: Bytes, context: FileContext): AsyncGenerator<FileReading[]> {
  const { file, timeZone } = context;
  yield [{ outcome: "file", file, format: "telegram-html" }];
  const times: TimeContext = { now: Date.now(), dateOrder: "dmy", timeZone };
  let chat: Chat | undefined;
  // A message is known to be whole once the next begins, or the page ends.
  let [held, line] = ["", 1];
  const readHeld = (): FileReading[] => {
    const [block, start, known] = [held, line, chat];
    line += countCharacter("\n", block);
    chat ??= { id: `telegram:${digest(readText(findDiv(block, "text bold"))).slice(0, 12)}` };
    return known
      ? placed(
          attempt(() => convertBlock(block, known, times)),
          start,
        )
      : [];
  };
  for await (const blocks of splitText(decodeUtf8(bytes), '<div class="message ')) {
    yield blocks.flatMap((block) => {
      const readings = held === "" ? [] : readHeld();
      held = block;
      return readings;
    });
  }
  if (!held.includes("</html>"))
    throw new Refusal(`is cut short at line ${line}; download or export it again`);
  yield readHeld();
}

/** What one message of a page takes from those before it. */
interface Chat {
  /** Message ids start again in every chat, and a page has only its chat's name. */
  id: string;
  author?: string;
  forwardedFrom?: string;
}

function convertBlock(block: string, chat: Chat, times: TimeContext): Outcome[] {
  if (block.startsWith("service")) return skipped("a service message");
  const forwardAt = block.indexOf('<div class="forwarded body">');
  const [own, forwarded] = forwardAt < 0 ? [block] : [block.slice(0, forwardAt), block.slice(forwardAt)];
  // A message that is "joined" to the one before leaves out the names that they share.
  chat.author = readName(own) ?? chat.author;
  chat.forwardedFrom = forwarded && (readName(forwarded) ?? chat.forwardedFrom);
  const html = findDiv(block, "text") ?? "";
  const text = readText(html);
  const repliedTo = /go_to_message(-?\d+)/.exec(findDiv(block, "reply_to details") ?? "")?.[1];
  const [, latitude, longitude] =
    (!text && /maps\.google\.com\/maps\?q=(-?[\d.]+),(-?[\d.]+)/.exec(block)) || [];
  const draft = {
    id: `${chat.id}/${required("id", /^[^>]{0,200} id="message(-?\d+)"/.exec(block)?.[1])}`,
    text,
    createdAt: readDate(own),
    // All deleted accounts have one name.
    author: chat.author === "Deleted Account" ? undefined : chat.author,
    coordinates: latitude && { latitude, longitude },
    repostOf: forwarded && unknownOriginal(`${chat.forwardedFrom} ${text}`),
    replyTo: repliedTo && `${chat.id}/${repliedTo}`,
    platform: "telegram",
    links: html.includes("<a ") && listHiddenLinks(html, text),
  };
  const read = toMessage(draft, times, "date");
  // Two chats may have one name.
  read.spareId = makeSpareId(read.message);
  return [read];
}

/** What is within the first `div` of this class. None of those that are asked for holds another. */
function findDiv(html: string, name: string): string | undefined {
  const tag = `<div class="${name}">`;
  const start = html.indexOf(tag);
  return start < 0 ? undefined : html.slice(start + tag.length, html.indexOf("</div>", start));
}

function readText(html = ""): string {
  // A line break is a <br>, so one in the page is only its layout.
  const line = html.trim();
  if (line.includes("<")) return htmlToText(line.replace(/<br ?\/?>\r?\n */g, "<br>"));
  return line.includes("&") ? decodeHTMLStrict(line) : line;
}

/** After a name may come the bot that was used, and the date of what was forwarded. */
function readName(html: string): string | undefined {
  const name = findDiv(html, "from_name");
  return (
    name &&
    readText(name.split("<span", 1)[0])
      .replace(/ via @\w+$/, "")
      .trim()
  );
}

const DATE = /date details" title="(?:(\d\d)\.(\d\d)\.(\d{4}) ([\d:]{8}) UTC([+-][\d:]{5})|([^"]{0,100}))"/;

/** Exports from before mid-2022 state no zone. */
function readDate(html: string): string | number | undefined {
  const [, day, month, year, clock, offset, other] = DATE.exec(html) ?? [];
  const written = day ? `${year}-${month}-${day}T${clock}${offset}` : other;
  return (day && Date.parse(written)) || written;
}

/** The addresses behind linked words. A mention is a link too, but to an account. */
function listHiddenLinks(html: string, text: string): string[] {
  const links = Array.from(html.matchAll(/<a href="(http[^"<]*)">(?!@)/g), ([, href]) =>
    decodeHTMLStrict(href),
  );
  return links.slice(0, 100).filter((link) => !text.includes(link));
}

/** In the export of a whole account, the folders of the chats that its list calls private, or a bot's. */
export async function listPrivateChats(entries: ArchiveEntry[]): Promise<string[]> {
  const folders: string[] = [];
  for (const { name, open } of entries.filter((entry) => /(?:^|\/)lists\/chats\.html$/.test(entry.name))) {
    const root = name.slice(0, -"lists/chats.html".length);
    for await (const items of splitText(decodeUtf8(open()), '<a class="entry ')) {
      for (const item of items) {
        const folder = /href="\.\.\/(chats\/[\w-]+\/)/.exec(item)?.[1];
        if (folder && !/^(?:group|channel)$/.test(readText(findDiv(item, "pull_right info details"))))
          folders.push(root + folder);
      }
    }
  }
  return folders;
}
