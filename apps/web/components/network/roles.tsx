// How the roles of accounts are worded and marked.

import type { LucideIcon } from "lucide-react";
import { Circle, Diamond, Triangle } from "lucide-react";
import type { ReactNode } from "react";
import type { AccountRole, StandingFragment } from "../../generated/operations.ts";
import { formatCount } from "../../lib/format.ts";

interface RoleLook {
  role: AccountRole;
  list: "sources" | "amplifiers" | "bridges";
  title: string;
  hint: string;
  describe(account: StandingFragment): string;
}

export const ROLES: RoleLook[] = [
  {
    role: "SOURCE",
    list: "sources",
    title: "Sources",
    hint: "Whose words the most accounts reposted or quoted",
    describe: ({ reach }) => formatCount(reach, "account"),
  },
  {
    role: "AMPLIFIER",
    list: "amplifiers",
    title: "Amplifiers",
    hint: "Who passed on the most, or to the most accounts",
    describe: ({ passedOnCount, onwardReach }) =>
      formatCount(passedOnCount, "message") + (onwardReach > 0 ? ` to ${formatCount(onwardReach)}` : ""),
  },
  {
    role: "BRIDGE",
    list: "bridges",
    title: "Bridges",
    hint: "Who ties communities to each other",
    describe: ({ bridgedCount }) => formatCount(bridgedCount + 1, "community", "communities"),
  },
];

const MARKS: Record<AccountRole, LucideIcon> = { SOURCE: Circle, AMPLIFIER: Triangle, BRIDGE: Diamond };

/** The outline that an account with this role has in the drawing. */
export function RoleMark({ role }: { role: AccountRole }): ReactNode {
  const Mark = MARKS[role];
  return <Mark className="role-mark" />;
}
