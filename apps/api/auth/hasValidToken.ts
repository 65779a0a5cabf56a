import type { Request } from "express";
import type { Graph } from "#graph/connection/graph.ts";
import { hashOf, isValidCredential } from "#graph/tokens/credentials.ts";

export async function hasValidToken(
  graph: Graph,
  adminToken: string | undefined,
  request: Request,
): Promise<boolean> {
  const token = /^Bearer +(\S+)$/i.exec(request.get("authorization") ?? "")?.[1];
  if (!token) return false;
  // Comparing hashes takes a time that tells nothing about the token.
  if (adminToken && hashOf(token) === hashOf(adminToken)) return true;
  return isValidCredential(graph, "token", token);
}
