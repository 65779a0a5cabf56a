import { buildASTSchema, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { readTypeDefs } from "./typeDefs.ts";
import { WARM_UP_QUERIES } from "./warmUp.ts";

test("the schema takes each query of the warm-up, whose answers nobody sees", () => {
  const schema = buildASTSchema(readTypeDefs());
  expect(WARM_UP_QUERIES.flatMap((query) => validate(schema, parse(query)))).toEqual([]);
});
