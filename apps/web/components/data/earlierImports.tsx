// Tells an analyst that an uploaded file is in the workspace already, and what importing it again would do.

import type { ReactNode } from "react";
import type { EarlierImportsQuery } from "../../generated/operations.ts";
import { EarlierImportsDocument } from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import type { Query } from "../../hooks/queries.ts";
import { useCachedRead } from "../../hooks/queries.ts";
import { request } from "../../lib/request.ts";
import { PageLink } from "../ui/layout.tsx";
import { Time } from "../ui/text.tsx";
import type { UploadChoice } from "./uploadChoice.ts";
import { formatFileNames } from "./wording.ts";

type EarlierImport = EarlierImportsQuery["earlierImports"][number];

/** Its key is not an array, so the files are not read again whenever a live source adds messages. */
export function useEarlierImports(choice: UploadChoice | null): Query<EarlierImport[]> {
  const workspace = useWorkspaceName();
  return useCachedRead(
    choice && { workspace, earlierThan: choice },
    async () =>
      (await request(EarlierImportsDocument, { workspace, ...(choice as UploadChoice) })).earlierImports,
    { shouldRetryOnError: false },
  );
}

export function EarlierNotice({ found, onKeep }: { found: EarlierImport; onKeep(): void }): ReactNode {
  const { import: record, sharedFiles, changedFiles, otherFiles } = found;
  const isChanged = changedFiles.length > 0;
  const files = isChanged ? changedFiles : sharedFiles;
  const opening = (
    <>
      <bdi>{formatFileNames(files)}</bdi> {files.length === 1 ? "was" : "were"} in{" "}
      <PageLink path="/data/" parameters={{ import: record.id }}>
        the import of <Time at={record.startedAt} />
      </PageLink>
    </>
  );
  if (!isChanged) {
    return (
      <p role="status" className="callout">
        {opening}, and read in the same way, so no message is added twice. To correct that import, change the
        settings below.
      </p>
    );
  }
  return (
    <div role="status" className="callout warning">
      <p>
        {opening}, and read in another way.{" "}
        {otherFiles.length === 0 ? (
          <strong>Replacing that import takes back its messages, and reads them again as shown here.</strong>
        ) : (
          <strong>
            That import also brought <bdi>{formatFileNames(otherFiles)}</bdi>. To replace it, upload all its
            files together, or undo it first.
          </strong>
        )}
      </p>
      <p>
        Or{" "}
        <button type="button" className="link" onClick={onKeep}>
          import and keep both
        </button>
        . Messages with no ids are then there twice, and those with ids stay as they were.
      </p>
    </div>
  );
}
