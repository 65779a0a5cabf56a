import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  getDirectiveValues,
} from "graphql";
import type { Role } from "#schema/role.ts";
import type { Context } from "../createContext.ts";
import { checkRole } from "./checkRole.ts";

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** A mutation needs an analyst, and all else a viewer, unless `@requires` says otherwise. Descriptions then say so. */
export function guardFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!("getInterfaces" in type)) continue;
    for (const field of Object.values(type.getFields())) {
      const role = statedRole(schema, field) ?? (type === schema.getMutationType() ? "analyst" : undefined);
      if (role === undefined) continue;
      field.description += `\n\nNeeds the ${role} role.`;
      field.resolve = guarded(field.resolve ?? defaultFieldResolver, role);
      field.subscribe &&= guarded(field.subscribe, role);
    }
  }
  return schema;
}

function statedRole(schema: GraphQLSchema, { astNode }: GraphQLField<unknown, Context>): Role | undefined {
  const directive = schema.getDirective("requires");
  return (directive && astNode && getDirectiveValues(directive, astNode)?.role) as Role | undefined;
}

function guarded(resolve: Resolver, role: Role): Resolver {
  return (source, args, context, info) => {
    checkRole(context.caller, role);
    return resolve(source, args, context, info);
  };
}
