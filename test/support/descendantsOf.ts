import { execFileSync } from "node:child_process";

export interface Process {
  pid: number;
  parent: number;
  name: string;
  residentBytes: number;
}

/** A process and all that are under it now. */
export function descendantsOf(root: number): Process[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,comm="], { encoding: "utf8" });
  const all = Array.from(
    table.matchAll(/(\d+) +(\d+) +(\d+) +(.*)/g),
    ([, pid, parent, kilobytes, name]) => ({
      pid: Number(pid),
      parent: Number(parent),
      name,
      residentBytes: 1024 * Number(kilobytes),
    }),
  );
  const found = all.filter(({ pid }) => pid === root);
  for (const { pid } of found) found.push(...all.filter(({ parent }) => parent === pid));
  return found;
}
