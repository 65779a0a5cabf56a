import type { DocumentNode } from "graphql";
import { readDocuments } from "./readDocuments.ts";

export function readTypeDefs(): DocumentNode {
  return readDocuments(new URL("../../schema/graphql/", import.meta.url));
}
