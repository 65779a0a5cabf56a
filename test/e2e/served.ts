import { expect } from "vitest";
import { type Launched, TOKEN } from "./launch.ts";

export const CONTRACT_QUERY =
  "{ messages(first: 5) { totalCount nodes { id } } events(first: 5) { totalCount nodes { id title messageCount } } }";

/** Waits for the Ready line, and gives a client for what is then served. */
export async function served(start: Launched) {
  const [, link] = await start.printed(/^Ready: (\S+)\n/m);
  const { origin } = new URL(link);
  async function query(source: string, headers: object = { authorization: `Bearer ${TOKEN}` }) {
    const response = await fetch(`${origin}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", origin, ...headers },
      body: JSON.stringify({ query: source }),
    });
    const { data, errors } = await response.json();
    expect(errors).toBeUndefined();
    return data;
  }
  return { link, origin, query };
}

/** Opens a sign-in link as a browser would, and gives the cookie that it sets, if any. */
export async function cookieFrom(link: string) {
  const response = await fetch(link, { redirect: "manual" });
  return response.headers.getSetCookie()[0]?.split(";")[0];
}
