export const WORKSPACE_SCHEMA: string[] = [
  "CREATE CONSTRAINT workspace_name IF NOT EXISTS FOR (w:Workspace) REQUIRE w.name IS UNIQUE",
];
