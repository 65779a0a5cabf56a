// How the communities grew, split and merged up to the moment that is shown: a chart of their sizes, and a list.

import { bisectRight, max, sum } from "d3-array";
import { area, stack } from "d3-shape";
import type { ReactNode } from "react";
import type { SpreadFragment } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useClock } from "../../hooks/preferences.ts";
import { formatCount } from "../../lib/format.ts";
import type { Period } from "../../lib/period.ts";
import { cutOff, MINUTE_MS, toPeriodParameters } from "../../lib/period.ts";
import { TimePlot, TipRows } from "../ui/charts.tsx";
import { Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Text } from "../ui/text.tsx";

interface CommunityHistoryProps {
  network: SpreadFragment;
  view: Period;
  pickColour(communityId: string): string;
  onPick(moment: number): void;
}

const HEIGHT = 160;
const MOST_IN_TIP = 8;

export function CommunityHistory({ network, view, pickColour, onPick }: CommunityHistoryProps): ReactNode {
  const clock = useClock();
  const [, change] = useParameters();
  const { asOf } = useScope();
  const { history, changes } = network;
  const times = history.times.map(Date.parse);
  const bands = stack<number, (typeof history.courses)[number]>()
    .keys(history.courses)
    .value((step, { accountCounts }) => accountCounts[step])([...times.keys()]);
  const peak = max(times, (_, step) => sum(history.courses, ({ accountCounts }) => accountCounts[step])) ?? 0;
  if (peak === 0) return null;
  const y = (count: number): number => HEIGHT * (1 - count / peak);
  const tip = (moment: number): ReactNode => {
    const step = bisectRight(times, moment) - 1;
    if (step < 0 || moment > times[times.length - 1]) return null;
    const rows = history.courses
      .map(({ id, leader, accountCounts }) => ({
        id,
        name: `@${leader}`,
        colour: pickColour(id),
        count: accountCounts[step],
      }))
      .sort((a, b) => b.count - a.count);
    const period = { from: times[step], until: times[step + 1] ?? times[step] };
    return rows[0].count > 0 && <TipRows period={period} rows={rows.slice(0, MOST_IN_TIP)} />;
  };
  return (
    <Panel
      title="Communities over time"
      hint="Accounts in each. Click to go to a moment, or drag to zoom."
      flush
    >
      <div className="panel-body">
        <TimePlot
          label={`Sizes of ${formatCount(bands.length, "community", "communities")} over time`}
          period={cutOff(view, asOf)}
          height={HEIGHT}
          snapMs={MINUTE_MS}
          tip={tip}
          onBrush={(period) => change(toPeriodParameters(period))}
          onPick={(moment) => onPick(Math.round(moment / MINUTE_MS) * MINUTE_MS)}
        >
          {(x) => {
            const outline = area<(typeof bands)[number][number]>()
              .x(({ data }) => x(times[data]))
              .y0(([low]) => y(low))
              .y1(([, high]) => y(high));
            return (
              <>
                {bands.map((band) => (
                  <path
                    key={band.key.id}
                    className="community-band"
                    d={outline(band) ?? ""}
                    fill={pickColour(band.key.id)}
                  />
                ))}
                {[...new Set(changes.map(({ at }) => Date.parse(at)))].map((at) => (
                  <line key={at} className="community-change" x1={x(at)} x2={x(at)} y2={HEIGHT} />
                ))}
              </>
            );
          }}
        </TimePlot>
      </div>
      <ShortList>
        {changes.map(({ kind, at, community, other }) => (
          <li key={`${kind} ${community.id}`}>
            <button type="button" className="link" onClick={() => onPick(Date.parse(at))}>
              {clock.shortTime(at)}
            </button>{" "}
            {formatCount(community.accountCount, "account")} around <Text>{`@${community.leader}`}</Text>{" "}
            {kind === "SPLIT" ? "split from" : "merged with"} those around <Text>{`@${other?.leader}`}</Text>
          </li>
        ))}
      </ShortList>
    </Panel>
  );
}
