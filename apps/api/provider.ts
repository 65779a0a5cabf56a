// Asks an OpenID Connect provider who somebody is, by the authorization code flow with PKCE, a state and a nonce.

import * as client from "openid-client";
import { z } from "zod";

export interface ProviderSettings {
  issuer: URL;
  clientId: string;
  /** Without it, Groundswell is a public client. */
  clientSecret?: string;
  /** What the sign-in page calls the provider. */
  name: string;
}

/** The secrets that tie a provider's answer to the browser that asked. They wait in that browser's cookie. */
export type Checks = z.infer<typeof CHECKS>;
export const CHECKS: z.ZodObject<Record<"state" | "nonce" | "verifier", z.ZodString>> = z.object({
  state: z.string().min(1),
  nonce: z.string().min(1),
  verifier: z.string().min(1),
});

export interface Account {
  /** The provider's address and its id for the account, which together never pass to anybody else. */
  identity: string;
  email: string | undefined;
  isEmailVerified: boolean;
}

export class Provider {
  private configuration: client.Configuration | undefined;

  constructor(private readonly settings: ProviderSettings) {}

  /** Gives the address of the provider's own sign-in page, which sends the browser on to `callback`. */
  async begin(callback: string): Promise<{ url: string; checks: Checks }> {
    const checks = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
    };
    const { href } = client.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: callback,
      scope: "openid email",
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: "S256",
    });
    return { url: href, checks };
  }

  /** Takes the address to which the browser came back. It gives nothing if the provider or the user said no. */
  async finish(answer: URL, { state, nonce, verifier }: Checks): Promise<Account | undefined> {
    if (answer.searchParams.get("error") === "access_denied") return undefined;
    const configuration = await this.discover();
    const tokens = await client.authorizationCodeGrant(configuration, answer, {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    // With a nonce to expect, the library has refused an answer without an ID token.
    const claims = tokens.claims() as client.IDToken;
    // A provider may give the address in the ID token or only on request. Its verdict is read from the same place.
    const { email, email_verified: isVerified } =
      "email_verified" in claims || !configuration.serverMetadata().userinfo_endpoint
        ? claims
        : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    return {
      identity: `${claims.iss} ${claims.sub}`,
      email: typeof email === "string" ? email : undefined,
      isEmailVerified: isVerified === true,
    };
  }

  /** The provider is first asked at a sign-in, so Groundswell starts while it is down. */
  private async discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.settings;
    this.configuration ??= await client.discovery(issuer, clientId, clientSecret, undefined, {
      execute: issuer.protocol === "http:" ? [client.allowInsecureRequests] : [],
      timeout: 10,
    });
    return this.configuration;
  }
}
