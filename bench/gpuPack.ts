// Writes the `gpu` benchmark as one archive, for a Linux machine that has no network and no install.

import { execFileSync } from "node:child_process";
import { cpSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Command } from "commander";
import { build, type Plugin } from "esbuild";
import { packagePath } from "#apps/cli/settings.ts";
import { UserError } from "#schema/userError.ts";
import { resolveArgument } from "./support/corpora.ts";
import { withScratchDirectory } from "./support/scratch.ts";

const FOLDER = "groundswell-gpu";

/** The scripts that the benchmark starts. It looks for them beside itself. */
const SCRIPTS: string[] = [
  "ml/backends/probeWebgpu.js",
  "ml/backends/probeTensorflow.js",
  "ml/detectors/topics/sampling/worker.js",
];

const COPIED: [from: string, to: string][] = [
  ["bench/gpu/rl_lda_peer.py", "rl_lda_peer.py"],
  ["bench/clkd/torch", "torch"],
  ...["", "-simd", "-threaded-simd"].map((variant): [string, string] => {
    const name = `tfjs-backend-wasm${variant}.wasm`;
    return [`node_modules/@tensorflow/tfjs-backend-wasm/dist/${name}`, name];
  }),
  ...["package.json", "index.js", `dist/linux-${process.arch}`].map((name): [string, string] => [
    `node_modules/webgpu/${name}`,
    `node_modules/webgpu/${name}`,
  ]),
];

/** What the CommonJS packages in a bundle expect to find. */
const COMMON_JS = `import { createRequire as requireAt } from "node:module";
const [require, __dirname, __filename] = [requireAt(import.meta.url), import.meta.dirname, import.meta.filename];`;

/** A bundle holds no TypeScript to load, and the pack no package to install and no corpus to read. */
const STAND_INS: Record<string, string> = {
  "tsx/esm/api": "export function register() {}",
  "#schema/packages.ts": "export function needPackages() {}",
  "./topics/labelledCorpora.ts":
    'export function readDocuments() { throw new Error("--corpus needs a checkout."); }',
};

const standIns: Plugin = {
  name: "stand-ins",
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /./ }, ({ path }) => (path in STAND_INS ? { path, namespace: "stand-in" } : null));
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

export function define(command: Command): void {
  command.argument("[file]", "the archive to write", `${FOLDER}.tgz`).action(writePack);
}

async function writePack(file: string): Promise<void> {
  if (process.platform !== "linux") throw new UserError("The pack is made on Linux, for Linux.");
  const archive = resolveArgument(file);
  await withScratchDirectory(async (scratch) => {
    await assemble(join(scratch, FOLDER));
    execFileSync("tar", ["-czf", archive, "-C", scratch, FOLDER], { stdio: "inherit" });
  });
  const name = basename(archive);
  console.log(`Wrote ${name} (${(statSync(archive).size / 2 ** 20).toFixed(0)} MiB). On the other machine:`);
  console.log(`  tar -xf ${name} && ${FOLDER}/node ${FOLDER}/gpu.js`);
}

async function assemble(outdir: string): Promise<void> {
  await build({
    entryPoints: [
      { in: packagePath("bench/gpu/standalone.ts"), out: "gpu" },
      ...SCRIPTS.map((path) => ({ in: packagePath(path), out: basename(path, ".js") })),
    ],

    outdir,
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    // The first is copied whole. The second is reached only by code that the benchmark never loads.
    external: ["webgpu", "onnxruntime-node"],
    banner: { js: COMMON_JS },
    plugins: [standIns],
  });
  for (const [from, to] of COPIED) cpSync(packagePath(from), join(outdir, to), { recursive: true });
  cpSync(process.execPath, join(outdir, "node"));
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
}
