import type { ReactNode } from "react";
import { PageLink } from "../ui/PageLink.tsx";
import { AlertIndicator } from "../watchlists/AlertIndicator.tsx";
import { CallerMenu } from "./CallerMenu.tsx";
import { Navigation } from "./Navigation.tsx";
import { SearchForm } from "./SearchForm.tsx";
import { Shortcuts } from "./Shortcuts.tsx";
import { ThemeMenu } from "./ThemeMenu.tsx";
import { TimeZoneMenu } from "./TimeZoneMenu.tsx";
import { WorkspaceMenu } from "./WorkspaceMenu.tsx";

export function TopBar({ isSignedOut }: { isSignedOut: boolean }): ReactNode {
  return (
    <header className="top-bar">
      <div className="frame">
        <PageLink className="brand" path="/">
          Groundswell
        </PageLink>
        {!isSignedOut && (
          <>
            <WorkspaceMenu />
            <Navigation />
            <SearchForm />
            <AlertIndicator />
            <TimeZoneMenu />
            <ThemeMenu />
            <Shortcuts />
            <CallerMenu />
          </>
        )}
      </div>
    </header>
  );
}
