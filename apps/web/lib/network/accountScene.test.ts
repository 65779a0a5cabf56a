import { expect, test } from "vitest";
import { COORDINATED_COLOUR, toAccountScene } from "./accountScene.ts";

/** Three hubs with audiences of 200, 60 and 20, of which one account also reposts the first hub, and a lone pair. */
const hubOf = (account: number) => (account < 200 ? 0 : account < 260 ? 200 : account < 280 ? 260 : 280);
const accounts = [...Array(282).keys()];
const followers = accounts.filter((account) => hubOf(account) !== account);
const none = { nodes: [] };
const network = {
  columns: {
    names: accounts.map((account) => `User${account}`),
    communities: accounts.map((account) => [0, 200, 260].indexOf(hubOf(account))),
    coordinated: [5],
    sources: [...followers, 201, 201],
    targets: [...followers.map(hubOf), 0, 0],
  },
  communities: [0, 200, 260].map((hub) => ({ leader: { id: `user${hub}` }, terms: ["flood"] })),
  sources: { nodes: [{ id: "user0", roles: ["SOURCE"] }] },
  amplifiers: none,
  bridges: { nodes: [{ id: "user201", roles: ["BRIDGE"] }] },
};
const { nodes, edges } = toAccountScene(network, (place) => `colour ${place}`, 1.3);
const dots = [...nodes.values()];

test("no two accounts overlap, and each lies with its own hub", () => {
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.size - b.size;
  expect(dots.filter((a) => dots.some((b) => a !== b && !(gap(a, b) > 0)))).toEqual([]);
  expect(dots.map(({ origin }) => origin)).toEqual(accounts.map((account) => `user${hubOf(account)}`));
});

test("a pair has one line, and roles, communities and coordination are marked", () => {
  expect(edges.filter(({ source }) => source === "user201").map(({ colour }) => colour)).toEqual([
    "colour 1",
    undefined,
  ]);
  expect([0, 5, 201, 281].map((account) => dots[account])).toMatchObject([
    { label: "@User0", note: "flood", outlines: ["ring"], colour: "colour 0" },
    { colour: COORDINATED_COLOUR },
    { outlines: ["diamond"] },
    { outlines: [], colour: "colour -1" },
  ]);
});
