// Finds the ties between accounts that act together, a message at a time, so that no tie rests on a later message.
//
// coordination-network-toolkit (Graham and Hames) and CooRTweet (Righetti and Balluff) count, for every pair of
// accounts, the things that both posted within a time window. That is quadratic in a post's popularity, and misses a
// large ring that sends a different handful of its accounts each time. Here a message is compared only with its nearest
// neighbours among those of the same subject (see `subjects.ts`), and three rules make ties:
//
// 1. A pair: two accounts have enough evidence (see `evidence.ts`) with each other.
// 2. A pool: an account has enough with changing partners, who all do the same habitually.
// 3. A paste: many accounts post one text as their own within a short time. Once is enough.

import { hash } from "node:crypto";
import { ascending, group } from "d3-array";
import type { FoundTie, Post, Tie } from "#schema/coordination.ts";
import { findCreditedAccount } from "#schema/credits.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { DAY_MS, MINUTE_MS } from "#schema/time.ts";
import type { Account, Match, Posting, Share } from "./evidence.ts";
import { ENOUGH, expectByChance, findExcuse, keepBest, match, measureLead, sumEvidence } from "./evidence.ts";
import { Subjects } from "./subjects.ts";

/** The evidence must lie within so many of an account's messages, so that a prolific one does not gather it by chance. */
const RECENT_MESSAGES = 100;
/** A share is compared with so many others of its subject on each side. */
const NEIGHBOURS = 4;
/** A subject or an account that has been silent for so many of the stream's posts is forgotten. */
const MEMORY = 100_000;
/** An account that is in a group gets further ties within it this often, as evidence that it goes on. */
const RENEWAL_MS = DAY_MS;
const MOST_CITED = 10;
const SIDES = ["own", "other"] as const;
/** A headline with its link is what a share button posts, so that takes a far sharper burst, as an obvious text does. */
const PASTE = {
  plain: { accounts: 8, withinMs: 60 * MINUTE_MS },
  linked: { accounts: 20, withinMs: 15 * MINUTE_MS },
  stragglerMs: 180 * MINUTE_MS,
  fewestWords: 5,
  /** Fans type the same score within seconds. */
  fewestObviousWords: 9,
  /** So many shares are searched for copies, since rewordings may lie between them. */
  reach: 40,
  /** The first to post it is taken for its source if it has an audience, or if it was this far ahead. */
  sourceLeadMs: 10 * MINUTE_MS,
};

/** The ties among some posts, which may be in any order. */
export function findAllTies(posts: readonly Post[]): FoundTie[] {
  const finder = new TieFinder();
  return posts
    .toSorted((a, b) => a.createdAt - b.createdAt || ascending(a.id, b.id))
    .flatMap((post) => finder.add(post));
}

export class TieFinder {
  private readonly subjects = new Subjects<Share>();
  private readonly accounts = new Map<string, Account>();
  private readonly withdrawnIds = new Set<string>();
  /** The wording in which a text has been pasted. */
  private readonly pasted = new WeakMap<object, string>();
  private postCount = 0;
  private found: FoundTie[] = [];

  /** Takes the stream's next post, and gives the ties that it completes. */
  add(post: Post): FoundTie[] {
    this.found = [];
    const shares = this.remember(post).filter(({ index }) => index > 0);
    for (const share of shares) this.findPaste(share);
    if (shares.length === 0) return this.found;
    const { account } = shares[0];
    const neighbours = new Set<Account>();
    for (const { subject, index } of shares)
      for (let other = Math.max(0, index - NEIGHBOURS); other < index; other++)
        neighbours.add(subject.shares[other].account);
    const isDue = post.createdAt - account.tiedAt >= RENEWAL_MS;
    const outsiders = [...neighbours].filter((other) => !areConnected(account, other));
    if (!isDue && outsiders.length === 0) return this.found;
    for (const other of outsiders) this.findPair(account, other, post.createdAt);
    this.findPool(account, post.createdAt);
    // The account just before has only now got its nearest match.
    for (const { subject, index } of shares) {
      const previous = subject.shares[index - 1].account;
      if (previous.parent === null) this.findPool(previous, post.createdAt);
    }
    return this.found;
  }

