// Builds the addon of @tensorflow/tfjs-node-gpu on conda-forge's libtensorflow. The argument is cpu or cuda.
// Both are kept in the cache, so after an install has emptied node_modules this takes a moment.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { loadTypeScript } from "./loadTypeScript.js";

await loadTypeScript();
const { exitAfter } = await import("../apps/cli/exit.ts");
const { findNvidiaCard } = await import("../ml/backends/devices.ts");
const { cacheDirectory } = await import("../pipeline/cacheDirectory.ts");
const { needPackages } = await import("../schema/packages.ts");
const { UserError } = await import("../schema/userError.ts");

const ADDON = "@tensorflow/tfjs-node-gpu";
const LIBRARY_VERSION = "2.15.0";
/** Each build's string on conda-forge, and the packages that it needs but does not list. */
const BUILDS = {
  cpu: { variant: "cpu", packages: [] },
  cuda: {
    variant: "cuda12",
    packages: [
      // TensorFlow opens these only when it runs, and takes the processor if one is missing.
      ...[
        "cuda-version=12",
        "cuda-cudart",
        "cudnn=8",
        "libcublas",
        "libcufft",
        "libcurand",
        "libcusolver",
        "libcusparse",
      ],
      // It compiles some kernels at their first use, with this package's ptxas and libdevice.
      "cuda-nvcc-tools",
    ],
  },
};

await exitAfter(async () => {
  const [build = (await findNvidiaCard()) ? "cuda" : "cpu"] = process.argv.slice(2);
  if (build !== "cpu" && build !== "cuda") throw new UserError(`The build is cpu or cuda, not "${build}".`);
  if (process.platform !== "linux")
    throw new UserError("This needs Linux; elsewhere, use the webgpu back end.");
  await needPackages("the TensorFlow addon");
  const addon = findAddon();
  const { variant, packages } = BUILDS[build];
  const prefix = resolve(cacheDirectory(), "libtensorflow", `${LIBRARY_VERSION}-${variant}`);
  const binding = join(prefix, "tfjs_binding.node");
  if (!existsSync(binding)) {
    rmSync(prefix, { recursive: true, force: true });
    const library = `libtensorflow=${LIBRARY_VERSION}=${variant}*`;
    run("micromamba", [
      "create",
      "-y",
      "-q",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      library,
      ...packages,
    ]);
    compile(addon, prefix, `${binding}.partial`);
    renameSync(`${binding}.partial`, binding);
  }
  const target = join(addon, "lib", "napi-v8", "tfjs_binding.node");
  mkdirSync(dirname(target), { recursive: true });
  rmSync(target, { force: true });
  // ml/backends/loadAddon.js follows this link to find CUDA's files.
  symlinkSync(binding, target);
  console.error(`The tensorflow back end is set up for ${build}; \`groundswell doctor\` shows its device.`);
});

/** @returns {string} */
function findAddon() {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${ADDON}/package.json`));
  } catch {
    throw new UserError(`npm left out ${ADDON}; install Groundswell's packages again with --ignore-scripts.`);
  }
}

/**
 * The package's own build script downloads Node's headers, and compiles the same two files six times.
 * @param {string} addon
 * @param {string} prefix
 * @param {string} out
 * @returns {void}
 */
function compile(addon, prefix, out) {
  const headers = [join(prefix, "include"), join(dirname(process.execPath), "..", "include", "node")];
  const sources = ["tfjs_backend.cc", "tfjs_binding.cc"].map((name) => join(addon, "binding", name));
  const libraries = join(prefix, "lib");
  run("c++", [
    ...["-std=c++17", "-O1", "-w", "-shared", "-fPIC", "-DNAPI_VERSION=8"],
    ...headers.map((folder) => `-I${folder}`),
    ...sources,
    ...[`-L${libraries}`, "-Xlinker", `-rpath=${libraries}`, "-ltensorflow", "-ltensorflow_framework"],
    ...["-o", out],
  ]);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
function run(program, args) {
  try {
    execFileSync(program, args, { stdio: ["ignore", 2, 2] });
  } catch (error) {
    const isMissing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    throw new UserError(
      `This needs ${program}, which ${isMissing ? "is not on the PATH" : "failed as shown above"}.`,
    );
  }
}
