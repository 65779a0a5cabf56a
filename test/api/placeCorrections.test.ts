import { expect, test } from "vitest";
import { readCorrections, writeCorrection } from "#graph/corrections/log.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { resolvePlaces } from "#pipeline/detect/resolvePlaces.ts";
import { testApi } from "./testApi.ts";
import { at } from "./travelling.ts";
import { WorkspaceClient } from "./workspaceClient.ts";

const api = await testApi();
const [PARIS_TEXAS, LISBON] = ["4717560", "2267057"];
const post = (id: string, text: string) => ({ id, text, createdAt: at(id.length) });

const desk = new WorkspaceClient(api);
await desk.push([
  post("a", "The river has flooded the square in Paris"),
  post("bb", "Water is rising in #paris and in Madrid"),
  post("ccc", "Two families are cut off at Zorvan Heights"),
]);

async function named(id: string): Promise<string[]> {
  const { namedPlaces } = await desk.query(
    "message",
    `id: "${id}"`,
    "namedPlaces { writtenAs place { name countryCode } }",
  );
  return namedPlaces.map(({ writtenAs, place }) => `${writtenAs}: ${place.name}, ${place.countryCode}`);
}
const ENTRY = "id kind state name place { id }";
const correct = (args: string) => desk.mutate("correctPlace", args, ENTRY);
const undo = ({ id }) => desk.mutate("undoCorrection", `id: "${id}"`, ENTRY);

test("a corrected name means its place in stored and later messages, until that is undone", async () => {
  expect(await named("a")).toEqual(["Paris: Paris, FR"]);
  const made = await correct(`name: " #PARÍS ", place: "${PARIS_TEXAS}"`);
  expect(made).toMatchObject({ kind: "PLACE", state: "APPLIED", name: "PARÍS", place: { id: PARIS_TEXAS } });
  await desk.push([post("dddd", "Boats are needed in paris tonight")]);
  expect([await named("a"), await named("bb"), await named("dddd")]).toEqual([
    ["Paris: Paris, US"],
    ["paris: Paris, US", "Madrid: Madrid, ES"],
    ["paris: Paris, US"],
  ]);
  expect(await desk.query("messages", `filter: { place: "${PARIS_TEXAS}" }`, "totalCount")).toEqual({
    totalCount: 3,
  });

  const later = await correct('name: "Paris"');
  expect(await named("a")).toEqual([]);
  expect((await undo(later)).state).toBe("UNDONE");
  expect(await named("a")).toEqual(["Paris: Paris, US"]);
  await undo(made);
  expect(await named("a")).toEqual(["Paris: Paris, FR"]);
});

test("a name that the gazetteer lacks can be given a place, in its own workspace only", async () => {
  await correct(`name: "zorvan heights", place: "${LISBON}"`);
  expect(await named("ccc")).toEqual(["Zorvan Heights: Lisbon, PT"]);
  const other = new WorkspaceClient(api);
  await other.push([post("ccc", "Two families are cut off at Zorvan Heights")]);
  expect(await other.query("message", 'id: "ccc"', "namedPlaces { source }")).toEqual({ namedPlaces: [] });
});

test("a correction stays pending when its worker is stopped, and the next detection applies it", async () => {
  const { graph } = api;
  // It is logged without its job, so that no worker gets to it.
  const [earlier] = await readCorrections(graph, desk.name);
  const request = { kind: "place", name: "Madrid", place: null } as const;
  await writeCorrection(graph, desk.name, { ...earlier, id: `${desk.name}-madrid`, request, undoneAt: null });
  const readState = async () =>
    (await desk.query("corrections", "first: 1", "nodes { state }")).nodes[0].state;

  await expect(resolvePlaces(graph, desk.name, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(await readState()).toBe("PENDING");
  await detectInWorkspace(graph, desk.name);
  expect(await readState()).toBe("APPLIED");
  expect((await named("bb")).join()).not.toContain("Madrid");
});

test.each([
  ['name: " "', "A name cannot be empty."],
  ['name: "12 🔥"', "The name of a place needs at least two letters."],
  [`name: "${"a".repeat(61)}"`, "A name can have at most 60 characters."],
  ['name: "Paris", place: "Atlantis"', 'The gazetteer has no place with the id "Atlantis".'],
])("the correction %s is refused", async (args, message) => {
  await expect(correct(args)).rejects.toThrow(message);
});