  /** Takes a post whose ties are known already. */
  remember(post: Post): Share[] {
    const { id, author, createdAt, editedAt, copyKey, links } = post;
    if (++this.postCount % (MEMORY / 2) === 0) this.forgetSilent();
    const account = this.findAccount(toAccountKey(author));
    const posting: Posting = { id, createdAt, editedAt, copyKey, links, number: ++account.messageCount };
    account.lastPost = this.postCount;
    while (account.shares[0]?.posting.number <= posting.number - RECENT_MESSAGES) account.shares.shift();
    const credited = post.text.includes("@") ? findCreditedAccount(post.text) : null;
    if (credited !== null)
      Object.assign(this.findAccount(toAccountKey(credited)), { isCredited: true, lastPost: this.postCount });
    const shares: Share[] = [];
    for (const subject of this.subjects.find(post, credited !== null)) {
      subject.lastPost = this.postCount;
      if (subject.shares.length > 0 && account.shares.some((share) => share.subject === subject)) continue;
      const share = { account, posting, subject, index: subject.shares.length };
      // Most subjects are never shared again, and a first push would reserve room for sixteen more.
      if (share.index === 0) subject.shares = [share];
      else subject.shares.push(share);
      account.shares.push(share);
      shares.push(share);
    }
    return shares;
  }

  /** Goes on from these ties instead of its own, and cites no more the messages that have been deleted or edited. */
  resume(ties: readonly Tie[], withdrawnIds: readonly string[] = []): void {
    for (const id of withdrawnIds) this.withdrawnIds.add(id);
    for (const account of this.accounts.values())
      Object.assign(account, { parent: null, tiedAt: Number.NEGATIVE_INFINITY });
    for (const { accounts, at } of ties)
      connect(this.findAccount(accounts[0]), this.findAccount(accounts[1]), at);
  }

  private findPair(account: Account, other: Account, now: Instant): void {
    if (account.messageCount < 2 || other.messageCount < 2 || areConnected(account, other)) return;
    const matches: Match[] = [];
    for (const own of account.shares) {
      if (own.subject.shares.length < 2) continue;
      const theirs = other.shares.find(({ subject }) => subject === own.subject);
      const found = theirs && this.compare(own, theirs);
      if (found) keepBest(matches, found);
    }
    if (matches.length > 1 && SIDES.every((side) => sumEvidence(matches, side, this.hasAudience) >= ENOUGH))
      this.tie(matches, now);
  }

  /** An account that has a group needs enough evidence with one other group, so that a stray match joins no two. */
  private findPool(account: Account, now: Instant): void {
    if (account.messageCount < 2) return;
    const root = findRoot(account);
    const isDue = now - account.tiedAt >= RENEWAL_MS;
    const withAnybody: Match[] = [];
    const byParty = new Map<Account | null, Match[]>();
    for (const own of account.shares) {
      const { shares } = own.subject;
      const last = Math.min(shares.length - 1, own.index + NEIGHBOURS);
      for (let index = Math.max(0, own.index - NEIGHBOURS); index <= last; index++) {
        const partner = shares[index].account;
        const party = root && findRoot(partner);
        const isNew = isDue && own.posting.createdAt > account.tiedAt;
        if (partner === account || (root !== null && (party === null || (party === root && !isNew))))
          continue;
        const found = this.compare(own, shares[index]);
        if (found === null) continue;
        keepBest(withAnybody, found);
        if (!partner.isHabitual && partner.parent === null) continue;
        if (!byParty.has(party)) byParty.set(party, []);
        keepBest(byParty.get(party) as Match[], found);
      }
    }
    const isEnough = (matches: Match[]): boolean =>
      matches.length > 1 &&
      sumEvidence(matches, "own", this.hasAudience) - expectByChance(account, matches) >= ENOUGH;
    account.isHabitual = isEnough(withAnybody);
    for (const matches of byParty.values()) if (isEnough(matches)) this.tie(matches, now);
  }

  private findPaste(own: Share): void {
    const { subject, posting, account } = own;
    const fewestWords =
      subject.isObvious && posting.links.length === 0 ? PASTE.fewestObviousWords : PASTE.fewestWords;
    if (subject.wordCount < fewestWords || subject.shares.length < PASTE.plain.accounts) return;
    for (const other of this.listPasters(own).reverse())
      if (!areConnected(account, other.account))
        this.tie([{ own, other, kind: "text", weight: 1 }], posting.createdAt);
  }

