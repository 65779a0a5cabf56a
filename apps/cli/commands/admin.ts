// Defines `doctor`, `link`, `token`, `backup` and `restore`.

import { type Command, Option } from "commander";
import { ROLES, type Role } from "#schema/workspace.ts";
import { backendOption } from "../options.ts";

const loadActions = (): Promise<typeof import("./admin.actions.ts")> => import("./admin.actions.ts");

export function addAdminCommands(program: Command): void {
  program
    .command("doctor")
    .description("check what Groundswell needs from this machine, and show the device that it would use")
    .addOption(backendOption())
    .option("--json", "print the findings as JSON")
    .action(async (options) => (await loadActions()).doctor(options));
  addAccessCommands(program);
  program
    .command("backup <file>")
    .description("write all workspaces to one file, with their corrections, models, people and tokens")
    .action(async (file) => (await loadActions()).backUp(file));
  program
    .command("restore <file>")
    .description("fill an empty store from a backup")
    .option("--replace", "lose all that the store holds now")
    .action(async (file, options) => (await loadActions()).restore(file, options));
}

function addAccessCommands(program: Command): void {
  program
    .command("link")
    .description("print a fresh link that signs a browser in as the owner, or with --role as a guest")
    .addOption(roleOption())
    .action(async (options) => (await loadActions()).printLink(options));
  const token = program.command("token").description("manage API tokens");
  token
    .command("create")
    .description("print a new API token, which cannot be shown again")
    .argument("[name]", "what the token is for", "Unnamed")
    .addOption(roleOption("viewer").choices([...ROLES, "none"]))
    .action(async (name, options) => (await loadActions()).printToken(name, options));
  token
    .command("list")
    .description("print the tokens and sign-in links that let anyone in")
    .option("--json", "a line of JSON for each")
    .action(async (options) => (await loadActions()).printTokens(options));
  token
    .command("revoke <id>")
    .description("end a token or a link, with its browsers and sockets")
    .action(async (id) => (await loadActions()).revokeToken(id));
}

function roleOption(usual?: Role): Option {
  return new Option("--role <role>", "what it may do").choices(ROLES).default(usual);
}
