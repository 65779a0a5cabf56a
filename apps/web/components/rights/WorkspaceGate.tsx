// Stands in for a page whose workspace does not exist or is closed to the reader, who cannot tell which.

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect } from "react";
import { WorkspaceNamesDocument } from "../../generated/operations.ts";
import { useParameters } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useWorkspace } from "../../hooks/workspace.ts";
import { RefusedError } from "../../lib/request.ts";
import { PageLink } from "../ui/layout.tsx";
import { Loading } from "../ui/states.tsx";

const WITHOUT_WORKSPACE: string[] = ["/settings/", "/graphiql/"];

/** Someone who named no workspace, and may not see the default one, is taken to the first that they may. */
export function WorkspaceGate({ children }: { children: ReactNode }): ReactNode {
  const { error } = useWorkspace();
  const isClosed = error instanceof RefusedError;
  const [parameters, change] = useParameters();
  const isNamed = Boolean(parameters.get("workspace"));
  const own = useQuery(WorkspaceNamesDocument, isClosed ? { after: null } : null).data?.workspaces.nodes;
  const target = isNamed ? undefined : own?.[0]?.name;
  useEffect(() => {
    if (target) change({ workspace: target }, { replace: true });
  }, [target, change]);
  const needsWorkspace = !WITHOUT_WORKSPACE.includes(usePathname());
  if (!isClosed || !needsWorkspace) return children;
  if (!own || target) return <Loading what="your workspaces" />;
  return (
    <section className="state">
      <title>No workspace · Groundswell</title>
      <h1>{isNamed ? "There is no such workspace" : "You have no workspace yet"}</h1>
      <p role="alert">
        {isNamed
          ? `${error.message} If it is a private one, ask its admin to add you.`
          : "Ask an admin to add you to one."}
      </p>
      <div className="row">
        {own.slice(0, 5).map(({ name }) => (
          <PageLink
            key={name}
            className="button"
            path="/"
            parameters={{ workspace: name, run: null, asOf: null }}
          >
            Open <bdi>{name}</bdi>
          </PageLink>
        ))}
      </div>
    </section>
  );
}
