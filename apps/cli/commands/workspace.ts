// Defines `redetect`, `labels`, `erase` and `retention`.

import type { Command } from "commander";
import { parseWhole, withRunOptions, workspaceOption } from "../options.ts";

const loadActions = (): Promise<typeof import("./workspace.actions.ts")> => import("./workspace.actions.ts");

export function addEventCommands(program: Command): void {
  withRunOptions(program.command("redetect"))
    .description("detect a workspace's events anew; settings that are not given stay as they are")
    .addOption(workspaceOption())
    .action(async (options) => (await loadActions()).detectAgain(options));
  program
    .command("labels")
    .description("print the messages that corrections have labelled, in the native format")
    .addOption(workspaceOption())
    .action(async (options) => (await loadActions()).printLabels(options));
}

export function addErasureCommands(program: Command): void {
  program
    .command("erase <author>")
    .description("delete an account's messages for good, and keep its later ones out")
    .addOption(workspaceOption())
    .action(async (author, options) => (await loadActions()).erase(author, options));
  program
    .command("retention")
    .description("show or set the age at which messages are deleted, and whether those in no event are kept")
    .argument("[days]", 'a number of days, or "off"', (text) =>
      /^off$/i.test(text) ? "off" : parseWhole(text),
    )
    .option("--yes", "delete the messages that are that old already")
    .option("--only-events", "from now on, delete new messages once they can no longer join an event")
    .option("--no-only-events", "keep the messages that are in no event")
    .addOption(workspaceOption())
    .action(async (days, options) => (await loadActions()).retain(days, options));
}
