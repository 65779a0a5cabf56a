// What resolvers read through. A request has one `Context`, and each of its root fields opens a `View` of one
// workspace, which batches and caches the reads below that field.

import DataLoader from "dataloader";
import type { Graph } from "#graph/connection/graph.ts";
import { findScatteredIds, findStoryHeirIds, followEventIds } from "#graph/links/followIds.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import type { MessageRow } from "#graph/queries/messages.ts";
import { readMessages } from "#graph/queries/messages.ts";
import type { BatchQuery, Scope } from "#graph/queries/scope.ts";
import { LATEST } from "#graph/queries/scope.ts";
import type { WorkspaceRow } from "#graph/queries/workspaces.ts";
import { readKeptRuns } from "#graph/runs/lifecycle.ts";
import { readRun } from "#graph/runs/run.ts";
import { Access } from "#pipeline/access.ts";
import type { Instant } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { LIMITS } from "./limits.ts";

/** A row that carries the view from which it was read. */
export type InView<Row> = Row & { view: View };

/** What one request's resolvers share. */
export interface Context {
  graph: Graph;
  caller: Caller;
  access: Access;
  /** Where browsers reach the app, for the links that a client's own operation sends out. */
  origin: string;
  /** Counts records against the request's limit, for the lists whose length the query does not give. */
  charge(records: number): void;
}

export function createContext(graph: Graph, caller: Caller, origin: string = ""): Context {
  let charged = 0;
  return {
    graph,
    caller,
    access: new Access(graph, caller),
    origin,
    charge(records: number): void {
      charged += records;
      if (charged > LIMITS.records) throw tooCostly();
    },
  };
}

export function tooCostly(): UserError {
  return new UserError(`The query asks for more than ${LIMITS.records} records; use smaller pages.`, {
    code: "TOO_COSTLY",
  });
}

/** Opens a workspace that the caller may read, and refuses any other as if it did not exist. */
export async function openWorkspace(
  context: Context,
  { workspace, asOf, run }: { workspace: string; asOf?: Instant | null; run?: string | null },
): Promise<InView<WorkspaceRow>> {
  const row = await context.access.open(workspace);
  if (run != null && !(await readKeptRuns(context.graph, workspace)).some(({ id }) => id === run))
    throw new UserError(`"${workspace}" has no run ${JSON.stringify(run)}.`);
  const runId = run ?? row.runId;
  const gap =
    asOf != null && runId !== null && (await readRun(context.graph, workspace, runId))?.unconfirmedGap;
  return toWorkspaceNode(context, { ...row, runId }, gap && gap[0] < asOf && asOf < gap[1] ? gap[0] : asOf);
}

export function toWorkspaceNode(
  context: Context,
  row: WorkspaceRow,
  asOf?: Instant | null,
): InView<WorkspaceRow> {
  return new View(context, { workspace: row.name, runId: row.runId, asOf: asOf ?? LATEST }).node(row);
}

/** A view for what belongs to no workspace, such as the tokens. */
export function openInstallation(context: Context): View {
  return new View(context, { workspace: "", runId: null, asOf: LATEST });
}

export interface EventLink {
  status: "same" | "successor" | "not_yet" | "gone" | "unknown";
  event: InView<EventRow> | null;
  scatteredInto: InView<EventRow>[];
}

/**
 * One workspace at one moment. A root field opens a view and every node below it carries that view, so no
 * nested resolver can forget `asOf`, and no cache outlives a mutation.
 */
export class View {
  readonly graph: Graph;
  readonly charge: Context["charge"];
  readonly scope: Scope;
  private readonly loaders: Map<unknown, Map<string, DataLoader<string, unknown>>> = new Map();

  constructor({ graph, charge }: Pick<Context, "graph" | "charge">, scope: Scope) {
    this.graph = graph;
    this.charge = charge;
    this.scope = scope;
  }

  /** Null in a view of the installation. */
  get workspace(): string | null {
    return this.scope.workspace || null;
  }

  /** Reads one value. Loads that share a query and options are sent as one statement. */
  async load<Value, Options = void>(
    query: BatchQuery<Value, Options>,
    id: string,
    options: Options,
  ): Promise<Value | undefined> {
    const byOptions = this.loaders.get(query) ?? new Map<string, DataLoader<string, unknown>>();
    const key = JSON.stringify(options ?? null);
    const loader =
      byOptions.get(key) ??
      new DataLoader(async (ids: readonly string[]): Promise<unknown[]> => {
        const values = await query(this.graph, this.scope, ids, options);
        return ids.map((each) => values.get(each));
      });
    this.loaders.set(query, byOptions.set(key, loader));
    this.charge(1);
    return (await loader.load(id)) as Value | undefined;
  }

  async loadList<Item, Options = void>(
    query: BatchQuery<Item[], Options>,
    id: string,
    options: Options,
  ): Promise<Item[]> {
    const items = (await this.load(query, id, options)) ?? [];
    this.charge(items.length);
    return items;
  }

  node<Row>(row: Row): InView<Row> {
    return { ...row, view: this };
  }

  /** The event with exactly this id, merged or not. */
  async event(id: string | null | undefined): Promise<InView<EventRow> | null> {
    const row = id == null ? undefined : await this.load(readEvents, id, undefined);
    return row ? this.node(row) : null;
  }

  /** The event that a link with this id opens: the same story or its successor, whichever run gave the id out. */
  async followEvent(id: string | null | undefined): Promise<InView<EventRow> | null> {
    return id == null ? null : this.event(await this.load(followEventIds, id, undefined));
  }

  /** What has become of the event that had this id. One that has lost all its messages is gone. */
  async followLink(id: string): Promise<EventLink> {
    const followedId = await this.load(followEventIds, id, undefined);
    const event = await this.event(followedId);
    if (event?.messageCount)
      return { status: event.id === id ? "same" : "successor", event, scatteredInto: [] };
    if (followedId !== undefined && event === null) return { status: "not_yet", event, scatteredInto: [] };
    const heirId = event?.parentId && (await this.load(findStoryHeirIds, event.id, undefined));
    const heir = await this.event(heirId);
    if (heir?.messageCount) return { status: "successor", event: heir, scatteredInto: [] };
    const scatteredIds = await this.load(findScatteredIds, followedId ?? id, undefined);
    return {
      status: scatteredIds ? "gone" : "unknown",
      event: null,
      scatteredInto: await this.events(scatteredIds ?? []),
    };
  }

  async message(id: string | null): Promise<InView<MessageRow> | null> {
    const row = id === null ? undefined : await this.load(readMessages, id, undefined);
    return row ? this.node(row) : null;
  }

  async events(ids: string[]): Promise<InView<EventRow>[]> {
    return (await Promise.all(ids.map((id) => this.event(id)))).filter((event) => event !== null);
  }

  async messages(ids: string[]): Promise<InView<MessageRow>[]> {
    return (await Promise.all(ids.map((id) => this.message(id)))).filter((message) => message !== null);
  }
}
