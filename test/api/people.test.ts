import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { startApi } from "#apps/api/server.ts";
import { hashSecret, issueCredential, readGrants } from "#graph/credentials.ts";
import { changePassword } from "#graph/people.ts";
import { DAY_MS } from "#schema/time.ts";
import { identityProvider } from "#test/support/identityProvider.ts";
import { openSocket } from "./openSocket.ts";
import { freshName, signInPerson } from "./people.ts";
import { testApi } from "./testApi.ts";

const provider = await identityProvider();
const onError = vi.fn();
const { graph, origin, post, ask, refusal } = await testApi({ provider: provider.settings, onError });
provider.register(origin);

const PASSWORD = "crème brûlée at dawn";
const INVITE = `mutation ($name: String!, $email: String) {
  invitePerson(name: $name, email: $email) { link person { id name email } }
}`;
const freshEmail = () => `k${randomUUID()}@desk.example`;
const codeOf = (link) => /[\da-f]{64}/.exec(link)[0];
const open = (link, cookie = "") => fetch(link, { redirect: "manual", headers: { cookie } });
const targetOf = (response) => response.headers.get("location");
const cookieOf = (response, name = /^groundswell_\d+=\w/) =>
  response.headers
    .getSetCookie()
    .find((cookie) => name.test(cookie))
    ?.split(";")[0];
