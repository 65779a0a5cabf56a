import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { packagePath } from "#apps/cli/settings.ts";
import type { newUser } from "./launch.ts";

/** Installs the tarball, which must hold the built web app and no tests, in the user's folder. Gives its command. */
export async function installPackage(user: ReturnType<typeof newUser>) {
  const packed = await user.launch("npm", "pack", packagePath(""), "--json", "--silent").ended;
  expect(packed.status, packed.stderr).toBe(0);
  const [{ filename, files }] = JSON.parse(packed.stdout);
  const paths: string[] = files.map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining([
      "apps/web/out/index.html",
      "dist/main.js",
      "sample/sample.jsonl",
      "ml/vectors/staticModel.bin",
    ]),
  );
  expect(paths.filter((path) => /\.test\.|^(test|bench)\/|^apps\/web\/(?!out\/)/.test(path))).toEqual([]);

  // They leave out 350 MB of binaries for CUDA.
  const { overrides } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  writeFileSync(join(user.cwd, "package.json"), JSON.stringify({ overrides }));
  const installed = await user.launch("npm", "install", "--prefer-offline", "--no-audit", `./${filename}`)
    .ended;
  expect(installed.status, installed.stderr).toBe(0);
  return join(user.cwd, "node_modules/.bin/groundswell");
}