  /** Once a text is known to be pasted, the slow copies around the burst, and those with a link, belong to it too. */
  private listPasters(own: Share): Share[] {
    const { subject, posting } = own;
    const { plain, linked, stragglerMs, reach } = PASTE;
    const earlier = subject.shares.slice(-reach, -1);
    const listCopies = (withinMs: number): Share[] =>
      earlier.filter((other) => this.isCopy(own, other, withinMs));
    const countAccounts = (copies: Share[]): number => new Set(copies.map(({ account }) => account)).size + 1;
    if (this.pasted.get(subject) === posting.copyKey) {
      const previous = earlier.findLast((other) => this.isCopy(own, other, stragglerMs));
      return previous ? [previous] : [];
    }
    const unexcused = listCopies(plain.withinMs).filter((other) => findExcuse(own, other) === null);
    if (countAccounts(unexcused) >= plain.accounts) {
      this.pasted.set(subject, posting.copyKey);
      return listCopies(stragglerMs);
    }
    const burst = listCopies(linked.withinMs);
    return countAccounts(burst) >= linked.accounts ? burst : [];
  }

  private isCopy({ posting, account }: Share, other: Share, withinMs: number): boolean {
    const { id, copyKey, createdAt } = other.posting;
    if (copyKey !== posting.copyKey || Math.abs(posting.createdAt - createdAt) > withinMs) return false;
    const isSource =
      other.index === 0 && (this.hasAudience(other) || measureLead(other) > PASTE.sourceLeadMs);
    return other.account.name !== account.name && !isSource && !this.withdrawnIds.has(id);
  }

  private readonly hasAudience = ({ account, posting }: Share): boolean =>
    account.isCredited || this.subjects.isReposted(posting.id);

  private compare(own: Share, other: Share): Match | null {
    const { withdrawnIds } = this;
    // An account that was forgotten and has come back is another object.
    if (own.account.name === other.account.name) return null;
    if (withdrawnIds.size > 0 && [own, other].some(({ posting }) => withdrawnIds.has(posting.id)))
      return null;
    return match(own, other);
  }

  /** Ties an account to its partners in its strongest matches, but to no more than one group. */
  private tie(matches: Match[], now: Instant): void {
    const cited = matches.sort((a, b) => b.weight - a.weight).slice(0, MOST_CITED);
    const roots = cited.map(({ other }) => findRoot(other.account));
    const chosen = roots.find((root) => root !== null);
    const kept = cited.filter((_, index) => roots[index] === null || roots[index] === chosen);
    const postings = matches.flatMap(({ own, other }) => [own.posting, other.posting]);
    // Posts may come out of order, and a tie is never earlier than any of its evidence.
    const at = Math.max(now, ...postings.map(({ createdAt }) => createdAt));
    const editedAt = Math.max(...postings.map((posting) => posting.editedAt ?? 0));
    const { account } = cited[0].own;
    for (const [partner, ones] of group(kept, ({ other }) => other.account)) {
      const sharings = ones.map(({ own, other, kind }) => ({
        kind,
        subject: toId(`${own.subject.kind} ${own.subject.key}`),
        messageIds: [own.posting.id, other.posting.id] as [string, string],
      }));
      const id = toId(`${at} ${sharings.map(({ messageIds }) => messageIds)}`);
      this.found.push({ id, accounts: [account.name, partner.name], at, sharings, editedAt });
      connect(account, partner, at);
    }
  }

  private findAccount(name: string): Account {
    let account = this.accounts.get(name);
    if (account === undefined) {
      const tiedAt = Number.NEGATIVE_INFINITY;
      account = {
        name,
        shares: [],
        messageCount: 0,
        lastPost: 0,
        isHabitual: false,
        isCredited: false,
        tiedAt,
        parent: null,
      };
      this.accounts.set(name, account);
    }
    return account;
  }

  private forgetSilent(): void {
    const before = this.postCount - MEMORY;
    if (before <= 0) return;
    this.subjects.forgetBefore(before);
    for (const account of this.accounts.values()) {
      const isSilent = account.lastPost < before;
      account.shares = isSilent ? [] : account.shares.filter(({ subject }) => subject.lastPost >= before);
      if (isSilent && account.parent === null) this.accounts.delete(account.name);
    }
  }
}

function connect(a: Account, b: Account, at: Instant): void {
  const root = findRoot(b) ?? findRoot(a) ?? b;
  for (const account of [a, b]) {
    (findRoot(account) ?? account).parent = root;
    account.tiedAt = Math.max(account.tiedAt, at);
  }
}

function areConnected(a: Account, b: Account): boolean {
  return a === b || (a.parent !== null && findRoot(a) === findRoot(b));
}

/** Halves the path as it goes, which keeps the trees flat. */
function findRoot(account: Account): Account | null {
  let root = account;
  while (root.parent !== null && root.parent !== root) {
    root.parent = root.parent.parent as Account;
    root = root.parent;
  }
  return root.parent;
}

function toId(text: string): string {
  return hash("sha1", text).slice(0, 16);
}
