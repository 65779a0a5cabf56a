import { expect, test } from "vitest";
import {
  addMember,
  emptyMemberSet,
  findEventSpan,
  getSketch,
  type Span,
  takeExcerpt,
} from "#ml/tracker/members.ts";
import { type TrackedMessage, toTrackedMessage } from "#ml/tracker/message.ts";
import type { Genre } from "#schema/event.ts";
import type { Message } from "#schema/message.ts";
import type { EventType } from "#schema/triage.ts";
import { snapshotOf } from "#test/support/scriptedDetector.ts";
import { describe } from "./describe.ts";
import { guessEventType } from "./eventType.ts";

function sampleOf(...texts: (string | Partial<Message>)[]) {
  const messages = texts.map((given, index) => ({
    id: `m${index}`,
    createdAt: index,
    author: `author${index}`,
    text: "",
    ...(typeof given === "string" ? { text: given } : given),
  }));
  const snapshot = snapshotOf(messages);
  return messages.map((_, row) => toTrackedMessage(snapshot, row));
}

function describeAll(messages: TrackedMessage[], incumbent: TrackedMessage | null = null, isStory = false) {
  const members = emptyMemberSet();
  for (const message of messages) addMember(members, message);
  const span = findEventSpan(members, Number.POSITIVE_INFINITY) as Span;
  return describe(takeExcerpt(getSketch(members), span), incumbent, isStory);
}

const STORY = [
  "omg I can see the fire at Port Alden from my window!!!",
  "Fire destroys grain warehouse at Port Alden https://example.org/a",
  "is the Port Alden warehouse fire still burning?",
  "Praying for Port Alden, that grain warehouse fire looks awful",
  "Ferries cancelled as smoke covers Port Alden",
];

test.each([
  [
    "RT @quay: BREAKING: Fire closes Port Alden https://example.org/x #fire #news via @desk",
    "Fire closes Port Alden",
  ],
  ["@ana @bo fire closes Port Alden for a week!!! 🔥🔥 <3", "Fire closes Port Alden for a week"],
  [
    "Alden News: Fire closes the main ferry terminal | The Alden Times",
    "Fire closes the main ferry terminal",
  ],
  [
    "UPDATE 2-Fire closes main ferry terminal: ALDEN (Reuters) - Cr... http://example.org",
    "Fire closes main ferry terminal",
  ],
  ["[VIDEO] Ferry terminal burns in #PortAlden #fire", "Ferry terminal burns in Port Alden"],
  ["Gov. Reyes visits U.S. base after 7.8 quake. So sad", "Gov. Reyes visits U.S. base after 7.8 quake"],
  ["Live music returns to Alden pier -Alden Weekly", "Live music returns to Alden pier"],
  [
    "🔴 #Incendie Le marché de Saint-Roch ravagé par les flammes ► https://example.org",
    "Le marché de Saint-Roch ravagé par les flammes",
  ],
  ["عاجل: حريق كبير في #ميناء_المدينة #حريق", "حريق كبير في ميناء المدينة"],
  ["\u202eFire closes\u0007 Port Alden", "Fire closes Port Alden"],
  ["Fire closes Port Alden via https://example.org/x", "Fire closes Port Alden"],
  ['"@desk: Fire closes the Alden ferry terminal" About time', "Fire closes the Alden ferry terminal"],
  [
    "RT @desk: Fire closes the main ferry terminal at Port Alden, harbour master says, as crews from three coun…",
    "Fire closes the main ferry terminal at Port Alden, harbour master says",
  ],
  ["RT quaysport: LIVE MATCH: Alden 2 - 1 Northfield at half time", "Alden 2 - 1 Northfield at half time"],
  ["https://example.org/only-a-link", "Untitled event"],
])("the message %j gives the title %j", (text, title) => {
  expect(describeAll(sampleOf(text)).title).toBe(title);
});

