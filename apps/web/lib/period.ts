export const HOUR_MS = 3_600_000;

/** From a moment up to another, in milliseconds since 1970. */
export interface Period {
  from: number;
  until: number;
}

/** The whole hours that hold everything from the first moment to the last. */
export function hoursAround(first: string | number, last: string | number): Period {
  const hourOf = (moment: string | number): number => Math.floor(new Date(moment).getTime() / HOUR_MS);
  return { from: hourOf(first) * HOUR_MS, until: (hourOf(last) + 1) * HOUR_MS };
}

/** From the start of the first busy hour to the end of the last. */
export function lifeOf({ hours }: { hours: number[] }): Period {
  return { from: hours[0] * HOUR_MS, until: (hours[hours.length - 1] + 1) * HOUR_MS };
}

/** As the address holds it. Null takes it out. */
export function periodParameters(period: Period | null): Record<"from" | "until", string | null> {
  return { from: period && toParameter(period.from), until: period && toParameter(period.until) };
}

export function toParameter(moment: number): string {
  return new Date(moment).toISOString().replace(".000", "");
}
