import { execFile, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";

const run = promisify(execFile);

/** A project with one local dependency, whose command prints what that exports. */
function project() {
  const cwd = scratchDirectory();
  mkdirSync(join(cwd, "tiny"));
  cpSync(new URL("installPackages.js", import.meta.url), join(cwd, "scripts/installPackages.js"));
  const files = {
    "package.json": '{"type": "module", "devDependencies": {"tiny": "file:tiny"}}',
    "tiny/package.json": '{"name": "tiny", "version": "1.0.0"}',
    "tiny/index.js": 'console.log("result")',
    "main.js":
      'await (await import("./scripts/installPackages.js")).installPackages(); await import("tiny");',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, NODE_ENV: "production" };
  return { cwd, command: () => run(process.execPath, ["main.js"], { cwd, env }) };
}

test("two commands at once in a fresh checkout both work with a clean stdout, and a third installs nothing", async () => {
  const { cwd, command } = project();
  await run("npm", ["install", "--package-lock-only", "--offline", "--no-audit"], { cwd });
  const results = await Promise.all([command(), command()]);
  expect(results.map(({ stdout }) => stdout)).toEqual(["result\n", "result\n"]);
  expect(results.map(({ stderr }) => stderr).join("")).toContain("Installing packages");
  expect(await command()).toEqual({ stdout: "result\n", stderr: "" });
});

test("what an interrupted install left behind is not trusted", async () => {
  const { cwd, command } = project();
  await run("npm", ["pack", "./tiny"], { cwd });
  await run("npm", ["install", "--save-dev", "--offline", "--no-audit", "./tiny-1.0.0.tgz"], { cwd });
  for (const lost of ["tiny/index.js", ".package-lock.json"]) rmSync(join(cwd, "node_modules", lost));
  writeFileSync(join(cwd, ".installing"), String(spawnSync("true").pid));
  expect((await command()).stdout).toBe("result\n");
});

test("a package, which has no lock file, installs nothing", async () => {
  const { cwd, command } = project();
  await expect(command()).rejects.toThrow(/Cannot find package 'tiny'/);
  expect(existsSync(join(cwd, "node_modules"))).toBe(false);
});
