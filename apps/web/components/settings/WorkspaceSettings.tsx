// The settings of the open workspace: its members, where its alerts go, and what is deleted from it.

import type { ReactNode } from "react";
import { useState } from "react";
import type { WorkspaceSettingsQuery } from "../../generated/operations.ts";
import {
  DeleteModelDocument,
  DeliveryStatusDocument,
  WorkspaceSettingsDocument,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatEnum, formatModel, formatModelInSentence } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { Delivery } from "../delivery/Delivery.tsx";
import { Members } from "../rights/Members.tsx";
import { Confirm } from "../ui/dialogs.tsx";
import { PageLink, Panel } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { Deleting } from "./Deleting.tsx";

export function WorkspaceSettings(): ReactNode {
  const query = useQuery(WorkspaceSettingsDocument, { workspace: useWorkspaceName() });
  return (
    <>
      <Members />
      <Destinations />
      <Loaded query={query} what="the settings">
        {({ workspace, models }) => (
          <>
            <Deleting {...workspace} />
            <Panel title="Models" flush>
              {models.nodes.length === 0 && (
                <p className="quiet settings-note">This workspace has no models of its own.</p>
              )}
              <ol className="rows">
                {models.nodes.map((model) => (
                  <ModelRow key={model.version} model={model} />
                ))}
              </ol>
            </Panel>
          </>
        )}
      </Loaded>
    </>
  );
}

function Destinations(): ReactNode {
  const query = useQuery(DeliveryStatusDocument, { workspace: useWorkspaceName() });
  return (
    <Panel title="Webhooks and other destinations" flush>
      <p className="quiet settings-note">
        Each <PageLink path="/watchlists/">watchlist</PageLink> can send its alerts to a webhook, a chat, an
        inbox or a feed. {query.data?.watchlists.length === 0 && "This workspace has no watchlist yet."}
      </p>
      <Loaded query={query} what="the watchlists">
        {({ watchlists }) => (
          <ol className="rows">
            {watchlists.map((watchlist) => (
              <li key={watchlist.id}>
                <h3>
                  <Text>{watchlist.name}</Text>
                </h3>
                <Delivery watchlist={watchlist} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Panel>
  );
}

function ModelRow({ model }: { model: WorkspaceSettingsQuery["models"]["nodes"][number] }): ReactNode {
  const { version, createdAt, origin, isActive } = model;
  const workspace = useWorkspaceName();
  const [isAsking, setAsking] = useState(false);
  const name = formatModelInSentence(version);
  return (
    <li className="setting">
      <div>
        <h3>{formatModel(version)}</h3>
        <p className="quiet small">
          {formatEnum(origin)} <Time at={createdAt} />
        </p>
      </div>
      {isActive ? (
        <span className="badge accent">Active</span>
      ) : (
        <button type="button" aria-label={`Delete ${name}`} onClick={() => setAsking(true)}>
          Delete…
        </button>
      )}
      {isAsking && (
        <Confirm
          title={`Delete ${name}?`}
          verb="Delete model"
          onConfirm={() => request(DeleteModelDocument, { workspace, version })}
          onClose={() => setAsking(false)}
        >
          Its weights and scores are removed for good. Models that learned from it stay.
        </Confirm>
      )}
    </li>
  );
}