test("a long text is cut at a word, and one with no spaces at a whole character", () => {
  expect(describeAll(sampleOf("Fire closes port ".repeat(500))).title).toMatch(
    /^(?=.{110,140}$).* (Fire|closes|port)…$/,
  );
  expect(describeAll(sampleOf("𠮷".repeat(500))).title).toMatch(/^𠮷{139}…$/u);
});

test("the title is the headline among the reactions, and the keywords are what most of them say", () => {
  const { title, keywords } = describeAll(sampleOf(...STORY));
  expect(title).toBe("Fire destroys grain warehouse at Port Alden");
  expect(keywords.slice(0, 4)).toEqual(["Port", "Alden", "fire", "warehouse"]);
});

test("the title is in the main language", () => {
  const french = ["je vois le feu à Port Alden", "quelle fumée à Port Alden !"].map((text) => ({
    text,
    lang: "fr",
  }));
  expect(describeAll(sampleOf(STORY[1], ...french)).titleMessage.language).toBe("fr");
});

test("a title gives way to a clearly better one, and not to its equal", () => {
  const sample = sampleOf(...STORY, "Grain warehouse at Port Alden destroyed by fire https://example.org/b");
  expect([1, 5, 0].map((index) => describeAll(sample, sample[index]).titleMessage.id)).toEqual([
    "m1",
    "m5",
    "m1",
  ]);
});

test("the summary has no two versions of one text, prefers originals, and is in order of time", () => {
  const sample = sampleOf({ text: `RT @a: ${STORY[1]}` }, STORY[1], `${STORY[1]} today`, STORY[4]);
  const [headline, ...rest] = describeAll(sample).summaryMessageIds;
  expect(["m1", "m2"]).toContain(headline);
  expect(rest).toEqual(["m3"]);
});

test("pasting is told from reposting, repeating oneself and sharing a story's headline", () => {
  const thirty = (message: Partial<Message>) =>
    Array<Partial<Message>>(30).fill({ text: STORY[1], ...message });
  const isFlagged = (...messages: (string | Partial<Message>)[]) =>
    describeAll(sampleOf(...messages)).isPasted;
  expect(isFlagged(...thirty({}), STORY[0])).toBe(true);
  expect(isFlagged(...thirty({ repostOf: "x" }))).toBe(false);
  expect(isFlagged(...thirty({ text: `RT @a: ${STORY[1]}` }))).toBe(false);
  expect(isFlagged(...thirty({ author: "one" }))).toBe(false);
  expect(isFlagged(...thirty({}), ...STORY, ...STORY.map((text) => `Today: ${text}`))).toBe(false);
});

const MINUTE = 60_000;
const PLACES = "quay pier station square bridge market tower school chapel museum depot library".split(" ");

/** Texts that differ from each other in a place and a number, some seconds apart from a minute on. */
function spread(
  count: number,
  minute: number,
  seconds: number,
  write: (place: string, index: number) => string,
): Partial<Message>[] {
  return Array.from({ length: count }, (_, index) => ({
    text: write(`${PLACES[index % PLACES.length]}${index >= PLACES.length ? ` x${index}` : ""}`, index),
    lang: "en",
    createdAt: minute * MINUTE + index * seconds * 1000,
  }));
}

const SMALL_TALK = spread(
  20,
  0,
  1500,
  (place) => `So excited for the Alden Regatta, see you at the ${place}`,
);
const NEWS = spread(90, 600, 20, (place) => `Explosion heard from the ${place} during Alden Regatta`);

function findFirsts(messages: Partial<Message>[], isStory = false): string[] {
  return describeAll(sampleOf(...messages), null, isStory).firstReports.map(({ text }) => text);
}

test("small talk before a happening is not its first report, even while there is little news", () => {
  for (const count of [12, 90])
    expect(findFirsts([...SMALL_TALK, ...NEWS.slice(0, count)])).toEqual([NEWS[0].text]);
});

