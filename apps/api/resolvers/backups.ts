// Resolves the backup that an admin makes for download.

import { BACKUP_PATH, readLatestBackup, startBackup } from "../backups.ts";
import type { Resolvers } from "../generated/types.ts";

export const backupResolvers: Resolvers = {
  Query: { backup: readLatestBackup },
  Mutation: { createBackup: (_root, _args, { graph }) => startBackup(graph) },
  Backup: { path: ({ status }) => (status === "ready" ? BACKUP_PATH : null) },
};
