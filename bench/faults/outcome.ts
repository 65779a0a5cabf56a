// All that a workspace of the `faults` benchmark shows after a stage, and that must not depend on a fault.

import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { sum } from "d3-array";
import { BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import type { Input } from "./input.ts";
import { LONGEST_MS, NEW_TITLE, POLL_MS, type Rig, type Stage } from "./stages.ts";

export interface Outcome {
  imports: { report: { added: number } }[];
  events: { title: string; forecast: object | null; tolls: { latest: object | null }[] }[];
  messages: {
    id: string;
    author: string;
    kind: string | null;
    substory: object | null;
    namedPlaces: object[];
  }[];
  groups: object[];
  corrections: { state: string }[];
  /** What the alerts tell of. How they divide it among them depends on the clock. */
  findings: string[];
  findingCount: number;
}

export async function readOutcome(rig: Rig, workspace: string): Promise<Outcome> {
  const { app } = rig;
  const scope = `workspace: "${workspace}"`;
  const alerts = await awaitAlerts(rig, scope);
  return {
    imports: await app.readAll("imports", scope, "status report { read added duplicate skipped rejected }"),
    events: await app.readAll(
      "events",
      scope,
      `id title type messageCount sourceCount coordinated status stages { start messageCount }
       stories(first: 0) { totalCount } forecast { low median high } tolls { kind latest { count } }`,
    ),
    messages: await app.readAll(
      "messages",
      scope,
      "id author text kind urgency coordinated event { id } substory { id } namedPlaces { place { id } }",
    ),
    groups: await app.readAll("coordinatedGroups", scope, "accountCount formedAt"),
    corrections: await app.readAll("corrections", scope, "kind state"),
    findings: alerts.flatMap(({ findings }) => findings.map((finding) => JSON.stringify(finding))).sort(),
    findingCount: sum(alerts, ({ findingCount }) => findingCount),
  };
}

/** Gives the first item of each part that differs. */
export function listDifferences(outcome: Outcome, expected: Outcome): string[] {
  return (Object.keys(expected) as (keyof Outcome)[]).flatMap((part) => {
    const [got, wanted] = [outcome, expected].map((each) => [each[part], "the end"].flat());
    const at = wanted.findIndex((item, index) => !isDeepStrictEqual(item, got[index]));
    return at < 0 ? [] : `${part}: ${JSON.stringify(got[at])} in place of ${JSON.stringify(wanted[at])}`;
  });
}

/** Names what an undisturbed outcome lacks, and so no fault could be seen to harm. */
export function listMissing(outcome: Outcome, stage: Stage, input: Input): string[] {
  const { imports, events, messages, groups, corrections, findings, findingCount } = outcome;
  const ids = new Set(messages.map(({ id }) => id));
  const isChanged = stage !== "import";
  const isPresent = {
    "a second batch": imports[0].report.added > BATCH_MESSAGES,
    stories: messages.some(({ substory }) => substory),
    places: messages.some(({ namedPlaces }) => namedPlaces.length > 0),
    triage: messages.some(({ kind }) => kind),
    tolls: events.some(({ tolls }) => tolls.some(({ latest }) => latest)),
    forecasts: events.some(({ forecast }) => forecast),
    "coordinated groups": groups.length > 0,
    "a whole list of findings": findingCount > 0 && findings.length === findingCount,
    corrections: corrections.filter(({ state }) => state === "APPLIED").length === (isChanged ? 2 : 0),
    "the new title": events.some(({ title }) => title === NEW_TITLE) === isChanged,
    "pushed messages": input.later.some(({ id }) => ids.has(id)) === isChanged,
    deletions: input.deletedIds.every((id) => ids.has(id) !== isChanged),
    "the erasure": messages.some(({ author }) => author === input.erasedAuthor) !== (stage === "erasure"),
  };
  return Object.entries(isPresent).flatMap(([name, is]) => (is ? [] : name));
}

interface Alert {
  id: string;
  findingCount: number;
  findings: object[];
}

/** Gives the alerts, once no finding is held back and each alert has reached its webhook. */
async function awaitAlerts({ app, receiver }: Rig, scope: string): Promise<Alert[]> {
  for (const deadline = Date.now() + LONGEST_MS; Date.now() < deadline; await setTimeout(2 * POLL_MS)) {
    const { watchlists } = await app.ask<{ watchlists: { held: object | null }[] }>(
      `{ watchlists(${scope}) { held { count } } }`,
    );
    if (watchlists.some(({ held }) => held)) continue;
    const alerts = await app.readAll<Alert>(
      "alerts",
      scope,
      "id findingCount findings(first: 100) { trigger event { id } story { id } }",
    );
    if (alerts.every(({ id }) => receiver.posts.some(({ body }) => body.includes(id)))) return alerts;
  }
  throw new Error("Not all alerts were delivered.");
}
