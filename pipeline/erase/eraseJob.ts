// The `erase` job, which deletes messages for good: those of an account that is to be erased, those that are older
// than the workspace's retention, or the chatter of a workspace that stores only events.

import type { Graph } from "#graph/connection/graph.ts";
import { dropClearedAccount } from "#graph/coordination/ties.ts";
import { deleteCorrections, readCorrections } from "#graph/corrections/log.ts";
import { addErased, readErased, readIdsNaming } from "#graph/erasure/accounts.ts";
import { purgeHistory, readExpiredIds, readRetentionDays, readUnusedIds } from "#graph/erasure/retention.ts";
import { readWithdrawals } from "#graph/erasure/withdrawals.ts";
import { readDependantIds } from "#graph/messages/cascades.ts";
import { readKeptRuns, unkeepRun } from "#graph/runs/lifecycle.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { findCoordination } from "#pipeline/coordination/findCoordination.ts";
import { followPurges } from "#pipeline/detect/purge.ts";
import { followSwitch, redetect } from "#pipeline/detect/redetect.ts";
import { followWithdrawals } from "#pipeline/detect/withdrawals.ts";
import { writeRun } from "#pipeline/detect/writer.ts";
import { formatCount } from "#pipeline/export/text.ts";
import { BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import type { CascadeHooks } from "#pipeline/messages/cascades.ts";
import { amendHistories, resumeCascades } from "#pipeline/messages/cascades.ts";
import type { Histories } from "#pipeline/messages/histories.ts";
import { pruneRuns } from "#pipeline/runs/keptRuns.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Censor } from "./censor.ts";
import { createCensor, ERASURE, listMarks } from "./censor.ts";
import { dropChatter } from "./chatter.ts";
import type { EraseInput } from "./requests.ts";
import { computeCutoff } from "./requests.ts";

/** Each step is safe to repeat, so another attempt starts from the top. */
export async function eraseJob(job: RunningJob<EraseInput>): Promise<{ summary: string }> {
  const { account, others = [], settled } = job.input;
  if (settled) return { summary: `Deleted ${formatCount(await dropChatter(job, settled), "message")}.` };
  if (account === null) return { summary: `Deleted ${await expireMessages(job)} old messages.` };
  const { deleted, reworded } = await eraseAuthor(job, [account, ...others]);
  return { summary: `Deleted ${deleted} messages, and took the account's name out of ${reworded}.` };
}

/** Keeps the accounts out from now on, removes what is stored of them, and then all that was made from that. */
async function eraseAuthor(
  job: RunningJob,
  accounts: readonly string[],
): Promise<{ deleted: number; reworded: number }> {
  const { graph, workspace, report } = job;
  // An earlier attempt may have left reposts that still hold the words.
  await resumeCascades(graph, workspace, "all", { onProgress: report });
  const naming: string[][] = [];
  for (const account of accounts) {
    await blockAccount(graph, workspace, account);
    naming.push(await readIdsNaming(graph, workspace, account));
  }
  const censor = createCensor(await readErased(graph, workspace));
  const ids = [...new Set(naming.flat())];
  const counts = { deleted: 0, reworded: 0 };
  const hooks: CascadeHooks = {
    onProgress: report,
    onSaved(amendments): void {
      for (const { withdrawal, shown } of amendments)
        if (withdrawal) counts[shown ? "reworded" : "deleted"]++;
    },
  };
  for (let done = 0; done < ids.length; done += BATCH_MESSAGES) {
    report({ activity: "Erasing", done, total: ids.length, unit: "messages" });
    const batch = ids.slice(done, done + BATCH_MESSAGES);
    await amendHistories(graph, workspace, batch, (histories) => censorAll(histories, batch, censor), hooks);
  }
  // This is needed even if nothing was found, since an earlier attempt or a deletion may have left words in the events.
  await replaceRuns(job);
  await findCoordination(graph, workspace, { onProgress: report, signal: job.signal, isErasure: true });
  return counts;
}

function blockAccount(graph: Graph, workspace: string, account: string): Promise<void> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await addErased(transaction, workspace, (key) => listMarks(account, key));
    await dropClearedAccount(transaction, workspace, account);
    const log = await readCorrections(transaction, workspace);
    const mutes = log.filter(({ request }) => request.kind === "mute" && request.author === account);
    await deleteCorrections(
      transaction,
      workspace,
      mutes.map(({ id }) => id),
    );
  });
}

