// Defines `convert`, `preview`, `detect` and `evaluate`, which work on files and need no database.

import type { Command } from "commander";
import type { ReadFlags } from "../options.ts";
import { toReadOptions, withModelOption, withReadOptions, withRunOptions } from "../options.ts";
import { withReport } from "../terminal.ts";

const loadActions = (): Promise<typeof import("./files.actions.ts")> => import("./files.actions.ts");

export function addFileCommands(program: Command): void {
  withReadOptions(program.command("convert"))
    .description("print the messages in the native format, with no database")
    .argument("<files...>")
    .action(convert);
  withReadOptions(program.command("preview"))
    .description("show how a file would be read: its format, its columns and its first messages")
    .argument("<file>")
    .option("--json", "print the preview as JSON")
    .action(preview);
  withReadOptions(withModelOption(withRunOptions(program.command("detect"))))
    .description("write each message's event and story to a file, with no database")
    .argument("<files...>")
    .requiredOption("--out <file>", 'where to write {"id", "event", "story"}, a line for each message')
    .option(
      "--details",
      "add to each line the message's places, kind, urgency, and whether it is an eyewitness's or coordinated",
    )
    .option("--events <file>", "where to write a line for each event and story, with its title and times")
    .action(async (files, options) => (await loadActions()).detect(files, options));
  withReadOptions(withModelOption(withRunOptions(program.command("evaluate"))))
    .description("score detected events against the files' labels")
    .argument("<files...>")
    .option("--events <file>", "score what `detect` wrote, instead of detecting")
    .option("--json", "print the scores as JSON")
    .action(async (files, options) => (await loadActions()).evaluate(files, options));
}

async function convert(files: string[], flags: ReadFlags): Promise<void> {
  const { convertFiles } = await import("#pipeline/files/fileImport.ts");
  await withReport((report) => convertFiles(files, process.stdout, toReadOptions(flags), report));
}

async function preview(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const { formatPreview, previewInput } = await import("#pipeline/files/preview.ts");
  const shown = await previewInput(file, toReadOptions(flags));
  console.log(flags.json ? JSON.stringify(shown) : formatPreview(shown));
  if (shown.refusal !== undefined) process.exitCode = 1;
}
