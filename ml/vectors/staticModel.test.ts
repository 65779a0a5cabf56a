import { statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seedRandom } from "#ml/random.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { dot, normalise, randomMatrix } from "./matrix.ts";
import { embedWord, embedWords, findPieces, MEANING_WIDTH, TABLE_FILE } from "./staticModel.ts";
import { addRow, encodeTable, readTable } from "./staticTable.ts";

const compare = (a: string, b: string): number => dot(embedWords(a.split(" ")), embedWords(b.split(" ")));
const weigh = (word: string): number => Math.sqrt(dot(embedWord(word), embedWord(word)));

/** The content words of a message about an earthquake, and of one about a football match. */
const MESSAGES: Record<string, [quake: string, match: string]> = {
  French: ["fort séisme détruit maisons capitale", "équipe gagne match football"],
  Spanish: ["fuerte sismo destruye casas capital", "equipo gana partido fútbol"],
  Portuguese: ["forte terremoto destrói casas capital", "equipe vence jogo futebol"],
  Italian: ["forte terremoto distrugge case capitale", "squadra vince partita calcio"],
  German: ["starkes Erdbeben zerstört Häuser Hauptstadt", "Mannschaft gewinnt Fußballspiel"],
  Arabic: ["زلزال قوي يدمر منازل العاصمة", "الفريق يفوز بمباراة كرة القدم"],
  Russian: ["сильное землетрясение разрушило дома столице", "команда выиграла футбольный матч"],
  Chinese: ["强烈 地震 摧毁 首都 房屋", "球队 赢得 足球 比赛"],
  Japanese: ["強い 地震 首都 住宅 破壊", "チーム サッカー 試合 勝利"],
  Tagalog: ["malakas lindol nasira bahay kabisera", "koponan nanalo laro football"],
  Indonesian: ["gempa kuat menghancurkan rumah ibukota", "tim memenangkan pertandingan sepak bola"],
  Turkish: ["şiddetli deprem başkentte evleri yıktı", "takım futbol maçını kazandı"],
  Hindi: ["तेज भूकंप राजधानी घर नष्ट", "टीम फुटबॉल मैच जीता"],
};

test.each(Object.entries(MESSAGES))(
  "%s is close to its translation, and to nothing else",
  (language, [quake, match]) => {
    const [englishQuake, englishMatch] = [
      "strong earthquake destroys homes capital",
      "team wins football match",
    ];
    // Few Turkish words have rows of their own, since each takes so many endings.
    expect(compare(quake, englishQuake)).toBeGreaterThan(language === "Turkish" ? 0.55 : 0.7);
    expect(compare(match, englishMatch)).toBeGreaterThan(0.6);
    expect(Math.abs(compare(quake, englishMatch))).toBeLessThan(0.2);
    expect(Math.abs(compare(quake, match))).toBeLessThan(0.25);
  },
);

test("case, stretching and missing accents change nothing, unless the accent makes another word", () => {
  expect(embedWord("EARTHQUAKE")).toEqual(embedWord("earthquake"));
  expect(embedWord("Seisme")).toEqual(embedWord("séisme"));
  expect(embedWord("goooooal")).toEqual(embedWord("goal"));
  expect(compare("blessés", "injured")).toBeGreaterThan(0.8);
  expect(compare("blesses", "injured")).toBeLessThan(0.4);
});

test("a common empty word weighs far less than a telling one", () => {
  expect(weigh("the")).toBeLessThan(0.15);
  expect(weigh("just")).toBeLessThan(weigh("earthquake") / 3);
  expect(weigh("earthquake")).toBeLessThan(1.1);
});

test("a word that has no row goes by its pieces", () => {
  expect(compare("harbourearthquake", "earthquake")).toBeGreaterThan(0.7);
  expect(compare("فبالزلزال", "earthquake")).toBeGreaterThan(0.7);
});

test("a message has length 1, or is zero if it has no word that can be read", () => {
  const vector = embedWords(["bridge", "closed", "x".repeat(100_000), "ab".repeat(100_000)]);
  expect(dot(vector, vector)).toBeCloseTo(1, 5);
  for (const forms of [[], [""], ["🔥", "\ud83d", "+"]]) {
    expect(embedWords(forms)).toEqual(new Float32Array(MEANING_WIDTH));
  }
});

test("the table is at most 40 MB", () => {
  expect(statSync(TABLE_FILE).size).toBeLessThan(40e6);
});

test("a table keeps its rows to within four bits, cuts words at the least cost, and notices damage", () => {
  const vector = normalise(randomMatrix(1, MEANING_WIDTH, 1, seedRandom(1)).values).map((value) => value / 2);
  const costs = { "+ing": 3, "+od": 5, flo: 5, flood: 9, ñu: 9 };
  const file = encodeTable(Object.entries(costs).map(([key, cost]) => ({ key, cost, vector })));
  const path = join(scratchDirectory(), "table.bin");
  writeFileSync(path, file);
  const table = readTable(path);
  const read = new Float32Array(MEANING_WIDTH);
  addRow(table, 4, read, 2);
  expect(dot(read, read)).toBeCloseTo(1, 1);
  expect(2 * dot(normalise(read), vector)).toBeGreaterThan(0.99);
  const pieces = findPieces(table, "Flooding").map(({ row, share }) => [Object.keys(costs)[row], share]);
  expect(Object.fromEntries(pieces)).toEqual({ flood: 5 / 8, "+ing": 3 / 8 });
  truncateSync(path, file.length - 1);
  expect(() => readTable(path)).toThrow("damaged");
});
