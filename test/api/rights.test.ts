// Walks every GraphQL field and every route as each role and as outsiders. A field that takes a workspace is expected to
// need a viewer, or an analyst if it is a mutation, and one that takes none to need an admin of the installation. A
// field that differs fails here until it is named in one of the lists below, and so does any new route.

import { Router } from "express";
import { execute, getNamedType, getNullableType, parse, subscribe } from "graphql";
import { describe, expect, test, vi } from "vitest";
import { createSchema } from "#apps/api/schema.ts";
import { createContext } from "#apps/api/view.ts";
import { createToken } from "#graph/credentials.ts";
import { setPrivacy, setRight } from "#graph/rights.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { EXPORTS } from "#pipeline/export/exports.ts";
import { ROLES } from "#schema/workspace.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { detected, SAMPLE } from "./detected.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Whoever is signed in may ask these. They tell nothing of a workspace, or only of those that the caller may read. */
const OPEN = words(`me workspaces job cancelJob uploads discardUploads
  channels detectors exports fileFormats publicOrigin sourceKinds towns translator uploadLimit`);

/** The fields that take a workspace, and need another role there than the usual one. */
const NEEDS = {
  viewer: words("markAlertsRead noteLook"),
  analyst: words("earlierImports previewUpload previewWatchlist"),
  admin:
    words(`auditLog grantRight revokeRight setPrivacy addSource removeSource eraseAuthor setRetention setStoresOnlyEvents
    addDestination updateDestination testDestination resumeDestination removeDestination setWebhook removeWebhook
    emptyWorkspace deleteWorkspace deleteModel`),
};

/** The fields below the root that only a workspace's admin reads, each with a query that reaches it. */
const NESTED = {
  "Workspace.members": "workspace(name: $workspace) { members { id } }",
  "Watchlist.webhook": "watchlists(workspace: $workspace) { webhook { url } }",
  ...Object.fromEntries(
    ["address", "settings { name }", "problem", "lastRefusal"].map((field) => [
      `Destination.${words(field)[0]}`,
      `watchlists(workspace: $workspace) { destinations { ${field} } }`,
    ]),
  ),
};

/** Who may use each route. A role is that in the workspace which the address names. */
const ROUTES = {
  "/": "anyone",
  "/health": "anyone",
  "/ready": "anyone",
  "/sign-in": "anyone",
  "/sign-in/options": "anyone",
  "/sign-in/password": "anyone",
  "/sign-in/invitation": "anyone",
  "/sign-in/provider": "anyone",
  "/sign-in/provider/callback": "anyone",
  "/sign-out": "anyone",
  "/feeds/:key.atom": "anyone",
  "/graphql": "signed in",
  "/mcp": "signed in",
  "/metrics": "signed in",
  "/uploads": "analyst",
  "/exports": "anyone",
  "/exports/:file": "viewer",
  "/exports/store.backup": "installation admin",
};

const spies = [vi.spyOn(Router.prototype, "route"), vi.spyOn(Router.prototype, "use")];
const { graph, origin, ask, post } = await testApi();
const mounted = spies.flatMap((spy) =>
  spy.mock.calls.flatMap(([path]) => (typeof path === "function" ? [] : path)),
);
for (const spy of spies) spy.mockRestore();

const schema = createSchema();
const newCaller = async (role) => ({ ...(await createToken(graph, "Walker", role)), name: "Walker", role });
const members = {
  viewer: await newCaller(null),
  analyst: await newCaller(null),
  admin: await newCaller(null),
};
/** The stranger is the admin of another workspace, and the other two have a role in the installation. */
const outsiders = {
  stranger: await newCaller(null),
  viewer: await newCaller("viewer"),
  analyst: await newCaller("analyst"),
};

async function makePrivate(name: string): Promise<string> {
  await ensureWorkspace(graph, name);
  await setPrivacy(graph, name, true);
  for (const role of ROLES) await setRight(graph, name, members[role].id, role);
  return name;
}

const secret = await makePrivate(await detected(graph, SAMPLE.slice(0, 40)));
const [missing, own] = [freshWorkspace(), freshWorkspace()];
await ensureWorkspace(graph, own, outsiders.stranger);

function send(token: string | null, path: string): Promise<Response> {
  const isPost = !/^\/(exports|metrics)/.test(path);
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return fetch(origin + path, isPost ? { method: "POST", headers, body: "a" } : { headers });
}

