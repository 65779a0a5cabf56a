import type { Connection, Page } from "./connect.ts";

interface ConnectionFields<Row> {
  totalCount(connection: Connection<Row>): Promise<number>;
  nodes(connection: Connection<Row>): Promise<Page<Row>["nodes"]>;
  pageInfo(connection: Connection<Row>): Promise<Page<Row>["pageInfo"]>;
}

export function connectionFields<Row>(): ConnectionFields<Row> {
  return {
    totalCount: ({ count }) => count(),
    nodes: async ({ page }) => (await page()).nodes,
    pageInfo: async ({ page }) => (await page()).pageInfo,
  };
}
