// What `doctor`, `link`, `token`, `backup` and `restore` do.

import { stripVTControlCharacters } from "node:util";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { recordAction } from "#graph/auditLog.ts";
import { holdsOwnData } from "#graph/backup/restore.ts";
import { createToken, readGrants, revokeGrant } from "#graph/credentials.ts";
import { checkBackup, checkBackupPath, writeBackup } from "#pipeline/backup/backupFile.ts";
import type { LeftOut } from "#pipeline/backup/restore.ts";
import { restoreBackup } from "#pipeline/backup/restore.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { examine } from "#pipeline/doctor.ts";
import type { BackendChoice } from "#schema/backend.ts";
import { OPERATOR } from "#schema/rights.ts";
import { formatTime } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { Role } from "#schema/workspace.ts";
import { claimHome, servedOrigin } from "../homeClaim.ts";
import { homeDirectory, ownNeo4jAddress } from "../settings.ts";
import { withGraph } from "../store.ts";
import { printable, showProgress, tell } from "../terminal.ts";

export async function doctor({ backend, json }: { backend?: BackendChoice; json?: boolean }): Promise<void> {
  const checks = await examine({
    home: homeDirectory(),
    cache: cacheDirectory(),
    neo4j: ownNeo4jAddress(),
    backend,
  });
  const width = Math.max(...checks.map(({ subject }) => subject.length));
  const lines = checks.map(
    ({ status, subject, finding }) => `${status.padEnd(5)}  ${subject.padEnd(width)}  ${finding}`,
  );
  console.log(json ? JSON.stringify(checks, null, 2) : stripVTControlCharacters(lines.join("\n")));
  const faults = checks.filter(({ status }) => status === "fault").map(({ subject }) => subject);
  if (faults.length > 0) throw new UserError(`These need attention: ${faults.join(", ")}.`);
}

export async function printLink({ role }: { role?: Role }): Promise<void> {
  const origin = servedOrigin();
  if (!origin) {
    throw new UserError(
      `Groundswell is not serving ${homeDirectory()}; \`groundswell start\` prints a link.`,
    );
  }
  await withGraph(async (graph) => console.log(await createSignInLink(graph, origin, role)));
}

export function printToken(name: string, options: { role: Role | "none" }): Promise<void> {
  const role = options.role === "none" ? null : options.role;
  return withGraph(async (graph) => {
    const { id, secret } = await createToken(graph, name, role);
    await recordAction(graph, OPERATOR, {
      action: "createToken",
      workspace: null,
      subjectId: id,
      details: { role },
    });
    tell(`This token has ${role ? `the ${role}` : "no"} role and the id ${id}. It cannot be shown again.`);
    console.log(secret);
  });
}

export function printTokens({ json }: { json?: boolean }): Promise<void> {
  return withGraph(async (graph) => {
    for (const grant of await readGrants(graph)) {
      const { id, role, name, browserCount } = grant;
      const createdAt = formatTime(grant.createdAt);
      const columns = [
        id.padEnd(12),
        createdAt,
        (role ?? "none").padEnd(7),
        `${browserCount} signed in`,
        name,
      ];
      console.log(json ? JSON.stringify({ ...grant, createdAt }) : printable(columns.join("  ")));
    }
  });
}

export function revokeToken(id: string): Promise<void> {
  return withGraph(async (graph) => {
    await revokeGrant(graph, id);
    await recordAction(graph, OPERATOR, { action: "revokeToken", workspace: null, subjectId: id });
    tell(`Revoked ${id}.`);
  });
}

export async function backUp(file: string): Promise<void> {
  checkBackupPath(file);
  await withGraph(async (graph) => {
    const { nodes, edges } = await writeBackup(graph, file, showProgress);
    tell(`Wrote ${nodes} nodes and ${edges} edges to ${file}.`);
  });
}

export async function restore(file: string, { replace }: { replace?: boolean }): Promise<void> {
  if (servedOrigin()) throw new UserError("Stop Groundswell before restoring, and any further workers.");
  showProgress({ activity: "Checking the backup" });
  const header = await checkBackup(file);
  claimHome();
  await withGraph(
    async (graph, signal) => {
      if (!replace && (await holdsOwnData(graph)))
        throw new UserError(
          "The store is not empty; add --replace to lose all that is in it, or set another GROUNDSWELL_HOME.",
        );
      const leftOut = await restoreBackup(graph, file, header, { signal, onProgress: showProgress });
      tell(`Restored the backup of ${header.madeAt}.`);
      tellLeftOut(leftOut);
    },
    { isRestoring: true },
  );
}

function tellLeftOut({ tokenNames, personNames, deletedMessages, erasedIn }: LeftOut): void {
  for (const name of tokenNames) tell(`The token "${name}" stays revoked.`);
  for (const name of personNames) tell(`The person "${name}" stays removed.`);
  if (deletedMessages > 0) tell(`Messages that were deleted since stay deleted: ${deletedMessages}.`);
  for (const workspace of erasedIn) tell(`The accounts that were erased from "${workspace}" stay erased.`);
}
