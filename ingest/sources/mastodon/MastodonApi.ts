import { setTimeout } from "node:timers/promises";
import type { Instant } from "#schema/message.ts";
import type { SourceSettings } from "#schema/source.ts";
import type { Access } from "../network/access.ts";
import { download } from "../network/download.ts";
import { retryTimeOf } from "../network/explainStatus.ts";
import { SourceError } from "../sourceError.ts";
import { tryParseJson } from "../tryParseJson.ts";

/** One server's REST API, which waits rather than go over its rate limit. */
export class MastodonApi {
  readonly server: URL;
  readonly authorization: Record<string, string>;
  /** Set while the allowance is used up. */
  retryAt: Instant | undefined;
  private readonly access: Access;

  constructor({ url, token }: SourceSettings, access: Access) {
    this.server = new URL(url);
    this.authorization = token === null ? {} : { authorization: `Bearer ${token}` };
    this.access = access;
  }

  async get(path: string, query: Record<string, string> = {}): Promise<unknown> {
    const wait = (this.retryAt ?? 0) - Date.now();
    if (wait > 0) await setTimeout(wait, null, { signal: this.access.signal });
    const url = new URL(path, this.server);
    url.search = new URLSearchParams(query).toString();
    const { headers, body } = await download(
      url,
      { accept: "application/json", ...this.authorization },
      this.access,
    );
    this.retryAt = retryTimeOf(headers);
    return tryParseJson(body.toString());
  }

  /** Null where `get` would fail with a 404. */
  async find(path: string): Promise<unknown> {
    try {
      return await this.get(path);
    } catch (error) {
      if (error instanceof SourceError && error.circumstances.status === 404) return null;
      throw error;
    }
  }
}
