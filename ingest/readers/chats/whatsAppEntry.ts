// Tells what a person wrote in an entry of a WhatsApp chat from what WhatsApp wrote there. WhatsApp writes in the
// phone's language, so its words are known by their marks wherever they have any.

interface EntryParts {
  author?: string;
  text?: string;
  coordinates?: { latitude: string; longitude: string };
  /** Given for an entry that is no message. */
  skipReason?: string;
}

const SERVICE = "a service message";
const NO_TEXT = "an attachment with no text, a deleted message or a notice";

const AUTHOR = /^([^\n]{1,100}?)\s?:(?:[^\S\n]|$|(?=\n))/;
/** An iPhone puts a left-to-right mark before its own words, such as "image omitted". */
const IPHONE_REMARK = /(?:^| )\u200e[^\n\u200e]{1,250}$|^[^\n]* • [^\n]*\u200e[^\n]*$/;
/** "<Media omitted>", "<attached: 00000012-PHOTO.jpg>" and "<This message was edited>". */
const BRACKETED =
  /^\p{Cf}*<[^<>\n]{1,250}>(?:\n|$)| \p{Cf}*<(?=[^<>]*(?: .* |\P{ASCII}))[\p{L}\p{M} .'’]{4,60}>$/u;
/** "IMG-20240314-WA0001.jpg (file attached)", above any caption. */
const ATTACHED = /^\p{Cf}*[^\n]{1,200}\.[a-z][a-z\d]{1,3}\p{Cf}* \([\p{L}\p{M}\p{Cf} ]{4,40}\)(?:\n|$)/u;
const LOCATION = /^[^\n:]{1,40}: https:\/\/maps\.google\.com\/\?q=(-?[\d.]+),(-?[\d.]+)$/;
/** Android marks these in no way. It writes "null" for a call, or a picture that could be seen once. */
const UNMARKED = new Set(
  `null|This message was deleted|You deleted this message|Waiting for this message|Missed voice call|Missed video call
  |Se eliminó este mensaje|Eliminaste este mensaje|Mensagem apagada|Esta mensagem foi apagada|Ce message a été supprimé
  |Vous avez supprimé ce message|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Dit bericht is verwijderd
  |Questo messaggio è stato eliminato|Hai eliminato questo messaggio|Pesan ini dihapus|Pesan ini telah dihapus
  |Bu mesaj silindi|Данное сообщение удалено|تم حذف هذه الرسالة`.split(/\s*\|/),
);

/** Takes apart what follows an entry's stamp. */
export function splitEntry(body: string): EntryParts {
  const [head, name] = AUTHOR.exec(body) ?? [];
  // The colon may be within a quotation, as in: Ann created group "Harbour: news".
  if (head === undefined || (name.match(/["“”„«»]/g)?.length ?? 0) % 2 === 1) return { skipReason: SERVICE };
  // A tilde marks a name that is not among the phone's contacts.
  const author = removeDirections(name).replace(/\s/g, " ").replace(/^~ ?/, "").trim();
  const written = body.slice(head.length).trimEnd();
  const [, latitude, longitude] = LOCATION.exec(written) ?? [];
  if (latitude) return { author, text: removeDirections(written), coordinates: { latitude, longitude } };
  const text = removeDirections(removeRemarks(written)).trim();
  const isUnmarked = text.length < 40 && UNMARKED.has(text.replace(/\.$/, ""));
  return text === "" || isUnmarked ? { author, skipReason: NO_TEXT } : { author, text };
}

function removeRemarks(written: string): string {
  if (!/[\u200e>)]/.test(written)) return written;
  const text = written.replace(BRACKETED, "").replace(ATTACHED, "");
  // A mark before a mention or a number only sets its direction.
  return text.length > 2000 || (/\u200e[@+\d\u202a]/.test(text) && !text.includes(" • "))
    ? text
    : text.replace(IPHONE_REMARK, "");
}

/** WhatsApp puts these around names, numbers and mentions. */
function removeDirections(text: string): string {
  return text.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "");
}
