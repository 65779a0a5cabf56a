import type { Coordinates } from "#schema/place.ts";

/** Decimals or minutes are required, since "12, 34" is seldom a position. */
const ANGLE = String.raw`(?<![\d.])([-−+]?\d{1,3})(?:[.,](\d+)\s*[°º]?|[°º]\s*(\d\d?(?:\.\d+)?)['′’]\s*(?:(\d\d?(?:\.\d+)?)(?:["″”]|''))?)\s*([NSEWO]\b)?`;
const PAIR = new RegExp(String.raw`${ANGLE}[\s,;/]*(?:lo?ng?[a-z]*[.:]?\s*)?${ANGLE}`, "i");

/** The position typed in a profile, latitude first: "ÜT: 43.55,-80.23" or "48°51′N 2°21′E". */
export function coordinatesIn(profile: string): Coordinates | undefined {
  const match = PAIR.exec(profile);
  if (match === null) return undefined;
  const [latitude, longitude] = [match.slice(1, 6), match.slice(6)].map(degreesOf);
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : undefined;
}

function degreesOf([whole, decimals = "0", minutes = "0", seconds = "0", side = ""]: string[]): number {
  const size =
    Number(`${whole.replace(/\D/, "")}.${decimals}`) + Number(minutes) / 60 + Number(seconds) / 3600;
  return /^[-−]/.test(whole) || /[SWO]/i.test(side) ? -size : size;
}
