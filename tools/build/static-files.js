import fs from "node:fs";
import path from "node:path";
import { listFiles, readJson, writeJson } from "../project.js";

const FOLDERS = ["templates", "lang", "tours"];
const FILES = ["LICENSE", "CREDITS.md"];

/**
 * Copies what ships as written, and stamps the manifest with the version in package.json.
 * template.json is not among them: when it ships, Foundry forgets the manifest's htmlFields and stops sanitising.
 * @param {string} root
 * @param {string} dist
 */
export function copyStaticFiles(root, dist) {
  const files = [
    ...FOLDERS.flatMap((folder) => listFiles(path.join(root, folder)).map((file) => path.join(folder, file))),
    ...FILES.filter((file) => fs.existsSync(path.join(root, file))),
  ];
  for (const file of files) fs.cpSync(path.join(root, file), path.join(dist, file));

  const { version } = readJson(path.join(root, "package.json"));
  writeJson(path.join(dist, "system.json"), { ...readJson(path.join(root, "system.json")), version });
}
