// The labelled streams on which the default detector is scored. Its weights were not tuned on a held-out one.

import { basename } from "node:path";
import { group, median } from "d3-array";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { DAY_MS } from "#schema/time.ts";
import { corpusFiles, mixIn, type Stream, UNSEEN_CHATTER_FROM } from "../support/corpora.ts";

/** A row of a table: the mean score over some streams, each detected alone. */
export interface Trial {
  name: string;
  /** A stream with chatter is judged by its F1, and any other by its AMI. */
  hasChatter?: true;
  /** The shipped refiner has learnt from its labels, and so is left out. */
  isTaught?: true;
  target?: number;
  read(): Promise<Stream[]>;
}

const UNSEEN_2012 = /M(?:09|1[1-4])/;
const UNSEEN_2018 = /M(?:0[79]|1[01])/;
/** The other crises of places are in kawarith too. These have five hurricanes and four earthquakes. */
const IN_ENGLISH = /^(?!jordan|kuwait|cairo|covid|beirut)/;

export const TUNED: Trial[] = [
  {
    name: "event2012, days 2–8 and 10",
    isTaught: true,
    target: 0.93,
    read: () => readApart("event2012", /M(?:0[2-8]|10)/),
  },
  { name: "event2012, whole", isTaught: true, target: 0.92, read: () => readTogether("event2012") },
  { name: "event2018, days 2–6 and 8", target: 0.9, read: () => readApart("event2018", /M0[2-68]/) },
  { name: "event2018, whole", target: 0.94, read: () => readTogether("event2018") },
  { name: "kawarith", target: 0.96, read: () => readApart("kawarith") },
  { name: "kawarith-overlaid", target: 0.92, read: () => readApart("kawarith-overlaid") },
  { name: "crisislex", isTaught: true, target: 0.97, read: () => readApart("crisislex") },
  { name: "crisislex-overlaid", isTaught: true, target: 0.88, read: () => readApart("crisislex-overlaid") },
  { name: "noisy2012", isTaught: true, hasChatter: true, target: 0.87, read: () => readApart("noisy2012") },
];

export const HELD_OUT: Trial[] = [
  { name: "event2012, days 9 and 11–14", read: () => readApart("event2012", UNSEEN_2012) },
  { name: "event2018, days 7 and 9–11", read: () => readApart("event2018", UNSEEN_2018) },
  { name: "trecis", read: () => readApart("trecis") },
  { name: "trecis, overlaid", read: async () => (await readApart("trecis")).map(overlay) },
  {
    name: "places, English crises, overlaid",
    read: async () => (await readLabels("places", IN_ENGLISH)).map(overlay),
  },
  { name: "microblog", read: () => readApart("microblog") },
  {
    name: "event2012's five days, among chatter",
    hasChatter: true,
    read: () => readAmongUnseenChatter("event2012", UNSEEN_2012),
  },
  {
    name: "event2018's four days, among chatter",
    hasChatter: true,
    read: () => readAmongUnseenChatter("event2018", UNSEEN_2018),
  },
];

function readApart(corpus: string, days: RegExp = /./): Promise<Stream[]> {
  const files = corpusFiles(corpus).filter((file) => days.test(basename(file)));
  return Promise.all(files.map((file) => readAnalysed([file])));
}

async function readTogether(corpus: string): Promise<Stream[]> {
  return [await readAnalysed(corpusFiles(corpus))];
}

async function readLabels(corpus: string, wanted: RegExp): Promise<Stream[]> {
  const [{ messages, labels }] = await readTogether(corpus);
  return [{ messages: messages.filter(({ message }) => wanted.test(labels.get(message.id) ?? "")), labels }];
}

/** Puts each day among the chatter of noisy2012's last day, which the chatter classifier has not learnt from. */
async function readAmongUnseenChatter(corpus: string, days: RegExp): Promise<Stream[]> {
  const [{ messages, labels }] = await readTogether("noisy2012");
  const lastDay = {
    messages: messages.filter(({ message }) => message.createdAt >= UNSEEN_CHATTER_FROM),
    labels,
  };
  return (await readApart(corpus, days)).map((day) => mixIn(day, lastDay));
}

const OVERLAID_AT: number = Date.UTC(2020, 0, 15);

/** Moves each event by whole days, so that all have their middle on one day, and time alone cannot tell them apart. */
function overlay({ messages, labels }: Stream): Stream {
  const moved = [...group(messages, ({ message }) => labels.get(message.id)).values()].flatMap((own) => {
    const middle = median(own, ({ message }) => message.createdAt) as number;
    const shift = OVERLAID_AT - Math.floor(middle / DAY_MS) * DAY_MS;
    return own.map(({ message, analysis }) => ({
      message: { ...message, createdAt: message.createdAt + shift },
      analysis,
    }));
  });
  return { messages: moved, labels };
}
