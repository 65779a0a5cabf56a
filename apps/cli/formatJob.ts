import { formatTime } from "#pipeline/formatTime.ts";
import type { Job, LossCurve } from "#schema/job.ts";

const BARS = "▁▂▃▄▅▆▇█";
const CURVE_WIDTH = 40;

/** A job's facts, a line each. */
export function formatJob(job: Job): string {
  const facts: [string, string | null][] = [
    ["Job", `${job.title}, in "${job.workspace}"`],
    ["Status", statusOf(job)],
    ["Activity", job.activity],
    ["Worker", job.worker && `${job.worker}, attempt ${job.attempts}`],
    ["Device", job.device],
    ["Submitted", formatTime(job.createdAt)],
    ["Ended", job.finishedAt === null ? null : formatTime(job.finishedAt)],
    ...job.curves.map((curve): [string, string] => ["Loss", formatCurve(curve)]),
    ["Result", (job.result as { summary?: string } | null)?.summary ?? null],
    ["Failure", job.failure],
  ];
  return facts
    .flatMap(([name, value]) => (value === null ? [] : oneLine(`${name.padEnd(11)}${value}`)))
    .join("\n");
}

export function formatJobLine(job: Job): string {
  return oneLine([job.id, formatTime(job.createdAt), statusOf(job).padEnd(12), job.title].join("  "));
}

function statusOf({ status, isCancelling, fraction }: Job): string {
  if (isCancelling) return "cancelling";
  return status === "running" && fraction !== null ? `running ${Math.floor(100 * fraction)}%` : status;
}

function formatCurve({ name, points }: LossCurve): string {
  const losses = points.map(({ loss }) => loss);
  const [least, most] = [Math.min(...losses), Math.max(...losses)];
  const stride = Math.ceil(losses.length / CURVE_WIDTH);
  const bars = losses
    .filter((_, index) => index % stride === 0)
    .map((loss) => BARS[Math.round(((loss - least) / (most - least || 1)) * (BARS.length - 1))]);
  return `${name}: ${losses[0].toPrecision(3)} ${bars.join("")} ${losses[losses.length - 1].toPrecision(3)}`;
}

/** Titles and failures may quote a file's name or contents. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
