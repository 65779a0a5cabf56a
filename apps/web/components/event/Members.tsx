import { type ReactNode, useState } from "react";
import type { EventDetailsFragment, MessageOrder } from "../../generated/operations.ts";
import { useEventMessages } from "../../hooks/useEventMessages.ts";
import { formatLanguage } from "../../lib/format.ts";
import { Paged } from "../shared/Paged.tsx";
import { Post } from "./Post.tsx";
import { Section } from "./Section.tsx";
import { Why } from "./Why.tsx";

export function Members({ event }: { event: EventDetailsFragment }): ReactNode {
  const [language, setLanguage] = useState("");
  const [orderBy, setOrderBy] = useState<MessageOrder>("OLDEST");
  const [foldCopies, setFoldCopies] = useState(true);
  const pages = useEventMessages({ id: event.id, languages: language || null, orderBy, foldCopies });
  const controls = (
    <>
      <label className="control">
        <input
          type="checkbox"
          checked={foldCopies}
          onChange={({ target }) => setFoldCopies(target.checked)}
        />
        Fold reposts and copies
      </label>
      <select aria-label="Language" value={language} onChange={({ target }) => setLanguage(target.value)}>
        <option value="">All languages</option>
        {event.languages.map((share) => (
          <option key={share.language} value={share.language}>
            {formatLanguage(share.language)}
          </option>
        ))}
      </select>
      <select
        aria-label="Order"
        value={orderBy}
        onChange={({ target }) => setOrderBy(target.value as MessageOrder)}
      >
        <option value="OLDEST">Oldest first</option>
        <option value="NEWEST">Newest first</option>
      </select>
    </>
  );
  return (
    <Section title="Messages" hint={controls}>
      <Paged pages={pages} noun="message" empty="This event holds no messages now.">
        {(messages) => (
          <ol className="posts">
            {messages.map((message) => (
              <li key={message.id}>
                <Post message={message} foldedCount={message.foldedCount} />
                {message.reason && <Why reason={message.reason} />}
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Section>
  );
}
