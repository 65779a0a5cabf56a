// Compiles the command into dist/, so that a start need not compile TypeScript and resolve hundreds of modules.
// Tests and benchmarks import the sources themselves. This file is plain JavaScript, and loads esbuild only to build.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUT = join(ROOT, "dist");
/** The time at which each source had last changed. It is written last, so an interrupted build does not count. */
const STAMP = join(OUT, ".built");

/** The command, and the scripts that it starts as processes or threads. No two may have one name. */
const ENTRY_POINTS = [
  "apps/cli/main.ts",
  "apps/worker/runner.js",
  "graph/server/stopAbandoned.js",
  "ml/backends/probeTensorflow.js",
  "ml/backends/probeWebgpu.js",
  "ml/detectors/topics/sampling/worker.js",
  "pipeline/translate/modelProcess.js",
];

/**
 * Other packages stay where they are installed. These are loaded by any command that reads a file, and as their own
 * hundred modules they would take longer than all the rest of its start. Their licences go into dist/LICENSES.txt.
 */
const COMPILED_IN =
  /^(?:@exodus\/bytes|@streamparser\/json|commander|csv-parse|d3-array|eld|encoding-sniffer|entities|htmlparser2|lru-cache|luxon|yauzl)(?:\/|$)/;

/** Some of them are CommonJS, and esbuild's `__require` needs this for Node's own modules. */
const DEFINE_REQUIRE =
  'import { createRequire as toRequire } from "node:module"; const require = toRequire(import.meta.url);\n';

/** What a build depends on besides the sources. While the lock file stands, installed packages need no check. */
const OTHER_INPUTS = ["scripts/build.js", "package-lock.json"];

/** A server that is still running may yet load a part of an earlier build. */
const KEPT_MS = 7 * 24 * 3_600_000;

/**
 * In a checkout, installs the packages and compiles the command if anything has changed. A package has no lock file,
 * and comes compiled.
 * @returns {Promise<URL>} The command's module.
 */
export async function ensureBuilt() {
  if (existsSync(join(ROOT, "package-lock.json")) && !isFresh()) await build();
  return new URL("../dist/main.js", import.meta.url);
}

/** @returns {boolean} */
function isFresh() {
  if (!existsSync(STAMP) || !existsSync(join(ROOT, "node_modules/.package-lock.json"))) return false;
  const sources = Object.entries(JSON.parse(readFileSync(STAMP, "utf8")));
  return sources.every(([path, changedAt]) => readChangeTime(ROOT + path) === changedAt);
}

/** @returns {Promise<void>} */
async function build() {
  await (await import("./installPackages.js")).installOrExit("the command");
  const sources = Object.fromEntries(OTHER_INPUTS.map((path) => [path, readChangeTime(ROOT + path)]));
  mkdirSync(OUT, { recursive: true });
  const { outputFiles, metafile } = await (await import("esbuild")).build({
    absWorkingDir: ROOT,
    entryPoints: ENTRY_POINTS,
    entryNames: "[name]",
    outdir: OUT,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    tsconfigRaw: {},
    write: false,
    metafile: true,
    plugins: [LANGUAGE_MODEL, readSources(sources)],
  });
  writeWhole(join(OUT, "LICENSES.txt"), joinLicences(Object.keys(metafile.inputs)));
  // Another command may start meanwhile, so the entry points come after the parts that they import.
  const isEntry = (/** @type {{path: string}} */ { path }) => Number(!/-\w{8}\.js$/.test(path));
  for (const { path, text } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b)))
    writeWhole(path, text.includes("var __require =") ? DEFINE_REQUIRE + text : text);
  writeWhole(STAMP, JSON.stringify(sources));
  for (const path of readdirSync(OUT).map((name) => join(OUT, name))) {
    if (Number(readChangeTime(path)) < Date.now() - KEPT_MS) rmSync(path, { force: true });
  }
}

/**
 * @param {string[]} inputs The paths of all that was compiled.
 * @returns {string}
 */
