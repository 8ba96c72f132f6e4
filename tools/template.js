/** `npm run template` records the stored format in template.json, so that a change to it is noticed. It never ships. */
import path from "node:path";
import { DIST, ROOT, writeJson } from "./project.js";
import { storedFormat } from "./stored-format.js";

writeJson(path.join(ROOT, "template.json"), await storedFormat(DIST));
console.log(
  "Wrote template.json. If a stored field was renamed, removed or retyped, existing worlds need a migration.",
);
