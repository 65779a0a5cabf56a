import { tell } from "./tell.ts";

const PAUSE_MS = 2000;

let last = { step: "", at: 0 };

/** Shows every new step. Lines that differ only in their numbers are shown every other second at most. */
export function showProgress(line: string): void {
  const step = line.replace(/\d[\d,.]*/g, "");
  if (step === last.step && Date.now() - last.at < PAUSE_MS) return;
  last = { step, at: Date.now() };
  tell(line);
}
