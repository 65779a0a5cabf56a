import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse } from "./analyse.ts";

const of = (text: string) => analyse({ id: "1", text, createdAt: 1 });
const forms = (features: { form: string }[]) => features.map(({ form }) => form);
const keys = (features: { key: string }[]) => features.map(({ key }) => key);

describe("the text", () => {
  it("has its HTML entities decoded, even when they were escaped twice", () => {
    expect(of("Q&amp;A &lt;3 caf&eacute; it&#39;s &amp;quot;on&amp;quot; &#x1F30A;").text).toBe(
      `Q&A <3 café it's "on" 🌊`,
    );
  });

  it("keeps a link's parameter that looks like an entity", () => {
    expect(of("https://news.example/a?x=1&copy=2").text).toBe("https://news.example/a?x=1&copy=2");
  });
});

describe("words", () => {
  it.each([
    ["English", "The river isn't going to flood the mayor's house", ["river", "flood", "mayor", "house"]],
    ["French", "L’eau n'a jamais atteint l'école jusqu'à aujourd'hui", ["eau", "atteint", "école"]],
    ["Arabic", "وصلت السيول إلى المدينة في الليل", ["وصلت", "السيول", "المدينة", "الليل"]],
    [
      "Tagalog",
      "Malakas pa rin ang ulan sa mga bundok ngayong gabi",
      ["Malakas", "ulan", "bundok", "ngayong", "gabi"],
    ],
    ["Chinese", "北京发生了地震", ["北京", "发生", "地震"]],
    ["Japanese", "東京で地震が発生しました", ["東京", "地震", "発生"]],
    ["Thai", "ฝนตกที่กรุงเทพ", ["ฝน", "ตก", "กรุงเทพ"]],
    ["Hindi", "दिल्ली में भूकंप", ["दिल्ली", "भूकंप"]],
  ])("are the content words of %s", (_, text, expected) => {
    expect(forms(of(text).words)).toEqual(expected);
  });

  it("keep a word that is a function word only in the other language", () => {
    expect(forms(of("My son was in the car with them").words)).toEqual(["son", "car"]);
    expect(forms(of("Il est parti avec son chien car il pleut").words)).toEqual(["parti", "chien", "pleut"]);
  });

  it("leave out credits, accounts, links, e-mail addresses, laughter and HTML tags", () => {
    const text = 'RT @desk: <a href="x">Storm</a> hahaha tips@news.example https://news.example/a via @wire';
    expect(of(text)).toMatchObject({
      words: [{ form: "Storm" }],
      mentions: [{ key: "desk" }, { key: "wire" }],
    });
  });

  it("leave out the half word where a long text was cut", () => {
    const words = forms(
      of(`${"Rescue teams reach the valley. ".repeat(4)}Evacu… https://t.co/abcdefgh`).words,
    );
    expect(words.at(-1)).toBe("valley");
  });

  it("include the words of hashtags", () => {
    expect(forms(of("#HarbourFire #سيول_المدينة").words)).toEqual(["Harbour", "Fire", "سيول", "المدينة"]);
  });
});

describe("hashtags", () => {
  it("have one key whatever their case, accents or underscores", () => {
    expect(of("#Séisme #seisme ＃SEISME #أمطار_الليل #امطارالليل #地震").hashtags).toEqual([
      { key: "seisme", form: "Séisme" },
      { key: "امطارالليل", form: "أمطار_الليل" },
      { key: "地震", form: "地震" },
    ]);
  });

  it("are not numbers, entities or parts of links", () => {
    expect(of("We're #1 &#39;again&#39; https://news.example/a#top").hashtags).toEqual([]);
  });
});

describe("mentions", () => {
  it("are whole on Twitter, Mastodon and Bluesky", () => {
    expect(keys(of("@Ann_B, @bo@toot.example and @cy.sky.example. @ann_b").mentions)).toEqual([
      "ann_b",
      "bo@toot.example",
      "cy.sky.example",
    ]);
  });
});

describe("links", () => {
  it.each([
    ["(see https://www.News.example/Story/?utm_source=x&id=3#top).", ["news.example/Story?id=3"]],
    ["https://t.co/AbCdEfGh12津波 https://t.co/AbCdEfGh34):Traffic", ["t.co/AbCdEfGh12", "t.co/AbCdEfGh34"]],
    ["map at example.org/flood🌊", ["example.org/flood"]],
    ["cut short http://t.co/AbC… or http:/", []],
  ])("in %j are %j", (text, expected) => {
    expect(keys(of(text).links)).toEqual(expected);
  });
});

describe("the copy key", () => {
  it("is the same for reposts and lightly changed copies", () => {
    const copies = [
      "Join the march today!",
      "RT @a: join the MARCH today ✨ https://t.co/abcdefgh",
      "@b Join the march, today",
    ];
    expect(new Set(copies.map((text) => of(text).copyKey)).size).toBe(1);
  });

  it.each([
    ["The bridge is open", "The bridge is not open"],
    ["https://news.example/a", "https://news.example/b"],
  ])("differs between %j and %j", (first, second) => {
    expect(of(first).copyKey).not.toBe(of(second).copyKey);
  });
});

describe("analyse", () => {
  it("finds the same in a text with no-break spaces or decomposed accents", () => {
    const text = "Crue énorme à Saint Émilion selon Léa Dorsac";
    for (const variant of [text.replaceAll(" ", "\u00a0"), text.normalize("NFD")]) {
      expect(keys(of(variant).words)).toEqual(keys(of(text).words));
      expect(keys(of(variant).entities)).toEqual(["saint emilion", "lea dorsac"]);
    }
  });

  it("keeps keys short enough to index, and still distinct", () => {
    const long = "ab".repeat(5000);
    const hashtags = keys(of(`#${long}x #${long}y`).hashtags);
    expect(hashtags.map((key) => key.length)).toEqual([40, 40]);
    expect(hashtags[0]).not.toBe(hashtags[1]);
  });

  it("gives any text a language and no empty key", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(
        " ",
        "#",
        "@",
        "_",
        "'",
        "US",
        "de",
        "Rome",
        "الرئيس",
        "ـ",
        "\u200d",
        "www.",
        "地",
        "a@b.com ",
        "#_ ",
      ),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        const { language, words, hashtags, entities, mentions, links } = of(pieces.join(""));
        expect(language).toMatch(/^(?:[a-z]{2}|und)$/);
        expect(keys([...words, ...hashtags, ...entities, ...mentions, ...links])).not.toContain("");
      }),
      { numRuns: 1000, seed: 1 },
    );
  });
});

it("reads a repeated text in each message's own language, with its own hashtags and links", () => {
  const repeat = (more: object) => analyse({ id: "1", createdAt: 0, text: "Mine car #flood", ...more });
  const first = repeat({ lang: "en", hashtags: ["rain"], links: ["https://example.org/a"] });
  expect([first.words[0].form, first.hashtags.length, first.links.length]).toEqual(["car", 2, 1]);
  const second = repeat({ lang: "fr" });
  expect([second.words[0].form, second.hashtags.length, second.links.length]).toEqual(["Mine", 1, 0]);
  expect(repeat({ lang: "fr", id: "2" })).toEqual(second);
});
