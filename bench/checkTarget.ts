/** Prints the verdict, and makes a miss the process's exit code. */
export function checkTarget(target: string, figure: number, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"} ${target}: ${figure.toFixed(3)}`);
  if (!isMet) process.exitCode = 1;
}
