/** Projects a node to a Place. */
export function placeRow(node: string): string {
  return `${node} {.id, .name, .fullName, .countryCode, .precision, .latitude, .longitude}`;
}
