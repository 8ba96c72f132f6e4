import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles, readJson, writeJson } from "../project.js";
import { Refusal } from "../refusal.js";

/** A fixed date, so that the same files always make the same zip. */
const TIMESTAMP = new Date(2000, 0, 1);

/**
 * Writes channeling.zip and its system.json. The manifest in the zip has the links too: updates start from that one.
 * @param {string} dist
 * @param {string} release
 * @param {{manifest: string, download: string}} links
 */
export function writeRelease(dist, release, links) {
  const files = listFiles(dist);
  if (files.includes("template.json")) {
    throw new Refusal("template.json must not ship: with it, Foundry stops sanitising the system's HTML fields.");
  }
  const manifest = path.join(release, "system.json");
  writeJson(manifest, { ...readJson(path.join(dist, "system.json")), ...links });

  const contents = Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(dist, file))]));
  contents["system.json"] = fs.readFileSync(manifest);
  fs.writeFileSync(path.join(release, "channeling.zip"), zipSync(contents, { level: 9, mtime: TIMESTAMP }));
}