function joinLicences(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const licences = [...packages].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder}\n\n${readFileSync(join(ROOT, folder, name), "utf8")}`),
  );
  return licences.join("\n\n");
}

/**
 * The language model of `eld` is a megabyte of object literals, which take longer to compile than all the rest of a
 * command. So it becomes a JSON file, in which the n-grams that start alike are parsed when a text first has one of them.
 * @type {import("esbuild").Plugin}
 */
const LANGUAGE_MODEL = {
  name: "language model",
  setup({ onLoad }) {
    onLoad({ filter: /eld.src.entries.static\.extrasmall\.js$/ }, async ({ path }) => {
      const { ngramsData } = await import(new URL("../ngrams/extrasmall.js", pathToFileURL(path)).href);
      const parts = (await import("d3-array")).rollups(
        Object.entries(ngramsData.ngrams),
        (entries) => JSON.stringify(Object.fromEntries(entries)),
        ([ngram]) => ngram.slice(0, 2),
      );
      writeWhole(join(OUT, "eld.json"), JSON.stringify({ ...ngramsData, ngrams: parts }));
      const contents = `
        import { readFileSync } from "node:fs";
        import { createEld } from "../languageDetector.js";
        const { instance, loadData } = createEld();
        function load() {
          const model = JSON.parse(readFileSync(new URL("./eld.json", import.meta.url), "utf8"));
          const parts = new Map(model.ngrams);
          const get = (_, ngram) => {
            const start = ngram.slice(0, 2);
            if (typeof parts.get(start) === "string") parts.set(start, JSON.parse(parts.get(start)));
            return parts.get(start)?.[ngram];
          };
          return loadData({ ...model, ngrams: new Proxy({}, { get }) });
        }
        let loaded;
        export const eld = {
          detect(text) {
            loaded ??= load();
            return instance.detect(text);
          },
        };`;
      return { contents };
    });
  },
};

/**
 * Leaves most packages where they are installed, and notes each source in `sources`.
 * @param {Record<string, number | undefined>} sources
 * @returns {import("esbuild").Plugin}
 */
function readSources(sources) {
  return {
    name: "sources",
    setup({ onResolve, onLoad }) {
      // The scripts register tsx, for when they are run from source.
      onResolve({ filter: /^tsx\// }, ({ path }) => ({ path, namespace: "tsx" }));
      onLoad({ filter: /./, namespace: "tsx" }, () => ({ contents: "export function register() {}" }));
      onResolve({ filter: /^[@a-z]/ }, ({ path, kind, importer }) =>
        kind === "entry-point" || COMPILED_IN.test(path) || isInPackage(importer)
          ? null
          : { path, external: true },
      );
      // The tables of East Asian encodings are seldom needed, and cost little until then if they stay text.
      onLoad({ filter: /multi-byte\.encodings\.json$/ }, ({ path }) => ({
        contents: `module.exports = JSON.parse(${JSON.stringify(readFileSync(path, "utf8"))});`,
      }));
      onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
        if (isInPackage(path)) return null;
        const source = relative(ROOT, path);
        sources[source] = readChangeTime(path);
        return { contents: keepLocation(readFileSync(path, "utf8"), source), loader: "default" };
      });
    },
  };
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isInPackage(path) {
  return relative(ROOT, path).includes("node_modules");
}

/**
 * A module finds its data beside its source, so `import.meta.url` stays that of the source. Only a script that it
 * starts is looked for in dist/.
 * @param {string} code
 * @param {string} source
 * @returns {string}
 */
function keepLocation(code, source) {
  return code.replace(/(?:"([\w./]+\.js)", )?import\.meta\.url/g, (whole, script) => {
    if (!script) return `new URL(${JSON.stringify(`../${source}`)}, import.meta.url).href`;
    if (ENTRY_POINTS.some((entry) => basename(entry) === script.replace("./", ""))) return whole;
    throw new Error(`${script} must be among the entry points in scripts/build.js.`);
  });
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {void}
 */
function writeWhole(path, text) {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

/**
 * @param {string} path
 * @returns {number | undefined}
 */
function readChangeTime(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
