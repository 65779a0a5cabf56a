import { hour, type Line } from "#test/support/scriptedDetector.ts";

const FIRE = "A fire has broken out at the port, says @Mayor";
const FEU = "Un incendie a éclaté au port";

function post(
  id: string,
  hours: number,
  author: string | undefined,
  text: string,
  more: Partial<Line> = {},
): Line {
  return { id, createdAt: hour(hours), author, text, lang: "en", group: 1, subgroup: 1, ...more };
}

/** A story that goes from Radio to its reposters in two countries, and then through Journal into French. */
export const SPREADING: Line[] = [
  post("first", 0, "Radio", FIRE),
  ...[0, 1, 2, 3, 4, 5].map((index) =>
    post(`fan${index}`, 0.01 * (index + 1), `fan${index}`, `RT @Radio: ${FIRE}`, {
      repostOf: "first",
      authorLocation: index < 3 ? "Houston, Texas" : "Toronto, Canada",
    }),
  ),
  post("nameless", 0.1, undefined, `RT @Radio: ${FIRE}`, { repostOf: "first" }),
  post("again", 0.2, "Radio", `RT @Radio: ${FIRE}`, { repostOf: "first" }),
  post("quote", 0.3, "fan0", "This is close to my home", { quoteOf: "first" }),
  post("reply", 0.4, "asker", "@radio which part of the port?", { replyTo: "first" }),
  post("mention", 0.45, "asker", "Nothing more from @radio on the fire"),
  post("french", 0.5, "Journal", `${FEU} via @Radio`, { lang: "fr" }),
  ...[0, 1, 2].map((index) =>
    post(`lecteur${index}`, 0.6 + index / 100, `lecteur${index}`, `RT @Journal: ${FEU}`, {
      lang: "fr",
      repostOf: "french",
      authorLocation: "Lyon, France",
    }),
  ),
  post("strike", 3, "Radio", "RT @Union: Dockers walk out at noon", { group: 2, subgroup: 2 }),
  post("lunch", 3.5, "radio", "Time for lunch", { group: undefined, subgroup: undefined }),
];
