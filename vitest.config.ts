import { defaultExclude, defineConfig, type ViteUserConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These choose TensorFlow.js's back end or probe for devices, which a process does only once. They run first. */
const ISOLATED: string[] = [
  "test/backends/*.test.ts",
  "ml/{backends,detectors/clkd}/**/*.test.ts",
  "pipeline/{doctor,encoder}.test.ts",
];

/** The files that go first. A slow one that started late would leave the other worker idle at the end. */
const FIRST: RegExp[] = [
  // It changes an index, which makes Neo4j plan every statement again.
  /migrations\/migrate\./,
  /test\/e2e\/(restart|mainJob|topology|upgrade)\./,
  /test\/browser\/|transactionLog/,
  /test\/(api|corpora|e2e)\/(?!failedDetection)/,
  // By now the topology test has given the spare Neo4j back.
  /backup\/restore|failedDetection/,
];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number => {
      // A shared worker is kept only while the next file is a shared one, so the isolated ones must not come between.
      if (project.config.isolate) return -1;
      const index = FIRST.findIndex((pattern) => pattern.test(moduleId));
      return index < 0 ? FIRST.length : index;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const GROUNDSWELL_JAVA_OPTIONS: string = [
  // No test's Neo4j lives long enough to repay the optimising compiler. Without it, the code cache would shrink.
  "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m",
  // No class archive is made in the background.
  "-Xshare:auto",
  // Each start would verify some 16,000 classes.
  "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote",
].join(" ");

/** The tests' stores are small, and change so fast that each statement would be planned again every ten seconds. */
const GROUNDSWELL_NEO4J_SETTINGS: string = [
  "dbms.cypher.min_replan_interval=1h",
  // All the tests together have more statements than the default cache holds.
  "server.memory.query_cache.per_db_cache_num_entries=10000",
].join(" ");

function project(test: ViteUserConfig["test"]): ViteUserConfig {
  return {
    // Apollo loads graphql's CommonJS build, and two copies of graphql refuse each other's types.
    resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
    test: {
      testTimeout: 240_000,
      hookTimeout: 300_000,
      setupFiles: "test/support/restoreEnvironment.ts",
      env: { GROUNDSWELL_JAVA_OPTIONS, GROUNDSWELL_NEO4J_SETTINGS },
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: "test/support/globalSetup.ts",
    // The default is one on two cores, and the end-to-end tests spend much of their time waiting.
    maxWorkers: 2,
    sequence: { sequencer: SlowestFirst },
    projects: [
      project({ name: "isolated", include: ISOLATED }),
      // The rest share a process, so that the gazetteer and the language model are loaded once.
      project({ name: "shared", exclude: [...defaultExclude, ...ISOLATED], isolate: false }),
    ],
  },
});
