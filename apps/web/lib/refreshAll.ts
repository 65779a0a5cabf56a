import { mutate } from "swr";

/** Reads everything on the page again, and resolves once it shows. It leaves alone a query whose key is no array. */
export async function refreshAll(): Promise<void> {
  await mutate(Array.isArray);
}
