import { execFileSync } from "node:child_process";

export interface Process {
  pid: number;
  parent: number;
  name: string;
  residentBytes: number;
  /** On Linux, in whole seconds. */
  processorSeconds: number;
}

/** A process and all that are under it now. */
export function descendantsOf(root: number): Process[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,time=,comm="], { encoding: "utf8" });
  const all = Array.from(
    table.matchAll(/(\d+) +(\d+) +(\d+) +(\S+) +(.*)/g),
    ([, pid, parent, kilobytes, time, name]) => ({
      pid: Number(pid),
      parent: Number(parent),
      name,
      residentBytes: 1024 * Number(kilobytes),
      processorSeconds: time.split(":").reduce((total, part) => 60 * total + Number(part), 0),
    }),
  );
  const found = all.filter(({ pid }) => pid === root);
  for (const { pid } of found) found.push(...all.filter(({ parent }) => parent === pid));
  return found;
}