test("a witness in other words is the first report, and another blast half a day before is not", () => {
  const witness = { text: "omg huge boom just now, my windows rattled", lang: "en", createdAt: 560 * MINUTE };
  const stray = { text: "Gas explosion wrecks a bakery in Northfield", lang: "en", createdAt: 0 };
  expect(findFirsts([stray, witness, ...NEWS])).toEqual([witness.text]);
});

test("a witness who opens an event at full pace is its first report, though no list has their word for it", () => {
  const witness = { text: "Something just went off from the quay, Alden Regatta, we heard it", lang: "en" };
  expect(findFirsts([{ ...witness, createdAt: 599.6 * MINUTE }, ...NEWS])).toEqual([witness.text]);
});

test("a story of two texts is dated by its report, and not by small talk hours before", () => {
  expect(findFirsts([SMALL_TALK[0], NEWS[0]], true)).toEqual([NEWS[0].text]);
});

test("an unrelated message neither makes another language late nor is first in its own", () => {
  const russian = spread(30, 840, 30, (place) => `Метеорит взорвался над городом ${place}`).map(
    (message) => ({ ...message, lang: "ru" }),
  );
  const english = spread(30, 870, 30, (place) => `Meteor explodes over Ural city near ${place}`);
  const unrelated = [0, 845].map((minute) => ({
    text: `Lovely city break, day ${minute}`,
    lang: "en",
    createdAt: minute * MINUTE,
  }));
  expect(findFirsts([...unrelated, ...russian, ...english])).toEqual([russian[0].text, english[0].text]);
});

test("a story starts at its claim, and takes neither its start nor its title from a forecast or a reply", () => {
  const goal = spread(
    40,
    42,
    2,
    (place, index) => `${index % 2 ? "Goal" : "Equaliser"} by Okafor for Alden 1-1, ${place} end`,
  );
  const forecast = { text: "Okafor will get a goal today for sure", lang: "en", createdAt: 3 * MINUTE };
  const reply = {
    text: "Goal: equaliser by Okafor makes it 1-1 for Alden",
    lang: "en",
    createdAt: 41.9 * MINUTE,
    replyTo: "x",
  };
  const { firstReports, titleMessage } = describeAll(sampleOf(forecast, reply, ...goal), null, true);
  expect(firstReports[0].text).toBe(goal[0].text);
  expect(titleMessage.text).not.toBe(reply.text);
});

test("a crisis is titled by its happening, and summed up without its most reposted hoax and scam", () => {
  const headline = {
    text: "Explosion at Alden Regatta injures dozens https://example.org/a",
    lang: "en",
    createdAt: 640 * MINUTE,
  };
  const later = spread(
    150,
    2000,
    60,
    (place) => `Alden Regatta explosion suspect identified at ${place} https://example.org/b`,
  );
  const viral = [
    "RIP to the girl who died in the Alden Regatta explosion",
    "For each retweet, $1 goes to Alden Regatta explosion victims",
  ].flatMap((text) => spread(100, 700, 10, () => `RT @hope: ${text}`));
  const sample = sampleOf(...NEWS, headline, ...viral, ...later);
  const { title, summaryMessageIds } = describeAll(sample);
  expect(title).toMatch(/^Explosion (?:at|heard from) .*Alden Regatta/);
  expect(sample.filter(({ id, isRepost }) => isRepost && summaryMessageIds.includes(id))).toEqual([]);
});

test.each([
  ["Flood kills 4 in Port Alden", "Deadly flood hits Port Alden"],
  ["Flood kills 12 in Port Alden", "Flood kills 12 in Port Alden"],
])("where the toll has come to 12, the event's title %j becomes %j", (text, title) => {
  const sample = sampleOf(
    { text: `${text} https://example.org/a`, lang: "en", createdAt: 0 },
    { text: "Deadly flood hits Port Alden https://example.org/b", lang: "en", createdAt: MINUTE },
    ...spread(30, 2, 60, (place) => `so sad, 12 killed in the Port Alden flood, I was at the ${place}`),
  );
  expect(describeAll(sample, sample[0]).title).toBe(title);
});

