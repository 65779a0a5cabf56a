import type { Graph } from "#graph/connection/graph.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents, readSubstoryIds } from "#graph/queries/events.ts";
import { LATEST, type Scope } from "#graph/queries/scope.ts";
import { readEvolution, readStages } from "#graph/queries/timelines.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import { followCorrections } from "#pipeline/correct/followCorrections.ts";
import type { AskedCorrection } from "#pipeline/correct/logCorrection.ts";
import { logCorrection, logUndo } from "#pipeline/correct/logCorrection.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import type { RedetectOptions } from "#pipeline/detect/redetect.ts";
import { redetect } from "#pipeline/detect/redetect.ts";
import { writeRun } from "#pipeline/detect/writer.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import type { Correction } from "#schema/correction.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { scratchFile } from "./scratchDirectory.ts";
import { type Line, scriptedDetector } from "./scriptedDetector.ts";
import { freshWorkspace } from "./testGraph.ts";

/** A workspace in Neo4j whose messages the scripted detector groups, read as the API reads it. */
export class ScriptedWorkspace {
  readonly name: string = `scripted-${freshWorkspace()}`;
  readonly script: Line[] = [];
  /** In place of the scripted one. */
  detector?: Detector;
  /** Runs with different settings are all kept. */
  private lastSeed = 1;

  constructor(readonly graph: Graph) {}

  async feed(...pieces: Line[][]): Promise<this> {
    for (const piece of pieces) {
      await this.import(piece);
      await this.detect();
    }
    return this;
  }

  async import(piece: Line[]): Promise<void> {
    this.script.push(...piece);
    const records = piece.map((line) => ({ ...line, createdAt: new Date(line.createdAt).toISOString() }));
    await importFiles(this.graph, this.name, [scratchFile(records)]);
  }

  detect(detector: Detector = this.detector ?? scriptedDetector(this.script)): Promise<void> {
    return detectInWorkspace(this.graph, this.name, { detector });
  }

  /** Switches to a new run, in which the messages are grouped by another script. */
  regroup(script: Line[], options: RedetectOptions = {}): Promise<void> {
    const settings = { ...DEFAULT_RUN_SETTINGS, seed: ++this.lastSeed };
    return redetect(this.graph, this.name, settings, { detector: scriptedDetector(script), ...options });
  }

  async correct(asked: AskedCorrection): Promise<Correction> {
    return this.follow(await logCorrection(this.graph, this.name, asked));
  }

  async undo(id: string): Promise<Correction> {
    return this.follow(await logUndo(this.graph, this.name, id));
  }

  /** Does what the job that a correction queues would, apart from detecting new messages. */
  private async follow(correction: Correction): Promise<Correction> {
    const run = await ensureActiveRun(this.graph, this.name);
    await writeRun(
      this.graph,
      run,
      { detector: this.detector ?? scriptedDetector(this.script) },
      followCorrections,
    );
    return correction;
  }

  async scope(asOf: number = LATEST): Promise<Scope> {
    return { workspace: this.name, runId: (await ensureActiveRun(this.graph, this.name)).id, asOf };
  }

  /** The event, or the sub-story, that a message is in. */
  async around(messageId: string, { asOf = LATEST, substory = false } = {}): Promise<EventRow | undefined> {
    const scope = await this.scope(asOf);
    const id =
      (await readMemberships(this.graph, scope, [messageId], { substory })).get(messageId)?.eventId ?? "";
    return (await readEvents(this.graph, scope, [id])).get(id);
  }

  async idAround(messageId: string): Promise<string> {
    return (await this.around(messageId))?.id ?? "none";
  }

  /** All that readers can reach from the messages, without the times at which it became known. */
  async everything(asOf: number = LATEST) {
    const { graph } = this;
    const scope = await this.scope(asOf);
    const messageIds = this.script.map(({ id }) => id);
    const memberships = await readMemberships(graph, scope, messageIds, { substory: false });
    const inSubstories = await readMemberships(graph, scope, messageIds, { substory: true });
    const ids = [
      ...new Set([...memberships.values(), ...inSubstories.values()].map(({ eventId }) => eventId)),
    ];
    const timeless = { knownFrom: 0, knownUntil: 0, run: "" };
    const events = await readEvents(graph, scope, ids);
    const evolution = await readEvolution(graph, scope, ids, {});
    return {
      memberships,
      inSubstories,
      events: new Map([...events].map(([id, row]) => [id, { ...row, ...timeless }])),
      stages: await readStages(graph, scope, ids),
      substories: await readSubstoryIds(graph, scope, ids),
      evolution: new Map(
        [...evolution].map(([id, edges]) => [id, edges.map((edge) => ({ ...edge, knownFrom: 0 }))]),
      ),
    };
  }
}
