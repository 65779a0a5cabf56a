import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_WORKSPACE, isWorkspaceName, WORKSPACE_NAME_RULE } from "#schema/workspace.ts";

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
