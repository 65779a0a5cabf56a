import { writeFile } from "node:fs/promises";
import { generateTypes } from "./generateTypes.ts";

for (const { url, text } of await generateTypes()) await writeFile(url, text);
