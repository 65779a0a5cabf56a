// The folder of the built-in server: its settings, its port and its password.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { createServer } from "node:net";
import { join } from "node:path";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import type { ServerOptions } from "./install.ts";
import { forgetLastCommit } from "./lastCommit.ts";
import { runTool } from "./runTool.ts";
import { cutTornWrites } from "./transactionLog.ts";

const SETTINGS: string[] = [
  "server.http.enabled=false",
  "dbms.usage_report.enabled=false",
  "server.bolt.telemetry.enabled=false",
  // The defaults are for a machine of its own: half of its memory, and gigabytes of logs.
  "server.memory.pagecache.size=512m",
  "db.tx_log.preallocate=false",
  "db.store.files.preallocate=false",
  // The log is pruned only at a checkpoint, and an import writes gigabytes in the default quarter of an hour.
  "db.checkpoint.interval.time=1m",
  // Most lists and long strings hold under 100 bytes, and would leave half of their records empty. A store keeps the
  // sizes with which it was created.
  "internal.dbms.block_size.array_properties=56",
  "internal.dbms.block_size.strings=56",
  "db.tx_log.rotation.retention_policy=keep_none",
  "db.tx_log.rotation.size=64m",
  "db.shutdown_transaction_end_timeout=1s",
  // Or else every start describes the whole machine in its log.
  "internal.dbms.dump_diagnostics=false",
  // Or else every stop idles for ten seconds.
  "internal.dbms.bolt.netty_server_shutdown_quiet_period=0",
  // Or else each statement is planned again for every size of its lists and strings, at up to a second a time.
  "internal.cypher.use_parameter_size=false",
];

/** With this among the operator's settings, Neo4j cuts its log at the first fault, whatever that loses. */
const CUT_ANY_DAMAGE = "internal.dbms.tx_log.fail_on_corrupted_log_files=false";

/** Readies the folder for a launch: a log that Neo4j can read, a loopback port, and a password the first time. */
export async function configureNeo4j(java: string, classPath: string, options: ServerOptions): Promise<void> {
  const { directory } = options;
  if (!existsSync(creatingFile(directory))) await checkLog(options);
  await mkdir(join(directory, "conf"), { recursive: true });
  const listen = `server.bolt.listen_address=127.0.0.1:${options.port ?? (await freePort())}`;
  await writeFile(settingsFile(directory), toSettingsText([...SETTINGS, ...ownSettings(), listen]));
  // Neo4j cannot open a store whose creation was cut short. Nobody has used such a store, so it is made anew.
  const data = join(directory, "data");
  if (existsSync(creatingFile(directory))) await rm(data, { recursive: true, force: true });
  if (existsSync(data)) return;
  await writeFile(creatingFile(directory), "");
  await setPassword(java, classPath, options);
}

/**
 * Notes that the store's creation has finished. It must be called when the server answers, before anything is written
 * to it.
 */
export function markStoreCreated(directory: string): Promise<void> {
  return rm(creatingFile(directory), { force: true });
}

/** Where the server that was last configured in this folder listens. */
export async function configuredAddress(directory: string): Promise<Neo4jAddress> {
  const settings = await readFile(settingsFile(directory), "utf8");
  return {
    uri: `bolt://${settings.match(/^server\.bolt\.listen_address=(.+)/m)?.[1]}`,
    username: "neo4j",
    directory,
    password: await readFile(passwordFile(directory), "utf8"),
  };
}

async function checkLog({ directory, onProgress }: ServerOptions): Promise<void> {
  if (ownSettings().includes(CUT_ANY_DAMAGE)) forgetLastCommit(directory);
  else if (await cutTornWrites(directory))
    onProgress?.({
      activity: "Removed an unfinished write from Neo4j's log; nothing that was committed is lost",
    });
}

function ownSettings(): string[] {
  const settings = process.env.GROUNDSWELL_NEO4J_SETTINGS?.match(/\S+/g) ?? [];
  const odd = settings.find((setting) => !/^[\w.]+=./.test(setting));
  if (odd === undefined) return settings;
  throw new UserError(
    `GROUNDSWELL_NEO4J_SETTINGS takes settings such as server.memory.pagecache.size=4g, and "${odd}" is not one.`,
  );
}

/** Neo4j refuses a name that comes twice, so the last one stands. */
function toSettingsText(settings: string[]): string {
  const byName = new Map(settings.map((setting) => [setting.split("=")[0], setting]));
  return `${[...byName.values()].join("\n")}\n`;
}

async function setPassword(
  java: string,
  classPath: string,
  { directory, signal }: ServerOptions,
): Promise<void> {
  await writeFile(passwordFile(directory), randomBytes(24).toString("hex"), { mode: 0o600 });
  // "@FILE" keeps the password off the command line, which every user of the machine can read.
  const command = ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", `@${passwordFile(directory)}`];
  const env = { NEO4J_HOME: directory, NEO4J_CONF: join(directory, "conf") };
  const result = await runTool(java, ["-XX:TieredStopAtLevel=1", "-cp", classPath, ...command], {
    signal,
    env,
  });
  if (!result?.succeeded) throw new Error(`Neo4j's password could not be set.\n${result?.output}`);
}

function settingsFile(directory: string): string {
  return join(directory, "conf", "neo4j.conf");
}

function creatingFile(directory: string): string {
  return join(directory, "creating");
}

function passwordFile(directory: string): string {
  return join(directory, "password");
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
