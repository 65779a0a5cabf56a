import { hash } from "node:crypto";
import type { Token } from "./tokenise.ts";

const KEY_LENGTH = 16;

/** Messages with no words, such as two different links, are copies only if their whole text is equal. */
export function copyKeyOf(tokens: Token[], text: string): string {
  const wording = tokens.map(({ word }) => word.folded).join("");
  return hash("sha1", wording || text, "base64url").slice(0, KEY_LENGTH);
}
