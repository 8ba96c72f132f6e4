/** `npm run build` writes the installable system to dist/. With `-- --code` it leaves the compiled packs alone. */
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "vite";
import { weigh } from "./build/budget.js";
import { mergeLanguageParts } from "./build/lang-parts.js";
import { copyStaticFiles } from "./build/static-files.js";
import { writeIcons } from "./icons/write.js";
import { DIST, ROOT } from "./project.js";

parseArgs({ options: { code: { type: "boolean" } } });

fs.mkdirSync(DIST, { recursive: true });
for (const name of fs.readdirSync(DIST)) {
  if (name !== "packs") fs.rmSync(path.join(DIST, name), { recursive: true });
}

await build({ root: ROOT });
copyStaticFiles(ROOT, DIST);
mergeLanguageParts(DIST);
const steps = [weigh(DIST), writeIcons(ROOT, DIST)];

const faults = steps.flatMap((step) => step.faults);
if (faults.length > 0) {
  console.error(`The build failed:\n${faults.map((fault) => `  ${fault}`).join("\n")}`);
  process.exitCode = 1;
} else {
  console.log(`Built dist/: ${steps.map((step) => step.summary).join(", ")}.`);
}
