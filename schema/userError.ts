/** What the API calls each kind of failure that is not its own fault. */
export type ErrorCode =
  | "BAD_USER_INPUT"
  | "BAD_REQUEST"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "TOO_COSTLY"
  | "RATE_LIMITED"
  | "TIMED_OUT"
  | "UNAVAILABLE";

/** A failure that the user can put right. Its message is one clear sentence, shown with no stack trace. */
export class UserError extends Error {
  override readonly name: string = "UserError";
  readonly code: ErrorCode;

  constructor(
    message?: string,
    { code = "BAD_USER_INPUT", ...options }: ErrorOptions & { code?: ErrorCode } = {},
  ) {
    super(message, options);
    this.code = code;
  }
}

/** The refusal of an id that leads to nothing. `kind` is what it should have led to, such as "event". */
export function unknownId(kind: string, id: string): UserError {
  return new UserError(`There is no ${kind} with the id ${JSON.stringify(id)}.`);
}
