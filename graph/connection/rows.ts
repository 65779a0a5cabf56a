// Many objects of one shape travel to and from Neo4j as rows, which are lists of their values. The driver encodes and
// decodes each key of each map anew, which costs more than the values do.

export type Row = unknown[];

/** The properties of such objects, in the order in which a row has them. */
export class Columns<Shape extends object> {
  constructor(private readonly names: readonly string[]) {}

  readonly toRow = (object: Shape): Row => this.names.map((name) => object[name as keyof Shape] ?? null);

  /** A property that is missing in the store is null. */
  readonly fromRow = (row: Row): Shape => {
    const object: Record<string, unknown> = {};
    for (let index = 0; index < row.length; index++) object[this.names[index]] = row[index];
    return object as Shape;
  };

  /** The Cypher expression for the map of properties in a row. Neo4j stores none that is null. */
  mapOf(row: string): string {
    return `{${this.names.map((name, index) => `${name}: ${row}[${index}]`).join(", ")}}`;
  }

  /** The Cypher expression for the row of a node's properties. */
  rowOf(node: string): string {
    return `[${this.names.map((name) => `${node}.${name}`).join(", ")}]`;
  }
}

/** An empty list would take a whole record of the store. */
export function omitEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length === 0 ? undefined : list;
}
