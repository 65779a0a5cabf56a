import type { Connection, Page } from "./connect.ts";

interface ConnectionFields<Row> {
  totalCount(connection: Connection<Row>, args: { upTo?: number | null }): Promise<number>;
  nodes(connection: Connection<Row>): Promise<Page<Row>["nodes"]>;
  pageInfo(connection: Connection<Row>): Promise<Page<Row>["pageInfo"]>;
}

export function connectionFields<Row>(): ConnectionFields<Row> {
  return {
    totalCount: ({ count }, { upTo }) => count(upTo),
    nodes: async ({ page }) => (await page()).nodes,
    pageInfo: async ({ page }) => (await page()).pageInfo,
  };
}
