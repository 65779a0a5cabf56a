// Puts an entry of the audit log into words.

import type { AuditEntryFragment } from "../../generated/operations.ts";

const CORRECTIONS: Record<string, string> = {
  renameEvent: "renamed an event",
  mergeEvents: "merged two events",
  splitEvent: "split an event",
  moveMessage: "moved a message",
  dismissEvent: "dismissed an event",
  confirmEvent: "confirmed an event",
  retypeEvent: "changed an event's type",
  annotateEvent: "wrote a note",
  setVerdict: "gave a verdict",
  correctTriage: "corrected a message's triage",
  correctPlace: "corrected a place",
  muteAuthor: "muted an account",
  clearGroup: "cleared a group of accounts",
  undoCorrection: "undid a correction",
};

const IMPORTS: Record<string, string> = {
  startImport: "started an import",
  resumeImport: "resumed an import",
  undoImport: "undid an import",
};

const PAST_TENSES: Record<string, string> = {
  set: "set the",
  reset: "reset a",
  forget: "forgot a",
  cancel: "cancelled a",
};

/** Gives what follows the actor's name. An action with no wording of its own is put as its name reads: "created a watchlist". */
export function describeEntry({ action, subjectName, subjectId, details }: AuditEntryFragment): string {
  const given = Object.fromEntries(details.map(({ name, value }) => [name, value]));
  const whom = subjectName ?? `the former member ${subjectId}`;
  const installationRole = (given.role ?? "null") === "null" ? "" : `, as ${given.role} of the installation`;
  const whole: Record<string, string> = {
    grantRight: `gave ${whom} the ${given.role} role`,
    revokeRight: `took away the role of ${whom}`,
    setPrivacy:
      given.isPrivate === "true" ? "made the workspace private" : "opened the workspace to the installation",
    export: `exported ${given.file}${given.pseudonymise === "true" ? ", pseudonymised" : ""}`,
    setHandled: given.handled === "true" ? "marked a call as handled" : "opened a call again",
    pushMessages: "pushed messages (noted once an hour)",
    tryTakenName: "tried to make a workspace of this name, and was refused",
    createWorkspace: "made the workspace",
    emptyWorkspace: "emptied the workspace",
    deleteWorkspace: "deleted the workspace",
    invitePerson: `invited ${whom}${installationRole}`,
    updatePerson: `changed the details of ${whom}${installationRole}`,
    resetPerson: `made a new invitation for ${whom}`,
    removePerson: `removed ${whom}`,
    acceptInvitation: "accepted an invitation",
    changePassword: "changed their password",
    eraseAuthor: "erased an account",
    setStoresOnlyEvents:
      given.storesOnlyEvents === "true" ? "chose to store only events" : "chose to keep all messages",
  };
  const settings = details.flatMap(({ name, value }) => {
    if (value === "false" || value === "null") return [];
    return value === "true" ? toWords(name) : `${toWords(name)}: ${value.replaceAll("_", " ")}`;
  });
  const notes = [subjectName ?? [], settings].flat().join(", ");
  return (
    whole[action] ??
    (CORRECTIONS[action] ?? IMPORTS[action] ?? inPastTense(action)) + (notes && ` (${notes})`)
  );
}

/** The page that shows what an entry is about. */
export function findSubjectPage({
  action,
  subjectId,
}: AuditEntryFragment): { path: string; parameters: Record<string, string> } | null {
  if (!subjectId) return null;
  if (action in CORRECTIONS) return { path: "/corrections/", parameters: { entry: subjectId } };
  if (action in IMPORTS) return { path: "/data/", parameters: { import: subjectId } };
  return action === "export" ? { path: "/event/", parameters: { id: subjectId } } : null;
}

function inPastTense(action: string): string {
  const [verb, ...rest] = toWords(action).split(" ");
  const object = rest.join(" ");
  if (verb === "roll") return `rolled ${object.replace(" ", " the ")}`;
  const article = object.endsWith("s") ? "" : /^[aeiou]/.test(object) ? " an" : " a";
  return `${PAST_TENSES[verb] ?? verb.replace(/e?$/, "ed") + article} ${object}`;
}

function toWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
