export const DEFAULT_WORKSPACE = "default";
export const WORKSPACE_NAME_RULE =
  'A workspace\'s name is up to 64 letters and digits, with "-", "_" or "." between them.';

/** A workspace's name starts every key in it, and ends at the first "/". */
export function isWorkspaceName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u.test(name);
}

/** Each may do all that those before it may. */
export const ROLES = ["viewer", "analyst", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Whoever sent a request. */
export interface Caller {
  /** The same for a token and the browsers that it signed in. It tells nothing about a secret. */
  id: string;
  name: string;
  /** Their role in the installation. With none, they may do only what each workspace has granted them. */
  role: Role | null;
}
