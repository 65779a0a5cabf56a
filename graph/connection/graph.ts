/**
 * Whole numbers are sent as Cypher integers, so they suit LIMIT and divide as integers. Integers come
 * back as JS numbers.
 */
export type Parameters = Record<string, unknown>;

/** Runs one statement, and gives its records as plain objects keyed by the names in RETURN. */
export type Query = <Row>(cypher: string, parameters?: Parameters) => Promise<Row[]>;

/** Inside a transaction, reads see its own writes. */
export interface Statements {
  read: Query;
  write: Query;
}

/** The database. Each `read` or `write` is a transaction of its own. */
export interface Graph extends Statements {
  read: <Row>(cypher: string, parameters?: Parameters, timeoutMs?: number) => Promise<Row[]>;
  /** All or nothing. `work` is run again after a deadlock or an outage, so it must have no other effects. */
  transaction<Result>(work: (transaction: Statements) => Promise<Result>): Promise<Result>;
  /** Throws if the disk is nearly full. Whatever makes the store grow asks first. */
  checkRoom(): void;
  close(): Promise<void>;
}

export interface Neo4jAddress {
  uri: string;
  username: string;
  password: string;
  /** The server's folder, if it is the built-in one. */
  directory?: string;
}
