// The `groundswell` command. Each group of commands has two files in commands/: NAME.ts defines its arguments and
// options, and NAME.actions.ts does the work. Every run loads all the definitions, so they import only options.ts
// and schema/. A group's actions are loaded when one of them runs, so that no command waits for a database driver
// or a server that it does not use.

import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addAdminCommands } from "./commands/admin.ts";
import { addAlignmentCommands } from "./commands/alignment.ts";
import { addExportCommands } from "./commands/exports.ts";
import { addFileCommands } from "./commands/files.ts";
import { addImportCommands } from "./commands/imports.ts";
import { addJobCommands } from "./commands/jobs.ts";
import { addModelCommands } from "./commands/models.ts";
import { addRightsCommands } from "./commands/rights.ts";
import { addSourceCommands } from "./commands/sources.ts";
import { addStartCommand } from "./commands/start.ts";
import { addTrainingCommands } from "./commands/training.ts";
import { addErasureCommands, addEventCommands } from "./commands/workspace.ts";

/** The groups of commands, in the order in which `--help` lists them. */
const GROUPS: ((program: Command) => void)[] = [
  addStartCommand,
  addImportCommands,
  addFileCommands,
  addEventCommands,
  addAdminCommands,
  addRightsCommands,
  addErasureCommands,
  addSourceCommands,
  addJobCommands,
  addExportCommands,
  addTrainingCommands,
  addModelCommands,
  addAlignmentCommands,
];

export function createProgram(): Command {
  const manifest = new URL("../../package.json", import.meta.url);
  const { version, description } = JSON.parse(readFileSync(manifest, "utf8"));
  const program = new Command("groundswell").description(description).version(version);
  for (const addCommands of GROUPS) addCommands(program);
  return program;
}
