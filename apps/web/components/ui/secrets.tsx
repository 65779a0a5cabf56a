// Secrets and links that are shown once, to be copied.

import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { Dialog } from "./dialogs.tsx";

/** A secret that has just been made, and that the server cannot show again. */
export function Secret({ label, value }: { label: string; value: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="callout accent secret">
      <label>
        <span>{label}. Copy it now, since it is not shown again.</span>
        <input readOnly value={value} onFocus={({ target }) => target.select()} />
      </label>
      {/* A page that is served without TLS has no clipboard. */}
      {navigator.clipboard && (
        <button
          type="button"
          onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(value))}
        >
          <Copy /> {copied === value ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}

interface SecretDialogProps {
  title: string;
  label: string;
  value: string;
  onClose(): void;
  /** What to do with it. */
  children: ReactNode;
}

export function SecretDialog({ title, label, value, onClose, children }: SecretDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <Secret label={label} value={value} />
        {children}
        <footer>
          <button type="button" onClick={onClose}>
            Done
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

const LOCAL_ORIGIN = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

/** Warns that the links which are sent out will not open for anybody else. */
export function LocalLinksNote({ origin }: { origin: string }): ReactNode {
  if (!LOCAL_ORIGIN.test(origin)) return null;
  return (
    <p className="quiet small">
      Links lead to {origin}, which opens only on this machine. To change that, the operator sets{" "}
      <code>GROUNDSWELL_URL</code>.
    </p>
  );
}
