export const DEFAULT_WORKSPACE = "default";

/** A workspace's name starts every key in it, and ends at the first "/". */
export function isWorkspaceName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u.test(name);
}
