// Keeps the built web app of a checkout up to date.

import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTurn } from "#graph/server/claims.ts";
import { runTool } from "#graph/server/runTool.ts";
import { needPackages } from "#schema/packages.ts";
import { packagePath } from "./settings.ts";
import { showProgress } from "./terminal.ts";

const WEB: string = packagePath("apps/web");
/** Only a checkout has this. A package comes with its web app built. */
const LOCK_FILE: string = packagePath("package-lock.json");
/** Written last, so an interrupted build does not count. */
const STAMP: string = join(WEB, "out", ".built");
const BUILD_PRODUCTS = /^(?:out|\.next|next-env\.d\.ts|.*\.tsbuildinfo)$/;

/** In a checkout, builds the web app if it is missing or older than its sources. */
export async function ensureWebApp(signal: AbortSignal): Promise<void> {
  if (!existsSync(LOCK_FILE) || isFresh()) return;
  await needPackages("the web app", signal);
  showProgress({ activity: "Building the web app, once" });
  const build = async (): Promise<void> => {
    if (isFresh()) return;
    const result = await runTool("npm", ["--prefix", packagePath(""), "run", "build:web"], { signal });
    if (!result?.succeeded) throw new Error(`The web app could not be built.\n${result?.output}`);
    writeFileSync(STAMP, "");
  };
  await inTurn(packagePath("node_modules/.cache/groundswell/building"), build, signal);
}

function isFresh(): boolean {
  const sources = readdirSync(WEB).filter((name) => !BUILD_PRODUCTS.test(name));
  const paths = [LOCK_FILE, ...sources.map((name) => join(WEB, name))];
  return existsSync(STAMP) && statSync(STAMP).mtimeMs >= Math.max(...paths.map(findLastChange));
}

function findLastChange(path: string): number {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => findLastChange(join(path, name))));
}
