import { TextDecoder } from "@exodus/bytes/encoding.js";
import { describe, expect, it } from "vitest";
import { repairText } from "./garbled.ts";

const misread = (text: string, codePage: string) => new TextDecoder(codePage).decode(Buffer.from(text));

describe("repairText", () => {
  it.each([
    ["Çok kötü, it’s flooding 🌊", "windows-1252"],
    ["سيول قوية تغلق الطريق", "windows-1252"],
    ["Вода поднялась выше моста", "windows-1251"],
    ["Woda zalała ulicę", "windows-1250"],
    ["Güterzug bei Mühlenau", "macintosh"],
  ])("brings back %j from %s", (text, codePage) => {
    expect(repairText(misread(text, codePage))).toEqual({ text, cause: expect.stringContaining(codePage) });
  });

  it.each([
    [misread(misread("Été à Lyon", "windows-1252"), "windows-1252"), "Été à Lyon"],
    ...["à", "好", "Да"].map((text) => [Buffer.from(text).toString("latin1"), text]),
    [String.raw`b'It\'s up\n\xf0\x9f\x8c\x8a'`, "It's up\n🌊"],
    ["Caf<U+00E9> <U+0001F30A> <f0><U+009F><U+008C><U+008A> <ed><a0><bc><ed><bc><8a>", "Café 🌊 🌊 🌊"],
    ["Caf\\u00e9", "Café"],
  ])("reads %j as %j", (written, text) => {
    expect(repairText(written).text).toBe(text);
  });

  it.each([
    "ATÉ AMANHÃ… NÃO É FÁCIL",
    "« Il est arrivé…» groß“",
    "l’école—été",
    "Ні, Сі",
    "b'day",
    "Write é as \\u00e9",
  ])("leaves %j alone", (text) => {
    expect(repairText(text).text).toBe(text);
  });
});
