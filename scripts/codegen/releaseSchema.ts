// Records the schema that integrators may rely on. Run it for each release.
import { writeFile } from "node:fs/promises";
import { printReleased, RELEASED_SCHEMA } from "./releasedSchema.ts";

await writeFile(RELEASED_SCHEMA, printReleased());
