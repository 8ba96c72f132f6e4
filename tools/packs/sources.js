/** Reads the YAML under packs/: a folder for each pack, with any subfolders, and one document to a file. */
import fs from "node:fs";
import path from "node:path";
import { parseDocument } from "yaml";
import { isRecord } from "../merge.js";
import { listFiles } from "../project.js";
import { IDENTIFIER } from "./identity.js";

/** @import {Pack} from "./identity.js" */

/**
 * @typedef {object} Entry
 * @property {Pack} pack
 * @property {string} identifier
 * @property {string} file Where to look when something is wrong with it.
 * @property {Record<string, any>} data
 */

/** @typedef {(file: string, field: string, problem: string) => void} Report */

/**
 * @param {string} text
 * @param {(problem: string) => void} complain
 * @returns {Record<string, any> | undefined}
 */
function parse(text, complain) {
  const yaml = parseDocument(text);
  const errors = [...yaml.errors, ...yaml.warnings];
  for (const error of errors) complain(error.message.split("\n")[0].replace(/:$/, ""));
  if (errors.length > 0) return undefined;
  try {
    const data = yaml.toJS();
    if (isRecord(data)) return data;
    complain("should hold one document, starting with its name");
  } catch (error) {
    // A value that starts with Markdown's * is read as a YAML alias, and only fails here.
    complain(`${/** @type {Error} */ (error).message} (put text that starts with * in quotes)`);
  }
  return undefined;
}

/**
 * @param {string} root
 * @param {Pack[]} packs The packs that are written in YAML.
 * @param {Report} report
 * @returns {Map<string, Entry>} By address: `incantations/mist`.
 */
export function readSources(root, packs, report) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const relative of listFiles(path.join(root, "packs"))) {
    if (relative.endsWith(".md")) continue;
    const file = `packs/${relative}`;
    /** @param {string} problem */
    const complain = (problem) => report(file, "", problem);
    const pack = packs.find(({ name }) => relative.startsWith(`${name}/`));
    const identifier = path.basename(relative, ".yaml");
    const twin = entries.get(`${pack?.name}/${identifier}`);

    if (!pack) complain(`is in no pack's folder (${packs.map(({ name }) => name).join(", ")})`);
    else if (!relative.endsWith(".yaml")) complain("should end in .yaml");
    else if (!IDENTIFIER.test(identifier)) complain("should be named in lower-case words joined by hyphens");
    else if (twin) complain(`has the same name, and so the same id, as ${twin.file}`);
    else {
      const data = parse(fs.readFileSync(path.join(root, file), "utf8"), complain);
      if (data) entries.set(`${pack.name}/${identifier}`, { pack, identifier, file, data });
    }
  }
  return entries;
}
