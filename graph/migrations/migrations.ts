import { BLOBS_SCHEMA } from "#graph/blobs/schema.ts";
import { CHANGES_SCHEMA } from "#graph/changes/schema.ts";
import { IMPORTS_SCHEMA } from "#graph/imports/schema.ts";
import { JOBS_SCHEMA } from "#graph/jobs/schema.ts";
import { MESSAGE_SCHEMA } from "#graph/messages/schema.ts";
import { MODELS_SCHEMA } from "#graph/models/schema.ts";
import { PLACES_SCHEMA } from "#graph/places/schema.ts";
import { QUERIES_SCHEMA } from "#graph/queries/schema.ts";
import { RUNS_SCHEMA } from "#graph/runs/schema.ts";
import { SOURCES_SCHEMA } from "#graph/sources/schema.ts";
import { TOKENS_SCHEMA } from "#graph/tokens/schema.ts";
import { TOPICS_SCHEMA } from "#graph/topics/schema.ts";
import { WATCHLISTS_SCHEMA } from "#graph/watchlists/schema.ts";
import { WITHDRAWALS_SCHEMA } from "#graph/withdrawals/schema.ts";
import { WORKSPACE_SCHEMA } from "#graph/workspaces/schema.ts";

/**
 * Entry `n` takes the stored format from version `n` to `n + 1`. Each statement is a transaction of its
 * own, and must be safe to repeat: an interrupted migration starts over.
 */
export const MIGRATIONS: string[][] = [
  [
    "CREATE CONSTRAINT format_name IF NOT EXISTS FOR (f:Format) REQUIRE f.name IS UNIQUE",
    ...WORKSPACE_SCHEMA,
    ...MESSAGE_SCHEMA,
    ...IMPORTS_SCHEMA,
    ...PLACES_SCHEMA,
    ...QUERIES_SCHEMA,
    ...TOKENS_SCHEMA,
    ...RUNS_SCHEMA,
    ...WITHDRAWALS_SCHEMA,
    ...TOPICS_SCHEMA,
    ...SOURCES_SCHEMA,
    ...JOBS_SCHEMA,
    ...BLOBS_SCHEMA,
    ...MODELS_SCHEMA,
    ...WATCHLISTS_SCHEMA,
    ...CHANGES_SCHEMA,
  ],
];
