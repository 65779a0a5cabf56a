import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { parse, print, visit } from "graphql";
import { expect, test } from "vitest";
import { detected, SAMPLE } from "./detected.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask } = await testApi();
const workspace = await detected(graph, SAMPLE);
const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n([^\`]+)`, "g"))].map((match) => match[1]);

/** The examples use the default workspace, which a test must leave alone. */
function inWorkspace(example) {
  const [argument] = parse(`{ f(workspace: "${workspace}") }`).definitions[0].selectionSet.selections[0]
    .arguments;
  return print(
    visit(parse(example), {
      Field: (field, _key, _parent, path) =>
        path.length === 5 ? { ...field, arguments: [...field.arguments, argument] } : undefined,
    }),
  );
}

test("each GraphQL example in docs/api.md runs in turn and finds something", async () => {
  const variables = { query: "Valmérane", asOf: "2025-03-11T00:00:00Z" };
  expect(blocks("graphql").length).toBeGreaterThan(5);
  for (const example of blocks("graphql")) {
    const data = await ask(inWorkspace(example), variables);
    for (const answer of Object.values(data)) expect(answer, example).not.toBeNull();
    expect(JSON.stringify(data), example).not.toContain('"nodes":[]');
    variables.id ??= data.events.nodes[0].id;
    variables.correction ??= data.renameEvent?.id;
  }
});

test("the curl example in docs/api.md runs", async () => {
  const env = { PATH: process.env.PATH, PORT: new URL(origin).port, GROUNDSWELL_TOKEN: ADMIN_TOKEN };
  const { stdout } = await promisify(execFile)("sh", ["-c", blocks("sh")[0]], { env });
  expect(JSON.parse(stdout)).toEqual({
    data: { events: { totalCount: expect.any(Number), nodes: expect.any(Array) } },
  });
});
