import { installOrExit } from "./installPackages.js";
import { stopWithNpm } from "./stopWithNpm.js";

/**
 * Makes the sources importable. What runs before this point is plain JavaScript that needs no package.
 * @returns {Promise<void>}
 */
export async function loadTypeScript() {
  stopWithNpm();
  await installOrExit("the command");
  const { register } = await import("tsx/esm/api");
  // Or else the tsconfig.json of whatever folder the user stands in would apply.
  register({ tsconfig: false });
}
