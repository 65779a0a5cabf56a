/** A failure that the user can put right. Its message is one clear sentence, shown with no stack trace. */
export class UserError extends Error {
  override readonly name: string = "UserError";
}
