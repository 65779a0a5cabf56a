import { maxIndex } from "d3-array";
import { type ReactNode, useState } from "react";
import { type ActivityFragment, WorkspaceActivityDocument } from "../../generated/operations.ts";
import { useCourses } from "../../hooks/useCourses.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { useQuery } from "../../hooks/useQuery.ts";
import { useReplay } from "../../hooks/useReplay.ts";
import { useShortcut } from "../../hooks/useShortcut.ts";
import { useWorkspaceName } from "../../hooks/useWorkspaceName.ts";
import { formatCount } from "../../lib/format.ts";
import { lanesOf } from "../../lib/lanesOf.ts";
import { HOUR_MS, type Period } from "../../lib/period.ts";
import { SERIES_COLOURS, seriesColour } from "../../lib/seriesColour.ts";
import { NoEvents } from "../filters/NoEvents.tsx";
import { Figures } from "../ui/Figures.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { ExplorerFoot } from "./ExplorerFoot.tsx";
import { Ribbons } from "./Ribbons.tsx";
import { Scrubber } from "./Scrubber.tsx";
import { Transport } from "./Transport.tsx";
import { Zoom } from "./Zoom.tsx";

interface ExplorerProps {
  whole: Period;
  view: Period;
  /** The one event to follow, with its kin. */
  id: string | null;
}

const [USUAL_COUNT, MOST_EVENTS] = [20, 100];
const NO_ACTIVITY: ActivityFragment = { hours: [], counts: [] };

export function Explorer({ whole, view, id }: ExplorerProps): ReactNode {
  const [parameters, change] = useParameters();
  const first = Math.min(MOST_EVENTS, Math.max(1, Math.floor(Number(parameters.get("top"))) || USUAL_COUNT));
  const query = useCourses(id, first);
  const all = useQuery(WorkspaceActivityDocument, { workspace: useWorkspaceName() });
  const activity = all.data?.workspace.activity ?? NO_ACTIVITY;
  const isBusy = query.isLoading || all.isLoading;
  const busyHours = activity.hours.filter(
    (hour) => hour * HOUR_MS >= whole.from && hour * HOUR_MS < whole.until,
  );
  const replay = useReplay({ whole, view, busyHours, isShown: !isBusy && !query.error });
  useShortcut((key) => {
    if (key === "p") replay.toggle();
    if (key === "," || key === ".") replay.step(key === "," ? -1 : 1);
    return ["p", ",", "."].includes(key);
  });
  const colourOf = useLastingColours();
  const { data } = query;
  return (
    <section className="panel" aria-label="Evolution" aria-busy={isBusy}>
      <div className="explorer-head">
        <div className="row">
          <Transport replay={replay} whole={whole} />
          <Zoom whole={whole} view={view} focus={replay.cursor ?? busiestMoment(activity, view)} />
        </div>
        <div className="lanes">
          <Figures
            figures={{
              "Events known": data ? formatCount(data.eventCount) : "–",
              "Messages so far": data ? formatCount(data.messageCount) : "–",
            }}
          />
          <Scrubber view={view} present={whole.until} activity={activity} replay={replay} />
        </div>
      </div>
      <Loaded query={query} what="the events">
        {({ courses, eventCount, asOf }) =>
          courses.length === 0 ? (
            <NoEvents />
          ) : (
            <>
              <Ribbons
                {...lanesOf(courses, view)}
                view={view}
                known={asOf ? Date.parse(asOf) : null}
                colourOf={colourOf}
                onPick={(moment) => replay.moveTo(Math.round(moment / HOUR_MS) * HOUR_MS)}
              />
              <ExplorerFoot
                shownCount={courses.length}
                eventCount={eventCount}
                showMore={
                  first < MOST_EVENTS
                    ? () => change({ top: String(first + USUAL_COUNT) }, { replace: true })
                    : undefined
                }
              />
            </>
          )
        }
      </Loaded>
    </section>
  );
}

/** An event keeps the colour that it first had, however others come and go during a replay. */
function useLastingColours(): (id: string) => string {
  const [ranks] = useState(() => new Map<string, number>());
  return (id) => {
    const rank = ranks.get(id) ?? ranks.size;
    ranks.set(id, rank);
    return seriesColour(rank % SERIES_COLOURS);
  };
}

/** With no cursor to zoom in on, the busiest hour in view is the likeliest wish. */
function busiestMoment({ hours, counts }: ActivityFragment, view: Period): number {
  const busiest = maxIndex(hours, (hour, index) =>
    hour * HOUR_MS >= view.from && hour * HOUR_MS < view.until ? counts[index] : undefined,
  );
  return busiest < 0 ? (view.from + view.until) / 2 : hours[busiest] * HOUR_MS;
}
