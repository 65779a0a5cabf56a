// The panel beside the network of accounts. It lists the sources, communities, amplifiers and bridges, or tells of the
// account or the community that is chosen. Every account can be reached from here without the drawing.

import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useRef, useState } from "react";
import type { SpreadFragment } from "../../generated/operations.ts";
import { formatCount } from "../../lib/format.ts";
import { COORDINATED_COLOUR } from "../../lib/network/accountScene.ts";
import { SearchInput } from "../ui/controls.tsx";
import type { ChoiceRow } from "./ChoiceList.tsx";
import { ChoiceList } from "./ChoiceList.tsx";
import { ROLES, RoleMark } from "./roles.tsx";
import { AccountDetails, CommunityDetails } from "./SpreadDetails.tsx";
import { Dot } from "./Stage.tsx";
import type { Choice, Subject } from "./spread.ts";
import { useChoice } from "./spread.ts";

interface SpreadPanelProps {
  network: SpreadFragment;
  subject: Subject;
  pickColour(communityId: string | undefined): string;
}

export function SpreadPanel({ network, subject, pickColour }: SpreadPanelProps): ReactNode {
  const { account, community, choose: chooseInAddress } = useChoice();
  const ref = useRef<HTMLElement>(null);
  const choose: Choice["choose"] = (chosen) => {
    chooseInAddress(chosen);
    // The button that has the focus is about to go.
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollTo(0, 0);
  };
  const details = { subject, pickColour, choose };
  return (
    <section ref={ref} className="panel network-panel" aria-label="Accounts and communities" tabIndex={-1}>
      {(account || community) && (
        <button type="button" className="link spread-back" onClick={() => choose({})}>
          <ArrowLeft /> All sources and communities
        </button>
      )}
      {community ? (
        <CommunityDetails key={community} id={community} {...details} />
      ) : account ? (
        <AccountDetails key={account} id={account} {...details} />
      ) : (
        <Lists network={network} pickColour={pickColour} choose={choose} />
      )}
    </section>
  );
}

const MOST_FOUND = 50;

function Lists({
  network,
  pickColour,
  choose,
}: Omit<SpreadPanelProps, "subject"> & Pick<Choice, "choose">): ReactNode {
  const [typed, setTyped] = useState("");
  const sought = typed.trim().replace(/^@/, "").toLowerCase();
  const { names, coordinated } = network.columns;
  const toRow = (name: string): ChoiceRow => ({
    label: `@${name}`,
    onChoose: () => choose({ account: name.toLowerCase() }),
  });
  const found = sought && names.filter((name) => name.toLowerCase().includes(sought));
  const [sources, ...others] = ROLES.map(({ role, list, title, hint, describe }) => (
    <ChoiceList
      key={role}
      title={title}
      hint={hint}
      mark={<RoleMark role={role} />}
      rows={network[list].nodes.map((account) => ({
        label: `@${account.name}`,
        colour: pickColour(account.community?.id),
        figure: describe(account),
        onChoose: () => choose({ account: account.id }),
      }))}
    />
  ));
  return (
    <>
      <div className="spread-search">
        <SearchInput label="Find an account" value={typed} onType={setTyped} />
      </div>
      {found ? (
        <ChoiceList
          title="Accounts with that name"
          rows={found
            .sort((a, b) => a.length - b.length)
            .slice(0, MOST_FOUND)
            .map(toRow)}
        />
      ) : (
        <>
          {sources}
          <ChoiceList
            title="Communities"
            hint="Each one's leader, and what sets it apart"
            rows={network.communities.map(({ id, name, accountCount }) => ({
              label: name,
              colour: pickColour(id),
              figure: formatCount(accountCount),
              onChoose: () => choose({ community: id }),
            }))}
          />
          {others}
          {coordinated.length > 0 && (
            <ChoiceList
              title="Coordinated"
              hint={`${formatCount(coordinated.length, "account")} in groups that act together`}
              mark={<Dot colour={COORDINATED_COLOUR} />}
              rows={coordinated.map((account) => toRow(names[account]))}
            />
          )}
        </>
      )}
    </>
  );
}
