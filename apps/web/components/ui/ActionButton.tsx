import type { ComponentProps, ReactNode } from "react";
import { useAction } from "../../hooks/useAction.ts";
import { useRole } from "../../hooks/useRole.ts";
import { showProblem } from "../../lib/toasts.ts";

/** Makes one change, which needs no form. A toast tells why it failed. Nothing for a viewer. */
export function ActionButton({
  act,
  disabled,
  ...rest
}: ComponentProps<"button"> & { act(): Promise<unknown> }): ReactNode {
  const { canChange } = useRole();
  const { run, isPending } = useAction(() => act().catch(showProblem));
  if (!canChange) return null;
  return (
    <button type="button" disabled={disabled || isPending} aria-busy={isPending} onClick={run} {...rest} />
  );
}
