import {
  type MadeFragment,
  type TypedDocumentString,
  UndoCorrectionDocument,
} from "../generated/operations.ts";
import { refreshAll } from "../lib/refreshAll.ts";
import { request } from "../lib/request.ts";
import { showProblem, showToast } from "../lib/toasts.ts";
import { useRole } from "./useRole.ts";
import { useScope } from "./useScope.ts";

/** Fired on the window once the page shows a correction of the reader's own. */
export const CORRECTED = "corrected";

interface Correcting {
  /** Only the active run's present can be corrected, and not by a viewer. */
  canCorrect: boolean;
  /** Makes a correction, and then says `done` beside an Undo. It rejects with the reason if it is refused. */
  correct<Variables extends { workspace: string }>(
    document: TypedDocumentString<{ made: MadeFragment }, Variables>,
    variables: Omit<NoInfer<Variables>, "workspace">,
    done: string,
  ): Promise<void>;
  undo(correctionId: string): Promise<void>;
}

export function useCorrect(): Correcting {
  const { workspace, run, asOf } = useScope();
  const { canChange } = useRole();
  const undo = async (id: string): Promise<void> => {
    await request(UndoCorrectionDocument, { workspace, id });
    await show();
    showToast({ text: "Correction undone." });
  };
  return {
    canCorrect: canChange && !run && !asOf,
    async correct(document, variables, done) {
      const { made } = await request(document, { ...variables, workspace } as never);
      await show();
      showToast({ text: done, action: { label: "Undo", run: () => undo(made.id).catch(showProblem) } });
    },
    undo,
  };
}

async function show(): Promise<void> {
  await refreshAll();
  dispatchEvent(new Event(CORRECTED));
}
