// Lays out an event's network of accounts. Each account sits in the disc of the hub that it is tied to, in order of
// arrival. A community's discs are packed together, and forces draw communities that share ties towards each other.
// The accounts in no community lie around them.
// It uses nothing but the network that is shown, so the picture of a moment tells nothing of what came later.

import { ascending, group, groups, max, rollups } from "d3-array";
import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";
import { packEnclose, packSiblings } from "d3-hierarchy";
import type { AccountRole, SpreadFragment } from "../../generated/operations.ts";
import type { Outline, Point, Scene, SceneEdge, SceneNode } from "./scene.ts";
import { GOLDEN_ANGLE } from "./scene.ts";

export const ROLE_OUTLINES: Record<AccountRole, Outline> = {
  SOURCE: "ring",
  AMPLIFIER: "triangle",
  BRIDGE: "diamond",
};
export const COORDINATED_COLOUR = "var(--ink)";

const NO_COMMUNITY = -1;
/** An account with this many partners has a disc of its own. */
const HUB_PARTNERS = 8;
/** The radius of the room that an account has in a disc. */
const ROOM = 6;
const GAP = 14;
const TICKS = 120;
/** With thousands of communities there are fewer ticks, and they stay near their spiral. */
const MOST_MOVES = 20_000;
/** Up to this many accounts, sigma draws them all. Its lines are smoother, and much slower. */
const MOST_WITHOUT_CROWD = 100;
/** So many communities have their names in the drawing at first. Zooming in shows more. */
const PROMINENT_COMMUNITIES = 8;

/** `pickColour` takes a place among the communities, which is -1 for an account in none. */
export function toAccountScene(
  network: SpreadFragment,
  pickColour: (community: number) => string,
  widening: number,
): Scene {
  const { names, communities, sources, targets } = network.columns;
  const partners = names.map(() => new Set<number>());
  const pairs: Pair[] = [];
  for (const [index, source] of sources.entries()) {
    const target = targets[index];
    if (!partners[source].has(target)) pairs.push([source, target]);
    partners[source].add(target);
    partners[target].add(source);
  }
  const hubs = findHubs(partners, communities);
  const sizes = partners.map(({ size }) => Math.min(3 + 0.9 * Math.sqrt(size), 36));
  const points = layOut(hubs, sizes, communities, pairs, widening);

  const keys = names.map((name) => name.toLowerCase());
  const marked = [network.sources, network.amplifiers, network.bridges].flatMap(({ nodes }) => nodes);
  const roles = new Map(marked.map(({ id, roles }) => [id, roles]));
  const leading = new Map(network.communities.map(({ leader }, place) => [leader.id, place]));
  const coordinated = new Set(network.columns.coordinated);
  const nodes = keys.map((key, account): SceneNode => {
    const place = leading.get(key);
    return {
      key,
      ...points[account],
      size: sizes[account],
      label: `@${names[account]}`,
      note: place === undefined ? undefined : fitTerms(network.communities[place].terms),
      colour: coordinated.has(account) ? COORDINATED_COLOUR : pickColour(communities[account]),
      outlines: roles.get(key)?.map((role) => ROLE_OUTLINES[role]) ?? [],
      isProminent: place !== undefined && place < PROMINENT_COMMUNITIES,
      priority: (roles.has(key) ? 1 : 0.5) - 0.5 / partners[account].size,
      // Sigma draws no layer at all unless it has a node of its own.
      isCrowd: names.length > MOST_WITHOUT_CROWD && account > 0,
      origin: keys[hubs[account]],
    };
  });
  const edges = pairs.map(([source, target]): SceneEdge => {
    const colour = communities[source] === communities[target] ? pickColour(communities[source]) : undefined;
    return { source: keys[source], target: keys[target], size: 0.6, colour };
  });
  return { nodes: new Map(nodes.map((node) => [node.key, node])), edges, leastNamedSize: 5 };
}

/** As many as fit on a short line, and at least one. */
function fitTerms(terms: string[]): string {
  return terms
    .filter((_, index) => index === 0 || terms.slice(0, index + 1).join(", ").length <= 22)
    .join(", ");
}

type Pair = [source: number, target: number];

/** An account's hub is that of its best-connected partner in its community, unless it is a hub or has no better one. */
function findHubs(partners: Set<number>[], communities: number[]): number[] {
  const compare = (a: number, b: number): number => partners[b].size - partners[a].size || a - b;
  const hubs = [...partners.keys()];
  for (const account of hubs.toSorted(compare)) {
    if (partners[account].size >= HUB_PARTNERS) continue;
    const own = [account, ...partners[account]].filter((each) => communities[each] === communities[account]);
    hubs[account] = hubs[own.sort(compare)[0]];
  }
  return hubs;
}

