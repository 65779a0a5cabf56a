import { getSystemErrorMap } from "node:util";

/**
 * The system's words for a fault, such as "permission denied", or undefined for any other error. The error's own
 * message would name a path or an address.
 */
export function describeSystemFault(error: unknown): string | undefined {
  const { errno } = Object(error) as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}
