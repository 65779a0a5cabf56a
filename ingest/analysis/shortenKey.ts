import { hash } from "node:crypto";

/** Neo4j indexes keys of up to about 8 KB, which must also hold the workspace's name. */
const MAX_KEY_LENGTH = 200;

/** Replaces an overlong key by its digest, so that different keys stay different. */
export function shortenKey(key: string): string {
  return key.length > MAX_KEY_LENGTH ? hash("sha1", key) : key;
}
