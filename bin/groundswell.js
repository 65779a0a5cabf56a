#!/usr/bin/env node
import { ensureBuilt } from "../scripts/build.js";
import { stopWithNpm } from "../scripts/stopWithNpm.js";

stopWithNpm();
await import((await ensureBuilt()).href);
