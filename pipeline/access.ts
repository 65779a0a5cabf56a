// The one place that decides what a caller may do. GraphQL, its subscriptions, the routes and the destinations all put
// the same question, `can(workspace, role)`, or have `check` throw the refusal that follows from it.
//
// An outsider is refused in the words that a missing workspace gets, so they cannot tell the two apart.

import { recordAction } from "#graph/auditLog.ts";
import { BLOB_GONE } from "#graph/blobs.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { readUploadOwners } from "#graph/imports/uploads.ts";
import { readJobs } from "#graph/jobs/queue.ts";
import type { WorkspaceRow } from "#graph/queries/workspaces.ts";
import { readWorkspace, readWorkspaces } from "#graph/queries/workspaces.ts";
import { missingWorkspace, takenName } from "#graph/workspaces.ts";
import type { Job } from "#schema/job.ts";
import { findRole, includesRole } from "#schema/rights.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";

/** Before the first import the default workspace is empty, rather than missing. */
const EMPTY_DEFAULT: WorkspaceRow = {
  name: DEFAULT_WORKSPACE,
  granularity: DEFAULT_RUN_SETTINGS.granularity,
  isSample: false,
  runId: null,
  isPrivate: false,
  members: {},
  createdAt: 0,
};

/** What one caller may do, for the length of one request. Where a workspace is null, the installation is meant. */
export class Access {
  private kept: Map<string, Promise<WorkspaceRow | undefined>> | undefined;
  private readonly entered: Set<string> = new Set();

  constructor(
    private graph: Graph,
    readonly caller: Caller,
  ) {}

  async can(workspace: string | null, needed: Role): Promise<boolean> {
    return includesRole(await this.readRole(workspace), needed);
  }

  async check(workspace: string | null, needed: Role): Promise<void> {
    const role = await this.readRole(workspace);
    if (workspace !== null && role === null) throw missingWorkspace(workspace);
    if (workspace !== null) this.entered.add(workspace);
    if (includesRole(role, needed)) return;
    const place = workspace === null ? "the installation" : JSON.stringify(workspace);
    const held = role === null ? "none" : `the ${role} role`;
    throw new UserError(`That needs the ${needed} role in ${place}, and you have ${held}.`, {
      code: "FORBIDDEN",
    });
  }

  /**
   * Checks a call that makes the workspace if it is new, as an analyst of the installation may. Names are unique, so
   * such a caller does learn that a name is not free. The log shows it to the admins of the workspace that has it.
   */
  async checkOrCreate(workspace: string, needed: Role): Promise<void> {
    if (this.caller.role === "admin") return;
    if (!(await this.can(null, "analyst"))) return this.check(workspace, needed);
    const row = await this.read(workspace);
    if (row === undefined) return;
    if (findRole(this.caller, row) !== null) return this.check(workspace, needed);
    await recordAction(this.graph, this.caller, { action: "tryTakenName", workspace });
    throw takenName(workspace);
  }

  /** Checks again that the caller may read each workspace that they were let into. A subscription asks this. */
  async checkAgain(): Promise<void> {
    for (const workspace of [...this.entered]) await this.check(workspace, "viewer");
  }

  /** Gives a workspace that the caller may read. */
  async open(workspace: string): Promise<WorkspaceRow> {
    const row = await this.read(workspace);
    if (row === undefined || findRole(this.caller, row) === null) throw missingWorkspace(workspace);
    this.entered.add(workspace);
    return row;
  }

  /** Whether a workspace is in the store, whoever may read it. Never tell this to a caller who has not been checked. */
  async isStored(workspace: string): Promise<boolean> {
    return ((await this.read(workspace)) ?? EMPTY_DEFAULT) !== EMPTY_DEFAULT;
  }

  /** Gives the workspaces in which the caller has at least this role. */
  async list(needed: Role = "viewer"): Promise<WorkspaceRow[]> {
    return (await readWorkspaces(this.graph)).filter((row) =>
      includesRole(findRole(this.caller, row), needed),
    );
  }

  /** Gives a job, unless the caller is an outsider to its workspace. */
  async findJob(id: string): Promise<Job | undefined> {
    const job = (await readJobs(this.graph, [id])).get(id);
    return job && (await this.can(job.workspace, "viewer")) ? job : undefined;
  }

  /** Keeps the uploads that the caller may use. One belongs to its workspace's analysts, and until then to its sender. */
  async filterUploads(ids: readonly string[]): Promise<string[]> {
    const allowed = new Set<string>();
    for (const { id, workspace, senderId } of await readUploadOwners(this.graph, ids)) {
      // The first release did not note the sender.
      const needed = workspace === null && senderId !== null ? "admin" : "analyst";
      if ((workspace === null && senderId === this.caller.id) || (await this.can(workspace, needed)))
        allowed.add(id);
    }
    return ids.filter((id) => allowed.has(id));
  }

  /** Refuses an upload of someone else's as if it were gone. */
  async checkUploads(ids: readonly string[]): Promise<void> {
    if ((await this.filterUploads(ids)).length < ids.length) throw new UserError(BLOB_GONE);
  }

  /** From now on each workspace is read once, from this graph. That suits a request for as long as it changes nothing. */
  keepReads(graph: Graph): void {
    this.graph = graph;
    this.kept = new Map();
  }

  dropReads(): void {
    this.kept = undefined;
  }

  private async readRole(workspace: string | null): Promise<Role | null> {
    if (workspace === null || this.caller.role === "admin") return this.caller.role;
    const row = await this.read(workspace);
    return row ? findRole(this.caller, row) : null;
  }

  private read(name: string): Promise<WorkspaceRow | undefined> {
    const row =
      this.kept?.get(name) ??
      readWorkspace(this.graph, name).then(
        (found) => found ?? (name === DEFAULT_WORKSPACE ? EMPTY_DEFAULT : undefined),
      );
    this.kept?.set(name, row);
    return row;
  }
}