const returningTo = (path) => `groundswell_return=${encodeURIComponent(path)}`;
const send = (path, form, headers = {}, server = origin) =>
  fetch(`${server}/sign-in/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(form),
  });
const accept = (code, password = PASSWORD) => send("invitation", { code, password });
const whoIs = async (cookie = "") =>
  (await (await post({ query: "{ me { person { id } } }" }, { cookie })).json()).data?.me.person.id;

async function invite(email = null) {
  const { link, person } = (await ask(INVITE, { name: freshName(), email })).invitePerson;
  return { ...person, code: codeOf(link) };
}

/** Moves a credential into the past, as if that much time had gone by. */
const age = (secret, ms) =>
  graph.write("MATCH (c:Credential {hash: $hash}) SET c.expiresAt = c.expiresAt - $ms", {
    hash: hashSecret(codeOf(secret)),
    ms,
  });
const MINUTE_MS = 60_000;

describe("a person", () => {
  test("chooses a password once, signs in with it, changes it, and loses it in a reset", async () => {
    const { id, name, email, code } = await invite(freshEmail());
    expect(await (await send("invitation", { code })).json()).toMatchObject({ name });
    for (const weak of ["too short", "aaaaaaaaaaaaaaaa"]) expect((await accept(code, weak)).status).toBe(400);
    const tries = await Promise.all([accept(code), accept(code)]);
    const [first, ...others] = tries.flatMap((response) => cookieOf(response) ?? []);
    expect([await whoIs(first), others]).toEqual([id, []]);
    expect(await (await accept(code)).json()).toEqual({ refusal: "used" });
    expect(
      JSON.stringify(await graph.read("MATCH (p:Person {id: $id}) RETURN p {.*}", { id })),
    ).not.toContain("dawn");

    const typed = { name: ` ${name.toUpperCase()} `, password: PASSWORD.normalize("NFD") };
    const newPassword = "a second passphrase";
    const second = cookieOf(await send("password", { ...typed, newPassword }));
    expect([await whoIs(first), await whoIs(second)]).toEqual([undefined, id]);
    expect((await send("password", typed)).status).toBe(401);
    expect(await whoIs(cookieOf(await send("password", { name: email, password: newPassword })))).toBe(id);

    const { link, person } = (
      await ask(`mutation { resetPerson(id: "${id}") { link person { hasPassword } } }`)
    ).resetPerson;
    expect([person.hasPassword, await whoIs(second)]).toEqual([false, undefined]);
    expect(await (await send("invitation", { code: codeOf(link) })).json()).toMatchObject({ name });

    await ask(`mutation { removePerson(id: "${id}") }`);
    expect(await (await accept(codeOf(link))).json()).toEqual({ refusal: "unknown" });
    const actions = ["removePerson", "resetPerson", "changePassword", "acceptInvitation", "invitePerson"];
    const { auditLog } = await ask(
      "query ($actions: [String!]) { auditLog(actions: $actions, first: 100) { nodes { action subjectName actor { name } } } }",
      { actions },
    );
    const own = auditLog.nodes.filter(({ subjectName, actor }) => (subjectName ?? actor.name) === name);
    expect(own.map(({ action }) => action)).toEqual(actions);
  });

  test("gets five guesses from one address, even at once, and behind a proxy no address locks another out", async () => {
    const proxied = await startApi({ graph, port: 0, publicOrigin: "https://desk.example" });
    onTestFinished(proxied.close);
    const { name, code } = await invite();
    await accept(code);
    // The proxy adds the last address, and the client may have sent any before it.
    const tryFrom = (address, form) =>
      send("password", form, { "x-forwarded-for": `${randomUUID()}, ${address}` }, proxied.origin);
    const guesses = await Promise.all(
      [1, 2, 3, 4, 5, 6, 7].map((n) => tryFrom("192.0.2.1", { name, password: `${n}` })),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
    expect((await tryFrom("192.0.2.1", { name, password: PASSWORD })).status).toBe(429);
    await Promise.all(Array.from({ length: 92 }, () => tryFrom("192.0.2.1", {})));
    expect((await tryFrom("192.0.2.1", {})).status).toBe(429);
    expect((await tryFrom("192.0.2.2", { name, password: PASSWORD })).status).toBe(204);
    const unknown = await send("password", { name: freshName(), password: "" });
    expect(await unknown.json()).toEqual(await guesses.find(({ status }) => status === 401).json());
  });

  test("has a new name and role at once, and no session or socket once they are removed", async () => {
    const { id, cookie } = await signInPerson(graph, origin, { role: "admin" });
    const name = freshName("Bea");
    await ask(`mutation { updatePerson(id: "${id}", name: "${name}", role: VIEWER) { id } }`);
    const { data } = await (await post({ query: "{ me { name role } }" }, { cookie })).json();
    expect(data.me).toEqual({ name, role: "VIEWER" });
    const socket = openSocket(origin, null, { cookie });
    const following = socket.follow("subscription { workspaceChanged { content } }");
    expect(await socket.follow("{ __typename }").ended).toBeNull();
    await ask(`mutation { removePerson(id: "${id}") }`);
    expect(await whoIs(cookie)).toBeUndefined();
    expect(await following.ended).toMatchObject({ code: 4403 });
  });

  test("is not let in by a password that was checked just before it was replaced", async () => {
    const { id, cookie } = await signInPerson(graph, origin);
    const checked = { personId: id, epoch: 0 };
    await changePassword(graph, checked, "new");
    const late = await issueCredential(graph, "session", checked, DAY_MS);
    expect(await whoIs(cookie.replace(/=.*/, `=${late}`))).toBeUndefined();
    expect(await changePassword(graph, checked, "newer")).toBeUndefined();
  });

  test("cannot pass for another", async () => {
    const { name, email } = await invite(freshEmail());
    for (const [details, reason] of [
      [{ name: `${name.toLowerCase()}\u200b` }, "is called"],
      [{ name: freshName(), email: email.toUpperCase() }, "has that e-mail address"],
      [{ name: email }, 'no "@"'],
      [{ name: " " }, "1 to 100 characters"],
      [{ name: freshName(), email: "nowhere" }, "is not an e-mail address"],
    ])
      expect((await refusal(INVITE, details)).message).toContain(reason);
  });

  test("is not signed in by another site's page, and an invitation is no sign-in link", async () => {
    const { code } = await invite();
    const foreign = await send("invitation", { code, password: PASSWORD }, { origin: "https://example.org" });
    expect(foreign.status).toBe(403);
    expect(targetOf(await open(`${origin}/sign-in?code=${code}`))).toBe("/?refused=unknown");
    expect((await send("password", { name: ["x"] })).status).toBe(400);
  });
});

test("every Ready link signs in the same owner, who stays an admin, and each is revoked by itself", async () => {
  const links = [await createSignInLink(graph, origin), await createSignInLink(graph, origin)];
  const cookies = [cookieOf(await open(links[0])), cookieOf(await open(links[1]))];
  expect(await Promise.all(cookies.map(whoIs))).toEqual(["owner", "owner"]);
  expect((await refusal('mutation { removePerson(id: "owner") }')).message).toContain("cannot be removed");
  const demotion = 'mutation { updatePerson(id: "owner", role: null) { id } }';
  for (const query of [demotion, 'mutation { resetPerson(id: "owner") { link } }'])
    expect((await refusal(query)).message).toContain("Only the owner");
  const { errors } = await (await post({ query: demotion }, { cookie: cookies[0] })).json();
  expect(errors[0].message).toContain("always an admin");
  const hash = hashSecret(codeOf(links[0]));
  const [{ id }] = await graph.read("MATCH (c:Credential {hash: $hash}) RETURN c.id AS id", { hash });
  expect(await readGrants(graph)).toContainEqual(expect.objectContaining({ id, browserCount: 1 }));
  await ask(`mutation { revokeToken(id: "${id}") }`);
  expect(await Promise.all(cookies.map(whoIs))).toEqual([undefined, "owner"]);
});

describe("as time passes", () => {
  test("a link works for a day, and for months afterwards says whether it was used or has expired", async () => {
    const [used, late] = [await createSignInLink(graph, origin), await createSignInLink(graph, origin)];
    await age(used, DAY_MS - MINUTE_MS);
    await age(late, DAY_MS);
    expect(await whoIs(cookieOf(await open(used)))).toBe("owner");
    for (const [ms, refusals] of [
      [0, ["used", "expired"]],
      [89 * DAY_MS, ["used", "expired"]],
      [2 * DAY_MS, ["unknown", "unknown"]],
    ]) {
      await Promise.all([age(used, ms), age(late, ms)]);
      // Making a credential clears the old ones.
      await createSignInLink(graph, origin);
      const responses = [await open(used), await open(late)];
      expect(responses.map(targetOf)).toEqual(refusals.map((refused) => `/?refused=${refused}`));
      expect(responses.filter((response) => cookieOf(response))).toEqual([]);
    }
  });

  test("an invitation works for seven days, or until the next one", async () => {
    const [timed, replaced] = [await invite(), await invite()];
    await age(timed.code, 7 * DAY_MS - MINUTE_MS);
    expect(await (await send("invitation", { code: timed.code })).json()).toMatchObject({ name: timed.name });
    await age(timed.code, MINUTE_MS);
    expect(await (await accept(timed.code)).json()).toEqual({ refusal: "expired" });
    await ask(`mutation { resetPerson(id: "${replaced.id}") { link } }`);
    expect(await (await accept(replaced.code)).json()).toEqual({ refusal: "unknown" });
  });

  test("a session works for thirty days, and its socket closes with it", async () => {
    const cookie = cookieOf(await open(await createSignInLink(graph, origin)));
    await age(cookie, 30 * DAY_MS - MINUTE_MS);
    const socket = openSocket(origin, null, { cookie });
    const following = socket.follow("subscription { workspaceChanged { content } }");
    expect(await socket.follow("{ __typename }").ended).toBeNull();
    await age(cookie, MINUTE_MS);
    expect(await whoIs(cookie)).toBeUndefined();
    expect(await following.ended).toMatchObject({ code: 4403 });
  });
});

describe("the page that was asked for", () => {
  const DEEP = "/event/?workspace=floods&id=e1#stories";

  test("is where a link leads, even a used one", async () => {
    const link = await createSignInLink(graph, origin);
    expect(targetOf(await open(link, returningTo(DEEP)))).toBe(DEEP);
    expect(targetOf(await open(link, returningTo(DEEP)))).toBe(DEEP.replace("#", "&refused=used#"));
  });

  test.each([
    "https://example.org/",
    "//example.org",
    "/\\example.org",
    "/\t/example.org",
    "/.//example.org",
    "/a/..//example.org",
    "javascript:alert(1)",
    "blob:http://groundswell.invalid/x",
  ])("is never %j", async (path) => {
    expect(targetOf(await open(`${origin}/sign-in`, returningTo(path)))).toBe("/?refused=unknown");
  });
});

describe("an identity provider", () => {
  /** `tamper` changes the provider's address, as someone would who slipped their own answer into another's visit. */
  async function depart(account, { invitation, tamper = {} } = {}) {
    const departure = await send("provider", { invitation });
    const url = new URL((await departure.json()).url);
    for (const [name, value] of Object.entries(tamper)) url.searchParams.set(name, value);
    return { answer: await provider.visit(url.href, account), visit: cookieOf(departure, /_visit=/) };
  }

  async function signIn(account, options = {}) {
    const { answer, visit } = await depart(account, options);
    const response = await open(answer, `${visit}; ${returningTo("/now/")}`);
    const { pathname, searchParams } = new URL(targetOf(response), origin);
    return { id: await whoIs(cookieOf(response)), pathname, refused: searchParams.get("refused") };
  }

  function account(email = freshEmail(), isVerified: unknown = true, toldIn = "userinfo") {
    const sub = randomUUID();
    provider.accounts.set(sub, { email, email_verified: isVerified, toldIn });
    return sub;
  }

  test("signs in whoever was invited under an address that it has verified, and nobody else with it", async () => {
    const { id, email, code } = await invite(freshEmail());
    for (const isVerified of [false, "false", null])
      expect(await signIn(account(email, isVerified))).toEqual({ pathname: "/now/", refused: "unverified" });
    expect((await signIn(account(email, false, "id_token"))).refused).toBe("unverified");
    for (const other of [freshEmail(), email.replace("k", "\u212a")])
      expect(await signIn(account(other))).toEqual({ pathname: "/now/", refused: "stranger" });
    const own = account(email.toUpperCase(), true, "id_token");
    expect(await signIn(own)).toEqual({ id, pathname: "/now/", refused: null });
    expect(await (await accept(code)).json()).toEqual({ refusal: "unknown" });

    // The address passes to somebody else.
    provider.accounts.set(own, { email: freshEmail() });
    expect((await signIn(account(email))).refused).toBe("stranger");
    expect((await signIn(own)).id).toBe(id);
    await ask(`mutation { removePerson(id: "${id}") }`);
    expect((await signIn(own)).id).toBeUndefined();
  });

  test("ties an account to the one person whose invitation it brings, until a reset", async () => {
    const [ana, bo, own] = [await invite(), await invite(), account()];
    expect(await signIn(own, { invitation: ana.code })).toEqual({
      id: ana.id,
      pathname: "/now/",
      refused: null,
    });
    expect((await signIn(own)).id).toBe(ana.id);
    expect(await signIn(account(), { invitation: ana.code })).toEqual({
      pathname: "/join/",
      refused: "used",
    });
    expect(await signIn(own, { invitation: bo.code })).toEqual({ pathname: "/join/", refused: "taken" });
    await ask(`mutation { resetPerson(id: "${ana.id}") { link } }`);
    expect((await signIn(own)).refused).toBe("stranger");
  });

  test("is not believed with another state, nonce or challenge, in another browser, or twice", async () => {
    const { id, email } = await invite(freshEmail());
    const own = account(email);
    expect((await signIn("")).refused).toBe("declined");
    expect(onError).not.toHaveBeenCalled();
    for (const [name, refused] of Object.entries({
      state: "stale",
      nonce: "failed",
      code_challenge: "failed",
    }))
      expect(await signIn(own, { tamper: { [name]: "x".repeat(43) } })).toEqual({
        pathname: "/now/",
        refused,
      });
    const { answer, visit } = await depart(own);
    expect(targetOf(await open(answer))).toBe("/?refused=stale");
    expect(await whoIs(cookieOf(await open(answer, visit)))).toBe(id);
    expect(targetOf(await open(answer, visit))).toBe("/?refused=failed");
    expect(onError).toHaveBeenCalledTimes(3);
  });
});
