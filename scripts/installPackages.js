// Installs a checkout's packages as they are needed. All of them take 1.9 GB, and most users never need half of that.
//
// npm has no command that adds some of a lock file's packages. But `npm ci` installs only what package.json asks for,
// at the lock file's versions and paths. So it is run in a folder of its own, with a shorter package.json, and what is
// new there is moved to node_modules. That also leaves a running server's packages alone.
//
// This file is plain JavaScript, and needs no package.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Only a checkout has this: npm leaves it out of a package. */
const WANTED = "package-lock.json";
/** npm's record of what is there. It is written last, so an interrupted install does not count. */
const INSTALLED = "node_modules/.package-lock.json";
const INSTALLER = ".installing";

/** The large packages that few commands load. Whoever imports one calls `needPackages` first. */
export const ON_DEMAND = {
  "TensorFlow.js": /^@tensorflow\/tfjs(?:-core|-backend-\w+)?$/,
  "the TensorFlow addon": /^@tensorflow\//,
  "ONNX Runtime": /^onnxruntime-node$/,
  WebGPU: /^webgpu$/,
  "llama.cpp": /^node-llama-cpp$/,
};

/** What `next build` looks for, though no page imports it. */
const WEB_TOOLS = ["react-dom", "typescript", "@types/node", "@types/react"];

/** @typedef {keyof typeof ON_DEMAND | "the command" | "the web app" | "development"} Purpose */

/**
 * In a checkout, installs the packages for a purpose if any is missing or outdated. It prints to stderr only.
 * @param {Purpose} purpose
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | undefined>} A sentence that says why it failed, if it did.
 */
export async function installPackages(purpose, signal) {
  if (!existsSync(join(ROOT, WANTED))) return;
  const names = listPackages(purpose);
  if (findMissing(names).length === 0) return;
  console.error(`Installing packages for ${purpose}, once`);
  try {
    await installInTurn(names, signal);
  } catch (error) {
    signal?.throwIfAborted();
    return `The packages for ${purpose} could not be installed: ${/** @type {Error} */ (error).message}`;
  }
}

/**
 * The same, for a script that cannot go on without them.
 * @param {Purpose} purpose
 * @returns {Promise<void>}
 */
export async function installOrExit(purpose) {
  const failure = await installPackages(purpose);
  if (!failure) return;
  console.error(failure);
  process.exit(1);
}

/**
 * @param {Purpose} purpose
 * @returns {string[]} Names from package.json.
 */