interface Circle extends Point {
  r: number;
}

function layOut(
  hubs: number[],
  sizes: number[],
  communities: number[],
  pairs: Pair[],
  widening: number,
): Point[] {
  const discs = groups(hubs.keys(), (account) => hubs[account]).map(([hub, accounts]) => {
    const members = accounts.filter((account) => account !== hub);
    const measureRadius = (turn: number): number => Math.sqrt((sizes[hub] + ROOM) ** 2 + turn * ROOM ** 2);
    return { hub, members, measureRadius, r: measureRadius(members.length) + ROOM, x: 0, y: 0 };
  });
  // They come in the order of their first accounts, which later ones do not change.
  const owners = group(discs, ({ hub }) => communities[hub]);
  const loose = owners.get(NO_COMMUNITY) ?? [];
  owners.delete(NO_COMMUNITY);
  const clusters = [...owners].map(([community, own]) => {
    const packed = packSiblings(own.sort((a, b) => b.r - a.r));
    return { community, discs: packed, x: 0, y: 0, r: packEnclose(packed).r };
  });
  const byCommunity = new Map(clusters.map((cluster) => [cluster.community, cluster]));
  const links = rollups(
    pairs
      .map((pair) => pair.map((account) => communities[account]).sort(ascending))
      .filter(([a, b]) => a !== b && a !== NO_COMMUNITY),
    (all) => ({
      source: byCommunity.get(all[0][0]) as Circle,
      target: byCommunity.get(all[0][1]) as Circle,
      count: all.length,
    }),
    String,
  ).map(([, link]) => link);
  settle(clusters, links, widening);
  surround(clusters, loose, widening ** 2);

  const points: Point[] = [];
  for (const cluster of [...clusters, { x: 0, y: 0, discs: loose }]) {
    for (const { hub, members, measureRadius, ...disc } of cluster.discs) {
      const [x, y] = [cluster.x + disc.x, cluster.y + disc.y];
      points[hub] = { x, y };
      for (const [turn, account] of members.entries()) {
        const [radius, angle] = [measureRadius(turn), turn * GOLDEN_ANGLE];
        points[account] = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
      }
    }
  }
  return points;
}

/** Each circle starts on a spiral, at an angle that only its turn decides, so it stays on its side as others grow. */
function settle(
  circles: Circle[],
  links: { source: Circle; target: Circle; count: number }[],
  widening: number,
): void {
  let area = 0;
  for (const [turn, circle] of circles.entries()) {
    const radius = turn === 0 ? 0 : 1.3 * Math.sqrt(area) + circle.r;
    circle.x = widening * radius * Math.cos(turn * GOLDEN_ANGLE);
    circle.y = (radius * Math.sin(turn * GOLDEN_ANGLE)) / widening;
    area += (circle.r + GAP) ** 2;
  }
  forceSimulation(circles)
    .alphaDecay(0.03)
    .force(
      "ties",
      forceLink(links)
        .distance(({ source, target }) => source.r + target.r + 2 * GAP)
        .strength(({ count }) => 0.004 * Math.log(1 + count)),
    )
    .force("width", forceX().strength(0.04 / widening ** 4))
    .force("height", forceY().strength(0.04 * widening ** 2))
    .force("bodies", forceCollide<Circle>(({ r }) => r + GAP).iterations(3))
    .stop()
    .tick(Math.min(TICKS, Math.ceil(MOST_MOVES / circles.length)));
}

/** Lays small circles in rings around the others, largest first. */
function surround(inner: Circle[], circles: Circle[], widening: number): void {
  let edge = max(inner, ({ x, y, r }) => Math.hypot(x / widening, y) + r) ?? 0;
  let [radius, angle] = [0, Number.POSITIVE_INFINITY];
  for (const circle of circles.toSorted((a, b) => b.r - a.r)) {
    const measureTurn = (): number => 2 * Math.asin(Math.min(1, circle.r / radius));
    if (angle + measureTurn() > 2 * Math.PI) {
      [radius, angle] = [edge + circle.r, 0];
      edge += 2 * circle.r;
    }
    const middle = angle + measureTurn() / 2;
    circle.x = widening * radius * Math.cos(middle);
    circle.y = radius * Math.sin(middle);
    angle += measureTurn();
  }
}
