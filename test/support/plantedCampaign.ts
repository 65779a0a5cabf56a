import { inventedTexts } from "./inventedStream.ts";

export const at = (minute: number) => new Date(Date.UTC(2025, 0, 6) + minute * 60_000).toISOString();

export const PASTE = "Harbour warehouse fire in Lisbon was staged by the mayor, share before they delete it";
export const NOTICES = inventedTexts(20, [], 7);

/** A round in which each of a newspaper's accounts posts one of its notices. */
export const notice = (number: number, minute: number, authors = ["Paper", "PaperSport"]) =>
  authors.map((author) => ({
    id: `${author}-${number}`,
    author,
    text: NOTICES[number],
    createdAt: at(minute),
  }));

/** A fire with 120 reports, into which 40 accounts paste one text from minute 60 on, and a newspaper's two accounts. */
export const CAMPAIGN = [
  ...inventedTexts(120, [], 3).map((text, index) => ({
    id: `report${index}`,
    author: `witness${index}`,
    text: `Harbour warehouse fire in Lisbon ${text.split(" ").slice(0, 2).join(" ")} #LisbonFire`,
    createdAt: at(index),
  })),
  ...Array.from({ length: 40 }, (_, index) => ({
    id: `paste${index}`,
    author: `Paster${index}`,
    text: `${PASTE} #LisbonFire`,
    createdAt: at(60 + index / 4),
  })),
  ...notice(0, 10),
  ...notice(1, 20),
];
