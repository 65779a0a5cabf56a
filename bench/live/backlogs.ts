import type { App } from "../App.ts";

export interface Sample {
  sent: number;
  stored: number;
  undetected: number;
}

/** While the app is down, nothing is stored or detected, so its last answer still holds. */
export async function readProgress(
  app: App,
  workspace: string,
  last: Sample,
): Promise<Pick<Sample, "stored" | "undetected">> {
  try {
    const answer = await app.ask<{
      source: { counts: { added: number } };
      workspace: { detectionBacklog: number };
    }>(
      `{ source(workspace: "${workspace}", name: "bluesky") { counts { added } }
         workspace(name: "${workspace}") { detectionBacklog } }`,
    );
    return { stored: answer.source.counts.added, undetected: answer.workspace.detectionBacklog };
  } catch {
    return last;
  }
}

export function medianBacklog(samples: Sample[], backlogOf: (sample: Sample) => number): number {
  return samples.map(backlogOf).sort((a, b) => a - b)[Math.floor(samples.length / 2)] ?? Number.NaN;
}

export function tableRow(
  from: number,
  to: number,
  samples: Sample[],
  busyShare: number,
  note: string,
): string {
  const cells = [
    ({ sent, stored }: Sample): number => sent - stored,
    ({ undetected }: Sample): number => undetected,
  ].map((backlogOf) =>
    [medianBacklog(samples, backlogOf), Math.max(...samples.map(backlogOf))]
      .map((count) => count.toLocaleString("en"))
      .join(" / "),
  );
  return `| ${Math.round(from)} to ${Math.round(to)} | ${cells.join(" | ")} | ${Math.round(100 * busyShare)}% | ${note} |`;
}
