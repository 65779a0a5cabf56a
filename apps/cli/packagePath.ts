import { fileURLToPath } from "node:url";

/** A path in the checkout or the installed package, wherever the user stands. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
