import type { ReactNode } from "react";
import { PageLink } from "./layout.tsx";
import { Text } from "./text.tsx";

/** An account's name, which leads to its page. */
export function AccountLink({ author, className }: { author: string; className?: string }): ReactNode {
  return (
    <PageLink className={className} path="/account/" parameters={{ id: author }}>
      <Text>{author}</Text>
    </PageLink>
  );
}
