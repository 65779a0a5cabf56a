import type { ReactNode } from "react";
import type { PostFragment } from "../../generated/operations.ts";
import { directionOf } from "../../lib/directionOf.ts";
import { formatCount, formatLanguage, formatTime } from "../../lib/format.ts";
import { toWebAddress } from "../../lib/toWebAddress.ts";
import { LinkedText } from "./LinkedText.tsx";

export function Post({
  message,
  foldedCount = 0,
}: {
  message: PostFragment;
  foldedCount?: number;
}): ReactNode {
  const source = toWebAddress(message.url);
  return (
    <article className="post">
      <header>
        {message.author && <bdi className="author">{message.author}</bdi>}
        <time dateTime={message.createdAt}>{formatTime(message.createdAt)}</time>
        {message.language !== "und" && <span>{formatLanguage(message.language)}</span>}
        {foldedCount > 0 && <span className="badge">+{formatCount(foldedCount, "repeat")}</span>}
        {source && (
          <a href={source} target="_blank" rel="noreferrer">
            Source
          </a>
        )}
      </header>
      <p className="text" lang={message.language} dir={directionOf(message.text)}>
        <LinkedText text={message.text} />
      </p>
    </article>
  );
}
