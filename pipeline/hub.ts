// Downloads a model's files from the Hugging Face Hub into the user's cache, once.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { ProgressListener } from "#schema/progress.ts";
import { UserError } from "#schema/userError.ts";
import { cacheDirectory } from "./cacheDirectory.ts";

/** The size and the checksum are known for the files that Groundswell names, and not for one that a user does. */
export interface HubFile {
  /** Its repository, such as "owner/name". */
  model: string;
  revision: string;
  name: string;
  megabytes?: number;
  sha256?: string;
}

const HUB = "https://huggingface.co";
const MEGABYTES_PER_PROGRESS_LINE = 50;

/** Gives the file's path, after a download if it is not there yet. `what` names the model for the user. */
export async function fetchHubFile(
  file: HubFile,
  what: string,
  onProgress?: ProgressListener,
): Promise<string> {
  const path = toCachePath(file);
  if (existsSync(path)) return path;
  const resource = `${file.model}/resolve/${file.revision}/${file.name}`;
  const url = `${process.env.HF_ENDPOINT || HUB}/${resource}`;
  const patienceMs = readPatienceSetting();
  const activity = `Downloading ${what} (${file.name})`;
  let shown: number | undefined;
  const onBytes = (received: number): void => {
    const done = Math.floor(received / 1e6 / MEGABYTES_PER_PROGRESS_LINE) * MEGABYTES_PER_PROGRESS_LINE;
    if (done !== shown) onProgress?.({ activity, done, total: file.megabytes, unit: "MB" });
    shown = done;
  };
  const onRetry = (cause: string): void =>
    onProgress?.({ activity: `Asking again for ${what}`, detail: cause });
  onBytes(0);
  const { download, describeDownloadFailure } = await import("./download.ts");
  try {
    await download({ url, sha256: file.sha256, path, patienceMs, onBytes, onRetry });
  } catch (error) {
    const cause = describeDownloadFailure(error as Error);
    // Viewers read this in a job's failure, so it names neither the server's folder nor its mirror.
    throw new UserError(
      `This needs ${what}, which could not be downloaded (${cause}): try again, or save ${HUB}/${resource} as ` +
        `${relative(cacheDirectory(), path)} in the cache folder that \`groundswell doctor\` names.`,
    );
  }
  return path;
}

export function toCachePath({ model, revision, name }: HubFile): string {
  return join(cacheDirectory(), "models", model, revision, name);
}

/** The variable has the name that the Hub's own clients read. */
function readPatienceSetting(): number {
  const text = process.env.HF_HUB_DOWNLOAD_TIMEOUT?.trim() || "20";
  if (!(Number(text) > 0)) {
    throw new UserError(`HF_HUB_DOWNLOAD_TIMEOUT must be a number of seconds, not "${text}".`);
  }
  return Math.ceil(Number(text) * 1000);
}