/** One id of each kind in the secret workspace. */
const secretIds: string[] = await (async () => {
  const upload = await (await send(ADMIN_TOKEN, `/uploads?name=a.csv&workspace=${secret}`)).json();
  const at = `workspace: "${secret}"`;
  const read = await ask(
    `{ events(${at}) { nodes { id } } runs(${at}) { nodes { id } } messages(${at}) { nodes { id } } }`,
  );
  const [event, run, message] = Object.values(read).map(({ nodes }) => nodes[0].id);
  const { watchlist, started, note } = await ask(`mutation {
    note: annotateEvent(${at}, id: "${event}", note: "Ours") { id }
    watchlist: createWatchlist(${at}, input: {minMessages: 999}) { id }
    started: startImport(${at}, uploadIds: ["${upload.id}"]) { id job { id } } }`);
  const { feed } = await ask(
    `mutation { feed: addDestination(${at}, watchlist: "${watchlist.id}", channel: ATOM) { destination { id } } }`,
  );
  return [
    upload.id,
    event,
    run,
    message,
    note.id,
    watchlist.id,
    started.id,
    started.job.id,
    feed.destination.id,
  ];
})();

const FIELDS = ["query", "mutation", "subscription"].flatMap((operation) =>
  Object.values(schema.getRootType(operation).getFields()).map((field) => ({ ...field, operation })),
);
const isWorkspace = (field, { name }): boolean =>
  name === "workspace" || (name === "name" && /^(w|createW|emptyW|deleteW)orkspace$/.test(field.name));
const isId = ({ name, type }): boolean => getNamedType(type).name === "ID" || name === "run";
const takesWorkspace = (field): boolean => field.args.some((each) => isWorkspace(field, each));
const isNeeded = ({ type, defaultValue }): boolean =>
  String(type).endsWith("!") && defaultValue === undefined;

/** A value that passes validation. The source is a feed with no address, so none is ever followed. */
function writeValue(wrapped, id: string): string {
  const type = getNullableType(wrapped);
  if (type.ofType) return `[${writeValue(type.ofType, id)}]`;
  if (type.getValues) return type.name === "SourceKind" ? "FEED" : type.getValues()[0].name;
  if (type.getFields) {
    const needed = Object.values(type.getFields()).filter(isNeeded);
    return `{${needed.map(({ name, type }) => `${name}: ${writeValue(type, id)}`)}}`;
  }
  return (
    { ID: `"${id}"`, String: '"x"', Boolean: "true", DateTime: '"2024-03-01T00:00:00Z"' }[type.name] ?? "1"
  );
}

/** Calls a field with as little as it needs. With an `id`, that is given wherever one can be. */
function call(caller, field, workspace: string, id?: string) {
  const given = field.args.flatMap((each) => {
    if (isWorkspace(field, each)) return `${each.name}: "${workspace}"`;
    const isGiven = isNeeded(each) || (id && isId(each));
    if (!isGiven) return [];
    return `${each.name}: ${each.name === "run" ? `"${id}"` : writeValue(each.type, id ?? "x")}`;
  });
  const children = getNamedType(field.type).getFields?.();
  const selection = children ? `{ __typename ${children.totalCount ? "totalCount" : ""} }` : "";
  return run(
    caller,
    `${field.operation} { ${field.name}${given.length > 0 ? `(${given})` : ""} ${selection} }`,
  );
}