export function listPackages(purpose) {
  const all = Object.keys(readRanges());
  if (purpose === "development") return all;
  if (purpose === "the command") {
    const isOnDemand = (/** @type {string} */ name) =>
      Object.values(ON_DEMAND).some((each) => each.test(name));
    const { dependencies } = readJson("package.json");
    return all.filter((name) => name === "esbuild" || (name in dependencies && !isOnDemand(name)));
  }
  if (purpose !== "the web app") return all.filter((name) => ON_DEMAND[purpose].test(name));
  const sources = readdirSync(join(ROOT, "apps/web"), { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !/^(?:out|\.next)\//.test(path))
    .map((path) => readFileSync(join(ROOT, "apps/web", path), "utf8"));
  const imports = sources.join("\n").matchAll(/\b(?:from |import |import\()"((?:@[\w-]+\/)?[\w.-]+)/g);
  const used = new Set([...WEB_TOOLS, ...Array.from(imports, ([, name]) => name)]);
  return all.filter((name) => used.has(name));
}

/**
 * @param {string[]} names
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
async function installInTurn(names, signal) {
  while (!becomeInstaller()) await sleep(200, null, { signal });
  const folder = join(ROOT, `${INSTALLER}-${process.pid}`);
  try {
    const missing = findMissing(names);
    if (missing.length === 0) return;
    await installApart(missing, folder, signal);
    moveIn(folder);
  } finally {
    // An installer that was killed has left its folder too.
    for (const name of readdirSync(ROOT).filter((name) => name.startsWith(`${INSTALLER}-`)))
      rmSync(join(ROOT, name), { recursive: true, force: true, maxRetries: 5 });
    rmSync(join(ROOT, INSTALLER), { force: true });
  }
}

/**
 * Once the lock file has changed, all that was there is installed again.
 * @param {string[]} names
 * @returns {string[]}
 */
function findMissing(names) {
  const { installed, isCurrent } = readRecord();
  const isThere = (/** @type {string} */ name) => `node_modules/${name}` in installed;
  if (isCurrent) return names.filter((name) => !isThere(name));
  return Object.keys(readRanges()).filter((name) => names.includes(name) || isThere(name));
}

/** @returns {{installed: Record<string, {version: string}>, isCurrent: boolean}} */
function readRecord() {
  if (!existsSync(join(ROOT, INSTALLED))) return { installed: {}, isCurrent: false };
  const [wanted, installed] = [WANTED, INSTALLED].map((file) => readJson(file).packages);
  const isCurrent = Object.keys(installed).every(
    (path) => !wanted[path] || wanted[path].version === installed[path].version,
  );
  return { installed, isCurrent };
}

/**
 * Two installs at once would break node_modules, so a second command waits for the first.
 * @returns {boolean}
 */
function becomeInstaller() {
  const file = join(ROOT, INSTALLER);
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
  }
  try {
    process.kill(Number(readFileSync(file, "utf8")), 0);
  } catch {
    rmSync(file, { force: true });
  }
  return false;
}

const NPM_FLAGS = [
  // No package needs its script, and an npm too old for `allowScripts` would download libtensorflow.
  "--ignore-scripts",
  // With no network, npm would wait over a minute before it gave up.
  ...["--fetch-retry-mintimeout=1000", "--fetch-retry-maxtimeout=4000"],
  ...["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"],
];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * @param {string[]} names
 * @param {string} folder
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
async function installApart(names, folder, signal) {
  const ranges = readRanges();
  // None is optional here, since npm would leave such a one out without a word if its download failed.
  const dependencies = Object.fromEntries(names.map((name) => [name, ranges[name]]));
  const { overrides } = readJson("package.json");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies, overrides }));
  writeFileSync(join(folder, WANTED), JSON.stringify(addAddresses(readJson(WANTED))));
  if (existsSync(join(ROOT, ".npmrc"))) cpSync(join(ROOT, ".npmrc"), join(folder, ".npmrc"));

  const npm = spawn("npm", ["ci", "--include=dev", "--prefix", folder, ...NPM_FLAGS], {
    stdio: ["ignore", "ignore", "pipe"],
    signal,
    killSignal: "SIGKILL",
  });
  const stop = (/** @type {string} */ name) => {
    npm.kill("SIGKILL");
    // Unless the command listens too, the signal ends it as usual.
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  for (const name of SIGNALS) process.once(name, stop);
  try {
    const [output, [status]] = await Promise.all([npm.stderr.toArray(), once(npm, "exit")]);
    if (status === 0) return;
    const said = /^npm (?:error|ERR!) (?!code |errno |syscall |path )(.+)/m.exec(output.join(""))?.[1];
    throw new Error(said ? `npm, which needs the network for this, says "${said}".` : "npm was stopped.");
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}

/**
 * The lock file names no registry, so that it suits any. Without a package's address, npm would first download the
 * list of all its versions, which for some is tens of megabytes. The checksums still decide what is accepted.
 * @param {Record<string, Record<string, any>>} lock
 * @returns {object}
 */
function addAddresses(lock) {
  const setting = spawnSync("npm", ["config", "get", "registry"], { cwd: ROOT, encoding: "utf8" });
  // npm does not tell an address that holds a password.
  if (setting.status !== 0) return lock;
  const registry = setting.stdout.trim().replace(/\/$/, "");
  for (const [path, entry] of Object.entries(lock.packages)) {
    const name = entry.name ?? path.replace(/.*node_modules\//, "");
    if (entry.integrity) entry.resolved ??= `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  return lock;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function moveIn(folder) {
  const { installed, isCurrent } = readRecord();
  const kept = isCurrent ? installed : {};
  const record = JSON.parse(readFileSync(join(folder, INSTALLED), "utf8"));
  if (!isCurrent) {
    rmSync(join(ROOT, INSTALLED), { force: true });
    rmSync(join(ROOT, "node_modules"), { recursive: true, force: true });
  }
  const added = Object.keys(record.packages).filter((path) => !kept[path]);
  const bin = "node_modules/.bin";
  const commands = existsSync(join(folder, bin)) ? readdirSync(join(folder, bin)) : [];
  // A package takes those inside it along, and comes before them.
  for (const path of [...added.sort(), ...commands.map((name) => join(bin, name))]) {
    if (!lstatSync(join(folder, path), { throwIfNoEntry: false })) continue;
    rmSync(join(ROOT, path), { recursive: true, force: true });
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    renameSync(join(folder, path), join(ROOT, path));
  }
  writeFileSync(
    join(folder, INSTALLED),
    JSON.stringify({ ...record, packages: { ...record.packages, ...kept } }),
  );
  renameSync(join(folder, INSTALLED), join(ROOT, INSTALLED));
}

/** @returns {Record<string, string>} Each package of package.json, with the versions that it may have. */
function readRanges() {
  const { dependencies, devDependencies, optionalDependencies } = readJson("package.json");
  return { ...dependencies, ...devDependencies, ...optionalDependencies };
}

/**
 * @param {string} path
 * @returns {Record<string, Record<string, any>>}
 */
function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}
