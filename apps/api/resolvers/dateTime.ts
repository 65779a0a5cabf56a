import { GraphQLError, GraphQLScalarType } from "graphql";
import { z } from "zod";
import type { Instant } from "#schema/message.ts";

/** A time with no zone would mean different moments on different machines. */
const ZONED_TIME = z.union([
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);

export const DateTime: GraphQLScalarType<Instant, string> = new GraphQLScalarType({
  name: "DateTime",
  description:
    "A moment in ISO 8601, such as `2024-03-01T09:30:00Z`. Input needs a zone or offset; output is in UTC.",
  serialize: (instant: unknown): string => new Date(instant as Instant).toISOString(),
  parseValue(value: unknown): Instant {
    const { success, data } = ZONED_TIME.safeParse(value);
    if (success) return Date.parse(data);
    throw new GraphQLError("A DateTime is ISO 8601 with a zone, such as 2024-03-01T09:30:00Z.");
  },
});