async function run(caller, source: string, variableValues = {}) {
  const request = {
    schema,
    document: parse(source),
    variableValues,
    contextValue: createContext(graph, caller),
  };
  let result = await (source.startsWith("subscription") ? subscribe : execute)(request);
  if (Symbol.asyncIterator in result) {
    const stream = result;
    // One that follows a single job looks for it only now. The others may have nothing to send.
    result = /jobChanged\(id/.test(source)
      ? await stream.next().then(
          ({ value }) => value,
          (error) => ({ errors: [error] }),
        )
      : {};
    await stream.return();
  }
  const [error] = result.errors ?? [];
  return { data: result.data, message: error?.message, code: (error?.originalError ?? error)?.code };
}

const without = (answer: unknown, name: string): string => JSON.stringify(answer).replaceAll(name, "…");
const isMissing = ({ message }): boolean => /^There is no workspace named/.test(message ?? "");

describe("every root field", () => {
  const scoped = FIELDS.filter((field) => takesWorkspace(field) && field.name !== "createWorkspace");

  test("that takes a workspace lets in the role that it needs and the higher ones, and no lower one", async () => {
    const scratch = await makePrivate(freshWorkspace());
    expect(scoped.length).toBeGreaterThan(80);
    const wrong: string[] = [];
    for (const field of scoped.toSorted(
      (a, b) => +(a.name === "deleteWorkspace") - +(b.name === "deleteWorkspace"),
    )) {
      const usual = field.operation === "mutation" ? "analyst" : "viewer";
      const needed = ROLES.find((role) => NEEDS[role].includes(field.name)) ?? usual;
      for (const role of ROLES) {
        const answer = await call(members[role], field, scratch);
        const isLetIn = answer.code !== "FORBIDDEN" && !isMissing(answer);
        if (isLetIn !== ROLES.indexOf(role) >= ROLES.indexOf(needed))
          wrong.push(`${field.name} ${isLetIn ? "lets in" : "refuses"} the ${role}`);
      }
    }
    expect(wrong, "Add @requires to the field, or its name to NEEDS").toEqual([]);
  });

  test("that takes a workspace answers an outsider as if there were none", async () => {
    for (const field of scoped) {
      const checks = Object.entries(outsiders).map(async ([kind, caller]) => {
        if (kind === "analyst" && field.extensions.requirement.creates) return;
        const [hidden, absent] = await Promise.all(
          [secret, missing].map((name) => call(caller, field, name)),
        );
        expect(isMissing(hidden), `${field.name} for the ${kind}`).toBe(true);
        expect(without(hidden, secret)).toBe(without(absent, missing));
      });
      await Promise.all(checks);
    }
  });

  test("that makes a workspace tells only those who may make one that a name is not free", async () => {
    const makers = FIELDS.filter(
      ({ name, extensions }) => extensions.requirement.creates || name === "createWorkspace",
    );
    expect(makers.map(({ name }) => name).sort()).toEqual(["addSource", "createWorkspace", "pushMessages"]);
    for (const field of makers) {
      for (const caller of [outsiders.stranger, outsiders.viewer]) {
        const [hidden, absent] = [await call(caller, field, secret), await call(caller, field, missing)];
        expect(hidden.data).toBeNull();
        expect(without(hidden, secret)).toBe(without(absent, missing));
      }
      expect((await call(outsiders.analyst, field, secret)).message).toMatch(
        /cannot be used for a new workspace/,
      );
    }
    const { auditLog } = await ask(
      `{ auditLog(workspace: "${secret}", actions: ["tryTakenName"]) { totalCount } }`,
    );
    expect(auditLog.totalCount).toBe(3);
  });

  test("that takes no workspace is for the installation's admins, unless it is known to be open", async () => {
    const wrong: string[] = [];
    for (const field of FIELDS.filter((each) => !takesWorkspace(each))) {
      const callers = [...Object.values(members), ...Object.values(outsiders)];
      for (const { code } of await Promise.all(callers.map((caller) => call(caller, field, secret)))) {
        const isLetIn = code !== "FORBIDDEN";
        if (isLetIn !== OPEN.includes(field.name))
          wrong.push(`${field.name} ${isLetIn ? "is open" : "is closed"}`);
      }
    }
    expect(wrong, "An open field has @open, and its name in OPEN").toEqual([]);
    const log = await Promise.all(
      [members.admin, outsiders.analyst].map((caller) => run(caller, "{ auditLog { totalCount } }")),
    );
    expect(log).toMatchObject([{ code: "FORBIDDEN" }, { code: "FORBIDDEN" }]);
  });

  test("that takes an id treats one from another's workspace as one that does not exist", async () => {
    const unknown = "0123456789abcdef";
    for (const field of FIELDS.filter(({ args }) => args.some(isId))) {
      const [absent, ...hidden] = await Promise.all(
        [unknown, ...secretIds].map(async (id) =>
          without(await call(outsiders.stranger, field, own, id), id),
        ),
      );
      expect(new Set(hidden), field.name).toEqual(new Set([absent]));
    }
  });
});

test("a field below the root takes no workspace, and one for admins refuses the others", async () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => "getInterfaces" in type && !["Query", "Mutation", "Subscription"].includes(type.name),
  );
  const fields = types.flatMap((type) =>
    Object.values(type.getFields()).map((field) => ({ ...field, path: `${type}.${field.name}` })),
  );
  expect(fields.filter(takesWorkspace).map(({ path }) => path)).toEqual([]);
  const guarded = fields.filter(({ extensions }) => extensions.requirement).map(({ path }) => path);
  expect(guarded.sort(), "Add the field to NESTED").toEqual(Object.keys(NESTED).sort());
  for (const [path, query] of Object.entries(NESTED)) {
    for (const role of ROLES) {
      const { code } = await run(members[role], `query ($workspace: String!) { ${query} }`, {
        workspace: secret,
      });
      expect(code, `${path} for the ${role}`).toBe(role === "admin" ? undefined : "FORBIDDEN");
    }
  }
});