test("a story with attributed reports is not folded away, however many mourn", () => {
  const reports = ["Police confirm that", "Officials say", "Hospital says"].map(
    (source) => `${source} a boy died in the Alden fire`,
  );
  const prayers = spread(
    40,
    1,
    60,
    (place) => `R.I.P. to the boy from the ${place} who died in the Alden fire`,
  );
  const { genre, title } = describeAll(sampleOf(...reports, ...prayers), null, true);
  expect([genre, reports.includes(title)]).toEqual(["report", true]);
  expect(describeAll(sampleOf(reports[0], ...prayers), null, true).genre).toBe("sympathy");
});

test.each<[Genre, ...string[]]>([
  ["report", "Ferries are cancelled until noon, the harbour master says"],
  ["report", "The gunman has been shot by police. I am lost for words"],
  ["report", "Please help, we are trapped on the roof and need a boat! Thank you"],
  ["report", "GOAL!!! I love you Okafor", "what a goal omg", "we scored!! get in", "Gooooal lol"],
  ["report", "Un incendie fait trois blessés dans le port"],
  ["report", "مقتل ثلاثة أشخاص في حريق بالميناء"],
  ["comment", "lol I can't believe my team today", "why do we even bother?"],
  ["comment", "mdr je suis trop fatigué"],
  ["sympathy", "Thoughts and prayers for everyone hurt in the Alden fire", "so sad #PrayForAlden"],
  ["sympathy", "Toutes nos pensées aux familles des victimes"],
  ["sympathy", "Mis oraciones para las víctimas del incendio"],
  ["sympathy", "اللهم احفظ أهل الميناء من الحريق"],
  ["spam", "Alden vs Northfield live stream in HD https://example.org/tv"],
  ["spam", "For every retweet we give $1 to victims of the fire"],
])("a story is %s if it says %j", (genre, ...texts) => {
  expect(describeAll(sampleOf(...texts), null, true).genre).toBe(genre);
});

test("one account's template is spam, and its warnings are not", () => {
  const findGenre = (write: (place: string) => string) =>
    describeAll(
      sampleOf(...spread(8, 0, 60, write).map((message) => ({ ...message, author: "bot" }))),
      null,
      true,
    ).genre;
  expect(findGenre((place) => `The Alden ${place} is now trending nationwide`)).toBe("spam");
  const anonymous = spread(
    3,
    0,
    60,
    (place) => `Council reopens the Alden ${place} https://example.org via @desk`,
  );
  expect(
    describeAll(sampleOf(...anonymous.map((message) => ({ ...message, author: undefined })))).genre,
  ).toBe("report");
  expect(findGenre((place) => `Flood warning for the Alden ${place}`)).toBe("report");
});

test.each<[EventType, ...string[]]>([
  ["fire", ...STORY],
  ["flood", "Alluvione ad Alden, strade allagate", "Alden sommersa dopo l'esondazione del fiume"],
  ["earthquake", "Сильное землетрясение в Алдене", "В Алдене ощущались толчки"],
  ["attack", "Car bomb explodes in Alden", "Gunmen attack Alden market after blast"],
  ["politics", "Les députés votent la réforme", "Le ministre défend sa réforme au Sénat"],
  ["sport", "Alden are on fire, what a goal", "Alden win the cup match 3-0", "Late penalty for Alden"],
  ["other", "Good morning from Alden", "Lovely walk in Alden today"],
])("an event's type is %s if it says %j", (type, ...texts) => {
  expect(describeAll(sampleOf(...texts)).type).toBe(type);
});

test("an old version's type is told from its keywords", () => {
  expect([["Alden", "typhoon", "rain"], ["Alden"], []].map(guessEventType)).toEqual([
    "storm",
    "other",
    "other",
  ]);
});
