// A workspace's retention, whether it keeps chatter, and the erasure of an account. Each says what it would delete before it does.

import type { ReactNode } from "react";
import { useState } from "react";
import {
  EraseAuthorDocument,
  ErasedAccountDocument,
  ErasuresDocument,
  OldMessagesDocument,
  SetRetentionDocument,
  SetStoresOnlyEventsDocument,
  type WorkspaceSettingsQuery,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useRefreshOn } from "../../hooks/live.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { HOUR_MS } from "../../lib/period.ts";
import { request } from "../../lib/request.ts";
import { ActionButton, Field, readNumber } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/layout.tsx";
import { Text, Time } from "../ui/text.tsx";

export function Deleting({
  retentionDays,
  storesOnlyEvents,
}: WorkspaceSettingsQuery["workspace"]): ReactNode {
  const { data, retry } = useQuery(ErasuresDocument, { workspace: useWorkspaceName() });
  useRefreshOn("jobs", retry);
  return (
    <Panel title="Deleting messages" flush>
      <ul className="rows">
        <Retention current={retentionDays} />
        <OnlyEvents isOn={storesOnlyEvents} />
        <Erasure />
        {data?.jobs.nodes.map(({ id, title, status, summary, failure, finishedAt }) => (
          <li key={id} className="row small">
            <span className={`badge ${status === "FAILED" ? "problem" : ""}`}>
              {status === "SUCCEEDED" ? "Done" : formatEnum(status)}
            </span>
            <p role="status">
              {title}. <span className="quiet">{failure ?? summary}</span>
            </p>
            <span className="quiet push">{finishedAt && <Time at={finishedAt} short />}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Retention({ current }: { current: number | null | undefined }): ReactNode {
  const workspace = useWorkspaceName();
  const [isOpen, setOpen] = useState(false);
  const [doubt, setDoubt] = useState<{ days: number; count: number }>();
  async function save(form: FormData): Promise<void> {
    const days = readNumber(form, "days");
    if (days !== null) {
      // The server deletes whole hours.
      const until = new Date((Math.floor(Date.now() / HOUR_MS) - 24 * days) * HOUR_MS).toISOString();
      const count = (await request(OldMessagesDocument, { workspace, until })).messages.totalCount;
      if (count > 0) return setDoubt({ days, count });
    }
    await request(SetRetentionDocument, { workspace, days, deletesExisting: false });
  }
  return (
    <li className="setting">
      <div>
        <h3>Retention</h3>
        <p className="quiet">
          {current
            ? `Messages are deleted once they are ${formatCount(current, "day")} old.`
            : "No message is deleted for its age."}
        </p>
      </div>
      <button type="button" aria-label="Change the retention" onClick={() => setOpen(true)}>
        Change…
      </button>
      {isOpen && (
        <FormDialog title="Retention" verb="Save" send={save} onClose={() => setOpen(false)}>
          <Field
            label="Days to keep a message"
            hint="Counted from when it was posted. Leave it empty to delete none for their age."
          >
            <input type="number" name="days" min={1} max={36_500} defaultValue={current ?? ""} />
          </Field>
        </FormDialog>
      )}
      {doubt && !isOpen && (
        <Confirm
          title={`Delete ${formatCount(doubt.count, "message")}?`}
          verb="Set it and delete"
          onConfirm={() =>
            request(SetRetentionDocument, { workspace, days: doubt.days, deletesExisting: true })
          }
          onClose={() => setDoubt(undefined)}
        >
          That many in {workspace} are over {formatCount(doubt.days, "day")} old already. They are deleted for
          good, with the events’ history of that time.
        </Confirm>
      )}
    </li>
  );
}

function OnlyEvents({ isOn }: { isOn: boolean }): ReactNode {
  const workspace = useWorkspaceName();
  const [isAsking, setAsking] = useState(false);
  const change = (): Promise<unknown> =>
    request(SetStoresOnlyEventsDocument, { workspace, storesOnlyEvents: !isOn });
  return (
    <li className="setting">
      <div>
        <h3>Messages in no event</h3>
        <p className="quiet">
          {isOn
            ? "Only events are stored. Other messages are deleted once they can no longer join an event, usually after three days."
            : "They are stored like any others. If you follow a whole network, they take most of the disk."}
        </p>
      </div>
      {isOn ? (
        <ActionButton act={change}>Store them again</ActionButton>
      ) : (
        <button type="button" onClick={() => setAsking(true)}>
          Store only events…
        </button>
      )}
      {isAsking && (
        <Confirm
          title="Store only the messages of events?"
          verb="Store only events"
          onConfirm={change}
          onClose={() => setAsking(false)}
        >
          From now on, a new message that joins no event is deleted for good once it is three days older than
          the latest, or within hours in a busy stream. So an archive that you import loses most such messages
          at once. Searches and later detections will not find them. Urgent messages stay, as do those that an
          alert or a correction names, and all that {workspace} holds already.
        </Confirm>
      )}
    </li>
  );
}

function Erasure(): ReactNode {
  const workspace = useWorkspaceName();
  const [isOpen, setOpen] = useState(false);
  const [found, setFound] = useState<{ author: string; count: number }>();
  async function find(form: FormData): Promise<void> {
    const author = String(form.get("author")).trim();
    const { networkNode } = await request(ErasedAccountDocument, { workspace, author });
    setFound({ author, count: networkNode?.messageCount ?? 0 });
  }
  return (
    <li className="setting">
      <div>
        <h3>Erasure</h3>
        <p className="quiet">Delete all that one account has posted, as when its holder asks for that.</p>
      </div>
      <button type="button" onClick={() => setOpen(true)}>
        Erase an account…
      </button>
      {isOpen && (
        <FormDialog
          title="Erase an account"
          verb="Find its messages"
          send={find}
          onClose={() => setOpen(false)}
        >
          <Field label="Account" hint="As its messages name their author, such as @someone.">
            <input name="author" dir="auto" required autoComplete="off" />
          </Field>
        </FormDialog>
      )}
      {found && !isOpen && (
        <Confirm
          title="Erase this account?"
          verb="Erase for good"
          onConfirm={() => request(EraseAuthorDocument, { workspace, author: found.author })}
          onClose={() => setFound(undefined)}
        >
          <Text>{found.author}</Text> has {formatCount(found.count, "message")} in {workspace}
          {found.count === 0 && ", so check the spelling"}. Its messages and their reposts are deleted, its
          name is taken out of mentions, and its later messages are not stored. The events are then detected
          again, and earlier runs are deleted. This cannot be undone.
        </Confirm>
      )}
    </li>
  );
}
