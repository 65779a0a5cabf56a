// The checks of `groundswell doctor`. Each looks at one thing that Groundswell needs from a machine, and says what it
// found and what to do about it.

import { constants, existsSync } from "node:fs";
import { access, stat, statfs } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { connect } from "#graph/connection/connect.ts";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { findJava, installLine, jarsDirectory } from "#graph/server/install.ts";
import { neo4jPid } from "#graph/server/neo4jProcess.ts";
import { runTool } from "#graph/server/runTool.ts";
import { configuredAddress } from "#graph/server/settings.ts";
import type { Finding } from "#ml/backends/devices.ts";
import { chooseDevice, findNvidiaCard, findTensorflow, findWebgpu } from "#ml/backends/devices.ts";
import type { BackendChoice } from "#schema/backend.ts";
import { describeDevice } from "#schema/backend.ts";
import { hasEncoderFiles } from "./encoder.ts";
import { readRedisUrl } from "./jobs/parts.ts";
import { LocalModel } from "./translate/localModel.ts";
import { openTranslator } from "./translate/translator.ts";

interface Installation {
  home: string;
  cache: string;
  /** The user's own server. Without one, Groundswell runs Neo4j itself. */
  neo4j?: Neo4jAddress;
  backend?: BackendChoice;
}

/** Looks at everything that Groundswell needs from a machine. It starts and changes nothing, but that a checkout installs WebGPU, to look for a GPU. */
export async function examine({ home, cache, neo4j, backend }: Installation): Promise<Check[]> {
  const checks = await Promise.all([
    checkNode(process.versions.node),
    neo4j ? checkServer(neo4j) : checkLocalNeo4j(home, cache),
    checkRedis(),
    checkFolder("Home", home, "GROUNDSWELL_HOME"),
    checkFolder("Cache", cache, "GROUNDSWELL_CACHE"),
    checkZstd(),
    checkEncoder(),
    checkTranslator(),
    checkDevices(backend),
  ]);
  return checks.flat();
}

function checkEncoder(): Check {
  const subject = "Language model";
  if (hasEncoderFiles()) return { subject, status: "ok", finding: "Downloaded." };
  return {
    subject,
    status: "note",
    finding: "CLKD will download it when first used (480 MB).",
  };
}

/** A server is sent nothing, since a request there may cost money. */
function checkTranslator(): Check {
  const subject = "Translation";
  try {
    const { engine } = openTranslator();
    if (engine instanceof LocalModel && !engine.isDownloaded)
      return { subject, status: "note", finding: `The first translation will download ${engine.model}.` };
    return {
      subject,
      status: "ok",
      finding: `${engine.model}, on ${engine.isLocal ? "this machine" : "a server"}.`,
    };
  } catch (error) {
    return { subject, status: "fault", finding: (error as Error).message };
  }
}

interface Check {
  subject: string;
  /** A `note` is something that is missing and stops nothing. */
  status: "ok" | "note" | "fault";
  /** What was found and, unless all is well, what to do. */
  finding: string;
}

export function checkNode(version: string): Check {
  const [major, minor] = version.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return { subject: "Node", status: "ok", finding: version };
  return { subject: "Node", status: "fault", finding: `${version} is too old; install 20.19 or later.` };
}

/** The server that Groundswell runs itself, and the two programs that it needs for that. */
async function checkLocalNeo4j(home: string, cache: string): Promise<Check[]> {
  const isDownloaded = existsSync(await jarsDirectory(cache));
  return Promise.all([checkJava(), checkMaven(isDownloaded), checkStore(join(home, "neo4j"), isDownloaded)]);
}

async function checkJava(): Promise<Check> {
  try {
    const version = (await findJava()).build.match(/version "(.*?)"/)?.[1];
    return { subject: "Java", status: "ok", finding: `${version}` };
  } catch (error) {
    return { subject: "Java", status: "fault", finding: (error as Error).message };
  }
}

async function checkMaven(isDownloaded: boolean): Promise<Check> {
  const result = await runTool("mvn", ["--batch-mode", "--version"]);
  const version = result?.succeeded && result.output.match(/Maven (\d[\w.-]*)/)?.[1];
  if (version) return { subject: "Maven", status: "ok", finding: version };
  const found = result ? `It does not start (${result.output.trim().split("\n")[0]})` : "Not found";
  return isDownloaded
    ? { subject: "Maven", status: "note", finding: `${found}, but it is needed only to download Neo4j.` }
    : { subject: "Maven", status: "fault", finding: `${found}, and Neo4j needs it; run: ${installLine()}` };
}

