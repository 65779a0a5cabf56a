// The panel of an event's leading accounts, hashtags and entities, and the ranked list that it shares with Places.

import { Ellipsis, MessageSquareText } from "lucide-react";
import type { ReactNode } from "react";
import type { EventTermsQuery } from "../../generated/operations.ts";
import { EventTermsDocument } from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import { useMuteItem } from "../../hooks/corrections.ts";
import { useFilters } from "../../hooks/filters.ts";
import type { Query } from "../../hooks/queries.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { Meter } from "../ui/charts.tsx";
import { PageLink, Panel } from "../ui/layout.tsx";
import { Menu } from "../ui/menus.tsx";
import { Loaded } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import { useShowMessages } from "./Members.tsx";

/** The top accounts, hashtags and entities. An account leads to its page, and the others to the graph. */
export function Leaders({ id }: { id: string }): ReactNode {
  return (
    <Panel title="Who and what">
      <Loaded query={useTerms(id)} what="the top accounts and terms">
        {({ event }) =>
          event && (
            <div className="rankings">
              {event.accounts.length > 0 && <Accounts accounts={event.accounts} />}
              <Ranking
                title="Hashtags"
                unit="Messages"
                empty="Its messages have none."
                entries={event.hashtags.map(({ id, term, messageCount: count }) => ({
                  id,
                  name: linkTo("/graph/", { kind: "hashtag", id }, `#${term}`),
                  count,
                }))}
              />
              <Ranking
                title="Entities"
                unit="Messages"
                empty="No name was found in its messages."
                entries={event.entities.map(({ id, term, messageCount: count }) => ({
                  id,
                  name: linkTo("/graph/", { kind: "entity", id }, term),
                  count,
                }))}
              />
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** The accounts that carried a story furthest. It renders nothing where messages name no accounts. */
export function Spreaders({ id }: { id: string }): ReactNode {
  const accounts = useTerms(id).data?.event?.accounts;
  if (!accounts?.length) return null;
  return (
    <Panel title="Who spread it">
      <Accounts accounts={accounts} />
    </Panel>
  );
}

function useTerms(id: string): Query<EventTermsQuery> {
  const { coordinated } = useFilters().messages;
  return useQuery(EventTermsDocument, { ...useScope(), id, filter: { coordinated } });
}

function Accounts({ accounts }: Pick<NonNullable<EventTermsQuery["event"]>, "accounts">): ReactNode {
  return (
    <Ranking
      title="Accounts"
      unit="Messages and reposts"
      entries={accounts.map(({ author, messageCount, repostCount }) => ({
        id: author,
        name: linkTo("/account/", { id: author }, author),
        count: messageCount + repostCount,
        detail: `${formatCount(messageCount, "message")}, reposted ${formatCount(repostCount, "time")}`,
        menu: <AccountMenu author={author} />,
      }))}
    />
  );
}

function linkTo(path: string, parameters: Record<string, string>, name: string): ReactNode {
  return (
    <PageLink className="ranked-name" path={path} parameters={parameters} title={name}>
      <Text className="clipped">{name}</Text>
    </PageLink>
  );
}

function AccountMenu({ author }: { author: string }): ReactNode {
  const mute = useMuteItem(author);
  const showMessages = useShowMessages();
  return (
    <Menu
      name={`More for ${author}`}
      className="plain icon quiet"
      label={<Ellipsis />}
      items={[
        { icon: MessageSquareText, label: "Read its messages", run: () => showMessages({ author }) },
        mute,
      ]}
    />
  );
}

interface Ranked {
  id: string;
  name: ReactNode;
  count: number;
  /** A tooltip that says how the count is made up. */
  detail?: string;
  menu?: ReactNode;
  /** The background of its bar, in place of the list's. */
  colour?: string;
}

interface RankingProps {
  title: string;
  /** Names what is counted, such as "Messages". */
  unit: string;
  entries: Ranked[];
  colour?: string;
  /** The text to show when there are no entries. */
  empty?: string;
}

/** A short list of names with their counts, largest first. */
export function Ranking({ title, unit, entries, colour, empty }: RankingProps): ReactNode {
  return (
    <div className="ranking">
      <div>
        <h3>{title}</h3>
        {entries.length > 0 && <span className="quiet small">{unit}</span>}
      </div>
      {entries.length === 0 && <p className="quiet">{empty}</p>}
      <ol aria-label={title}>
        {entries.map(({ id, name, count, detail, menu, colour: own }) => (
          <li key={id}>
            {name}
            {menu}
            <span className="count" title={detail}>
              {formatCount(count)}
            </span>
            <Meter share={count / entries[0].count} colour={own ?? colour} />
          </li>
        ))}
      </ol>
    </div>
  );
}
