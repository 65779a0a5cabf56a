// Places the nodes of a network. Nodes with the same expanded neighbours share a disc, a force simulation arranges the
// discs, and each disc is then filled evenly.

import { group, groups } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { formatCount } from "../format.ts";
import type { Network, NetworkNode } from "./network.ts";
import { KINDS, LOOKS } from "./network.ts";
import type { Point, Scene, SceneNode } from "./scene.ts";
import { GOLDEN_ANGLE, LEAST_SPAN, measureFrame } from "./scene.ts";

const STRONGEST_SIZE = 6.5;
/**
 * Up to this many nodes, all edges are drawn. In a larger network only expanded nodes and a few that join them have
 * edges, and the rest are a crowd.
 */
const MOST_WITH_ALL_EDGES = 400;
const MOST_JOINING = 100;

/** The drawing of the neighbourhoods that the reader has expanded. */
export function toScene(network: Network, widening: number): Scene {
  const spots = layOut(network, widening);
  const scale = Math.sqrt(measureFrame(spots).span / LEAST_SPAN);
  const joining = spots.filter(({ node }) => !node.isExpanded && node.owners.length > 1);
  const skeleton = new Set(joining.slice(0, MOST_JOINING).map(({ node }) => node));
  const byKey = new Map(spots.map((spot) => [spot.node.key, spot]));
  const nodes = new Map<string, SceneNode>();
  for (const node of network.nodes.values()) {
    const { key, label, isExpanded, undrawn, strength, rank, owners } = node;
    const { x, y, room } = byKey.get(key) as Spot;
    nodes.set(key, {
      key,
      x,
      y,
      size: (isExpanded ? 1.4 : 0.55 + 0.45 * Math.sqrt(strength)) * Math.min(room, scale * STRONGEST_SIZE),
      label,
      note: undrawn > 0 ? `${formatCount(undrawn)} more not drawn` : undefined,
      colour: `var(${LOOKS[node.kind].colour})`,
      outlines: isExpanded ? [undrawn > 0 ? "broken ring" : "ring"] : [],
      isProminent: isExpanded,
      priority: 1 / (1 + rank / Math.max(1, owners.length) ** 2),
      isCrowd: spots.length > MOST_WITH_ALL_EDGES && !isExpanded && !skeleton.has(node),
      origin: owners[0],
    });
  }
  const edges = network.edges
    .filter(({ source, target }) => !nodes.get(source)?.isCrowd && !nodes.get(target)?.isCrowd)
    .map(({ source, target, strength }) => ({ source, target, size: scale * (0.3 + 1.2 * strength) }));
  return { nodes, edges, leastNamedSize: 0 };
}

interface Spot extends Point {
  node: NetworkNode;
  /** The radius that a node may have there without touching another. */
  room: number;
}

/** An expanded node with the neighbours that only it has, or the neighbours that the same few have in common. */
interface Disc extends Point {
  id: string;
  members: NetworkNode[];
  radius: number;
}

/** The radius that is left free around an expanded node, for its ring and its label. */
const CLEARING = 80;
const GAP = 24;
const TICKS = 200;

/**
 * Places each node: the expanded ones first, then the strongest of each disc in turn. Forces move only the few
 * discs and never their thousands of members, so it is quick, and the same network always gives the same picture.
 */
export function layOut({ nodes, expanded }: Network, widening: number = 1): Spot[] {
  const leaves = [...nodes.values()].filter(({ isExpanded }) => !isExpanded);
  const byOwners = group(leaves, ({ owners }) => owners.join("\n"));
  const discs = new Map<string, Disc>();
  const links: { source: Disc; target: Disc }[] = [];
  const add = (id: string, owners: string[], clearing: number): void => {
    const members = byOwners.get(id) ?? [];
    const radius = clearing + 26 * members.length ** 0.45;
    const anchors = owners.flatMap((owner) => discs.get(owner) ?? []);
    const disc = { id, members, radius, ...chooseStart(anchors, radius, discs.size) };
    discs.set(id, disc);
    links.push(...anchors.map((target) => ({ source: disc, target })));
  };
  for (const key of expanded) add(key, nodes.get(key)?.owners ?? [], CLEARING);
  for (const [id, [{ owners }]] of byOwners) if (owners.length > 1) add(id, owners, GAP / 2);
  settle([...discs.values()], links);

  return [...discs.values()]
    .flatMap((disc) => placeMembers(disc, nodes.get(disc.id)).map((spot, turn) => ({ spot, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ spot }) => ({ ...spot, x: widening * spot.x }));
}

/** Places a disc's centre node, if it has one, and then its members by rank. */
function placeMembers({ x, y, members, radius }: Disc, centre: NetworkNode | undefined): Spot[] {
  const inner = centre ? CLEARING : 0;
  const room = 0.7 * Math.sqrt((radius ** 2 - inner ** 2) / (members.length + 1));
  const spots = fillDisc(members, inner, radius)
    .sort(([a], [b]) => a.rank - b.rank)
    .map(([node, offset]) => ({ node, x: x + offset.x, y: y + offset.y, room }));
  return centre ? [{ node: centre, x, y, room: CLEARING / 2 }, ...spots] : spots;
}

/**
 * Starts a disc beside the one that it is tied to, or between two. This depends only on earlier discs, so those stay
 * put.
 */
function chooseStart([first, second]: Disc[], radius: number, index: number): Point {
  const angle = (index - 1) * GOLDEN_ANGLE;
  if (!first) return { x: index * radius * Math.cos(angle), y: index * radius * Math.sin(angle) };
  const reach = second ? GAP : first.radius + radius + GAP;
  const { x, y } = second ? { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 } : first;
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
}

function settle(discs: Disc[], links: { source: Disc; target: Disc }[]): void {
  forceSimulation(discs)
    .force(
      "ties",
      forceLink(links)
        .distance(({ source, target }) => source.radius + target.radius + 2 * GAP)
        .strength(0.1),
    )
    .force("spread", forceManyBody())
    .force("width", forceX().strength(0.01))
    .force("height", forceY().strength(0.02))
    .force("bodies", forceCollide<Disc>(({ radius }) => radius + GAP / 2).iterations(3))
    .stop()
    .tick(TICKS);
}

/**
 * Spreads nodes evenly between two circles about the origin, as a sunflower does its seeds. Each kind gets a
 * sector, with its strongest nodes innermost.
 */
function fillDisc(nodes: NetworkNode[], inner: number, outer: number): [NetworkNode, Point][] {
  const seeds = nodes
    .map((_, index) => ({
      radius: Math.sqrt(inner ** 2 + ((outer ** 2 - inner ** 2) * (index + 0.5)) / nodes.length),
      angle: (index * GOLDEN_ANGLE) % (2 * Math.PI),
    }))
    .sort((a, b) => a.angle - b.angle);
  return groups(nodes, ({ kind }) => KINDS.indexOf(kind))
    .sort(([a], [b]) => a - b)
    .flatMap(([, members]) => {
      const sector = seeds.splice(0, members.length).sort((a, b) => a.radius - b.radius);
      return members
        .sort((a, b) => a.rank - b.rank)
        .map((node, index): [NetworkNode, Point] => {
          const { radius, angle } = sector[index];
          return [node, { x: radius * Math.sin(angle), y: radius * Math.cos(angle) }];
        });
    });
}
