// Every format fills in a draft from its record. This module checks the draft, and gives the record's outcome: a
// message, a skip or a rejection.

import { hash } from "node:crypto";
import { quote, Rejection } from "#ingest/errors.ts";
import { MAX_TEXT_LENGTH } from "#ingest/limits.ts";
import type { Message } from "#schema/message.ts";
import type { Coordinates } from "#schema/place.ts";
import type { MessageOutcome, Outcome } from "#schema/reading.ts";
import { readId, readString, readTrimmed, required } from "./fields.ts";
import type { TimeContext } from "./time.ts";
import { parseTime } from "./time.ts";

/** A message's fields as a record has them, not yet checked. */
export type Draft = { [Field in keyof Message | "label"]?: unknown };

const MAX_LISTED = 50;

/** Every reader's messages pass through here. It throws a Rejection that names the first fault. */
export function toMessage(draft: Draft, context: TimeContext, timeName = "createdAt"): MessageOutcome {
  const message: Message = {
    id: required("id", readId("id", draft.id)),
    text: required("text", readString("text", draft.text)),
    createdAt: parseTime(required(timeName, readTrimmed(timeName, draft.createdAt)), context, timeName),
  };
  if (message.text.length > MAX_TEXT_LENGTH) throw new Rejection('"text" is longer than 1 MiB');
  for (const name of ["author", "repostOf", "replyTo", "quoteOf", "alias"] as const) {
    const id = readId(name, draft[name]);
    if (id !== undefined) message[name] = id;
  }
  // One account, and one language, must not become two by how they are typed.
  message.author &&= message.author.normalize();
  const [location, lang] = [
    readTrimmed("authorLocation", draft.authorLocation),
    readTrimmed("lang", draft.lang),
  ];
  if (location !== undefined) message.authorLocation = location;
  if (lang !== undefined) message.lang = lang.replace(/^[A-Z][A-Za-z]{1,2}\b/, (code) => code.toLowerCase());
  const outcome: MessageOutcome = { outcome: "message", message };
  if (draft.label !== undefined) outcome.label = readTrimmed("label", draft.label)?.normalize() ?? null;
  const warnings = addExtras(message, draft, context);
  if (warnings.length > 0) outcome.warning = warnings.join("; ");
  return outcome;
}

/** The fields that a message can do without. One that is malformed is left out, with a warning. */
function addExtras(message: Message, draft: Draft, context: TimeContext): string[] {
  const warnings: string[] = [];
  const url = readTrimmed("url", draft.url);
  if (url !== undefined) {
    if (isWebAddress(url)) message.url = url;
    else warnings.push(`"url" was left out, since ${quote(url)} is not an http(s) address`);
  }
  if (draft.coordinates != null && draft.coordinates !== "") {
    const coordinates = parseCoordinates(draft.coordinates);
    if (coordinates !== undefined) message.coordinates = coordinates;
    else
      warnings.push(
        `"coordinates" was left out, since it is not {"latitude": -90 to 90, "longitude": -180 to 180} or a GeoJSON point`,
      );
  }
  if (typeof draft.platform === "string" && draft.platform.trim() !== "")
    message.platform = readTrimmed("platform", draft.platform.slice(0, 64))?.toLowerCase();
  if (draft.editedAt) {
    try {
      message.editedAt = parseTime(readTrimmed("editedAt", draft.editedAt) ?? "", context, "editedAt");
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      warnings.push(`the time of its edit was left out, since ${error.message}`);
    }
  }
  const links = draft.links ? distinctTexts(draft.links).filter(isWebAddress) : [];
  if (links.length > 0) message.links = links;
  const hashtags = draft.hashtags ? hashtagsBeyond(message.text, distinctTexts(draft.hashtags)) : [];
  if (hashtags.length > 0) message.hashtags = hashtags;
  return warnings;
}

function isWebAddress(url: string): boolean {
  return /^https?:\/\/\S+$/i.test(url) && URL.canParse(url);
}

function distinctTexts(values: unknown): string[] {
  const texts = Array.isArray(values) ? values.filter((value) => typeof value === "string") : [];
  return [...new Set(texts.flatMap((text) => readTrimmed("", text) ?? []))].slice(0, MAX_LISTED);
}

function hashtagsBeyond(text: string, hashtags: string[]): string[] {
  const lowerText = hashtags.length > 0 ? text.normalize().toLowerCase() : "";
  return hashtags
    .map((hashtag) => hashtag.replace(/^#+/, "").normalize())
    .filter((hashtag) => hashtag !== "" && !lowerText.includes(`#${hashtag.toLowerCase()}`));
}

/** An outcome, and the line or row on which its record starts. */
export type Placed = Outcome & { line: number };

/** Turns a Rejection into the outcome of this record alone. */
export function attempt(convert: () => Outcome[]): Outcome[] {
  try {
    return convert();
  } catch (error) {
    return [rejected(error)];
  }
}

/** The outcome for a Rejection. Any other error is thrown on. */
export function rejected(error: unknown): Outcome {
  if (!(error instanceof Rejection)) throw error;
  const { message: reason, settledBy } = error;
  return { outcome: "rejected", reason, ...(settledBy && { settledBy }) };
}

export function skipped(reason: string): Outcome[] {
  return [{ outcome: "skipped", reason }];
}

/** Posts that a record embeds. One that is incomplete, as a withheld post is, rejects nothing. */
export function referenced(drafts: (Draft | undefined)[], context: TimeContext): Outcome[] {
  return drafts
    .flatMap((draft) => (draft ? attempt(() => [toMessage(draft, context)]) : []))
    .flatMap((read) =>
      read.outcome === "message" ? [{ outcome: "referenced", message: read.message }] : [],
    );
}

export function placed(outcomes: Outcome[], line: number): Placed[] {
  for (const outcome of outcomes) (outcome as Placed).line = line;
  return outcomes as Placed[];
}

/** An object with named angles, or a GeoJSON point. A bare pair is refused: sources disagree on its order. */
function parseCoordinates(value: unknown): Coordinates | undefined {
  const fields = value as Record<string, unknown>;
  const [longitude, latitude] = (
    fields.type === "Point" && Array.isArray(fields.coordinates)
      ? fields.coordinates
      : [fields.longitude ?? fields.lon ?? fields.lng, fields.latitude ?? fields.lat]
  ).map(toDegrees);
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : undefined;
}

/** `Number` alone would take null and "" for zero. */
function toDegrees(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && value.trim() !== "")
    ? Number(value)
    : Number.NaN;
}

/** The id for a message whose own is taken by another message. */
export function makeSpareId({ id, text }: Message): string {
  return `${id.slice(0, 400)}~${digest(id, text).slice(0, 12)}`;
}

/** Stands for the original of a repost whose source gives no id for it. Reposts of one text share it. */
export function unknownOriginal(text: string): string {
  return `unknown:${digest(text)}`;
}

/** A short name that depends on these values alone. */
export function digest(...parts: (string | number)[]): string {
  return hash("sha256", parts.join("\0")).slice(0, 20);
}
