// Defines `import` and `imports`.

import type { Command } from "commander";
import { Option } from "commander";
import { withReadOptions, workspaceOption } from "../options.ts";

const loadActions = (): Promise<typeof import("./imports.actions.ts")> => import("./imports.actions.ts");

export function addImportCommands(program: Command): void {
  withReadOptions(program.command("import"))
    .description("add messages and continue detection, also while `start` is serving")
    .argument("<files...>", 'files, archives or folders; "-" is standard input')
    .option("--replace", "first undo the earlier imports of the same files, to correct how they were read")
    .addOption(
      new Option(
        "--keep-earlier",
        "import a file that was read in another way before, and keep both",
      ).conflicts("replace"),
    )
    .addOption(workspaceOption())
    .action(async (files, options) => (await loadActions()).importAndDetect(files, options));
  const imports = program.command("imports").description("list, resume and undo imports");
  imports
    .command("list", { isDefault: true })
    .description("print a workspace's imports, latest first")
    .option("--json", "a line of JSON for each, with its report")
    .addOption(workspaceOption())
    .action(async (options) => (await loadActions()).printImports(options));
  imports
    .command("report <id>")
    .description("print where an import's records went")
    .option("--json", "as JSON")
    .action(async (id, options) => (await loadActions()).printReport(id, options));
  imports
    .command("resume <id>")
    .description("go on with an import that stopped")
    .action(async (id) => (await loadActions()).resumeImport(id));
  imports
    .command("undo <id>")
    .description("take back an import's messages, edits and deletions")
    .action(async (id) => (await loadActions()).takeBackImport(id));
}
