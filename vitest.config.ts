import { defineConfig } from "vitest/config";

export default defineConfig({
  // Apollo loads graphql's CommonJS build, and two copies of graphql refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    globalSetup: "test/support/globalSetup.ts",
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The default is one on two cores, and the end-to-end tests spend much of their time waiting.
    maxWorkers: 2,
  },
});
