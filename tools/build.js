/** `npm run build` puts everything that Foundry loads into dist/. With `-- --code` it leaves the compiled packs alone. */
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.js";
import { run } from "./refusal.js";

await run(async () => {
  const { values } = parseArgs({ options: { code: { type: "boolean" } } });
  await buildSystem({ packs: !values.code });
});
