export interface Cluster {
  size: number;
  /** It holds one message whose label, or event, is null. */
  isNull: boolean;
}

/** The sparse table of how many messages each label shares with each event. */
export interface Contingency {
  total: number;
  labels: Cluster[];
  events: Cluster[];
  cells: { label: Cluster; event: Cluster; count: number }[];
}

/** Each null is a cluster of its own. */
export function contingencyOf(
  labels: readonly (string | null)[],
  events: readonly (string | null)[],
): Contingency {
  const [rows, columns] = [clustersOf(labels), clustersOf(events)];
  const cells = new Map<number, Contingency["cells"][number]>();
  rows.indexOf.forEach((row, message) => {
    const column = columns.indexOf[message];
    const position = row * columns.clusters.length + column;
    const cell = cells.get(position) ?? {
      label: rows.clusters[row],
      event: columns.clusters[column],
      count: 0,
    };
    cell.count++;
    cells.set(position, cell);
  });
  return {
    total: labels.length,
    labels: rows.clusters,
    events: columns.clusters,
    cells: [...cells.values()],
  };
}

function clustersOf(names: readonly (string | null)[]): { clusters: Cluster[]; indexOf: number[] } {
  const clusters: Cluster[] = [];
  const indexByName = new Map<string | null, number>();
  const indexOf = names.map((name) => {
    const index = indexByName.get(name) ?? clusters.push({ size: 0, isNull: name === null }) - 1;
    if (name !== null) indexByName.set(name, index);
    clusters[index].size++;
    return index;
  });
  return { clusters, indexOf };
}
