export const CHANGES_SCHEMA: string[] = [
  "CREATE CONSTRAINT change_feed_workspace IF NOT EXISTS FOR (f:ChangeFeed) REQUIRE f.workspace IS UNIQUE",
  "CREATE INDEX change_batch_order IF NOT EXISTS FOR (b:ChangeBatch) ON (b.workspace, b.through)",
];

/** Binds the workspace's `feed`, and locks it, so that numbers rise in the order of commits. */
export const LOCKED_FEED = `
  MERGE (feed:ChangeFeed {workspace: $workspace}) ON CREATE SET feed.id = randomUUID(), feed.length = 0
  SET feed.length = feed.length + 0 WITH feed`;
