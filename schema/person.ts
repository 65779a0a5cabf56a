// The people who sign in to an installation.

import type { Instant } from "./message.ts";
import type { Role } from "./workspace.ts";

/** The person whom the `Ready:` link signs in. Whoever has the terminal can do everything, so they are always an admin. */
export const OWNER_ID = "owner";

/** What an admin says of a person. */
export interface PersonDetails {
  name: string;
  /** An identity provider that has verified this address can sign them in. */
  email: string | null;
  /** Their role in the whole installation. Without one, they see only the workspaces that they were given. */
  role: Role | null;
}

export interface Person extends PersonDetails {
  id: string;
  createdAt: Instant;
  lastSignInAt: Instant | null;
  hasPassword: boolean;
  /** Whether an account at the identity provider is tied to them. */
  usesProvider: boolean;
  /** The tokens that they made, which last only while they are an admin. */
  tokenNames: string[];
  /** When their unused invitation expires, or has expired. */
  invitedUntil: Instant | null;
}

/** Why a link or an identity provider has not signed a browser in. The sign-in page has a sentence for each. */
export type Refusal =
  "used" | "expired" | "unknown" | "stranger" | "unverified" | "taken" | "declined" | "stale" | "failed";
