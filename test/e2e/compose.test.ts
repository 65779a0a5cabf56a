import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "#apps/cli/settings.ts";
import { findProgram } from "#test/support/findProgram.ts";
import { composeConfig } from "./composeConfig.ts";

const compose = await findProgram("docker-compose");
const PASSWORDS = { NEO4J_PASSWORD: "one-password", VALKEY_PASSWORD: "another" };

describe.skipIf(!compose)("docker-compose.yml", () => {
  test.each(Object.keys(PASSWORDS))("has no default for %s", (name) => {
    expect(() => composeConfig(compose, { ...PASSWORDS, [name]: "" })).toThrow(`${name} is missing a value`);
  });

  test("publishes the app's port alone, on loopback, checks every service and keeps the database in a volume", () => {
    const { services, networks } = composeConfig(compose, { ...PASSWORDS, PORT: "4100" }, "--profile", "gpu");
    const ports = Object.entries(services).flatMap(([name, { ports = [] }]) =>
      ports.map((port) => ({ name, ...port })),
    );
    expect(ports).toMatchObject([{ name: "app", host_ip: "127.0.0.1", published: "4100", target: 4100 }]);
    expect(services.app.environment).toMatchObject({ PORT: "4100", GROUNDSWELL_TOKEN: "" });
    for (const { healthcheck } of Object.values(services)) expect(healthcheck.test.length).toBeGreaterThan(1);
    for (const name of ["neo4j", "valkey"]) {
      expect(Object.keys(services[name].networks).map((network) => networks[network].internal)).toEqual([
        true,
      ]);
    }
    expect(services.neo4j.volumes).toMatchObject([{ type: "volume", source: "neo4j", target: "/data" }]);
  });

  test("downloads the models once for all, from where .env says", () => {
    const HF_ENDPOINT = "https://hub.example";
    const { services } = composeConfig(compose, { ...PASSWORDS, HF_ENDPOINT }, "--profile", "gpu");
    for (const { environment, volumes } of [services.app, services.worker, services["gpu-worker"]]) {
      expect(environment).toMatchObject({ HF_ENDPOINT });
      expect(volumes[0]).toMatchObject({ source: "cache", target: "/var/cache/groundswell" });
    }
  });

  test("adds a worker with a GPU only under its profile, from a stage that the Dockerfile has", () => {
    expect(Object.keys(composeConfig(compose, PASSWORDS).services)).toEqual([
      "app",
      "neo4j",
      "valkey",
      "worker",
    ]);
    const { services } = composeConfig(compose, PASSWORDS, "--profile", "gpu");
    expect(services["gpu-worker"].deploy.resources.reservations.devices).toMatchObject([
      { driver: "nvidia" },
    ]);
    for (const name of ["app", "worker", "gpu-worker"]) {
      expect(readFileSync(packagePath("Dockerfile"), "utf8")).toContain(
        ` AS ${services[name].build.target}\n`,
      );
    }
  });
});
