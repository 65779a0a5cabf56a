export function sumOf<Item>(items: readonly Item[], termOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + termOf(item), 0);
}
