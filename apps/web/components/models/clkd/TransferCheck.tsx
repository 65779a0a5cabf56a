// The panel that scores a CLKD model in each language, against clustering by words or by time alone.

import { type ReactNode, useState } from "react";
import {
  type LanguageTransferFragment,
  type Outlook,
  StartTransferCheckDocument,
  TransferChecksDocument,
} from "../../../generated/operations.ts";
import { useWorkspaceName } from "../../../hooks/address.ts";
import { useQuery } from "../../../hooks/queries.ts";
import { useRole } from "../../../hooks/workspace.ts";
import {
  formatCount,
  formatEnum,
  formatLanguage,
  formatModelInSentence,
  formatScore,
} from "../../../lib/format.ts";
import { request } from "../../../lib/request.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import { Panel } from "../../ui/layout.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { LabelSourceChoice, readLabelSources } from "./training.tsx";

const TONES: Record<Outlook, string> = { GOOD: "good", UNCERTAIN: "warning", POOR: "problem" };
const FIGURES: string[] = ["Messages", "Events", "This model", "Words alone", "Time alone"];

/** The latest check of whether a model would make a good teacher in each language. */
export function TransferCheck({ version }: { version: number }): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const query = useQuery(TransferChecksDocument, { workspace });
  const [isAsking, setAsking] = useState(false);
  const check = query.data?.jobs.nodes.find(
    ({ modelVersion, transfer }) => transfer && modelVersion === version,
  );
  return (
    <Panel
      title="Language transfer"
      hint={`Would ${formatModelInSentence(version)} make a good teacher in each of your languages?`}
      actions={
        canChange && (
          <button type="button" onClick={() => setAsking(true)}>
            {check ? "Check again" : "Check"}
          </button>
        )
      }
      flush
    >
      <Loaded query={query} what="the check">
        {() =>
          check?.transfer ? (
            <>
              <TransferTable transfers={check.transfer} />
              <p className="panel-foot small">
                {check.summary} The figures are of separation. It is good where the model beats both words and
                time alone.
              </p>
            </>
          ) : (
            !canChange && <Empty title="Not checked yet">Ask an analyst to check it.</Empty>
          )
        }
      </Loaded>
      {isAsking && (
        <FormDialog
          title={`Check ${formatModelInSentence(version)}`}
          verb="Check"
          send={(form) =>
            request(StartTransferCheckDocument, { workspace, version, labels: readLabelSources(form) })
          }
          onClose={() => setAsking(false)}
        >
          <p>The model, as it is, sorts each language’s labelled messages into events. Nothing is changed.</p>
          <LabelSourceChoice />
        </FormDialog>
      )}
    </Panel>
  );
}

function TransferTable({ transfers }: { transfers: LanguageTransferFragment[] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="scrolls" tabIndex={0}>
      <table className="models-transfer">
        <thead>
          <tr>
            <th scope="col">Language</th>
            <th scope="col">Outlook</th>
            {FIGURES.map((name) => (
              <th key={name} scope="col" className="count">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {transfers.map(({ language, outlook, messages, events, teacher, untrained, timeAlone }) => (
            <tr key={language}>
              <th scope="row">{formatLanguage(language)}</th>
              <td>
                <span className={`badge ${TONES[outlook]}`}>{formatEnum(outlook)}</span>
              </td>
              <td className="count">{formatCount(messages)}</td>
              <td className="count">{formatCount(events)}</td>
              <td className="count">{formatScore(teacher.ami)}</td>
              <td className="count">{formatScore(untrained.ami)}</td>
              <td className="count">{formatScore(timeAlone.ami)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
