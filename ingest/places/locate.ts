// Where finding places starts. A message has a location, which is its author's, and the places that its text names.

import type { AnalysedMessage, Analysis } from "#schema/analysis.ts";
import { memoize, memoizeByText } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { Location, Whereabouts } from "#schema/place.ts";
import { findTown } from "./coordinates.ts";
import { toPlace } from "./gazetteer.ts";
import { resolveProfile } from "./profile.ts";
import { findAnchors } from "./resolve.ts";
import { findToponyms } from "./toponyms.ts";

const resolveProfileCached: typeof resolveProfile = memoize(resolveProfile, 100_000);

const locateText = memoizeByText(
  (analysis: Analysis) => findAnchors(findToponyms(analysis)),
  ({ language }) => language,
);

/** Finds a message's places. The result depends on that message alone, and its event's context comes later. */
export function locate({ message, analysis }: AnalysedMessage): Whereabouts {
  const inText = locateText(analysis);
  return { location: locateAuthor(message), ...inText };
}

function locateAuthor({ coordinates, authorLocation }: Message): Location | null {
  const town = coordinates && findTown(coordinates);
  if (town) return { place: toPlace(town), source: "coordinates" };
  return authorLocation === undefined ? null : resolveProfileCached(authorLocation);
}
