"use client";

import type { ReactNode } from "react";
import { useWorkspace } from "../../hooks/useWorkspace.ts";
import { SignedOutError } from "../../lib/request.ts";
import { OverviewLink } from "./OverviewLink.tsx";
import { SearchForm } from "./SearchForm.tsx";
import { SignIn } from "./SignIn.tsx";

/** What every page has around it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { data, error } = useWorkspace();
  const isSignedOut = error instanceof SignedOutError;
  return (
    <>
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <header className="top-bar">
        <div className="frame">
          <OverviewLink className="brand">Groundswell</OverviewLink>
          {!isSignedOut && <SearchForm />}
        </div>
      </header>
      {data?.workspace.isSample && (
        <aside className="sample-banner" aria-label="Sample data">
          <p className="frame">
            <strong>Fictional sample.</strong> None of these events happened. To see your own messages, run{" "}
            <code>npm start -- FILE</code> or <code>groundswell start FILE</code>.
          </p>
        </aside>
      )}
      <main id="content" className="frame" tabIndex={-1}>
        {isSignedOut ? <SignIn /> : children}
      </main>
    </>
  );
}
