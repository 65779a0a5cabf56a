// Passwords: which are accepted, how they are hashed, and how many guesses one gets.

import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Graph } from "#graph/connection/graph.ts";
import type { PersonHolder } from "#graph/credentials.ts";
import { readPassword, toNameKey } from "#graph/people.ts";
import { UserError } from "#schema/userError.ts";
import { RateLimited } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/**
 * Checks passwords. A name that nobody has gets the same answers after the same work, so names cannot be probed. One
 * address gets only a part of a name's guesses, so it cannot lock that person out elsewhere.
 */
export class PasswordChecker {
  private readonly fromAddress: RateLimiterMemory = limitGuesses(LIMITS.passwordGuesses);
  private readonly fromAll: RateLimiterMemory = limitGuesses(10 * LIMITS.passwordGuesses);

  constructor(private readonly graph: Graph) {}

  async check(name: string, password: string, address: string): Promise<PersonHolder> {
    const found = await readPassword(this.graph, name);
    // Guesses count against the hash, so a reset clears them. They count before the check, since many can come at once.
    const key = found?.passwordHash ?? `name ${toNameKey(name)}`;
    await this.fromAddress
      .consume(`${address} ${key}`)
      .then(() => this.fromAll.consume(key))
      .catch(({ msBeforeNext }: { msBeforeNext: number }) => {
        throw new RateLimited("Too many wrong passwords have been tried for that name", msBeforeNext);
      });
    const [, salt = "", hash = ""] = found?.passwordHash.split(":") ?? [];
    const tried = await stretch(password, salt);
    if (!found || !timingSafeEqual(tried, Buffer.from(hash, "base64"))) throw wrongPassword();
    await Promise.all([this.fromAddress.delete(`${address} ${key}`), this.fromAll.reward(key)]);
    return found.holder;
  }
}

function limitGuesses(points: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: 5 * 60 });
}

export function wrongPassword(): UserError {
  return new UserError("The name or the password is wrong.", { code: "UNAUTHENTICATED" });
}

const SHORTEST = 12;
const FEWEST_DIFFERENT = 5;

/** Gives what is stored of a new password. The prefix names the method, so that a later one can be told from it. */
export async function hashPassword(password: string): Promise<string> {
  if ([...password].length < SHORTEST)
    throw new UserError(`A password needs at least ${SHORTEST} characters.`);
  if (new Set(password).size < FEWEST_DIFFERENT)
    throw new UserError(`A password needs at least ${FEWEST_DIFFERENT} different characters.`);
  const salt = randomBytes(16).toString("base64");
  return `scrypt:${salt}:${(await stretch(password, salt)).toString("base64")}`;
}

/** Each hash fills 32 MB three times over. */
const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };

let lastHash: Promise<unknown> = Promise.resolve();

/** One hash is made at a time, so that a flood of guesses leaves Node's other threads to files and compression. */
function stretch(password: string, salt: string): Promise<Buffer> {
  const hash = (): Promise<Buffer> =>
    new Promise((resolve, reject) =>
      // Keyboards differ in how they compose an accented letter.
      scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) =>
        error ? reject(error) : resolve(key),
      ),
    );
  const next = lastHash.then(hash, hash);
  lastHash = next;
  return next;
}
