// The script that `releaseAtDeath` in sharing.ts runs after a command was killed.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { stopIfUnused } = await import("./sharing.ts");
await stopIfUnused(process.argv[2]);
