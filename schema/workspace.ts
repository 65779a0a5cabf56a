export const DEFAULT_WORKSPACE = "default";
export const WORKSPACE_NAME_RULE =
  'A workspace\'s name is up to 64 letters and digits, with "-", "_" or "." between them.';

/** A workspace's name starts every key in it, and ends at the first "/". */
export function isWorkspaceName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u.test(name);
}
