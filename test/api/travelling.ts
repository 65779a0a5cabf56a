export const at = (minute: number) => new Date(Date.UTC(2024, 2, 1, 0, minute)).toISOString();

const NEWS = "Huge warehouse fire at the harbour in Lisbon, smoke drifts to Spain #HarbourFire";
const DETAILS = [
  "crews arrive",
  "roof collapses",
  "ferries halted",
  "cranes ablaze",
  "docks closed",
  "flames spread",
  "tanks cooled",
  "sirens heard",
  "ships moved",
];
const REPOSTS = [
  [20, { coordinates: { latitude: 59.91, longitude: 10.75 } }],
  [21, { authorLocation: "Oslo" }],
  [125, { authorLocation: "oslo, norway" }],
  [126, { authorLocation: "she/her" }],
  [127, { authorLocation: "TX" }],
] as const;
const OTHER = "Chess champion resigns the final game after a blunder";

/** A fictional fire that is reposted between places, and an unrelated repost along the same route. */
export const TRAVELLING = [
  { id: "origin", createdAt: at(0), text: NEWS, authorLocation: "Paris, TX" },
  ...DETAILS.map((detail, index) => ({
    id: `report-${index}`,
    createdAt: at(1 + index),
    text: `Warehouse fire and smoke at the harbour in Lisbon: ${detail} #HarbourFire`,
  })),
  ...REPOSTS.map(([minute, fields], index) => ({
    id: `repost-${index}`,
    createdAt: at(minute),
    text: NEWS,
    repostOf: "origin",
    ...fields,
  })),
  { id: "other", createdAt: at(30), text: OTHER, authorLocation: "Paris, TX" },
  { id: "other-repost", createdAt: at(31), text: OTHER, authorLocation: "Oslo", repostOf: "other" },
].map((message) => ({ ...message, author: `by-${message.id}` }));
