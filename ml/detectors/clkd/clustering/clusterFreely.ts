import type { Random } from "#ml/random.ts";
import { type Matrix, rowCount } from "#ml/vectors/matrix.ts";
import { kMeans } from "./kMeans.ts";
import { squaredDistance } from "./squaredDistance.ts";

const MOST_PIECES = 250;

/**
 * Clusters with no K: k-means cuts the points into many pieces, and average linkage joins them until all
 * that are left lie further apart than `reach`, a squared distance. Gives each point's cluster.
 */
export function clusterFreely(points: Matrix, reach: number, random: Random): Int32Array {
  const { centres, clusterOf } = kMeans(
    points,
    Math.min(MOST_PIECES, Math.ceil(1.5 * Math.sqrt(rowCount(points)))),
    random,
  );
  const pieces = Array.from({ length: rowCount(centres) }, (_, piece) => piece);
  const sizes = pieces.map(() => 0);
  for (const piece of clusterOf) sizes[piece]++;
  const apart = pieces.map((piece) =>
    Float64Array.from(pieces, (other) => squaredDistance(centres, piece, centres, other)),
  );
  let ownerOf = pieces;
  let open = pieces.filter((piece) => sizes[piece] > 0);
  for (;;) {
    let [kept, gone, least] = [-1, -1, reach];
    for (const piece of open) {
      for (const other of open)
        if (piece < other && apart[piece][other] < least)
          [kept, gone, least] = [piece, other, apart[piece][other]];
    }
    if (kept < 0) return clusterOf.map((piece) => ownerOf[piece]);
    const share = sizes[gone] / (sizes[kept] + sizes[gone]);
    for (const other of open) {
      apart[kept][other] += share * (apart[gone][other] - apart[kept][other]);
      apart[other][kept] = apart[kept][other];
    }
    sizes[kept] += sizes[gone];
    open = open.filter((piece) => piece !== gone);
    ownerOf = ownerOf.map((owner) => (owner === gone ? kept : owner));
  }
}
