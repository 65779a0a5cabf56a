// The panel of an event's places: its map, the messages of the place that is chosen on it, and the ranked lists.

import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import type { GeographyFragment } from "../../generated/operations.ts";
import { EventPlacesDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useWidth } from "../../hooks/browser.ts";
import { useFilters } from "../../hooks/filters.ts";
import { useQuery } from "../../hooks/queries.ts";
import type { PlaceTally } from "../../lib/map/scene.ts";
import { describeTally, findScene, keepFinest, listKinds, tallyPlaces } from "../../lib/map/scene.ts";
import { keepLeading, sortLargestFirst } from "../../lib/series.ts";
import { Ranking } from "../event/Leaders.tsx";
import { Segmented } from "../ui/controls.tsx";
import { Panel } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { KindLegend, TimeStrip, useSelection } from "./MapSelection.tsx";
import { PlaceCard } from "./PlaceCard.tsx";
import { PlaceMap } from "./PlaceMap.tsx";

/** Where an event is said to be, where it is posted from, and how its reposts travelled. An optional panel is shown only once it has a place. */
export function Places({ id, isOptional = false }: { id: string; isOptional?: boolean }): ReactNode {
  const { from, until, coordinated } = useFilters().messages;
  const query = useQuery(
    EventPlacesDocument,
    { ...useScope(), id, filter: { from, until, coordinated } },
    { keepPreviousData: true },
  );
  const { scene, origins = [] } = query.data?.event ?? {};
  const hasPlaces = Boolean(scene?.places.length || origins.length);
  if (isOptional && !hasPlaces) return null;
  return (
    <Panel
      title="Places"
      isBusy={query.isLoading}
      actions={
        <a className="quiet small" href="https://www.geonames.org/" target="_blank" rel="noreferrer">
          GeoNames, CC BY 4.0
        </a>
      }
    >
      <Loaded query={query} what="the places">
        {({ event }) =>
          event && hasPlaces ? (
            <Geography key={event.id} geography={event} />
          ) : (
            <p className="quiet">
              Its messages{(from || until) && " of this period"} name no known place, and none says where it
              was posted from.
            </p>
          )
        }
      </Loaded>
    </Panel>
  );
}

type View = "scene" | "reach" | "all";

const VIEWS: Record<View, string> = { scene: "The scene", reach: "Its reach", all: "All places" };

function Geography({ geography }: { geography: GeographyFragment }): ReactNode {
  const { scene, origins } = geography;
  const [parameters, change] = useParameters();
  const [selection] = useSelection();
  const [ref, width] = useWidth();
  const size = useMemo(
    () => ({ width, height: Math.round(Math.min(480, Math.max(320, 0.6 * width))) }),
    [width],
  );

  // The frame is chosen for all the messages, so that it holds still while the reader steps through them.
  const { drawn, framings } = useMemo(() => {
    const drawn = keepFinest(scene.places);
    const [centre, sent] = [findScene(drawn), keepLeading(origins, 0.2).map(({ place }) => place)];
    const all = [...drawn, ...origins].map(({ place }) => place);
    return { drawn, framings: { scene: centre, reach: sent.length > 0 ? [...centre, ...sent] : [], all } };
  }, [scene, origins]);
  const views = (Object.keys(VIEWS) as View[]).filter((each) => framings[each].length > 0);
  const view = views.find((each) => each === parameters.get("map")) ?? views[0];

  const chosen = scene.places.find(({ place }) => place.id === parameters.get("mapPlace"));
  const choose = (mapPlace: string | null): void => change({ mapPlace }, { replace: true });
  return (
    <div className="stack">
      <div className="stack tight">
        <div className="row map-head">
          {scene.places.length > 0 && <KindLegend scene={scene} />}
          <Segmented
            label="Map view"
            options={Object.fromEntries(views.map((each) => [each, VIEWS[each]]))}
            value={view}
            onChange={(map) => change({ map }, { replace: true })}
          />
        </div>
        <div ref={ref} className="map" style={{ height: size.height }}>
          {width > 0 && (
            <PlaceMap
              key={view}
              size={size}
              framed={framings[view]}
              named={tallyPlaces(drawn, selection)}
              reach={view === "scene" ? null : geography}
              chosen={chosen?.place}
              onChoose={choose}
            />
          )}
        </div>
        {view !== "scene" && <ReachLegend geography={geography} />}
        {scene.places.length > 0 && <TimeStrip scene={scene} />}
      </div>
      {chosen && (
        <PlaceCard key={chosen.place.id} eventId={geography.id} named={chosen} onClose={() => choose(null)} />
      )}
      <div className="rankings">
        <NamedLists named={tallyPlaces(scene.places, selection)} onChoose={choose} />
        {view !== "scene" && <ReachLists geography={geography} />}
      </div>
    </div>
  );
}

