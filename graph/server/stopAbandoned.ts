// The script that releaseAtDeath.ts runs after a command was killed.
import { stopIfUnused } from "./holdNeo4j.ts";

await stopIfUnused(process.argv[2]);
