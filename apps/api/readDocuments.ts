import { readdirSync, readFileSync } from "node:fs";
import { concatAST, type DocumentNode, parse } from "graphql";

/** A folder's .graphql files as one document. */
export function readDocuments(directory: URL): DocumentNode {
  const names = readdirSync(directory).filter((name) => name.endsWith(".graphql"));
  return concatAST(names.sort().map((name) => parse(readFileSync(new URL(name, directory), "utf8"))));
}
