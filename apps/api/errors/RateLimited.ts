import { UserError } from "#schema/userError.ts";

export class RateLimited extends UserError {
  readonly retrySeconds: number;

  constructor(reason: string, waitMs: number) {
    const seconds = Math.ceil(waitMs / 1000);
    super(`${reason}; try again in ${seconds} s.`, { code: "RATE_LIMITED" });
    this.retrySeconds = seconds;
  }
}
