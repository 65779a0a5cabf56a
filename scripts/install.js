// Installs what an npm script needs and `npm start` may have left out. Without an argument, that is every package.
import { installOrExit } from "./installPackages.js";

await installOrExit(process.argv[2] === "web" ? "the web app" : "development");
