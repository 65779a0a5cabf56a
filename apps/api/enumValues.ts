import { type DocumentNode, Kind } from "graphql";

/** Enum values are upper case in GraphQL and lower case inside the product. */
export function enumValues({ definitions }: DocumentNode): Record<string, Record<string, string>> {
  return Object.fromEntries(
    definitions
      .filter((definition) => definition.kind === Kind.ENUM_TYPE_DEFINITION)
      .map(({ name, values = [] }) => [
        name.value,
        Object.fromEntries(values.map(({ name: { value } }) => [value, value.toLowerCase()])),
      ]),
  );
}
