// Reads the GraphQL type definitions, for the server and for the code generator.

import { readdirSync, readFileSync } from "node:fs";
import type { DocumentNode } from "graphql";
import { concatAST, Kind, parse } from "graphql";
import { CHANNELS } from "#pipeline/deliver/channels/registry.ts";
import { listOptions, SOURCE_KINDS } from "#pipeline/sources/kinds.ts";
import type { SourceKindDescription, SourceOption } from "#schema/source.ts";

export function readTypeDefs(): DocumentNode {
  return concatAST([
    readDocuments(new URL("../../schema/graphql/", import.meta.url)),
    defineSourceKinds(),
    defineChannels(),
  ]);
}

/** A folder's .graphql files as one document. */
export function readDocuments(directory: URL): DocumentNode {
  const names = readdirSync(directory).filter((name) => name.endsWith(".graphql"));
  return concatAST(names.sort().map((name) => parse(readFileSync(new URL(name, directory), "utf8"))));
}

/** Enum values are upper case in GraphQL and lower case inside the product. */
export function mapEnumValues({ definitions }: DocumentNode): Record<string, Record<string, string>> {
  return Object.fromEntries(
    definitions
      .filter((definition) => definition.kind === Kind.ENUM_TYPE_DEFINITION)
      .map(({ name, values = [] }) => [
        name.value,
        Object.fromEntries(values.map(({ name: { value } }) => [value, value.toLowerCase()])),
      ]),
  );
}

const ARGUMENT_TYPES: Record<SourceOption["type"], string> = {
  text: "String",
  address: "String",
  list: "[String!]",
  number: "Int",
  switch: "Boolean",
  secret: "String",
};

/** The part of the schema that follows from the registry of live sources. */
function defineSourceKinds(): DocumentNode {
  return parse(`
    "The services that can be followed."
    enum SourceKind { ${defineValues(SOURCE_KINDS)} }

    extend type Mutation {
      """
      Starts following a live source, and creates the workspace if it is new. Sending the same request again
      adds nothing. An address that is private, loopback or link-local is refused unless the operator allows it.
      A folder needs an admin of the installation.
      """
      addSource(kind: SourceKind! ${defineOptions(SOURCE_KINDS)} workspace: String! = "default"): Source! @requires(role: ADMIN, creates: true)
    }`);
}

/** The part that follows from the registry of channels. */
function defineChannels(): DocumentNode {
  return parse(`
    "The ways in which alerts can be delivered."
    enum Channel { ${defineValues(CHANNELS)} }

    "How a destination is reached. Each channel takes some of these fields, and \`channels\` lists them."
    input DestinationSettings { ${defineOptions(CHANNELS)} }`);
}

function defineValues(kinds: readonly SourceKindDescription[]): string {
  return kinds.map(({ name, summary }) => `${JSON.stringify(summary)} ${name.toUpperCase()}`).join(" ");
}

function defineOptions(kinds: readonly SourceKindDescription[]): string {
  return listOptions(kinds)
    .map(({ name, type, help }) => `${JSON.stringify(help)} ${name}: ${ARGUMENT_TYPES[type]}`)
    .join(" ");
}
