import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { startApi } from "#apps/api/server.ts";
import { createToken } from "#graph/credentials.ts";
import { detected, SAMPLE } from "./detected.ts";
import { openSocket } from "./openSocket.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, post, ask } = await testApi({ publicOrigin: "https://events.example.org" });
const workspace = await detected(graph, SAMPLE.slice(0, 40));
const [viewer, analyst] = [
  await createToken(graph, "Wall", "viewer"),
  await createToken(graph, "Desk", "analyst"),
];
const bearer = (secret) => ({ authorization: `Bearer ${secret}` });
const answer = async (query, headers) => (await post({ query }, headers)).json();
const codeOf = async (query, headers) => (await answer(query, headers)).errors?.[0].extensions.code;
const cookieOf = (response) => ({ cookie: response.headers.get("set-cookie").split(";")[0] });
const signIn = async (secret, at = origin) =>
  cookieOf(await fetch(`${at}/sign-in`, { method: "POST", headers: bearer(secret) }));
const WATCH = `mutation { createWatchlist(workspace: "${workspace}", input: {minMessages: 999}) { id } }`;

describe("a role", () => {
  test("in the installation holds in a workspace that is not private, and lets an analyst upload", async () => {
    const upload = async ({ secret }) =>
      (await fetch(`${origin}/uploads?name=a.csv`, { method: "POST", headers: bearer(secret), body: "a" }))
        .status;
    const query = `{ me { name role } workspace(name: "${workspace}") { role } }`;
    expect((await answer(query, bearer(viewer.secret))).data).toEqual({
      me: { name: "Wall", role: "VIEWER" },
      workspace: { role: "VIEWER" },
    });
    expect([await codeOf(WATCH, bearer(viewer.secret)), await upload(viewer)]).toEqual(["FORBIDDEN", 403]);
    expect([await codeOf(WATCH, bearer(analyst.secret)), await upload(analyst)]).toEqual([undefined, 201]);
  });

  test("of analyst cannot stop an erasure, or remove a webhook with its watchlist", async () => {
    const { id } = (await ask(WATCH)).createWatchlist;
    const { job } = await ask(`mutation { job: eraseAuthor(workspace: "${workspace}", author: "x") { id }
      setWebhook(workspace: "${workspace}", watchlist: "${id}", url: "https://desk.example") }`);
    for (const call of [
      `cancelJob(id: "${job.id}") { id }`,
      `deleteWatchlist(workspace: "${workspace}", id: "${id}")`,
    ]) {
      expect(await codeOf(`mutation { ${call} }`, bearer(analyst.secret))).toBe("FORBIDDEN");
      await ask(`mutation { ${call} }`);
    }
  });

  test("goes with a token or a link into its browser, and onto a socket", async () => {
    const link = await createSignInLink(graph, origin, "viewer");
    const cookies = [await signIn(viewer.secret), cookieOf(await fetch(link, { redirect: "manual" }))];
    for (const cookie of cookies) expect(await codeOf(WATCH, cookie)).toBe("FORBIDDEN");
    for (const socket of [openSocket(origin, viewer.secret), openSocket(origin, null, cookies[0])]) {
      expect(await socket.follow(WATCH).ended).toMatchObject([{ extensions: { code: "FORBIDDEN" } }]);
    }
  });
});

describe("a credential ends", () => {
  test("on HTTP, upload, export, its browsers and its open sockets when it is revoked", async () => {
    const { id, secret } = (
      await ask('mutation { createToken(name: "Leaver", role: ANALYST) { id secret } }')
    ).createToken;
    const cookie = await signIn(secret);
    const socket = openSocket(origin, secret);
    const following = socket.follow(`subscription { eventChanged(workspace: "${workspace}") { kind } }`);
    expect(await socket.follow("{ __typename }").ended).toBeNull();
    const listed = async () =>
      (await ask("{ tokens(first: 100) { nodes { id browserCount } } }")).tokens.nodes;
    expect(await listed()).toContainEqual({ id, browserCount: 1 });

    await ask(`mutation { revokeToken(id: "${id}") }`);
    for (const headers of [bearer(secret), cookie]) {
      for (const [method, path] of [
        ["POST", "graphql"],
        ["POST", "uploads"],
        ["GET", "exports/events.csv"],
        ["GET", "metrics"],
      ]) {
        expect((await fetch(`${origin}/${path}`, { method, headers })).status).toBe(401);
      }
    }
    expect(await following.ended).toMatchObject({ code: 4403 });
    expect((await listed()).map((token) => token.id)).not.toContain(id);
  });

  test("when its browser signs out", async () => {
    const cookie = await signIn(viewer.secret);
    await fetch(`${origin}/sign-out`, { method: "POST", headers: cookie });
    expect(await codeOf("{ __typename }", cookie)).toBe("UNAUTHENTICATED");
  });

  test("in the admin's browser when GROUNDSWELL_TOKEN has changed", async () => {
    const serve = (adminToken, port = 0) => startApi({ graph, port, adminToken });
    let api = await serve("first");
    const headers = { ...(await signIn("first", api.origin)), connection: "close" };
    for (const [adminToken, status] of [
      ["first", 200],
      ["second", 401],
    ]) {
      await api.close();
      api = await serve(adminToken, Number(new URL(api.origin).port));
      expect(await statusOf(`${api.origin}/graphql?query={__typename}`, headers)).toBe(status);
    }
    await api.close();
  });

  test("since a cookie cannot buy another", async () => {
    const response = await fetch(`${origin}/sign-in`, {
      method: "POST",
      headers: await signIn(viewer.secret),
    });
    expect(response.status).toBe(401);
  });
});

function statusOf(url, headers) {
  return new Promise((resolve) =>
    get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode)),
  );
}

describe("a request", () => {
  test.each([
    [{ host: "rebound.example" }, 403],
    [{ host: "127.0.0.1.rebound.example" }, 403],
    [{ host: "localhost:4000" }, 200],
    [{ host: "[::1]:4000" }, 200],
    [{ host: "events.example.org", origin: "https://events.example.org" }, 200],
    [{ origin: "https://elsewhere.example" }, 403],
  ])("with %j gets %i, on a socket too", async (headers, status) => {
    expect(
      await statusOf(`${origin}/graphql?query={__typename}`, { ...bearer(ADMIN_TOKEN), ...headers }),
    ).toBe(status);
    const ended = await openSocket(origin, ADMIN_TOKEN, headers).follow("{ __typename }").ended;
    expect(ended === null).toBe(status === 200);
  });

  test.each([null, "wrong"])("on a socket with the token %j is refused", async (token) => {
    expect(await openSocket(origin, token).follow("{ __typename }").ended).toMatchObject({ code: 4403 });
  });

  test("for a page is told to run the build's own scripts, and no other", async () => {
    for (const path of ["/", "/nowhere"]) {
      const policy = (await fetch(origin + path)).headers.get("content-security-policy");
      expect(/script-src ([^;]+)/.exec(policy)[1]).toMatch(/^'self'( 'sha256-[^']+')+$/);
      expect(policy).toContain("frame-ancestors 'none'");
    }
  });
});
