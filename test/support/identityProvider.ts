import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { afterAll } from "vitest";
import type { ProviderSettings } from "#apps/api/provider.ts";

/**
 * A real OpenID Connect provider on a free port, which closes itself. Its page signs in whichever account is typed, and
 * `accounts` holds what it then says of each, on request or in the ID token. It
 * answers once `register` has told it where the app is.
 */
export async function identityProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => void server.close().closeAllConnections());
  // Under another host's name, a browser treats it as another site.
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const settings: ProviderSettings = {
    issuer: new URL(issuer),
    clientId: "groundswell",
    clientSecret: "secret-for-tests",
    name: "Newsroom ID",
  };
  const accounts = new Map<string, { email: string; email_verified?: unknown; toldIn?: string }>();

  function register(origin: string) {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: settings.clientId,
          client_secret: settings.clientSecret,
          token_endpoint_auth_method: "client_secret_post",
          redirect_uris: [`${origin}/sign-in/provider/callback`],
        },
      ],
      jwks: { keys: [privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["key-for-tests"] },
      claims: { email: ["email", "email_verified"] },
      conformIdTokenClaims: false,
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims(use) {
          const { toldIn = "userinfo", ...claims } = accounts.get(sub) ?? {};
          return { sub, ...(use === toldIn && claims) };
        },
      }),
    });
    const serve = provider.callback();
    server.on("request", async (request, response) => {
      if (!request.url?.startsWith("/interaction/")) return serve(request, response);
      if (request.method === "GET") {
        response.setHeader("content-type", "text/html");
        return response.end('<link rel=icon href="data:,"><form method=post><input name=account></form>');
      }
      const accountId = new URLSearchParams(await text(request)).get("account");
      if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
      const grant = new provider.Grant({ accountId, clientId: settings.clientId });
      grant.addOIDCScope("openid email");
      const consent = { grantId: await grant.save() };
      return provider.interactionFinished(request, response, { login: { accountId }, consent });
    });
  }

  /** Goes through the provider's page as a browser would, and gives the address to which it is sent back. */
  async function visit(url: string, account: string): Promise<string> {
    const cookies: string[] = [];
    while (url.startsWith(issuer)) {
      const form = url.includes("/interaction/") && {
        method: "POST",
        body: new URLSearchParams({ account }),
      };
      const { headers } = await fetch(url, {
        redirect: "manual",
        headers: { cookie: cookies.join("; ") },
        ...form,
      });
      cookies.push(...headers.getSetCookie().map((cookie) => cookie.split(";")[0]));
      url = new URL(headers.get("location") as string, url).href;
    }
    return url;
  }
  return { settings, accounts, register, visit };
}
