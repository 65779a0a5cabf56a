import { expect, test } from "vitest";
import { createCase, readSamples } from "./support/fuzz.ts";

test("a damaged file, search or text gives a result or a refusal in a sentence", async () => {
  const samples = readSamples();
  const counts = { read: 0, refused: 0 };
  for (let number = 0; number < 600; number++) {
    const { name, run } = createCase(number, samples, 5000);
    const outcome = await run().catch((cause) => {
      throw new Error(`Case ${number}, made from ${name}, failed.`, { cause });
    });
    counts[outcome]++;
  }
  // Otherwise the faults are too slight, or too gross to reach far into the parsers.
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(150);
});