async function checkStore(directory: string, isDownloaded: boolean): Promise<Check> {
  if (existsSync(directory) && neo4jPid(directory)) return checkServer(await configuredAddress(directory));
  return isDownloaded
    ? { subject: "Neo4j", status: "ok", finding: "Downloaded, and not running now." }
    : { subject: "Neo4j", status: "note", finding: "The first start will download it (130 MB)." };
}

async function checkServer(address: Neo4jAddress): Promise<Check> {
  try {
    await (await connect(address)).close();
    return { subject: "Neo4j", status: "ok", finding: `Answers at ${address.uri.replace(/\/\/.*@/, "//")}.` };
  } catch (error) {
    return { subject: "Neo4j", status: "fault", finding: (error as Error).message };
  }
}

/** Redis is checked only if REDIS_URL is set. */
async function checkRedis(): Promise<Check[]> {
  const subject = "Redis";
  try {
    const url = readRedisUrl();
    if (url === undefined) return [];
    const { connectRedis } = await import("./jobs/redis.ts");
    (await connectRedis(url, { reconnects: false })).disconnect();
    return [{ subject, status: "ok", finding: `Answers at ${new URL(url).host}.` }];
  } catch (error) {
    return [{ subject, status: "fault", finding: (error as Error).message }];
  }
}

/** The downloads take 0.6 GB, and a small store about as much. */
const LEAST_GIGABYTES = 1;

/** Whether a folder can be written to or, if it is not there yet, be made. */
export async function checkFolder(subject: string, folder: string, setting: string): Promise<Check> {
  const fault = (found: string, cure: string): Check => ({
    subject,
    status: "fault",
    finding: `${found}; ${cure}, or set another ${setting}.`,
  });
  const path = resolve(folder);
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!(await stat(nearest)).isDirectory()) return fault(`${nearest} is not a folder`, "move it");
  try {
    await access(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch {
    return fault(`${nearest} cannot be written to`, "change its permissions");
  }
  const { bavail, bsize } = await statfs(nearest);
  const gigabytes = (bavail * bsize) / 1e9;
  const room = `${gigabytes.toFixed(1)} GB free`;
  if (gigabytes < LEAST_GIGABYTES) return fault(`${path} has only ${room}`, "make room");
  return { subject, status: "ok", finding: `${path} (${nearest === path ? "" : "not made yet, "}${room})` };
}

async function checkZstd(): Promise<Check> {
  const version = (await runTool("zstd", ["--version"]))?.output.match(/v(\d[\d.]*)/)?.[1];
  if (version) return { subject: "zstd", status: "ok", finding: version };
  return {
    subject: "zstd",
    status: "note",
    finding: "Not found; install it if you want to import .zst files.",
  };
}

/** Each GPU back end, and the device that `choice` comes to. A missing back end is a fault only if it is chosen. */
async function checkDevices(choice: BackendChoice = "auto"): Promise<Check[]> {
  const [tensorflow, webgpu, card] = await Promise.all([findTensorflow(), findWebgpu(), findNvidiaCard()]);
  const withoutCuda = card
    ? `it does not reach the ${card}; run \`npm run setup:tensorflow -- cuda\` in Groundswell's folder`
    : "no NVIDIA driver was found";
  return [
    checkBackend("tensorflow", tensorflow, withoutCuda),
    checkBackend("webgpu", webgpu, "this is software that imitates a GPU"),
    await checkChoice(choice),
  ];
}

function checkBackend(subject: string, { device, fault }: Finding, whyNoGpu: string): Check {
  if (!device) return { subject, status: "note", finding: `Not available: ${fault}.` };
  if (device.isGpu) return { subject, status: "ok", finding: device.name };
  return { subject, status: "note", finding: `On ${device.name}, and only when asked for: ${whyNoGpu}.` };
}

async function checkChoice(choice: BackendChoice): Promise<Check> {
  try {
    return { subject: "Device in use", status: "ok", finding: describeDevice(await chooseDevice(choice)) };
  } catch (error) {
    return { subject: "Device in use", status: "fault", finding: (error as Error).message };
  }
}
