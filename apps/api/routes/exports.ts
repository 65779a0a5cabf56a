// `GET /exports/FILE` streams an export of one event, or of the results of a search and filter.

import { pipeline } from "node:stream/promises";
import type { ErrorRequestHandler, RequestHandler, Response } from "express";
import { IANAZone } from "luxon";
import { z } from "zod";
import { recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import type { EventFilter } from "#graph/queries/events.ts";
import type { ExportDefinition } from "#pipeline/export/definition.ts";
import { EXPORTS, openExport } from "#pipeline/export/exports.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import { openQuery } from "#pipeline/search/search.ts";
import { checkLanguage } from "#pipeline/translate/translator.ts";
import type { BriefChoices } from "#schema/brief.ts";
import { checkChoices } from "#schema/brief.ts";
import type { Instant } from "#schema/message.ts";
import type { Actor } from "#schema/rights.ts";
import { EVENT_TYPES, MESSAGE_KINDS } from "#schema/triage.ts";
import { UserError, unknownId } from "#schema/userError.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { refuse } from "../errors.ts";
import { DateTime } from "../schema.ts";
import type { Context, EventLink } from "../view.ts";
import { createContext, openWorkspace } from "../view.ts";

/** The brief is shown on the app's own origin, so it may run nothing and fetch nothing. */
const INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

/** Streams `/exports/FILE`. A failure on the way breaks the connection, so that half a file never passes for whole. */
export function exportRoute(
  graph: Graph,
  onError: (error: unknown) => void,
): RequestHandler<{ file: string }> {
  return async (request, response) => {
    const { file } = request.params;
    const definition = EXPORTS.find((each) => each.file === file);
    if (definition === undefined) {
      const files = EXPORTS.map((each) => each.file).join(", ");
      return refuse(response, 404, "BAD_REQUEST", `The exports are ${files}.`);
    }
    const query = parseExportQuery(definition, request.query);
    const source = await openSource(createContext(graph, response.locals.caller), query);
    response.attachment(nameDownload(file, query, source)).set({
      "content-type": `${definition.mediaType}; charset=utf-8`,
      "content-security-policy": INERT_POLICY,
    });
    if (definition.mediaType === "text/html") showInline(response);
    if (request.method === "HEAD") return void response.end();
    await recordExport(graph, response.locals.caller, definition, query, source);
    await pipeline(openExport(definition, source, query), response).catch((error: { code?: string }) => {
      if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") onError(error);
    });
  };
}

/**
 * A browser that follows a link to an export may be signed out, and sends no cookie if the link is on another site. It
 * is sent to a page that signs it in and offers the file.
 */
export const offerDownload: ErrorRequestHandler = (error, request, response, next) => {
  const { pathname, search, searchParams } = new URL(request.originalUrl, "http://localhost");
  const isBrowser = !request.headers.authorization && request.accepts("json", "html") === "html";
  const isUnknown = error instanceof UserError && response.locals.caller === undefined;
  if (!isBrowser || !isUnknown) return next(error);
  const workspace = searchParams.get("workspace") ?? DEFAULT_WORKSPACE;
  const file = pathname.replace("/exports/", "");
  response.redirect(303, `/download/?${new URLSearchParams({ workspace, file, with: search })}`);
};

/** The log leaves out the search and the filter, which may name an account. */
export function recordExport(
  graph: Graph,
  actor: Actor,
  { file }: ExportDefinition,
  { workspace, pseudonymise }: ExportQuery,
  { event }: Pick<ExportSource, "event">,
): Promise<void> {
  return recordAction(graph, actor, {
    action: "export",
    workspace,
    subjectId: event?.id,
    details: { file, pseudonymise },
  });
}

/** A file cannot be asked for again as a page can, so a brief waits this long for its translations. */
const TRANSLATION_MS = 600_000;

export async function openSource(context: Context, asked: ExportQuery): Promise<Omit<ExportSource, "mask">> {
  const { view, isSample } = await openWorkspace(context, asked);
  const { query, byMeaning, filter, timeZone, choices, language } = asked;
  // A malformed query is refused before the download begins.
  if (query) await openQuery(view.graph, view.scope, query);
  const reader =
    language === undefined ? undefined : { language, id: context.caller.id, waitMs: TRANSLATION_MS };
  const source = {
    graph: view.graph,
    scope: view.scope,
    query,
    byMeaning,
    filter,
    timeZone,
    choices,
    reader,
    isSample,
  };
  if (asked.event === undefined) return source;
  const link = await view.followLink(asked.event);
  if (link.status === "unknown") throw unknownId("event", asked.event);
  if (!link.event) throw new UserError(explainMissing(link));
  return { ...source, event: link.event };
}

/** It names other events by their ids alone, since a title may hold what a pseudonymised export must not. */
function explainMissing({ status, scatteredInto }: EventLink): string {
  if (status === "not_yet") return "That event was not known yet at that moment.";
  if (scatteredInto.length === 0) return "That event is gone, and no other event holds its messages.";
  const ids = scatteredInto.map((event) => JSON.stringify(event.id)).join(", ");
  return `That event is gone. Its messages went to the events with these ids: ${ids}.`;
}

/** A workspace may be named after the account that it follows, so a pseudonymised file's name leaves it out. */
function nameDownload(
  file: string,
  { workspace, pseudonymise }: ExportQuery,
  { event }: Pick<ExportSource, "event">,
): string {
  const parts = pseudonymise ? ["pseudonymised"] : [workspace, ...(event ? [event.id] : [])];
  return ["groundswell", ...parts, file].join("-");
}

/** Has the browser show the file, which keeps its name for when it is saved. */
function showInline(response: Response): void {
  response.set("content-disposition", response.get("content-disposition")?.replace("attachment", "inline"));
}

interface ExportQuery {
  workspace: string;
  run?: string;
  asOf?: Instant;
  event?: string;
  query?: string;
  byMeaning?: boolean;
  filter: EventFilter;
  pseudonymise: boolean;
  timeZone: string;
  choices?: BriefChoices;
  language?: string;
}

const TEXT = z.string().min(1);

/** Strict, so that a misspelt "pseudonymise" is refused and does not export real names. */
const PARAMETERS = z.strictObject({
  workspace: TEXT.default(DEFAULT_WORKSPACE),
  run: TEXT.optional(),
  asOf: TEXT.transform(toInstant).optional(),
  event: TEXT.optional(),
  query: TEXT.optional(),
  byMeaning: z.stringbool().optional(),
  pseudonymise: z.stringbool().default(false),
  timeZone: TEXT.refine(IANAZone.isValidZone, "expected a zone such as Europe/Paris").default("UTC"),
  language: TEXT.optional(),
  since: TEXT.transform(toInstant).optional(),
  pinned: repeatable(TEXT),
  dropped: repeatable(TEXT),
  from: TEXT.transform(toInstant).optional(),
  until: TEXT.transform(toInstant).optional(),
  place: TEXT.optional(),
  dismissed: z.stringbool().optional(),
  statuses: repeatable(oneOf(["emerging", "growing", "steady", "fading", "ended"])),
  eventTypes: repeatable(oneOf(EVENT_TYPES)),
  kinds: repeatable(oneOf(MESSAGE_KINDS)),
  minUrgency: TEXT.transform(Number).pipe(z.number().min(0).max(1)).optional(),
  coordinated: z.stringbool().optional(),
  eyewitness: z.stringbool().optional(),
  languages: repeatable(TEXT),
  platforms: repeatable(TEXT),
  importIds: repeatable(TEXT),
  sourceIds: repeatable(TEXT),
});

/** The parameters of an export's address. Those of the filter are named as in GraphQL, and a list repeats its name. */
export function parseExportQuery({ takesChoices }: ExportDefinition, parameters: unknown): ExportQuery {
  const { data, error } = PARAMETERS.safeParse(parameters);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new UserError(path.length > 0 ? `"${String(path[0])}": ${message}.` : `${message}.`);
  }
  const {
    workspace,
    run,
    asOf,
    event,
    query,
    byMeaning,
    pseudonymise,
    timeZone,
    language,
    since,
    pinned,
    dropped,
    ...filter
  } = data;
  if (event && (query || Object.keys(filter).length > 0))
    throw new UserError('An export is of one "event", or of a search and filter, but not of both.');
  const choices = (since ?? pinned ?? dropped) === undefined ? undefined : { since, pinned, dropped };
  if (choices && !(takesChoices && event))
    throw new UserError('"since", "pinned" and "dropped" are for the brief of one "event".');
  if (choices) checkChoices(choices);
  if (language && !takesChoices)
    throw new UserError('"language" translates a brief. To filter, use "languages".');
  if (language) checkLanguage(language);
  return { workspace, run, asOf, event, query, byMeaning, filter, pseudonymise, timeZone, choices, language };
}

function repeatable<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[] | undefined> {
  return z.preprocess((value) => [value].flat(), z.array(item)).optional();
}

/** GraphQL spells such names in upper case, and the data files in lower case. */
function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name, string> {
  return z.string().toLowerCase().pipe(z.enum(names));
}

function toInstant(text: string): Instant {
  try {
    return DateTime.parseValue(text);
  } catch (error) {
    throw new UserError((error as Error).message);
  }
}
