import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useParameters } from "../../hooks/useParameters.ts";
import { useRole } from "../../hooks/useRole.ts";
import { useScope } from "../../hooks/useScope.ts";
import { useWorkspace } from "../../hooks/useWorkspace.ts";
import { Time } from "../text/Time.tsx";
import { PageLink } from "../ui/PageLink.tsx";

/** Says so whenever the page shows anything but the real events as they are now. */
export function Banners(): ReactNode {
  const { canChange } = useRole();
  const { data } = useWorkspace();
  const { asOf, run } = useScope();
  const [, change] = useParameters();
  // There the time cursor says it, and a banner would move the page under it.
  const hasCursor = usePathname() === "/evolution/";
  return (
    <>
      {data?.workspace.isSample && (
        <aside className="banner" aria-label="Sample data">
          <p className="frame">
            <strong>Fictional sample.</strong> None of these events happened.{" "}
            {canChange ? (
              <PageLink path="/data/" parameters={{ asOf: null, run: null }}>
                Add your own messages
              </PageLink>
            ) : (
              "An analyst can add messages"
            )}{" "}
            to replace it.
          </p>
        </aside>
      )}
      {asOf && !hasCursor && (
        <aside className="banner past" aria-label="Past moment">
          <p className="frame">
            This is what was known on <Time at={asOf} />.{" "}
            <button type="button" className="link" onClick={() => change({ asOf: null })}>
              Back to now
            </button>
          </p>
        </aside>
      )}
      {run && (
        <aside className="banner past" aria-label="Earlier run">
          <p className="frame">
            These events are from a run that is not active, so they are not updated and cannot be corrected.{" "}
            <button type="button" className="link" onClick={() => change({ run: null })}>
              Back to the active run
            </button>
          </p>
        </aside>
      )}
    </>
  );
}
