import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

/** A pack's entries as they are written, with the fields of `system` at the top. */
export function readPack(name) {
  const folder = fileURLToPath(new URL(`../../packs/${name}`, import.meta.url));
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => {
      const { system, ...item } = parse(fs.readFileSync(path.join(folder, file), "utf8"));
      return { identifier: path.basename(file, ".yaml"), ...item, ...system };
    });
}