function censorAll(histories: Histories, ids: readonly string[], censor: Censor): void {
  for (const history of ids.map((id) => histories.get(id))) {
    const messages = history.versions.map(({ message }) => censor(message));
    if (messages.every((message, index) => message === history.versions[index].message)) continue;
    if (messages.includes(null)) histories.remove(history, ERASURE);
    else
      history.versions = history.versions.map((version, index) => ({
        ...version,
        message: messages[index] ?? version.message,
      }));
    histories.changed.add(history);
  }
}

/** A run counts messages by their authors' names, so only one that never saw an account is free of it. */
async function replaceRuns({ id, graph, workspace, report, signal }: RunningJob): Promise<void> {
  // A re-detection that began before the erasure would bring the account back, so it must end first.
  await runQueuedJobs(graph, workspace, { kinds: ["redetect"], signal, onFailure: () => {} });
  const former = await readActiveRun(graph, workspace);
  // An earlier attempt may have got as far as the switch.
  if (former?.id === id) await followSwitch(graph, workspace, { onProgress: report });
  else if (former)
    await redetect(graph, workspace, former.settings, { runId: id, onProgress: report, signal });
  for (const run of await readKeptRuns(graph, workspace)) if (run.id !== id) await unkeepRun(graph, run.id);
  await pruneRuns(graph, workspace);
}

/** Deletes the messages that are past the workspace's retention, with their history. Gives how many. */
async function expireMessages(job: RunningJob): Promise<number> {
  const { graph, workspace, report } = job;
  const days = await readRetentionDays(graph, workspace);
  if (days === null) return 0;
  const cutoff = computeCutoff(days);
  const expire = (ids: string[]): Promise<unknown> =>
    amendHistories(graph, workspace, ids, (histories) => dropOld(histories, ids, cutoff), {
      onProgress: report,
    });
  let count = 0;
  for (;;) {
    const ids = await readExpiredIds(graph, workspace, cutoff, BATCH_MESSAGES);
    if (ids.length === 0) break;
    report({ activity: "Deleting old messages", done: count });
    await keepBorrowedTexts(job, ids);
    await expire(ids);
    count += ids.length;
  }
  for (let after: string | undefined = ""; after !== undefined; ) {
    const ids = await readUnusedIds(graph, workspace, after, BATCH_MESSAGES);
    await expire(ids);
    after = ids.at(-1);
  }
  // Every kept run, active or not, must take the deleted messages out of its events.
  for (const run of await readKeptRuns(graph, workspace)) {
    if ((await readWithdrawals(graph, run.id, 1)).length === 0) continue;
    await writeRun(graph, run, { onProgress: report, signal: job.signal }, async (writer) => {
      await followWithdrawals(writer);
      await followPurges(writer);
    });
  }
  await purgeHistory(graph, workspace, cutoff);
  if (count > 0) await requestDetection(graph, workspace);
  return count;
}

/** Makes the text that each repost of the originals shows its own, so that it outlives them. */
async function keepBorrowedTexts(
  { graph, workspace, signal }: RunningJob,
  originals: string[],
): Promise<void> {
  const repostIds = await readDependantIds(graph, workspace, { originals, aliases: [], prefixes: [] });
  for (const ids of inBatches(repostIds, BATCH_MESSAGES)) {
    signal.throwIfAborted();
    await amendHistories(graph, workspace, ids, (histories) => {
      for (const history of ids.map((id) => histories.get(id))) {
        const { shown, versions } = history;
        const own = versions.find(({ origin }) => origin === shown?.origin);
        if (!shown || !own || own.message.text === shown.message.text) continue;
        own.message = shown.message;
        histories.changed.add(history);
      }
    });
  }
}

/** Empties the histories of old messages. Unlike a deletion, this leaves no tombstone and spares the reposts. */
function dropOld(histories: Histories, ids: readonly string[], cutoff: Instant): void {
  for (const history of ids.map((id) => histories.get(id))) {
    const isOld = history.shown
      ? history.shown.message.createdAt < cutoff
      : history.versions.every(({ message }) => message.createdAt < cutoff);
    if (!isOld) continue;
    history.versions = [];
    histories.changed.add(history);
  }
}
