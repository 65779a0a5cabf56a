import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { CorrectionRequest } from "#schema/correction.ts";
import { UserError } from "#schema/userError.ts";

const LONGEST_TITLE = 200;
const LONGEST_NOTE = 2000;

/** Checks what can be checked without the database, and gives the request in its plain form. */
export function tidyRequest(request: CorrectionRequest): CorrectionRequest {
  switch (request.kind) {
    case "rename":
      return { ...request, title: checkText("title", request.title.replace(/\s+/g, " "), LONGEST_TITLE) };
    case "annotate":
      return { ...request, note: checkText("note", request.note, LONGEST_NOTE) };
    case "mute":
      return { ...request, author: accountKeyOf(request.author.trim()) };
    case "split":
      if (request.messageIds.length === 0) throw new UserError("A split needs at least one message.");
      return { ...request, messageIds: [...new Set(request.messageIds)] };
    default:
      return request;
  }
}

function checkText(name: string, typed: string, longest: number): string {
  const text = typed.trim();
  if (text === "") throw new UserError(`A ${name} cannot be empty.`);
  if ([...text].length > longest) throw new UserError(`A ${name} can have at most ${longest} characters.`);
  return text;
}
