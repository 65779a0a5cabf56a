import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Text that tells a process from any other that has had its id, or null if it is not running. */
export function processStartTime(pid: number): string | null {
  return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
}

// Small Linux images have no ps.
function fromProc(pid: number): string | null {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return null;
  }
  // After the bracketed name come the state and, 19 fields on, the ticks since boot: see proc_pid_stat(5).
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z") return null;
  return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${fields[19]}`;
}

function fromPs(pid: number): string | null {
  const { stdout } = spawnSync("ps", ["-o", "state=,lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" },
  });
  return /^[^Z\s]\S*\s+(.+)/.exec(stdout.trim())?.[1] ?? null;
}
