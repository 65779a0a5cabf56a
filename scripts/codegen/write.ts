import { writeFile } from "node:fs/promises";
import { generateFiles } from "./generateFiles.ts";

for (const { url, text } of await generateFiles()) await writeFile(url, text);