test("a job and an upload are their workspace's, though they are asked for by their id alone", async () => {
  const [upload, job] = [secretIds[0], secretIds[7]];
  expect((await run(members.viewer, `{ job(id: "${job}") { id } }`)).data.job.id).toBe(job);
  const followed = `subscription { jobChanged(id: "${job}") { id } }`;
  expect((await run(members.viewer, followed)).data.jobChanged.id).toBe(job);
  expect((await run(members.viewer, `mutation { cancelJob(id: "${job}") { id } }`)).code).toBe("FORBIDDEN");
  expect((await run(members.analyst, `mutation { cancelJob(id: "${job}") { id } }`)).message).toBeUndefined();
  const loose = (await (await send(members.analyst.secret, "/uploads?name=b.csv")).json()).id;
  const canRead = async (caller, id) => !(await run(caller, `{ uploads(ids: ["${id}"]) { name } }`)).message;
  const callers = [members.viewer, members.analyst, members.admin, outsiders.analyst];
  expect(await Promise.all(callers.map((caller) => canRead(caller, upload)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(await Promise.all(callers.map((caller) => canRead(caller, loose)))).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test("the list of workspaces and the metrics name only those that the caller may read", async () => {
  const list = async (caller) =>
    (await run(caller, "{ workspaces { totalCount nodes { name role } } }")).data.workspaces;
  expect(await list(outsiders.stranger)).toEqual({ totalCount: 1, nodes: [{ name: own, role: "ADMIN" }] });
  expect(await list(members.viewer)).toEqual({ totalCount: 1, nodes: [{ name: secret, role: "VIEWER" }] });
  const metrics = async (caller) => (await send(caller.secret, "/metrics")).text();
  expect(await metrics(members.viewer)).toMatch(
    new RegExp(`${secret}.*kind="import"|kind="import".*${secret}`, "s"),
  );
  expect(await metrics(outsiders.stranger)).not.toMatch(new RegExp(`${secret}|kind="import"`));
});

test("a query or a push reads its workspace once, whether or not rights are looked up", async () => {
  const at = `workspace: "${secret}"`;
  const countStatements = async (secretToken: string, query: string): Promise<number> => {
    const spies = [vi.spyOn(graph, "read"), vi.spyOn(graph, "write")];
    expect(
      await (await post({ query }, { authorization: `Bearer ${secretToken}` })).json(),
    ).not.toHaveProperty("errors");
    // These are the statements that read the workspace's own node, on which its rights are.
    const calls = spies
      .flatMap((spy) => spy.mock.calls)
      .filter(([, parameters]) => parameters?.name === secret);
    for (const spy of spies) spy.mockRestore();
    return calls.length;
  };
  for (const query of [
    `{ events(${at}) { totalCount } alerts(${at}) { totalCount } }`,
    `mutation { pushMessages(${at}) { added } }`,
  ])
    expect([
      await countStatements(ADMIN_TOKEN, query),
      await countStatements(members.analyst.secret, query),
    ]).toEqual([1, 1]);
});

describe("every route", () => {
  test("is known to this test", () => {
    expect(mounted).toEqual(expect.arrayContaining(["/graphql", "/uploads", "/sign-out"]));
    expect(
      mounted.filter((path) => !(path in ROUTES)),
      "Add the route to ROUTES",
    ).toEqual([]);
  });

  test("of an export sends a browser that it does not know to a page, and a program its refusal", async () => {
    const search = `?workspace=${secret}&query=a+b`;
    const get = (headers) =>
      fetch(`${origin}/exports/events.csv${search}`, {
        headers: { accept: "text/html", ...headers },
        redirect: "manual",
      });
    for (const headers of [{}, { "sec-fetch-site": "cross-site" }]) {
      const { pathname, searchParams } = new URL((await get(headers)).headers.get("location"), origin);
      expect([pathname, ...searchParams.values()]).toEqual(["/download/", secret, "events.csv", search]);
    }
    expect((await get({ authorization: `Bearer ${"0".repeat(64)}` })).status).toBe(401);
  });

  const guarded = Object.entries(ROUTES)
    .filter(([, needed]) => needed !== "anyone")
    .flatMap(([route, needed]) =>
      route.includes(":file") ? EXPORTS.map(({ file }) => [`/exports/${file}`, needed]) : [[route, needed]],
    );
  test.each(guarded)("%s needs: %s", async (path, needed) => {
    const answer = async (caller, workspace) => {
      const response = await send(
        caller?.secret,
        `${path}?workspace=${workspace}${path === "/uploads" ? "&name=a" : ""}`,
      );
      return { status: response.status, text: await response.text() };
    };
    expect((await answer(null, secret)).status).toBe(401);
    if (needed === "signed in")
      return expect([401, 403]).not.toContain((await answer(outsiders.stranger, secret)).status);
    for (const role of ROLES) {
      const isLetIn = needed !== "installation admin" && ROLES.indexOf(role) >= ROLES.indexOf(needed);
      expect((await answer(members[role], secret)).status, role).toBeOneOf(isLetIn ? [200, 201] : [403]);
    }
    for (const caller of Object.values(outsiders)) {
      const [hidden, absent] = [await answer(caller, secret), await answer(caller, missing)];
      expect(hidden.status).toBeGreaterThanOrEqual(400);
      expect(without(hidden, secret)).toBe(without(absent, missing));
    }
  });
});
