/** `npm run package -- --base-url URL` builds the system and writes the two files of a release. */
import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.js";
import { DIST, ROOT } from "./project.js";
import { run } from "./refusal.js";
import { writeRelease } from "./release/archive.js";
import { releaseLinks } from "./release/links.js";

await run(async () => {
  const { values } = parseArgs({
    options: { "base-url": { type: "string" }, "manifest-url": { type: "string" } },
    // Without the lone --, npm keeps the flag and passes on only its value. The usage message shows the right form.
    allowPositionals: true,
  });
  const links = releaseLinks(values);
  await buildSystem({ packs: true });
  writeRelease(DIST, path.join(ROOT, "release"), links);
  console.log(`Publish release/channeling.zip at ${links.download}`);
  console.log(`Publish release/system.json at ${links.manifest} (the Manifest URL to give Foundry)`);
});
