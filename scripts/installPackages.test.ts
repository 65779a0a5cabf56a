import { execFile, execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "#apps/cli/settings.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { listPackages, ON_DEMAND } from "./installPackages.js";

/** A checkout with a registry of its own. Its command needs `tiny`, and `webgpu` if asked, and prints their versions. */
async function checkout() {
  const cwd = scratchDirectory();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const registry = createServer(({ url }, response) => {
    const [, name, version] = url.match(/(\w+)-(.*)\.tgz/);
    if (version === "0.0.0") return response.writeHead(404).end();
    write("package/package.json", JSON.stringify({ name, version, bin: { [name]: "index.js" } }));
    write("package/index.js", `console.log("${name} ${version}")`);
    response.end(execFileSync("tar", ["-cz", "package"], { cwd }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => registry.close());
  await once(registry, "listening");
  const origin = `http://127.0.0.1:${registry.address().port}`;
  const manifest = { type: "module", dependencies: { tiny: "*" }, optionalDependencies: { webgpu: "*" } };
  const lock = (versions) => {
    const entries = Object.entries(versions).map(([name, version]) => [
      `node_modules/${name}`,
      { version, resolved: `${origin}/${name}-${version}.tgz`, bin: { [name]: "index.js" } },
    ]);
    const packages = { "": manifest, ...Object.fromEntries(entries) };
    write("package-lock.json", JSON.stringify({ lockfileVersion: 3, packages }));
  };
  mkdirSync(join(cwd, "package"));
  cpSync(new URL("installPackages.js", import.meta.url), join(cwd, "scripts/installPackages.js"));
  write("package.json", JSON.stringify(manifest));
  write(
    "main.js",
    `await (await import("./scripts/installPackages.js")).installOrExit(process.argv[2] ?? "the command");
     await import(process.argv[2] ? "webgpu" : "tiny");`,
  );
  const env = { ...process.env, NODE_ENV: "production", npm_config_cache: join(cwd, "cache") };
  const command = (...args) => promisify(execFile)(process.execPath, ["main.js", ...args], { cwd, env });
  return { cwd, lock, command };
}

test("a checkout installs each package once, when it is first needed, at the lock file's version", async () => {
  const { cwd, lock, command } = await checkout();
  const listCommands = () => readdirSync(join(cwd, "node_modules/.bin"));
  lock({ tiny: "1.0.0", webgpu: "0.0.0" });
  // What an interrupted install left behind is not trusted.
  mkdirSync(join(cwd, "node_modules/tiny"), { recursive: true });
  mkdirSync(join(cwd, ".installing-1"));
  writeFileSync(join(cwd, ".installing"), String(spawnSync("true").pid));
  const results = await Promise.all([command(), command()]);
  expect(results.map(({ stdout }) => stdout)).toEqual(["tiny 1.0.0\n", "tiny 1.0.0\n"]);
  expect(results.map(({ stderr }) => stderr).join("")).toContain("Installing packages for the command");
  expect(listCommands()).toEqual(["tiny"]);

  await expect(command("WebGPU")).rejects.toThrow(/The packages for WebGPU could not be installed: npm.*404/);
  lock({ tiny: "1.0.0", webgpu: "1.0.0" });
  expect((await command("WebGPU")).stdout).toBe("webgpu 1.0.0\n");
  expect(await command()).toEqual({ stdout: "tiny 1.0.0\n", stderr: "" });
  expect(listCommands()).toEqual(["tiny", "webgpu"]);

  lock({ tiny: "1.0.0", webgpu: "2.0.0" });
  await command();
  expect(await command("WebGPU")).toEqual({ stdout: "webgpu 2.0.0\n", stderr: "" });
  expect(readdirSync(cwd).filter((name) => name.startsWith(".installing"))).toEqual([]);
});

test("a package, which has no lock file, installs nothing", async () => {
  const { cwd, command } = await checkout();
  await expect(command()).rejects.toThrow(/Cannot find package 'tiny'/);
  expect(existsSync(join(cwd, "node_modules"))).toBe(false);
});

test("the web app's packages are found in its sources, and the tools of development are not among them", () => {
  const names = listPackages("the web app");
  expect(names).toEqual(expect.arrayContaining(["next", "world-atlas", "@fontsource-variable/inter"]));
  expect(names).not.toContain("vitest");
});

// The tests run with every package installed, so only this one sees an import that would fail after `npm start`.
test("a package that is installed on demand is reached only by the imports that wait for it", async () => {
  const { metafile } = await build({
    absWorkingDir: packagePath(""),
    entryPoints: ["apps/cli/main.ts", "apps/worker/runner.js", "pipeline/translate/modelProcess.js"],
    ...{ bundle: true, packages: "external", format: "esm", platform: "node", outdir: "unused" },
    ...{ write: false, metafile: true, splitting: true },
  });
  const isOnDemand = (path) => Object.values(ON_DEMAND).some((pattern) => pattern.test(path));
  const loadsOne = (start) => {
    const loaded = new Set([start]);
    for (const module of loaded)
      for (const { path, kind } of metafile.inputs[module]?.imports ?? [])
        if (kind !== "dynamic-import") loaded.add(path);
    return [...loaded].some(isOnDemand);
  };
  const importers = Object.entries(metafile.inputs).flatMap(([module, { imports }]) =>
    imports.some(({ path, kind }) => kind === "dynamic-import" && loadsOne(path)) ? module : [],
  );
  expect(loadsOne("apps/cli/main.ts")).toBe(false);
  // Each of these calls `needPackages` or `useBackend` first, or runs only after its caller has.
  expect(importers.sort()).toEqual([
    "ml/alignment/algebra.ts",
    "ml/backends/useBackend.ts",
    "ml/backends/webgpu/device.ts",
    "pipeline/encoder.ts",
    "pipeline/train/embedding.ts",
    "pipeline/train/openClkdDetector.ts",
    "pipeline/train/training.ts",
    "pipeline/translate/llama.ts",
  ]);
});
