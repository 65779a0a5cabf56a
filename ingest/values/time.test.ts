import { describe, expect, it } from "vitest";
import { parseTime } from "./time.ts";

const NOW = Date.UTC(2025, 0, 1);

describe("parseTime", () => {
  it.each([
    "2024-03-01T14:30:00Z",
    "2024-03-01T14:30:00.000Z",
    "2024-03-01t14:30z",
    "2024-03-01 14:30:00+00:00",
    "2024-03-01T20:00:00+0530",
    "2024-03-02T00:30:00+10",
    "2024-03-01T09:30:00-05:00",
    "2024/3/1 14:30:00 UTC",
    "20240301T143000Z",
    "Fri, 01 Mar 2024 14:30:00 GMT",
    "Fri, 01 Mar 2024 08:30:00 CST",
    "Fri Mar 01 14:30:00 +0000 2024",
    "1709303400",
    "1709303400.0",
    "1709303400000",
    "1709303400000000",
    "March 1st, 2024 at 9:30 AM EST",
    "Fri Mar 01 2024 15:30:00 GMT+0100 (Central European Standard Time)",
    "ven, 1 mar 2024 15:30:00 +0100",
    "1. März 2024 15:30 CET",
    "1 de marzo de 2024 15:30 UTC+1",
    "01-Mar-24 02:30PM GMT",
    "2024-03-01 14:30:00 +0000 UTC",
    "2024年3月1日 23:30 JST",
  ])("reads %s", (text) => {
    expect(parseTime(text, { now: NOW })).toBe(Date.UTC(2024, 2, 1, 14, 30));
  });

  it.each([
    ["01/03/2024 15:30", { dateOrder: "dmy", timeZone: "Europe/Paris" }, "2024-03-01T14:30:00Z"],
    ["01/07/2024 15:30", { dateOrder: "dmy", timeZone: "Europe/Paris" }, "2024-07-01T13:30:00Z"],
    ["3/1/24 12:30 AM", { dateOrder: "mdy", timeZone: "-05:00" }, "2024-03-01T05:30:00Z"],
    ["24/03/01 12:30 pm", { dateOrder: "ymd", timeZone: "UTC+5:30" }, "2024-03-01T07:00:00Z"],
    ["13.03.2024 14:30", { timeZone: "UTC" }, "2024-03-13T14:30:00Z"],
    ["45352.604166667", { timeZone: "UTC" }, "2024-03-01T14:30:00Z"],
    ["2024-03-01", { timeZone: "Asia/Tokyo" }, "2024-02-29T15:00:00Z"],
    ["2024-10-27 02:30", { timeZone: "Europe/Paris" }, "2024-10-27T00:30:00Z"],
    ["2024-03-01T14:30+01:00", { timeZone: "Asia/Tokyo" }, "2024-03-01T13:30:00Z"],
  ] as const)("reads %s with %j", (text, options, expected) => {
    expect(parseTime(text, { now: NOW, ...options })).toBe(Date.parse(expected));
  });

  it.each([
    "01.03.2024, 14:30 Uhr",
    "1. 3. 2024 14:30",
    "2024. 03. 01. 14:30",
    "1.3.2024 klo 14.30",
    "01/03/2024 14 h 30",
    "vendredi 1 mars 2024 à 14h30",
    "1 de marzo de 2024 a las 14:30",
    "1 marca 2024 14:30",
    "1 марта 2024 г., 14:30",
    "2024/3/1 下午2:30:00",
    "2024年3月1日 14时30分",
    "2024. 3. 1. 오후 2:30",
    "٠١\u200f/٠٣\u200f/٢٠٢٤ ٠٢:٣٠ م",
    "14:30 01/03/2024",
    "2:30 PM · Mar 1, 2024",
    "2024-Mar-01 14:30",
    "01/Mar/2024:14:30:00 +0000",
    "Mar 1, 2024 8 PM +0530",
    "1,709,303,400",
    "1 มี.ค. 2567 เวลา 14:30 น.",
    "1/3/2567 14:30",
    "1/3/67 14:30",
    "۱۱ اسفند ۱۴۰۲ ساعت ۱۴:۳۰",
    "20 شعبان 1445 هـ، 2:30 م",
    "民國113年3月1日 下午2:30",
    "令和6年3月1日(金) 14時30分",
    "01/03/2024 2:30 CH",
    "14:30 Thứ Sáu, 1 tháng 3, 2024",
  ])("reads the local spelling %s", (text) => {
    expect(parseTime(text, { now: NOW, dateOrder: "dmy", timeZone: "UTC" })).toBe(
      Date.UTC(2024, 2, 1, 14, 30),
    );
  });

  it.each(
    "am ar-SY bg bn ca cs da el es fa fi he hi hr hu id ja ka ko lt nl pl pt ro ru sw ta th tr uk vi zh".split(
      " ",
    ),
  )("reads a long date of each month as %s writes it", (locale) => {
    const format = new Intl.DateTimeFormat(locale, {
      dateStyle: "full",
      timeStyle: "short",
      timeZone: "UTC",
    });
    const times = Array.from({ length: 12 }, (_, month) =>
      Date.UTC(2024, month, 2 + 2 * month, (5 * month) % 24, 35),
    );
    expect(times.map((time) => parseTime(format.format(time), { now: NOW, timeZone: "UTC" }))).toEqual(times);
  });

  it.each([
    ["2024-03-01T14:30:00.5Z", 500],
    ["2024-03-01T14:30:00,123456Z", 123],
  ])("keeps the milliseconds of %s", (text, milliseconds) => {
    expect(parseTime(text, { now: NOW })).toBe(Date.UTC(2024, 2, 1, 14, 30, 0, milliseconds));
  });

  it.each([
    ["2024-03-01T14:30:00", "has no time zone"],
    ["Fri Mar 01 22:30:00 CST 2024", "has no time zone"],
    ["2024-03-01 14:30 IST", "has no time zone"],
    ["01/03/2024 14:30", "does not show which number is the day; give --date-order dmy or mdy"],
    ["2023-02-29T14:30:00Z", "does not exist"],
    ["2024-13-01T14:30:00Z", "does not exist"],
    ["2024-03-01T25:30:00Z", "does not exist"],
    ["1970-01-01T00:00:00Z", "is not after 1970"],
    ["2025-01-03T00:00:00Z", "is more than a day in the future"],
    ["45352.6", "has no time zone"],
    ["1.70930E+09", "is all that a spreadsheet kept"],
    ["30:00.0", "is all that a spreadsheet kept"],
    ["yesterday", "is not a time"],
    ["12 dead in 2024", "is not a time"],
    ["3 boats 1403", "is not a time"],
    // July in Croatian, and August in Czech.
    ["14. srp 2024 18:35", "is not a time"],
    // March in Igbo, and May in Ganda.
    ["10 Maa 2024 08:35", "is not a time"],
    // What a missing Unix time looks like, and not the Buddhist year 2570.
    ["1/1/70 0:00", "does not exist"],
    ["1403/07/31 10:00Z", "does not exist"],
  ])("rejects %s, which %s", (text, cause) => {
    expect(() => parseTime(text, { now: NOW })).toThrow(`"createdAt" is "${text}", which ${cause}`);
  });
});
