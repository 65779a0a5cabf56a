import { afterEach, expect, test, vi } from "vitest";
import { hostSetting, providerSetting, publicOriginSetting } from "./settings.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [" 0.0.0.0 ", "0.0.0.0"],
  ["::1", "::1"],
  ["", undefined],
  ["my-laptop.local", undefined],
  ["x86_64-conda-linux-gnu", undefined],
])("HOST=%j opens the port on %s", (text, host) => {
  vi.stubEnv("HOST", text);
  expect(hostSetting()).toBe(host);
});

test("GROUNDSWELL_URL gives an origin, and one with a path or no scheme is refused", () => {
  vi.stubEnv("GROUNDSWELL_URL", "HTTPS://Events.example.org/");
  expect(publicOriginSetting()).toBe("https://events.example.org");
  for (const text of ["events.example.org", "https://example.org/events"]) {
    vi.stubEnv("GROUNDSWELL_URL", text);
    expect(publicOriginSetting).toThrow("must be an address with no path");
  }
});

test("an identity provider needs a client's id, and TLS unless it is on this machine", () => {
  expect(providerSetting()).toBeUndefined();
  vi.stubEnv("GROUNDSWELL_OIDC_ISSUER", "https://id.example.org/realms/desk");
  expect(providerSetting).toThrow("Set both");
  vi.stubEnv("GROUNDSWELL_OIDC_CLIENT_ID", "groundswell");
  expect(providerSetting()).toMatchObject({ name: "id.example.org", clientSecret: undefined });
  for (const issuer of ["http://id.example.org", "id.example.org"]) {
    vi.stubEnv("GROUNDSWELL_OIDC_ISSUER", issuer);
    expect(providerSetting).toThrow("starts with https://");
  }
  vi.stubEnv("GROUNDSWELL_OIDC_ISSUER", "http://localhost:8080");
  expect(providerSetting()?.issuer.port).toBe("8080");
});
