// Translates on this machine, with a model in llama.cpp's GGUF format. The model is downloaded when it is first needed,
// and runs in a child process (modelProcess.js), which ends when it has been idle for a while and so frees its memory.

import type { ChildProcess } from "node:child_process";
import { fork } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { HubFile } from "#pipeline/hub.ts";
import { fetchHubFile, toCachePath } from "#pipeline/hub.ts";
import { needPackages } from "#schema/packages.ts";
import type { Progress } from "#schema/progress.ts";
import { UserError } from "#schema/userError.ts";
import type { Engine, Reply, Request } from "./engine.ts";
import { LONGEST_ANSWER_MS, readReply, writeRequest } from "./engine.ts";
import type { Answer } from "./llama.ts";

/** Tencent's model for translation, under the Apache 2.0 licence. docs/guides/translation.md says why this one. */
const DEFAULT_MODEL: HubFile = {
  model: "tencent/Hy-MT2-1.8B-GGUF",
  revision: "a0c709d9fac510f2c807aa3af52872340dc37a4a",
  name: "Hy-MT2-1.8B-Q4_K_M.gguf",
  megabytes: 1133,
  sha256: "dc5f44fcf1fa496ee7ad725982c0c8c553a4de00259b53af84c4b89fb0c06699",
};
const DEFAULT_LANGUAGES: string[] =
  "ar bn bo cs de en es fa fr gu he hi id it ja kk km ko mn mr ms my nl pl pt ru ta te th tl tr ug uk ur vi zh".split(
    " ",
  );

const IDLE_MS = 600_000;

export class LocalModel implements Engine {
  readonly model: string;
  readonly isLocal: boolean = true;
  readonly languages?: readonly string[];
  preparation?: Progress;
  /** A path, or a file on the Hub. */
  private readonly source: string | HubFile;
  private child?: ChildProcess;
  private idleTimer?: NodeJS.Timeout;

  /** `setting` is GROUNDSWELL_TRANSLATION_MODEL. */
  constructor(setting: string | undefined) {
    this.source = setting === undefined ? DEFAULT_MODEL : findModel(setting);
    const file = basename(typeof this.source === "string" ? this.source : this.source.name);
    this.model = basename(file, ".gguf");
    if (file === DEFAULT_MODEL.name) this.languages = DEFAULT_LANGUAGES;
  }

  get isDownloaded(): boolean {
    return typeof this.source === "string" || existsSync(toCachePath(this.source));
  }

  async translate(text: string, language: string): Promise<string> {
    clearTimeout(this.idleTimer);
    try {
      const child = this.child?.connected ? this.child : await this.start();
      return readReply(await this.send(child, writeRequest(text, language)));
    } finally {
      this.preparation = undefined;
      this.idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }

  close(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private async start(): Promise<ChildProcess> {
    const report = (progress: Progress): void => {
      this.preparation = progress;
    };
    const { source } = this;
    report({ activity: "Fetching the translation model" });
    await needPackages("llama.cpp");
    const path =
      typeof source === "string" ? source : await fetchHubFile(source, "the translation model", report);
    report({ activity: "Loading the translation model" });
    this.child = fork(new URL("modelProcess.js", import.meta.url), [path], {
      execArgv: [],
      stdio: ["ignore", 2, 2, "ipc"],
    });
    // Whoever waits for an answer keeps this process alive, and the child ends with it.
    this.child.unref();
    this.child.channel?.unref();
    return this.child;
  }

  private async send(child: ChildProcess, request: Request): Promise<Reply> {
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer>((settle) => {
      const fail = (): void => settle({ problem: "its process stopped, perhaps for lack of memory" });
      const problem = `it took more than ${LONGEST_ANSWER_MS / 1000} s`;
      timer = setTimeout(settle, LONGEST_ANSWER_MS, { problem });
      child.removeAllListeners("exit").removeAllListeners("error");
      child.once("message", settle).on("exit", fail).on("error", fail).send(request);
    });
    clearTimeout(timer);
    if (!("problem" in answer)) return answer;
    this.close();
    throw new UserError(`The translation model ${this.model} failed: ${answer.problem}.`);
  }
}

const ON_HUB = /^(\w[\w.-]*\/\w[\w.-]*)\/(\w[\w.-]*\.gguf)$/;

function findModel(setting: string): string | HubFile {
  const path = resolve(setting);
  if (existsSync(path)) {
    const files = statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
    const models = files.filter((file) => file.endsWith(".gguf"));
    if (models.length === 1) return models[0];
  }
  const [, model, name] = ON_HUB.exec(setting) ?? [];
  if (model) return { model, revision: "main", name };
  throw new UserError(
    "GROUNDSWELL_TRANSLATION_MODEL must be a .gguf file, a folder that holds one, or OWNER/MODEL/FILE.gguf on the " +
      `Hugging Face Hub, not "${setting}". A server's model also needs GROUNDSWELL_TRANSLATION_URL.`,
  );
}
