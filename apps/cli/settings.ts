// The settings that come from environment variables, and where the package's own files are.

import { isIP } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import type { ProviderSettings } from "#apps/api/provider.ts";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";

const DEFAULT_PORT = 4000;

export function homeDirectory(): string {
  return resolve(process.env.GROUNDSWELL_HOME || envPaths("groundswell", { suffix: "" }).data);
}

export function portSetting(): number {
  const text = process.env.PORT?.trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new UserError(`PORT must be a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

/** Shells such as zsh and tcsh keep the machine's name in HOST, and that must not open the port to the network. */
export function hostSetting(): string | undefined {
  const text = process.env.HOST?.trim();
  return text && isIP(text) ? text : undefined;
}

/** Where browsers reach the app, if that is not where it listens. */
export function publicOriginSetting(): string | undefined {
  const text = process.env.GROUNDSWELL_URL?.trim();
  if (!text) return undefined;
  if (!/^https?:\/\/[^/?#]+\/?$/i.test(text) || !URL.canParse(text)) {
    throw new UserError(
      `GROUNDSWELL_URL must be an address with no path, such as https://events.example.org, not "${text}".`,
    );
  }
  return new URL(text).origin;
}

/** Requests a minute for each token. */
export function rateSetting(): number | undefined {
  const text = process.env.GROUNDSWELL_RATE_LIMIT?.trim();
  if (!text) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(text)) {
    throw new UserError(`GROUNDSWELL_RATE_LIMIT must be a number of requests a minute, not "${text}".`);
  }
  return Number(text);
}

/** The OpenID Connect provider, if one is named. Only one on this machine may do without TLS. */
export function providerSetting(): ProviderSettings | undefined {
  const [issuer, clientId, clientSecret, name] = ["ISSUER", "CLIENT_ID", "CLIENT_SECRET", "NAME"].map(
    (part) => process.env[`GROUNDSWELL_OIDC_${part}`]?.trim() || undefined,
  );
  if (!issuer && !clientId) return undefined;
  if (!issuer || !clientId)
    throw new UserError("Set both GROUNDSWELL_OIDC_ISSUER and GROUNDSWELL_OIDC_CLIENT_ID, or neither.");
  const url = URL.parse(issuer);
  const isLocal = url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  if (!url || !(url.protocol === "https:" || isLocal))
    throw new UserError(
      `GROUNDSWELL_OIDC_ISSUER must be an address that starts with https://, not "${issuer}".`,
    );
  return { issuer: url, clientId, clientSecret, name: name ?? url.hostname };
}

/** The user's own server, if they name one. */
export function ownNeo4jAddress(): Neo4jAddress | undefined {
  const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD = "" } = process.env;
  if (!NEO4J_URI) return undefined;
  return { uri: NEO4J_URI.trim(), username: NEO4J_USERNAME || "neo4j", password: NEO4J_PASSWORD };
}

/** A path in the checkout or the installed package, wherever the user stands. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
