// The bar at the top of every page, with its search and its menus.

import { Braces, ChevronsUpDown, CircleUser, Clock, LogOut, Moon, Search, Settings, Sun } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import useSWRImmutable from "swr/immutable";
import type { Role } from "../../generated/operations.ts";
import { WorkspaceNamesDocument } from "../../generated/operations.ts";
import { useHref, useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { useShortcut } from "../../hooks/browser.ts";
import { usePages } from "../../hooks/paging.ts";
import { useTheme, useTimeZone } from "../../hooks/preferences.ts";
import { useRole, useWorkspace } from "../../hooks/workspace.ts";
import { request, send } from "../../lib/request.ts";
import type { Theme } from "../../lib/theme.ts";
import { showToast } from "../../lib/toasts.ts";
import { findZones, formatZone, toCurrentName } from "../../lib/zones.ts";
import { SearchInput } from "../ui/controls.tsx";
import { PageLink } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Choice, Dropdown } from "../ui/menus.tsx";
import { AlertIndicator } from "./AlertIndicator.tsx";
import { Navigation, PAGES, Shortcuts } from "./navigation.tsx";
import { ReadInMenu } from "./ReadIn.tsx";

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
            <ReadInMenu />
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

function WorkspaceMenu(): ReactNode {
  const workspace = useWorkspaceName();
  return (
    <Dropdown
      name={`Workspace: ${workspace}`}
      label={
        <>
          <span className="clipped">{workspace}</span>
          <ChevronsUpDown className="quiet" />
        </>
      }
    >
      {(close) => <Workspaces current={workspace} close={close} />}
    </Dropdown>
  );
}

function Workspaces({ current, close }: { current: string; close(): void }): ReactNode {
  const pathname = usePathname();
  const pages = usePages(
    ["workspace names"],
    async (after) => (await request(WorkspaceNamesDocument, { after })).workspaces,
  );
  return (
    <Paged
      pages={pages}
      noun="workspace"
      empty={<p className="quiet">The first import makes a workspace.</p>}
    >
      {(workspaces) =>
        workspaces.map(({ name, isSample }) => (
          <PageLink
            key={name}
            className="choice"
            aria-current={name === current}
            // The page of one event or message does not exist in another workspace, so the link leads to its overview.
            path={PAGES.some(({ path }) => path === pathname) ? pathname : "/"}
            parameters={{ workspace: name, run: null, asOf: null }}
            onClick={close}
          >
            {name}
            {isSample && <span className="badge push">Sample</span>}
          </PageLink>
        ))
      }
    </Paged>
  );
}

function SearchForm(): ReactNode {
  const [parameters, change] = useParameters();
  const pathname = usePathname();
  // The pages that list events narrow their list, and keep their filters. From any other, a search opens the overview.
  const isInPlace = pathname === "/" || (pathname === "/evolution/" && !parameters.get("id"));
  const router = useRouter();
  const href = useHref();
  const query = (isInPlace && parameters.get("q")) || "";
  const [typed, setTyped] = useState(query);
  useEffect(() => setTyped(query), [query]);
  const input = useRef<HTMLInputElement>(null);
  useShortcut((key) => {
    if (key === "/") input.current?.select();
    return key === "/";
  });
  return (
    <search className="search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          input.current?.blur();
          if (isInPlace) change({ q: typed.trim() });
          else router.push(href("/", { q: typed.trim() }));
        }}
      >
        <Search />
        <input
          ref={input}
          type="search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          aria-label="Search events and messages"
          placeholder="Search in any language"
        />
      </form>
    </search>
  );
}

function TimeZoneMenu(): ReactNode {
  const [zone, choose] = useTimeZone();
  return (
    <Dropdown
      name={`Time zone: ${formatZone(zone)}`}
      className="plain"
      align="end"
      label={
        <>
          <Clock className="quiet" />
          <span className="clipped">{formatZone(zone).split("/").at(-1)}</span>
        </>
      }
    >
      {(close) => (
        <Zones
          current={zone}
          onChoose={(chosen) => {
            choose(chosen);
            close();
          }}
        />
      )}
    </Dropdown>
  );
}

function Zones({ current, onChoose }: { current: string; onChoose(zone: string): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const local = toCurrentName(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const places = useSWRImmutable("zone places", () => import("../../generated/zonePlaces.ts")).data
    ?.ZONE_PLACES;
  const found = findZones(
    typed,
    [current, "UTC", local, ...Intl.supportedValuesOf("timeZone")],
    places ?? {},
  );
  return (
    <>
      <SearchInput
        label="Find a time zone"
        placeholder="Find a city or country"
        value={typed}
        onType={setTyped}
      />
      {found.map(({ zone, place }) => (
        <Choice key={zone} isCurrent={zone === toCurrentName(current)} onChoose={() => onChoose(zone)}>
          {formatZone(zone)}
          {(place || zone === local) && <span className="quiet small push">{place ?? "This computer"}</span>}
        </Choice>
      ))}
      {places && found.length === 0 && (
        <p className="quiet">No zone has that name. Try a large city nearby.</p>
      )}
    </>
  );
}

const THEME_CHOICES: [Theme | null, string][] = [
  [null, "Same as the system"],
  ["light", "Light"],
  ["dark", "Dark"],
];

function ThemeMenu(): ReactNode {
  const { theme, chosen, choose } = useTheme();
  return (
    <Dropdown
      name="Theme"
      className="plain icon quiet"
      align="end"
      label={theme === "dark" ? <Moon /> : <Sun />}
    >
      {(close) =>
        THEME_CHOICES.map(([value, label]) => (
          <Choice
            key={label}
            isCurrent={value === chosen}
            onChoose={() => {
              choose(value);
              close();
            }}
          >
            {label}
          </Choice>
        ))
      }
    </Dropdown>
  );
}

const RIGHTS: Record<Role, string> = {
  VIEWER: "You are a viewer here: you can read and export.",
  ANALYST: "You are an analyst here: you can import, correct and train.",
  ADMIN: "You are an admin here: you can do everything.",
};

function CallerMenu(): ReactNode {
  const { me } = useRole();
  const role = useWorkspace().data?.workspace.role;
  return (
    <Dropdown name="Account" className="plain icon quiet" align="end" label={<CircleUser />}>
      {(close) => (
        <>
          {me && (
            <p className="account">
              <strong dir="auto">{me.name}</strong>
              <span className="quiet">{role && RIGHTS[role]}</span>
            </p>
          )}
          <PageLink
            className="choice"
            path="/settings/"
            parameters={{ asOf: null, run: null }}
            onClick={close}
          >
            <Settings className="quiet" /> Settings
          </PageLink>
          <Choice onChoose={() => location.assign("/graphiql/")}>
            <Braces className="quiet" /> Explore the API
          </Choice>
          <Choice onChoose={signOut}>
            <LogOut className="quiet" /> Sign out
          </Choice>
        </>
      )}
    </Dropdown>
  );
}

async function signOut(): Promise<void> {
  const response = await send("/sign-out", {}).catch(() => undefined);
  if (response?.ok) location.reload();
  else showToast({ text: "Signing out failed, so you may still be signed in.", isProblem: true });
}
