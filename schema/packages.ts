import { installPackages, type Purpose } from "../scripts/installPackages.js";
import { UserError } from "./userError.ts";

/** A checkout installs its large packages when they are first needed. Call this before one of them is imported. */
export async function needPackages(purpose: Purpose, signal?: AbortSignal): Promise<void> {
  const failure = await installPackages(purpose, signal);
  if (failure) throw new UserError(failure, { code: "UNAVAILABLE" });
}
