/** Each may do all that those before it may. */
export const ROLES = ["viewer", "analyst", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Whoever sent a request. */
export interface Caller {
  /** The same for a token and the browsers that it signed in. It tells nothing about a secret. */
  id: string;
  name: string;
  role: Role;
}
