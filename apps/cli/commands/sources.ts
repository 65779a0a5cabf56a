// Defines `source` and `replay`.

import { type Command, InvalidArgumentError, Option } from "commander";
import type { SourceOption } from "#schema/source.ts";
import { withReadOptions, workspaceOption } from "../options.ts";

const CHANGES = {
  pause: "stop reading a source",
  resume: "go on from where a source stopped, or try a failing one at once",
  remove: "forget a source and its token; its messages stay",
} as const;

const loadActions = (): Promise<typeof import("./sources.actions.ts")> => import("./sources.actions.ts");

export function addSourceCommands(program: Command): void {
  const source = program.command("source").description("manage the live sources that `start` follows");
  const add = source
    .command("add")
    .description("follow a service as it publishes, or a folder as its files grow")
    .argument("<kind>")
    .argument("[url]")
    .addOption(workspaceOption());
  // The kinds bring their network clients with them, so they are loaded only once `source` has been chosen.
  program.hook("preSubcommand", (_program, chosen) => (chosen === source ? completeAdd(add) : undefined));
  source
    .command("list")
    .description("show each source's health, lag, counts and gaps")
    .option("--json", "print them as JSON")
    .addOption(workspaceOption())
    .action(async (options) => (await loadActions()).list(options));
  for (const name of ["pause", "resume", "remove"] as const) {
    source
      .command(`${name} <name>`)
      .description(CHANGES[name])
      .addOption(workspaceOption())
      .action(async (named, options) => (await loadActions()).change(name, named, options));
  }
  withReadOptions(program.command("replay"))
    .description("play an archive into a workspace as a live stream, and detect as it goes")
    .argument("<files...>")
    .option("--speed <N>", "how many times as fast as it happened", parsePositive, 1)
    .addOption(workspaceOption())
    .action(async (files, options) => (await loadActions()).replay(files, options));
}

/** Gives `source add` the kinds and the options that the registry describes. */
async function completeAdd(add: Command): Promise<void> {
  const { listOptions, SOURCE_KINDS } = await import("#pipeline/sources/kinds.ts");
  const [kindArgument, urlArgument] = add.registeredArguments;
  kindArgument.choices(SOURCE_KINDS.map(({ name }) => name));
  kindArgument.description = SOURCE_KINDS.map(({ name, summary }) => `${name}: ${summary}`).join(" ");
  const flags = new Map<SourceOption, string>();
  for (const described of listOptions(SOURCE_KINDS)) {
    if (described.type === "address") urlArgument.description = described.help;
    if (described.flag === undefined) continue;
    const option = toOption(described.flag, described);
    add.addOption(option);
    flags.set(described, option.attributeName());
  }
  add.action(async (kind, url, given) => {
    const values = new Map([...flags].map(([described, key]) => [described, given[key]]));
    await (await import("./sources.actions.ts")).add(given.workspace, { kind, url }, values);
  });
}

function toOption(flag: string, { type, help }: SourceOption): Option {
  if (type === "list") return new Option(flag, `${help} Repeat it, or use commas.`).argParser(collect);
  if (type === "number") return new Option(flag, help).argParser(parsePositive);
  return new Option(flag, type === "secret" ? `${help} It is read from stdin.` : help);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parsePositive(text: string): number {
  const number = Number(text.replace(/[x×]$/i, ""));
  if (number > 0 && Number.isFinite(number)) return number;
  throw new InvalidArgumentError("It must be a number above 0, such as 60.");
}
