// Defines `rights`.

import { Argument, type Command } from "commander";
import { ROLES } from "#schema/workspace.ts";
import { workspaceOption } from "../options.ts";

const loadActions = (): Promise<typeof import("./rights.actions.ts")> => import("./rights.actions.ts");

export function addRightsCommands(program: Command): void {
  const rights = program.command("rights").description("manage who may use a workspace");
  const define = (name: string): Command => rights.command(name).addOption(workspaceOption());
  define("list")
    .description("print the people and tokens who may use it")
    .option("--json", "a line of JSON for each")
    .action(async (options) => (await loadActions()).printRights(options));
  define("grant")
    .description("give a person or a token a role in it")
    .argument("<who>", "the name or the id of a person or a token")
    .addArgument(new Argument("<role>", "what they may do").choices(ROLES))
    .action(async (who, role, options) => (await loadActions()).grant(who, role, options));
  define("revoke")
    .description("take a granted role away")
    .argument("<who>", "the name or the id of a person or a token")
    .action(async (who, options) => (await loadActions()).grant(who, null, options));
  define("close")
    .description("make it private to its members and the installation's admins")
    .action(async (options) => (await loadActions()).changePrivacy(true, options));
  define("open")
    .description("let the installation's viewers and analysts use it too")
    .action(async (options) => (await loadActions()).changePrivacy(false, options));
}
