// The Export button and its dialog. The server says which exports there are, and the browser downloads them.

import { groups } from "d3-array";
import { Download, ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ExportsDocument } from "../generated/operations.ts";
import { useScope } from "../hooks/address.ts";
import { useClock, usePseudonyms } from "../hooks/preferences.ts";
import { useQuery } from "../hooks/queries.ts";
import { download } from "../lib/request.ts";
import { Dialog } from "./ui/dialogs.tsx";
import { Loaded, Problem } from "./ui/states.tsx";
import "../styles/export.css";
import type { EventFilter } from "../generated/operations.ts";
import type { Scope } from "../hooks/address.ts";
import { withParameters } from "../lib/addresses.ts";

/** Exports one event, or what a search and a filter select, as the page's moment and run show it. */
export function ExportButton(selection: ExportSelection): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Download /> Export
      </button>
      {isOpen && <ExportDialog selection={selection} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({ selection, onClose }: { selection: ExportSelection; onClose(): void }): ReactNode {
  const scope = useScope();
  const clock = useClock();
  const query = useQuery(ExportsDocument, {});
  const [pseudonymise, setPseudonymise] = usePseudonyms();
  const [problem, setProblem] = useState<string | null>(null);
  const toAddress = (file: string): string =>
    buildExportAddress(file, selection, { ...scope, timeZone: clock.zone, pseudonymise });
  const save = (file: string): void => {
    setProblem(null);
    download(toAddress(file)).catch(({ message }: Error) => setProblem(message));
  };
  return (
    <Dialog title={selection.eventId ? "Export this event" : "Export this view"} onClose={onClose}>
      <div className="stack">
        {scope.asOf && <p className="callout accent">As it was known at {clock.time(scope.asOf)}.</p>}
        <div className="callout">
          <label className="check">
            <input
              type="checkbox"
              checked={pseudonymise}
              onChange={({ target }) => setPseudonymise(target.checked)}
            />
            <strong>Pseudonymise accounts</strong>
          </label>
          <p className="quiet small">
            Handles and ids become codes, links and contact details go, and senders' places become countries.
            The wording stays, and can still be searched for.
          </p>
        </div>
        <Loaded query={query} what="the exports">
          {({ exports }) => (
            <ul className="export-offers">
              {groups(exports, ({ label }) => label).map(([label, files]) => (
                <li key={label}>
                  <div>
                    <strong>{label}</strong>
                    <p className="quiet small">
                      {selection.eventId ? files[0].eventDescription : files[0].viewDescription}
                    </p>
                  </div>
                  <div className="row">
                    {files
                      .filter(({ mediaType }) => mediaType === "text/html")
                      .map(({ file }) => (
                        <a
                          key={file}
                          className="button primary"
                          href={toAddress(file)}
                          target="_blank"
                          rel="noreferrer"
                        >
                          Open to print <ExternalLink />
                        </a>
                      ))}
                    {files.map(({ file, format }) => (
                      <button
                        key={file}
                        type="button"
                        aria-label={`${label} as ${format}`}
                        onClick={() => save(file)}
                      >
                        {format}
                      </button>
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
        <Problem>{problem}</Problem>
      </div>
    </Dialog>
  );
}

interface ExportSelection {
  eventId?: string;
  filter?: EventFilter;
  query?: string;
  byMeaning?: boolean;
}

interface ExportOptions extends Scope {
  timeZone: string;
  pseudonymise: boolean;
}

function buildExportAddress(
  file: string,
  { eventId, filter = {}, query, byMeaning }: ExportSelection,
  { pseudonymise, ...options }: ExportOptions,
): string {
  return withParameters(`/exports/${file}`, new URLSearchParams(), {
    ...options,
    ...filter,
    dismissed: filter.dismissed ? "true" : null,
    minUrgency: filter.minUrgency?.toString(),
    eyewitness: filter.eyewitness?.toString(),
    coordinated: filter.coordinated?.toString(),
    event: eventId,
    query,
    byMeaning: byMeaning?.toString(),
    pseudonymise: String(pseudonymise),
  });
}
