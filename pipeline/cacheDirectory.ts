import envPaths from "env-paths";

/** Where downloads are kept: once per user, apart from stored data. */
export function cacheDirectory(): string {
  return process.env.GROUNDSWELL_CACHE || envPaths("groundswell", { suffix: "" }).cache;
}
