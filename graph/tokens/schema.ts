export const TOKENS_SCHEMA: string[] = [
  "CREATE CONSTRAINT credential_hash IF NOT EXISTS FOR (c:Credential) REQUIRE c.hash IS UNIQUE",
];
