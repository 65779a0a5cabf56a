const COUNT = new Intl.NumberFormat("en");
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
const UTC: Intl.DateTimeFormatOptions = { timeZone: "UTC", day: "numeric", month: "short" };
const CLOCK: Intl.DateTimeFormatOptions = { hour: "2-digit", minute: "2-digit" };
const DAY = new Intl.DateTimeFormat("en-GB", { ...UTC, year: "numeric" });
const TIME = new Intl.DateTimeFormat("en-GB", { ...UTC, ...CLOCK, year: "numeric" });
const SHORT_TIME = new Intl.DateTimeFormat("en-GB", { ...UTC, ...CLOCK });

/** "1 message", "1,200 messages". */
export function formatCount(count: number, noun?: string): string {
  return noun ? `${COUNT.format(count)} ${noun}${count === 1 ? "" : "s"}` : COUNT.format(count);
}

export function formatTime(time: string | number): string {
  return TIME.format(new Date(time));
}

export function formatShortTime(time: string | number): string {
  return SHORT_TIME.format(new Date(time));
}

export function formatDay(time: string | number): string {
  return DAY.format(new Date(time));
}

export function formatDays(from: string, until: string): string {
  return DAY.formatRange(new Date(from), new Date(until));
}

/** In its two largest units, such as "2 h 5 min". */
export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return `${minutes} min`;
  if (minutes < 1440) return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
  if (hours >= 240) return formatCount(Math.round(hours / 24), "day");
  return `${formatCount(Math.floor(hours / 24), "day")}${hours % 24 ? ` ${hours % 24} h` : ""}`;
}

export function formatSpan({
  startedAt,
  lastMessageAt,
}: {
  startedAt: string;
  lastMessageAt: string;
}): string {
  return formatDuration((Date.parse(lastMessageAt) - Date.parse(startedAt)) / 1000);
}

export function formatLanguage(code: string): string {
  return code === "und" ? "Undetermined" : (LANGUAGES.of(code) ?? code);
}
