// What the page of an event's accounts reads, and the choices that it keeps in the address.

import { useMemo, useState } from "react";
import type { SpreadFragment, TieKind, TypedDocumentString } from "../../generated/operations.ts";
import type { Scope } from "../../hooks/address.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import type { Query } from "../../hooks/queries.ts";
import { useCachedRead } from "../../hooks/queries.ts";
import type { WithMoment } from "../../lib/request.ts";
import { request } from "../../lib/request.ts";
import { pickSeriesColour, SERIES_COLOURS } from "../../lib/series.ts";

/** The name of each kind of tie, for one and for several. */
export const TIE_NOUNS: Record<TieKind, [singular: string, plural: string]> = {
  REPOST: ["repost", "reposts"],
  REPLY: ["reply", "replies"],
  QUOTE: ["quote", "quotes"],
  MENTION: ["mention", "mentions"],
};
export const TIE_KINDS: TieKind[] = Object.keys(TIE_NOUNS) as TieKind[];

/** Which network is shown. `edition` changes when the reader asks for new data. */
export interface Subject {
  variables: Scope & { id: string; kinds: TieKind[]; coordinated?: boolean | null };
  edition: number;
}

export function useSubject(id: string): [subject: Subject, update: () => void] {
  const [parameters] = useParameters();
  const [edition, setEdition] = useState(Date.now);
  const chosen = TIE_KINDS.filter((kind) => kind.toLowerCase() === parameters.get("ties"));
  const { coordinated } = useFilters().messages;
  const variables = { ...useScope(), id, coordinated, kinds: chosen.length > 0 ? chosen : TIE_KINDS };
  return [{ variables, edition }, () => setEdition(Date.now())];
}

/** Reads something of the network once for each edition, since working it out at every change would cost too much. */
export function useNetworkQuery<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  { variables, edition }: Subject,
  more: NoInfer<Omit<Variables, keyof Subject["variables"]>>,
): Query<Result> {
  const sent = { ...variables, ...more } as WithMoment<Variables>;
  // A key that is not a list is left alone by `refreshAll`.
  return useCachedRead(JSON.stringify([document.toString(), sent, edition]), () => request(document, sent), {
    keepPreviousData: true,
    revalidateIfStale: false,
  });
}

export interface Choice {
  account: string | null;
  community: string | null;
  /** Chooses an account or a community, or with neither goes back to the lists. */
  choose(chosen: { account?: string | null; community?: string }): void;
}

export function useChoice(): Choice {
  const [parameters, change] = useParameters();
  return {
    account: parameters.get("account")?.replace(/^@/, "").toLowerCase() ?? null,
    community: parameters.get("community"),
    choose: ({ account, community }) => change({ account, community }, { replace: true }),
  };
}

/** Gives a community's colour by its id. The largest have one each, and keep it while the slider moves. */
export function useCommunityColours(network: SpreadFragment): (id: string | undefined) => string {
  const [holders] = useState<string[]>([]);
  return useMemo(() => {
    const largest = network.communities.slice(0, SERIES_COLOURS).map(({ id }) => id);
    const waiting = largest.filter((id) => !holders.includes(id));
    for (let colour = 0; colour < SERIES_COLOURS; colour++)
      if (!largest.includes(holders[colour])) holders[colour] = waiting.shift() ?? "";
    const held = [...holders];
    return (id) => pickSeriesColour(id ? held.indexOf(id) : -1);
  }, [network, holders]);
}
