// The input of `bench interfaces`: five large events of different kinds, and a background of small ones. No query was
// tuned on these corpora. An event that needs more messages than its corpus has takes them in rounds, each with a word
// of its own so that the rounds do not fold. No corpus is in Chinese, so that event is put together from phrases.

import { writeFileSync } from "node:fs";
import { range } from "d3-array";
import type { Message } from "#schema/message.ts";
import { DAY_MS, toIsoTime } from "#schema/time.ts";
import { readCrises } from "../support/corpora.ts";

type Line = Pick<Message, "text" | "createdAt"> &
  Partial<Pick<Message, "author" | "authorLocation" | "repostOf">>;

interface Subject {
  /** Of all messages. */
  share: number;
  /** A search whose largest event is this subject's. */
  query: string;
  makeLines(count: number): Line[];
}

export const SUBJECTS: Record<string, Subject> = {
  viral: { share: 0.3, query: "harbour bridge", makeLines: makeViralPost },
  long: { share: 0.01, query: "typhoon", makeLines: makeArticles },
  Chinese: { share: 0.1, query: "地震", makeLines: makeChinese },
  Arabic: {
    share: 0.1,
    query: "الكويت",
    makeLines: (count) => repeat(readCrises("kawarith", /kuwait/), count),
  },
  English: { share: 0.29, query: "marathon explosion", makeLines: makeEnglish },
};

const BACKGROUND_SHARE = 0.2;
const START: number = Date.UTC(2024, 0, 1);
/** Each part begins this long after the one before, so that their events stay apart. */
const PART_MS: number = 60 * DAY_MS;

/** Writes about `size` messages. An id is a subject's name and a number, which is 0 for the viral post. */
export function writeInput(path: string, size: number): void {
  const background = { share: BACKGROUND_SHARE, makeLines: makeBackground };
  const lines = Object.entries({ background, ...SUBJECTS }).flatMap(([name, { share, makeLines }], part) => {
    const made = makeLines(Math.ceil(share * size));
    const shift = START + part * PART_MS - made[0].createdAt;
    return made.map(({ text, createdAt, author, authorLocation, repostOf }, index) =>
      JSON.stringify({
        id: `${name}${index}`,
        createdAt: toIsoTime(Math.round(createdAt + shift)),
        text,
        author: author ?? `${name}${index % Math.ceil(made.length / 2)}`,
        authorLocation: authorLocation ?? CITIES[index % 10],
        repostOf,
      }),
    );
  });
  writeFileSync(path, lines.join("\n"));
}

const CITIES: string[] = ["Paris, France", "Boston, MA", "Berlin, Germany", "Madrid, Spain"];

/** Takes `count` lines evenly from all that there are. */
function repeat(lines: Line[], count: number): Line[] {
  const rounds = Math.ceil(count / lines.length);
  return range(count).map((index) => {
    const place = Math.floor((index * lines.length * rounds) / count);
    const [line, round] = [lines[Math.floor(place / rounds)], place % rounds];
    return round === 0 ? line : { ...line, text: `round${round} ${line.text}`, author: undefined };
  });
}

/** The first days of a week of accounts that act together. */
function makeBackground(count: number): Line[] {
  return repeat(readCrises("trolls", /./).slice(0, count), count);
}

/** The account "wire" posts a quarter of it. */
function makeEnglish(count: number): Line[] {
  return repeat(readCrises("boston", /./), count).map((line, index) =>
    index % 4 === 0 ? { ...line, author: "wire" } : line,
  );
}

function makeViralPost(count: number): Line[] {
  const text = "The harbour bridge has collapsed after a cargo ship struck it, and 12 people are missing";
  const reposts = range(1, count).map(
    (index): Line => ({
      text: `RT @witness: ${text}`,
      createdAt: (index * DAY_MS) / count,
      author: `reader${index}`,
      repostOf: "viral0",
    }),
  );
  return [{ text, createdAt: 0, author: "witness" }, ...reposts];
}

const TWEETS_IN_AN_ARTICLE = 30;

/** Each is about 3,500 characters long. */
function makeArticles(count: number): Line[] {
  const tweets = readCrises("trecis", /Hagupit/);
  return range(count).map((index) => ({
    createdAt: (index * 2 * DAY_MS) / count,
    text: range(TWEETS_IN_AN_ARTICLE)
      .map((part) => tweets[(index * 7 + part * 13) % tweets.length].text)
      .join(" "),
  }));
}

const TOWNS: string[] = ["雅安", "成都", "泸定", "康定", "石棉", "汉源", "乐山"];
const NEWS: string[] = [
  "地震已造成#人死亡，救援仍在进行",
  "地震后有#人被困，急需救援",
  "地震导致#间房屋倒塌，道路中断",
  "地震灾区急需#顶帐篷和饮用水",
  "地震后#名消防员已经赶到现场",
  "地震造成#人受伤，医院呼吁献血",
  "地震后发生#次余震，请远离山体",
  "地震致#户停电，正在抢修",
];
const REMARKS: string[] = ["愿大家平安", "请帮忙转发", "记者在现场报道", "家里晃得很厉害", "官方刚刚通报"];

function makeChinese(count: number): Line[] {
  return range(count).map((index) => {
    const news = NEWS[index % NEWS.length].replace("#", String(3 + Math.floor((index * 90) / count)));
    const text = `四川${TOWNS[index % TOWNS.length]}${news}。${REMARKS[index % REMARKS.length]} #四川地震#`;
    return { text, createdAt: (index * 2 * DAY_MS) / count };
  });
}
