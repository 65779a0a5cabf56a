import { createProgram } from "./createProgram.ts";
import { exitAfter } from "./exitAfter.ts";

await exitAfter(() => createProgram().parseAsync());
