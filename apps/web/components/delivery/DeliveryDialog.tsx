// A watchlist's destinations, each with its state and a way to test, change, resume or remove it.

import { Pencil, Play, Plus, SkipForward, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { AddDestinationMutation, DestinationFragment } from "../../generated/operations.ts";
import {
  DestinationsDocument,
  RemoveDestinationDocument,
  ResumeDestinationDocument,
  TestDestinationDocument,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useAction, useQuery } from "../../hooks/queries.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { formatZone } from "../../lib/zones.ts";
import { IconButton } from "../ui/controls.tsx";
import { Confirm, Dialog } from "../ui/dialogs.tsx";
import { LocalLinksNote, Secret } from "../ui/secrets.tsx";
import { Empty, Loaded, Problem } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import { DestinationForm } from "./DestinationForm.tsx";

type Secrets = AddDestinationMutation["addDestination"];

/** The dialog that stands in for the list for a while. */
type Step = { kind: "add" } | { kind: "edit" | "remove"; destination: DestinationFragment };

export function DeliveryDialog({
  watchlistId,
  onClose,
}: {
  watchlistId: string;
  onClose(): void;
}): ReactNode {
  const workspace = useWorkspaceName();
  const query = useQuery(DestinationsDocument, { workspace });
  const [step, setStep] = useState<Step | null>(null);
  const [secrets, setSecrets] = useState<Secrets>();
  const { name = "", destinations = [] } = query.data?.watchlists.find(({ id }) => id === watchlistId) ?? {};
  if (step?.kind === "remove") {
    const { id, channelLabel, address, waitingCount } = step.destination;
    return (
      <Confirm
        title="Remove this destination?"
        verb="Remove"
        onConfirm={() =>
          request(RemoveDestinationDocument, { workspace, id }).then(() => setSecrets(undefined))
        }
        onClose={() => setStep(null)}
      >
        {channelLabel} ({address}) gets no more alerts, and its secrets are forgotten.
        {waitingCount > 0 && ` It has yet to take ${formatCount(waitingCount, "alert")}.`}
      </Confirm>
    );
  }
  if (step && query.data) {
    const edited = step.kind === "edit" ? step.destination : undefined;
    return (
      <DestinationForm
        {...{ watchlistId, edited }}
        setup={query.data}
        onAdd={setSecrets}
        onClose={() => setStep(null)}
      />
    );
  }
  return (
    <Dialog title="Delivery" onClose={onClose}>
      <Loaded query={query} what="the destinations">
        {({ channels, publicOrigin }) => (
          <div className="stack">
            <p className="quiet">
              Where the alerts of <Text className="cited">{name}</Text> go.
            </p>
            {destinations.length === 0 ? (
              <Empty title="They only show in Groundswell">
                Send them to a chat, an inbox, a feed reader or a program.
              </Empty>
            ) : (
              <ul className="destinations">
                {destinations.map((destination) => (
                  <DestinationRow
                    key={destination.id}
                    destination={destination}
                    isFeed={channels.some(({ channel, isFeed }) => isFeed && channel === destination.channel)}
                    onStep={(kind) => setStep({ kind, destination })}
                  />
                ))}
              </ul>
            )}
            {secrets?.feedUrl && <Secret label="The feed's address" value={secrets.feedUrl} />}
            {secrets?.signingSecret && <Secret label="The signing secret" value={secrets.signingSecret} />}
            {destinations.length > 0 && <LocalLinksNote origin={publicOrigin} />}
            <footer>
              <button type="button" onClick={onClose}>
                Done
              </button>
              <button type="button" className="primary" onClick={() => setStep({ kind: "add" })}>
                <Plus /> Add a destination
              </button>
            </footer>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

const TONES: Record<DestinationFragment["status"], string> = {
  WORKING: "",
  RETRYING: "warning",
  STOPPED: "problem",
};

interface DestinationRowProps {
  destination: DestinationFragment;
  isFeed: boolean;
  onStep(kind: "edit" | "remove"): void;
}

function DestinationRow({ destination, isFeed, onStep }: DestinationRowProps): ReactNode {
  const { id, channelLabel, address, status } = destination;
  const workspace = useWorkspaceName();
  const [isTested, setTested] = useState(false);
  const test = useAction(() => request(TestDestinationDocument, { workspace, id }), { isReadOnly: true });
  const sendTest = async (): Promise<void> => {
    setTested(false);
    setTested(await test.run());
  };
  return (
    <li>
      <div className="destination-head">
        <h3>{channelLabel}</h3>
        {status !== "WORKING" && <span className={`badge ${TONES[status]}`}>{formatEnum(status)}</span>}
        <div className="row push">
          {!isFeed && (
            <button type="button" disabled={test.isPending} aria-busy={test.isPending} onClick={sendTest}>
              {test.isPending ? "Sending…" : "Send a test"}
            </button>
          )}
          <IconButton className="plain icon" label={`Change ${channelLabel}`} onClick={() => onStep("edit")}>
            <Pencil />
          </IconButton>
          <IconButton
            className="plain icon"
            label={`Remove ${channelLabel}`}
            onClick={() => onStep("remove")}
          >
            <Trash2 />
          </IconButton>
        </div>
      </div>
      <p className="destination-address">{address}</p>
      {!isFeed && <Progress destination={destination} />}
      <Problem>{test.problem && `The test failed: ${test.problem}`}</Problem>
      {isTested && (
        <p role="status" className="callout good">
          The test was accepted. Check that it has arrived.
        </p>
      )}
    </li>
  );
}

/** When a destination is sent things, and what has gone wrong with that. */
function Progress({ destination }: { destination: DestinationFragment }): ReactNode {
  const { id, pace, digestTime, timeZone, status, problem, dueAt, lastSentAt } = destination;
  const { waitingCount, refusedCount, lastRefusal } = destination;
  const workspace = useWorkspaceName();
  const clock = useClock();
  const resume = useAction((skipWaiting: boolean) =>
    request(ResumeDestinationDocument, { workspace, id, skipWaiting }),
  );
  const schedule = {
    INSTANT: "Each alert at once",
    HOURLY: `A digest each hour at ${digestTime.slice(2)}`,
    DAILY: `A digest each day at ${digestTime}, ${formatZone(timeZone)}`,
  }[pace];
  const waiting = formatCount(waitingCount, "alert");
  const facts = [
    schedule,
    lastSentAt ? `last sent ${clock.shortTime(lastSentAt)}` : "nothing sent yet",
    waitingCount > 0 && `${waiting} waiting`,
  ];
  return (
    <>
      <p className="quiet small">{facts.filter(Boolean).join(" · ")}</p>
      {problem && (
        <p className={`callout ${TONES[status] || "warning"}`}>
          {problem}
          {status === "STOPPED" && " Nothing more is sent until you change it or resume it."}
          {status === "RETRYING" && dueAt && ` It tries again at ${clock.at(dueAt).toFormat("HH:mm:ss")}.`}
        </p>
      )}
      {refusedCount > 0 && (
        <p className="callout warning">
          It refused {formatCount(refusedCount, "message")}, which it will not be sent again. {lastRefusal}
        </p>
      )}
      {(status !== "WORKING" || refusedCount > 0) && (
        <div className="row">
          <button type="button" disabled={resume.isPending} onClick={() => resume.run(false)}>
            {status !== "WORKING" && <Play />}{" "}
            {{ STOPPED: "Resume", RETRYING: "Try now", WORKING: "Dismiss" }[status]}
          </button>
          {status !== "WORKING" && waitingCount > 0 && (
            <button type="button" disabled={resume.isPending} onClick={() => resume.run(true)}>
              <SkipForward /> Skip {waiting} and resume
            </button>
          )}
        </div>
      )}
      <Problem>{resume.problem}</Problem>
    </>
  );
}
