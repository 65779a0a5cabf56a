"use client";

// Where a link to an export leads if the browser was signed out, or came from another site. The file waits for a click,
// so that no other site can start an export.

import type { ReactNode } from "react";
import { useParameters } from "../../hooks/address.ts";

export default function DownloadPage(): ReactNode {
  const [parameters] = useParameters();
  const file = parameters.get("file") ?? "";
  const query = new URLSearchParams(parameters.get("with") ?? "");
  return (
    <section className="state">
      <title>Download · Groundswell</title>
      <h1>This link leads to an export</h1>
      <a className="button primary" href={`/exports/${encodeURIComponent(file)}?${query}`}>
        Get {file}
      </a>
    </section>
  );
}
