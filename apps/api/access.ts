// Makes every route and GraphQL field ask `Access` before it does anything, and every mutation leave an entry in the
// audit log. A field gets both from its definition alone, so a resolver cannot forget either.

import type { RequestHandler } from "express";
import type { GraphQLField, GraphQLFieldResolver, GraphQLSchema } from "graphql";
import { defaultFieldResolver, getDirectiveValues } from "graphql";
import type { Role } from "#schema/workspace.ts";
import { recordMutation } from "./audit.ts";
import type { Gate } from "./gate.ts";
import type { Context, View } from "./view.ts";

/** Lets a request through if its caller is known and is within the rate, and leaves the caller in `locals`. */
export function authenticate(gate: Gate): RequestHandler {
  return async (request, response, next) => {
    response.set("cache-control", "no-store");
    const caller = await gate.identify(request);
    response.locals.caller = caller;
    await gate.countRequest(caller);
    next();
  };
}

type Field = GraphQLField<unknown, Context>;
type Resolver = GraphQLFieldResolver<unknown, Context, Record<string, unknown>>;

/** What a field asks of its caller. */
export interface Requirement {
  /** Null lets in whoever is signed in. */
  role: Role | null;
  /** The argument that names the workspace. A field below the root takes its parent's workspace. */
  argument: string | undefined;
  /** Whether it makes the workspace, if that is new. */
  creates: boolean;
}

export function guardFields(schema: GraphQLSchema): GraphQLSchema {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!("getInterfaces" in type)) continue;
    const [isRoot, isMutation] = [roots.includes(type), type === schema.getMutationType()];
    for (const field of Object.values(type.getFields())) {
      const requirement = readRequirement(schema, field, isRoot, isMutation);
      if (requirement === undefined) continue;
      field.extensions = { ...field.extensions, requirement };
      const { role, argument } = requirement;
      if (role !== null && (role !== "viewer" || isMutation))
        field.description += `\n\nNeeds the ${role} role${isRoot && !argument ? " in the installation" : ""}.`;
      const resolve = field.resolve ?? defaultFieldResolver;
      if (field.subscribe) field.subscribe = guard(keepChecking(field.subscribe), requirement);
      else if (isMutation)
        field.resolve = guard(recordMutation(resolve, field, requirement), requirement, true);
      else field.resolve = guard(resolve, requirement);
    }
  }
  return schema;
}

/**
 * Unless a directive says otherwise, a root field with a workspace needs a viewer there, or an analyst if it is a
 * mutation. One with no workspace needs an admin of the installation, so that a field which nobody thought about is closed.
 */
function readRequirement(
  schema: GraphQLSchema,
  field: Field,
  isRoot: boolean,
  isMutation: boolean,
): Requirement | undefined {
  const read = (
    name: string,
    { astNode }: Field | Field["args"][number],
  ): Record<string, unknown> | undefined => {
    const directive = schema.getDirective(name);
    return (directive && astNode && getDirectiveValues(directive, astNode)) ?? undefined;
  };
  const required = read("requires", field) as Pick<Requirement, "role" | "creates"> | undefined;
  if (!isRoot) return required && { ...required, argument: undefined };
  const argument = field.args.find((each) => each.name === "workspace" || read("workspace", each))?.name;
  if (read("open", field)) return { role: null, argument, creates: false };
  const usual = argument === undefined ? "admin" : isMutation ? "analyst" : "viewer";
  return { role: usual, creates: false, ...required, argument };
}

function guard(resolve: Resolver, { role, argument, creates }: Requirement, isMutation = false): Resolver {
  if (role === null) return resolve;
  return async (source, args, context, info) => {
    const { access } = context;
    const named = argument ? args[argument] : (source as { view?: View } | undefined)?.view?.workspace;
    const workspace = (named ?? null) as string | null;
    // A mutation that begins by opening its workspace shares this reading of it. Whatever it opens later is read anew.
    if (isMutation) access.keepReads(context.graph);
    try {
      await (creates && workspace !== null
        ? access.checkOrCreate(workspace, role)
        : access.check(workspace, role));
      return resolve(source, args, context, info);
    } finally {
      if (isMutation) access.dropReads();
    }
  };
}

const CHECK_MS = 1000;

/** A subscription can outlast its caller's right, so that is checked again every second. It ends with the refusal. */
function keepChecking(subscribe: Resolver): Resolver {
  return async (source, args, context, info): Promise<AsyncIterable<unknown>> => {
    const items = ((await subscribe(source, args, context, info)) as AsyncIterable<unknown>)[
      Symbol.asyncIterator
    ]();
    let refusal: unknown;
    const stop = async (): Promise<IteratorResult<unknown>> => {
      clearInterval(timer);
      return (await items.return?.()) ?? { done: true, value: undefined };
    };
    const timer = setInterval(() => {
      context.access.checkAgain().catch((error: unknown) => {
        refusal = error;
        return stop();
      });
    }, CHECK_MS);
    async function next(): Promise<IteratorResult<unknown>> {
      const result = await items.next().catch((error: unknown) => {
        refusal ??= error;
        return { done: true, value: undefined } as const;
      });
      if (result.done) clearInterval(timer);
      if (refusal) throw refusal;
      return result;
    }
    return { [Symbol.asyncIterator]: () => ({ next, return: stop }) };
  };
}
