#!/usr/bin/env node
import { ensureBuilt } from "../scripts/build.js";
import { installPackages } from "../scripts/installPackages.js";
import { stopWithNpm } from "../scripts/stopWithNpm.js";

stopWithNpm();
await installPackages();
await import((await ensureBuilt()).href);
