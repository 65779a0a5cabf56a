// How a coordinated group and its evidence are put into words, and the examples side by side.

import type { ReactNode } from "react";
import type { GroupSummaryFragment, PostFragment, SharingKind } from "../../generated/operations.ts";
import { formatCount, formatElapsed } from "../../lib/format.ts";
import { Post } from "../ui/messages.tsx";

export const CAVEAT = "That shows that they act together, and neither why nor who runs them.";

export const SHARING_NAMES: Record<
  SharingKind,
  { tab: string; heading: string; noun: string; plural?: string }
> = {
  TEXT: { tab: "Texts", heading: "The same text", noun: "copied text" },
  REWORDING: { tab: "Rewordings", heading: "One text, reworded", noun: "reworded text" },
  LINK: { tab: "Links", heading: "The same link", noun: "shared link" },
  REPOST: { tab: "Reposts", heading: "The same repost", noun: "shared repost" },
  HASHTAGS: {
    tab: "Hashtags",
    heading: "The same hashtags",
    noun: "set of hashtags",
    plural: "sets of hashtags",
  },
};

const LIST = new Intl.ListFormat("en-GB");

/** A group goes by its most active accounts. */
export function nameGroup({ accounts, accountCount }: GroupSummaryFragment): string {
  const rest = accountCount - accounts.length;
  return LIST.format([
    ...accounts.map(({ author }) => author),
    ...(rest > 0 ? [formatCount(rest, "other account")] : []),
  ]);
}

export function describeEvidence({ evidenceCounts }: GroupSummaryFragment): string {
  return LIST.format(
    evidenceCounts.map(({ kind, count }) =>
      formatCount(count, SHARING_NAMES[kind].noun, SHARING_NAMES[kind].plural),
    ),
  );
}

/** Messages side by side, each with how long after the first it came. */
export function Examples({ examples }: { examples: PostFragment[] }): ReactNode {
  const describeDelay = (at: string): string =>
    at === examples[0].createdAt ? "At the same time" : `${formatElapsed(examples[0].createdAt, at)} later`;
  return (
    <ul className="side-by-side">
      {examples.map((message, index) => (
        <li key={message.id}>
          {/* Here it goes without saying that the account is coordinated. */}
          <Post
            message={{ ...message, coordinated: false }}
            extras={index > 0 && <span className="badge">{describeDelay(message.createdAt)}</span>}
          />
        </li>
      ))}
    </ul>
  );
}
