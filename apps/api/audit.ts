// Turns each mutation that succeeds into an entry of the audit log. Any text or id that a caller sends may quote a
// message or name an account, so an entry takes only the arguments that are a choice, a number or a switch.

import type { GraphQLField, GraphQLFieldResolver } from "graphql";
import { getNullableType, isEnumType } from "graphql";
import { LRUCache } from "lru-cache";
import { recordAction } from "#graph/auditLog.ts";
import type { Requirement } from "./access.ts";
import type { Context } from "./view.ts";

type Resolver = GraphQLFieldResolver<unknown, Context, Record<string, unknown>>;

/** The form of the ids that Groundswell makes for corrections, imports, jobs, watchlists and callers. */
const OWN_ID = /^owner$|^[\da-f]{12,16}$|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** A program may push many times a second, so its pushes to a workspace share one entry in this time. */
const PUSH_PAUSE_MS = 3_600_000;

export function recordMutation(
  resolve: Resolver,
  field: GraphQLField<unknown, Context>,
  { role, argument }: Requirement,
): Resolver {
  // All that a viewer can change is their own marks of what they have read.
  if (role === "viewer") return resolve;
  const settings = field.args.filter(({ type }) => {
    const bare = getNullableType(type);
    return isEnumType(bare) || ["Int", "Float", "Boolean"].includes(String(bare));
  });
  const pushers = new LRUCache<string, true>({ max: 10_000, ttl: PUSH_PAUSE_MS });
  return async (source, args, context, info) => {
    const result = await resolve(source, args, context, info);
    const workspace = (argument ? (args[argument] ?? null) : null) as string | null;
    const pusher = `${workspace}/${context.caller.id}`;
    // An empty list is the answer of a mutation that found nothing to change.
    if (pushers.has(pusher) || (Array.isArray(result) && result.length === 0)) return result;
    if (field.name === "pushMessages") pushers.set(pusher, true);
    const made = (typeof result === "string" ? { id: result } : result) as {
      id?: string;
      workspace?: unknown;
    } | null;
    await recordAction(context.graph, context.caller, {
      action: field.name,
      // A job is cancelled by its id alone.
      workspace: workspace ?? (typeof made?.workspace === "string" ? made.workspace : null),
      subjectId: OWN_ID.test(made?.id ?? "") ? made?.id : null,
      details: Object.fromEntries(
        settings.map(({ name }) => [name, args[name] as string | number | boolean]),
      ),
    });
    return result;
  };
}
