#!/usr/bin/env node
import { loadTypeScript } from "../scripts/loadTypeScript.js";

await loadTypeScript();
await import("../apps/cli/main.ts");
