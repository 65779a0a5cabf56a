import { expect, test } from "vitest";
import { directionOf } from "./directionOf.ts";

test.each([
  ["RT @a_long_account_name: حريق كبير https://example.org/a/long/address", "rtl"],
  ["BBC: انقطاع الكهرباء عن المدينة", "rtl"],
  ["#حريق A large fire has closed the port", "ltr"],
  ["12:30", "ltr"],
])("%s runs %s", (text, direction) => expect(directionOf(text)).toBe(direction));
