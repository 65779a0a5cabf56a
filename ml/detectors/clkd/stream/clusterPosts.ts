import { group as groupBy } from "d3-array";
import { type Random, seedRandom } from "#ml/random.ts";
import { type Matrix, meanRow, pickRows } from "#ml/vectors/matrix.ts";
import type { Granularity } from "#schema/run.ts";
import { clusterFreely } from "../clustering/clusterFreely.ts";
import { type Clustering, kMeans, settle } from "../clustering/kMeans.ts";
import { varianceOf } from "../clustering/varianceOf.ts";
import { embedWithModel } from "../embedWithModel.ts";
import { linkMessages } from "../input/messageGraph.ts";
import type { ClkdModel } from "../model/model.ts";
import { unpackTexts } from "./packedText.ts";
import type { Post } from "./state.ts";

/**
 * The least squared distance between two events, as a share of the embedding's variance. The margin of the
 * triplet loss is no measure for it: a model draws the events of a language that is new to it much closer.
 */
const REACH: Record<Granularity, number> = { fine: 0.25, normal: 0.5, broad: 1 };
/** Or a window of messages that all say the same would be cut up by its noise. */
const LEAST_VARIANCE = 1;
/** Events keep their shape unless a fresh k-means is clearly better. */
const LOYALTY = 1.02;

export interface ClusterOptions {
  topics?: number;
  seed: number;
  granularity: Granularity;
}

/** The detection stage (section 3.4): builds the posts' graph, embeds it and gives each post's cluster. */
export async function clusterPosts(
  model: ClkdModel,
  posts: readonly Post[],
  { topics, seed, granularity }: ClusterOptions,
): Promise<Int32Array> {
  const graph = linkMessages(
    posts.map(({ createdAt }) => createdAt),
    posts.map(({ hubs }) => hubs.map(({ key }) => key)),
  );
  const texts = model.networks.map((_, index) => unpackTexts(posts.map((post) => post.texts[index])));
  const points = await embedWithModel(model, graph, texts);
  const random = seedRandom(seed, posts[posts.length - 1].arrival);
  if (topics !== undefined) return steadyKMeans(points, posts, topics, random).clusterOf;
  return clusterFreely(points, REACH[granularity] * Math.max(LEAST_VARIANCE, varianceOf(points)), random);
}

function steadyKMeans(points: Matrix, posts: readonly Post[], count: number, random: Random): Clustering {
  const fresh = kMeans(points, count, random);
  const members = groupBy(posts.keys(), (row) => posts[row].group);
  members.delete(null);
  if (members.size !== count) return fresh;
  const centres = [...members.values()].flatMap((rows) => [...meanRow(pickRows(points, rows)).values]);
  const continued = settle(points, { width: points.width, values: Float32Array.from(centres) });
  return continued.inertia <= LOYALTY * fresh.inertia ? continued : fresh;
}
