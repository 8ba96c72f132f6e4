import path from "node:path";
import { merge } from "../merge.js";
import { listFiles, readJson, writeJson } from "../project.js";
import fs from "node:fs";

/**
 * Folds each lang/*.part.json into the built lang/en.json.
 * @param {string} dist
 */
export function mergeLanguageParts(dist) {
  const folder = path.join(dist, "lang");
  const english = path.join(folder, "en.json");
  for (const part of listFiles(folder).filter((file) => file.endsWith(".part.json"))) {
    writeJson(english, merge(readJson(english), readJson(path.join(folder, part))));
    fs.rmSync(path.join(folder, part));
  }
}