function ReachLegend({ geography: { origins, retweetFlows } }: { geography: GeographyFragment }): ReactNode {
  return (
    <ul className="legend">
      {origins.length > 0 && (
        <li>
          <span className="map-key origin" /> Posted from, by profile or coordinates
        </li>
      )}
      {retweetFlows.length > 0 && (
        <li>
          <span className="map-key flow" /> Reposts, towards those who reposted
        </li>
      )}
    </ul>
  );
}

const LISTED = 6;

/** The places with the most messages, and those with the most urgent ones. A press chooses a place, as one on its mark does. */
function NamedLists({ named, onChoose }: { named: PlaceTally[]; onChoose(id: string): void }): ReactNode {
  const [{ subject, period }] = useSelection();
  const [isWhole, setWhole] = useState(false);
  const finest = keepFinest(named);
  const urgent = sortLargestFirst(
    finest.flatMap((tally) => (tally.urgentCount > 0 ? { ...tally, messageCount: tally.urgentCount } : [])),
  );
  const toEntries = (tallies: PlaceTally[]): Parameters<typeof Ranking>[0]["entries"] =>
    tallies.slice(0, isWhole ? undefined : LISTED).map((tally) => ({
      id: tally.place.id,
      count: tally.messageCount,
      ...(tallies !== urgent && { detail: describeTally(tally), colour: toStripes(tally) }),
      name: (
        <button
          type="button"
          className="link ranked-name"
          title={`Read the messages that name ${tally.place.fullName}`}
          onClick={() => onChoose(tally.place.id)}
        >
          <span className="clipped">{tally.place.name}</span>
        </button>
      ),
    }));
  return (
    <>
      <div>
        <Ranking
          title="Named in messages"
          unit="Messages"
          empty={
            subject || period ? "No such message names a known place." : "Its messages name no known place."
          }
          entries={toEntries(finest)}
        />
        {finest.length > LISTED && (
          <button type="button" className="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show fewer" : `Show all ${finest.length}`}
          </button>
        )}
      </div>
      {urgent.length > 0 && subject !== "URGENT" && (
        <Ranking
          title="Named in urgent ones"
          unit="Messages"
          colour="var(--problem)"
          entries={toEntries(urgent)}
        />
      )}
      {finest.length < named.length && (
        <Ranking
          title="Wider areas"
          unit="Messages"
          entries={toEntries(named.filter((tally) => !finest.includes(tally)))}
        />
      )}
    </>
  );
}

/** A background that divides a bar among the kinds. */
function toStripes(tally: PlaceTally): string {
  let before = 0;
  const stripes = listKinds(tally).map(({ colour, count }) => {
    before += count;
    return `${colour} 0 ${(100 * before) / tally.messageCount}%`;
  });
  return `linear-gradient(to right, ${stripes.join()})`;
}

function ReachLists({ geography: { origins, retweetFlows } }: { geography: GeographyFragment }): ReactNode {
  return (
    <>
      <Ranking
        title="Posted from"
        unit="Messages"
        colour="var(--series-2)"
        empty="No author gives a known place."
        entries={origins.slice(0, LISTED).map(({ place, messageCount }) => ({
          id: place.id,
          count: messageCount,
          name: (
            <span className="ranked-name" title={place.fullName}>
              <span className="clipped">{place.name}</span>
            </span>
          ),
        }))}
      />
      {retweetFlows.length > 0 && (
        <Ranking
          title="Repost flows"
          unit="Reposts"
          colour="var(--series-3)"
          entries={retweetFlows.slice(0, LISTED).map(({ from, to, count }) => ({
            id: `${from.id} ${to.id}`,
            count,
            name: (
              <span className="ranked-name" title={`${from.fullName} → ${to.fullName}`}>
                <span className="clipped">
                  {from.id === to.id ? `Within ${from.name}` : `${from.name} → ${to.name}`}
                </span>
              </span>
            ),
          }))}
        />
      )}
    </>
  );
}
