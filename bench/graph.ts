// Times the graph explorer in Chromium, on a workspace whose events have thousands of accounts.

import type { Command } from "commander";
import type { Page } from "playwright-core";
import { withGraph } from "#apps/cli/store.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { listEvents } from "#graph/queries/events.ts";
import { readActiveRun, toPresentScope } from "#graph/runs/run.ts";
import { UserError } from "#schema/userError.ts";
import { printColumns, printRow } from "./support/report.ts";
import { withBrowser } from "./support/workbench.ts";

/** The accounts to draw around each of the largest events: the first view, the most that has all its edges, and a crowd. */
const EXPLORATIONS: number[][] = [[10], [250, 50], [5000, 50, 50]];
const MOVES = 120;
const COLUMNS: string[] = [
  "Nodes",
  "Ties",
  "Drawn after",
  "Action",
  "Frames a second",
  "Slowest 5% of frames",
  "Script per frame",
];

export function define(command: Command): void {
  command.argument("<workspace>", "one that holds pheme.jsonl").action(runBenchmark);
}

async function runBenchmark(workspace: string): Promise<void> {
  await withGraph((graph) =>
    withBrowser(graph, { width: 1280, height: 800 }, async (browser) => {
      const page = await browser.newPage();
      printColumns(...COLUMNS);
      for (const caps of EXPLORATIONS)
        await measure(page, `/graph/?${await buildExploration(graph, workspace, caps)}`);
      console.log(`\nWebGL: ${await page.evaluate(RENDERER)}`);
    }),
  );
}

export const RENDERER = `(() => {
  const gl = document.createElement("canvas").getContext("webgl2");
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
})()`;

async function measure(page: Page, address: string): Promise<void> {
  const begun = performance.now();
  await page.goto(address);
  await page.locator("[role=application][aria-busy=false]").waitFor();
  await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
  const seconds = ((performance.now() - begun) / 1000).toFixed(1);
  const [nodes = "", ties = ""] =
    (await page.locator("main [role=status]").first().innerText()).match(/[\d,]+/g) ?? [];
  for (const action of ["pan", "zoom"] as const) {
    const { perSecond, slowMs, scriptMs } = await recordFrames(page, action, MOVES);
    const cells = [
      nodes,
      ties,
      `${seconds} s`,
      action,
      perSecond.toFixed(0),
      `${slowMs.toFixed(0)} ms`,
      `${scriptMs.toFixed(1)} ms`,
    ];
    printRow(...cells);
  }
}

/** One input event for each frame, as a hand would give, sent from inside the page so that no round trip is timed. */
const MOVE = `async (action, count) => {
  const target = document.querySelector(".sigma-mouse");
  const { x, y, width, height } = target.getBoundingClientRect();
  const at = (step) => ({
    bubbles: true, cancelable: true, buttons: 1, pointerType: "mouse",
    clientX: x + width / 2 + 80 * Math.sin(step / 10), clientY: y + height / 2 + 50 * Math.sin(step / 7),
  });
  const times = [];
  if (action === "pan") target.dispatchEvent(new PointerEvent("pointerdown", at(0)));
  for (let step = 1; step <= count; step++) {
    const deltaY = Math.floor(step / 15) % 2 ? 120 : -120;
    target.dispatchEvent(action === "pan" ? new PointerEvent("pointermove", at(step)) : new WheelEvent("wheel", { ...at(0), deltaY }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now());
  }
  if (action === "pan") target.dispatchEvent(new PointerEvent("pointerup", at(count)));
  return times;
}`;

/** The explorer's parameters for the events with the most authors, each with its cap on accounts. */
async function buildExploration(graph: Graph, workspace: string, caps: number[]): Promise<URLSearchParams> {
  const run = await readActiveRun(graph, workspace);
  const request = { limit: caps.length, after: null, descending: true };
  const events = run ? await listEvents(graph, toPresentScope(run), {}, "authorCount").page(request) : [];
  if (caps.some((cap, index) => (events[index]?.row.authorCount ?? 0) < cap))
    throw new UserError(`The events of "${workspace}" have too few accounts; import pheme.jsonl into it.`);
  const parameters = new URLSearchParams({
    workspace,
    kind: "event",
    id: events[0].row.id,
    view: "neighbours",
  });
  for (const [index, { row }] of events.entries()) {
    if (index > 0) parameters.append("open", `event:${row.id}`);
    parameters.append("more", `${caps[index]}:account:event:${row.id}`);
  }
  return parameters;
}

interface Frames {
  perSecond: number;
  /** The 95th percentile of the time between two frames. */
  slowMs: number;
  /** The mean time in the page's own scripts, which a faster renderer would not shorten. */
  scriptMs: number;
}

/** Drags or zooms the stage for `count` frames. It fails if the picture did not follow. */
export async function recordFrames(page: Page, action: "pan" | "zoom", count: number): Promise<Frames> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const scriptSeconds = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")
      ?.value ?? 0;
  const picture = (): Promise<string> => page.evaluate("document.querySelector('.sigma-labels').toDataURL()");

  const [pictureBefore, scriptBefore] = [await picture(), await scriptSeconds()];
  const times: number[] = await page.evaluate(`(${MOVE})("${action}", ${count})`);
  const scriptMs = (1000 * ((await scriptSeconds()) - scriptBefore)) / count;
  if ((await picture()) === pictureBefore) throw new Error(`The stage did not ${action}.`);

  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  const perSecond = (1000 * gaps.length) / (times[times.length - 1] - times[0]);
  return { perSecond, slowMs: gaps[Math.floor(0.95 * gaps.length)], scriptMs };
}
