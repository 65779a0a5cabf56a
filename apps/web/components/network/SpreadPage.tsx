// Who spreads an event or a story: the network of its accounts. The slider sets the address's `asOf`, and the server
// works the network out anew for that moment, so nothing that came later can show.

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useMemo } from "react";
import type { ActivityFragment, SpreadFragment, SpreadStopsQuery } from "../../generated/operations.ts";
import { SpreadDocument, SpreadStopsDocument } from "../../generated/operations.ts";
import { useHref, useParameters, useScope } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import type { Query } from "../../hooks/queries.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { COORDINATED_COLOUR, toAccountScene } from "../../lib/network/accountScene.ts";
import type { Selection } from "../../lib/network/scene.ts";
import { selectNode } from "../../lib/network/scene.ts";
import type { Period } from "../../lib/period.ts";
import { choosePeriod, HOUR_MS, MINUTE_MS, roundOut } from "../../lib/period.ts";
import { ExportButton } from "../ExportButton.tsx";
import { MissingEvent, SuccessorNotice } from "../event/EventFate.tsx";
import { PlaybackControls, Scrubber, useReplay, Zoom } from "../evolution/replay.tsx";
import { ParameterCheck } from "../ui/controls.tsx";
import { EventLink } from "../ui/events.tsx";
import { PageHeader } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { CommunityHistory } from "./CommunityHistory.tsx";
import { ROLES, RoleMark } from "./roles.tsx";
import { SpreadPanel } from "./SpreadPanel.tsx";
import { chooseWidening, Dot, loadDrawing, Stage } from "./Stage.tsx";
import type { Subject } from "./spread.ts";
import {
  TIE_KINDS,
  TIE_NOUNS,
  useChoice,
  useCommunityColours,
  useNetworkQuery,
  useSubject,
} from "./spread.ts";
import { EventViews, UpdateButton } from "./viewControls.tsx";

const NO_ACTIVITY: ActivityFragment = { stepMinutes: 60, minutes: [], counts: [] };

export function SpreadPage({ id }: { id: string }): ReactNode {
  const { workspace, run } = useScope();
  const stops = useQuery(SpreadStopsDocument, { workspace, run, id });
  const isMissing = stops.data && !stops.data.event?.messageCount;
  return isMissing ? <MissingEvent id={id} /> : <Replay id={id} stops={stops} />;
}

