// What V8 is told in the processes that work through many messages.

/** V8 would let the heap reach four times what is in use, and the gazetteer and a detector's window are large. */
export const SLOW_HEAP_GROWTH = "--heap-growing-percent=50";

/**
 * By default V8 spends a quarter of a short detection on compiling ever larger inlined functions, and much of any on
 * collecting a small young generation. An inlined `map` makes another kind of array than the built-in one, so whatever
 * reads that array is compiled twice.
 */
export const BULK_OPTIONS: string[] = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
];
