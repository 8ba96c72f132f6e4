/** Finds Foundry's Data/systems folder from whatever the user typed or pasted. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Refusal } from "../tools/refusal.js";

const HINT = `Foundry shows its folder as "User Data Path" under Configure on the Setup screen. Give it like this:
  channeling install "/path/to/FoundryVTT"`;

/**
 * Where Foundry keeps its user data unless told otherwise.
 * @param {{platform: string, env: NodeJS.ProcessEnv, home: string}} computer
 * @returns {string}
 */
export function usualFolder({ platform, env, home }) {
  if (platform === "win32") return path.join(env.LOCALAPPDATA || path.join(home, "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library", "Application Support", "FoundryVTT");
  return path.join(env.XDG_DATA_HOME || path.join(home, ".local", "share"), "FoundryVTT");
}

/**
 * When a GM moves the data, the usual folder stays behind and its options say where to.
 * @param {string} folder
 * @returns {string}
 */
function followMove(folder) {
  const options = path.join(folder, "Config", "options.json");
  if (!fs.existsSync(options)) return folder;
  try {
    return path.resolve(folder, JSON.parse(fs.readFileSync(options, "utf8")).dataPath || ".");
  } catch {
    throw new Refusal(`Could not read Foundry's settings in ${options}.\n${HINT}`);
  }
}

/**
 * Does what a shell would have done, had the path not been quoted or pasted into the wrong shell.
 * @param {string} typed
 * @returns {string}
 */
function tidy(typed) {
  const plain = typed
    .replace(/^[\s"'“‘]+|[\s"'”’]+$/g, "")
    .replace(/^~(?=$|[\\/])/, () => os.homedir())
    .replace(/%(\w+)%/g, (text, name) => process.env[name] ?? text);
  if (!plain) throw new Refusal(`The data folder's name is empty.\n${HINT}`);
  return path.resolve(plain);
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function isFolder(folder) {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

/**
 * Plenty of folders are called Data, so the name counts only with Foundry's folders in it or beside it, or nothing in it.
 * @param {string} folder
 * @returns {boolean}
 */
function isData(folder) {
  if (!isFolder(folder)) return false;
  const known = ["systems", "modules", "worlds"].filter((name) => isFolder(path.join(folder, name))).length;
  if (path.basename(folder) !== "Data") return known >= 2;
  return known > 0 || isFolder(path.join(folder, "..", "Config")) || fs.readdirSync(folder).length === 0;
}

/**
 * @param {string} [typed] The user data folder, its Data folder, or Data/systems. By default, this computer's usual one.
 * @returns {string}
 */
export function findSystemsFolder(typed) {
  const computer = { platform: process.platform, env: process.env, home: os.homedir() };
  const folder = typed === undefined ? followMove(usualFolder(computer)) : tidy(typed);
  if (!isFolder(folder)) throw new Refusal(`There is no folder at ${folder}.\n${HINT}`);

  const candidates = [path.join(folder, "Data"), folder];
  if (path.basename(folder) === "systems") candidates.push(path.dirname(folder));
  const data = candidates.find(isData);
  if (!data) throw new Refusal(`${folder} is not a Foundry data folder: it has no Data/systems.\n${HINT}`);
  return path.join(data, "systems");
}