function Replay({ id, stops }: { id: string; stops: Query<SpreadStopsQuery> }): ReactNode {
  const [subject, update] = useSubject(id);
  const query = useNetworkQuery(SpreadDocument, subject, {});
  const event = query.data?.event;
  const { earliestAt = 0, activity } = stops.data?.event ?? {};
  const hours = activity?.hours ?? [];
  // It starts within the first hour, or playing would begin with many steps of nothing.
  const first = new Date(earliestAt).getTime();
  const whole = roundOut({ from: first, until: ((hours.at(-1) ?? 0) + 1) * HOUR_MS }, 5 * MINUTE_MS);
  const view = roundOut(choosePeriod(whole, useFilters().events), MINUTE_MS);
  const replay = useReplay({ whole, view, busyHours: hours, isShown: !query.isLoading && !query.error });
  // Sigma loads while the server works. If that fails, the stage says so.
  useEffect(() => void loadDrawing().catch(() => {}), []);
  return (
    <>
      <PageHeader
        title="Graph"
        actions={
          <>
            <UpdateButton onUpdate={update} />
            <EventViews view="accounts" />
            <ExportButton eventId={id} />
          </>
        }
      >
        {event && <EventLink event={event} />}
        <span role="status">{event ? ` · ${describeSize(event.network)}` : "\u00a0"}</span>
      </PageHeader>
      {event && event.id !== id && <SuccessorNotice />}
      <Loaded query={stops} what="the event">
        {() => (
          <section className="panel spread-time" aria-label="Time">
            <div className="row">
              <PlaybackControls replay={replay} whole={whole} />
              <TieMenu subject={subject} />
              {(subject.variables.coordinated != null || !!event?.network.columns.coordinated.length) && (
                <ParameterCheck name="coordinated" value="without">
                  {subject.variables.coordinated ? "Only" : "Leave out"} coordinated accounts' messages
                </ParameterCheck>
              )}
              <Zoom whole={whole} view={view} focus={replay.cursor ?? whole.from} />
            </div>
            <Scrubber
              view={view}
              present={whole.until}
              activity={event?.activity ?? NO_ACTIVITY}
              replay={replay}
            />
          </section>
        )}
      </Loaded>
      <Loaded query={query} what="the network">
        {() =>
          event?.network.columns.names.length ? (
            <Spread
              network={event.network}
              subject={subject}
              view={view}
              isBusy={query.isLoading}
              onPick={replay.moveTo}
            />
          ) : (
            <div className="panel" aria-busy={query.isLoading}>
              {event ? (
                <Empty title="No ties between accounts">
                  None of its messages so far has an author and a tie of the chosen kind to another account.
                  The other view shows its hashtags, names and places.
                </Empty>
              ) : (
                <Empty title="This event was not known yet">Move the slider on, or press Play.</Empty>
              )}
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function describeSize({ columns, communities }: SpreadFragment): string {
  return [
    formatCount(columns.names.length, "account"),
    formatCount(columns.sources.length, "tie"),
    formatCount(communities.length, "community", "communities"),
  ].join(" · ");
}

function TieMenu({ subject }: { subject: Subject }): ReactNode {
  const [, change] = useParameters();
  const { kinds } = subject.variables;
  return (
    <select
      aria-label="Kind of tie"
      value={kinds.length === 1 ? kinds[0] : ""}
      onChange={({ target }) => change({ ties: target.value.toLowerCase() })}
    >
      <option value="">All ties</option>
      {TIE_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          Only {TIE_NOUNS[kind][1]}
        </option>
      ))}
    </select>
  );
}

interface SpreadProps {
  network: SpreadFragment;
  subject: Subject;
  view: Period;
  isBusy: boolean;
  onPick(moment: number): void;
}

function Spread({ network, subject, view, isBusy, onPick }: SpreadProps): ReactNode {
  const { account, community, choose } = useChoice();
  const [router, toHref] = [useRouter(), useHref()];
  const pickColour = useCommunityColours(network);
  const scene = useMemo(() => {
    const colours = network.communities.map(({ id }) => pickColour(id));
    return toAccountScene(network, (place) => colours[place] ?? pickColour(undefined), chooseWidening());
  }, [network, pickColour]);
  const selection = useMemo((): Selection => {
    const place = network.communities.findIndex(({ id }) => id === community);
    if (place < 0) return selectNode(scene.edges, account);
    const members = [...scene.nodes.keys()].filter(
      (_, index) => network.columns.communities[index] === place,
    );
    return { selected: null, lit: new Set(members) };
  }, [network, scene, account, community]);
  const marked = ROLES.flatMap(({ list }) => network[list].nodes.map(({ id }) => id));
  return (
    <>
      <div className="network-layout spread-layout" aria-busy={isBusy}>
        <Stage
          scene={scene}
          selection={selection}
          stops={marked.length > 0 ? [...new Set(marked)] : undefined}
          select={(key) => choose({ account: key })}
          toggle={(id) => router.push(toHref("/account/", { id }))}
          toggling="opens an account"
        >
          {ROLES.map(({ role }) => (
            <li key={role}>
              <RoleMark role={role} /> {formatEnum(role)}
            </li>
          ))}
          {network.columns.coordinated.length > 0 && (
            <li>
              <Dot colour={COORDINATED_COLOUR} /> Coordinated
            </li>
          )}
          <li>Colours are the largest communities</li>
        </Stage>
        <SpreadPanel network={network} subject={subject} pickColour={pickColour} />
      </div>
      <CommunityHistory network={network} view={view} pickColour={pickColour} onPick={onPick} />
    </>
  );
}
