// The options that several commands share, and how their values are read.

import type { Command } from "commander";
import { InvalidArgumentError, Option } from "commander";
import {
  changeSettings,
  DETECTOR_OPTIONS,
  nameDetectors,
  type OptionName,
  usesModel,
} from "#pipeline/detect/detectors.ts";
import type { ClkdModel } from "#pipeline/train/modelFolder.ts";
import { BACKENDS } from "#schema/backend.ts";
import type { ColumnMapping, ReadOptions } from "#schema/readOptions.ts";
import { DATE_ORDERS, MAPPING_RULE, parseMapping } from "#schema/readOptions.ts";
import type { RunSettings } from "#schema/run.ts";
import { DEFAULT_RUN_SETTINGS, GRANULARITIES } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import { DEFAULT_WORKSPACE, isWorkspaceName, WORKSPACE_NAME_RULE } from "#schema/workspace.ts";
import { FORMAT_NAMES } from "./generated/formatNames.ts";

export interface WorkspaceOptions {
  workspace: string;
}

export function workspaceOption(): Option {
  return new Option("--workspace <name>", "the investigation to work in")
    .default(DEFAULT_WORKSPACE)
    .argParser(parseName);
}

function parseName(name: string): string {
  if (!isWorkspaceName(name)) throw new InvalidArgumentError(WORKSPACE_NAME_RULE);
  return name;
}

export interface ReadFlags extends Omit<ReadOptions, "mapping"> {
  map?: ColumnMapping;
}

/** The options of every command that reads messages from files. */
export function withReadOptions(command: Command): Command {
  return command
    .optionsGroup("Reading files:")
    .option(
      "--map <field=column>",
      "the column that holds a field, such as text=Body; repeat it for each",
      addColumn,
    )
    .option("--time-zone <zone>", "for times that state none: UTC, Europe/Paris, +02:00")
    .addOption(new Option("--date-order <order>", "for dates such as 01/02/2024").choices(DATE_ORDERS))
    .option("--sheet <name>", "read only this sheet of a workbook, by name or number")
    .option("--encoding <name>", "for text that is not Unicode, such as windows-1251")
    .addOption(new Option("--format <name>", "instead of recognising it").choices(FORMAT_NAMES))
    .optionsGroup("Options:");
}

/** Keeps only the options that were given, so that they can override remembered ones. */
export function toReadOptions({ map, format, dateOrder, timeZone, sheet, encoding }: ReadFlags): ReadOptions {
  const options = { format, mapping: map, dateOrder, timeZone, sheet, encoding };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

function addColumn(text: string, mapping: ColumnMapping = {}): ColumnMapping {
  const added = parseMapping(text);
  if (added === undefined) throw new InvalidArgumentError(MAPPING_RULE);
  return { ...mapping, ...added };
}

export interface RunOptions extends Partial<Omit<RunSettings, "topics">> {
  topics?: number | "auto";
}

export function withRunOptions(command: Command): Command {
  return command
    .option("--detector <name>", `one of ${nameDetectors()}; at first ${DEFAULT_RUN_SETTINGS.detector}`)
    .option("--topics <K>", describeOption("topics"), parseTopics)
    .option("--seed <number>", describeOption("seed"), parseSeed)
    .addOption(new Option("--granularity <level>", describeOption("granularity")).choices(GRANULARITIES))
    .addOption(backendOption());
}

function describeOption(name: OptionName): string {
  const { description, initial } = DETECTOR_OPTIONS[name];
  return `${description}; at first ${initial}`;
}

/** Gives the default settings with the changes that the options ask for. */
export function toRunSettings({ detector, seed, granularity, topics, backend }: RunOptions): RunSettings {
  return changeSettings(DEFAULT_RUN_SETTINGS, { detector, seed, granularity, topics, backend });
}

function parseTopics(text: string): number | "auto" {
  return text === "auto" ? text : Number(text);
}

function parseSeed(text: string): number {
  const { min, max } = DETECTOR_OPTIONS.seed;
  if (!/^\d+$/.test(text) || Number(text) > max) {
    throw new InvalidArgumentError(`A seed is a whole number from ${min} to ${max}.`);
  }
  return Number(text);
}

export interface ModelOptions {
  model?: string;
}

export function withModelOption(command: Command): Command {
  return command.option("--model <directory>", `for ${nameDetectors("model")}: ${describeOption("model")}`);
}

export async function openModelOption(
  { model }: ModelOptions,
  { detector }: RunSettings,
): Promise<ClkdModel | undefined> {
  if (model === undefined) return undefined;
  if (!usesModel({ detector }))
    throw new UserError(
      `The ${detector} detector takes no --model: add --detector with one of ${nameDetectors("model")}.`,
    );
  return (await import("#pipeline/train/modelFolder.ts")).openModel(model);
}

export function backendOption(): Option {
  return new Option("--backend <name>", describeOption("backend")).choices(BACKENDS);
}

export function parseWhole(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError("It must be a whole number, of at most nine digits.");
  return Number(text);
}
