import { getSystemErrorMap } from "node:util";
import { UserError } from "#schema/userError.ts";
import { Stopped } from "./stopSignal.ts";
import { tell } from "./tell.ts";

/** Runs a command and ends the process, so that work which a signal cut short cannot keep it alive. */
export async function exitAfter(command: () => Promise<unknown>): Promise<never> {
  // A reader may leave early, as `head` does, and a terminal may close. Neither must skip the clean-up.
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    process.exitCode = statusAfter(error);
  });
  try {
    await command();
  } catch (error) {
    process.exitCode ??= statusAfter(error);
  }
  for (const stream of [process.stdout, process.stderr])
    await new Promise((flushed) => stream.write("", flushed));
  process.exit();
}

function statusAfter(error: unknown): number {
  if (error instanceof Stopped) return error.exitStatus;
  const { code, errno, path } = error as NodeJS.ErrnoException;
  if (code === "EPIPE") return 0;
  const systemFault = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (error instanceof UserError) tell(error.message);
  else if (systemFault) tell(`Cannot ${path ? `use ${path}` : "go on"}: ${systemFault}.`);
  else console.error(error);
  return 1;
}
