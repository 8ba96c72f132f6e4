/** Puts the built system into Foundry's systems folder, whole or not at all. */
import fs from "node:fs";
import path from "node:path";
import { Refusal } from "../tools/refusal.js";

const ID = "channeling";

/**
 * @param {string} folder
 * @returns {{id?: string, version?: string} | undefined} Nothing when the folder has no readable manifest.
 */
function manifestIn(folder) {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, "system.json"), "utf8"));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} target
 * @returns {string | undefined} Why what is there must stay, unless it is nothing or an earlier install.
 */
function reasonToKeep(target) {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return `is a link to ${fs.readlinkSync(target)}`;
  if (!stats.isDirectory()) return "is a file";
  const names = fs.readdirSync(target);
  if (names.includes(".git") || names.includes("package.json")) return "is a source checkout";
  if (names.length > 0 && manifestIn(target)?.id !== ID) return "holds something other than Channeling";
  return undefined;
}

/**
 * Copies beside the target and then swaps by renaming, so that a failure leaves the earlier copy as it was.
 * @param {string} dist
 * @param {string} target
 */
function replace(dist, target) {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = fs.mkdtempSync(path.join(path.dirname(target), `.${ID}-`));
  const [fresh, earlier] = [path.join(staging, "fresh"), path.join(staging, "earlier")];
  try {
    fs.cpSync(dist, fresh, { recursive: true, dereference: true });
    if (fs.existsSync(target)) fs.renameSync(target, earlier);
    fs.renameSync(fresh, target);
  } catch (error) {
    if (fs.existsSync(earlier)) fs.renameSync(earlier, target);
    fs.rmSync(staging, { recursive: true, force: true });
    throw error;
  }
  try {
    fs.rmSync(staging, { recursive: true, force: true });
  } catch {
    console.error(`The earlier copy could not be removed. You can delete ${staging}.`);
  }
}

/**
 * @param {string} dist
 * @param {string} systems
 * @returns {string} What happened, and what to do next.
 */
export function install(dist, systems) {
  const built = manifestIn(dist);
  if (!built || !fs.existsSync(path.join(dist, "packs"))) {
    throw new Refusal("The system is not built. Run `npm run build` first.");
  }
  const target = path.join(systems, ID);
  const reason = reasonToKeep(target);
  if (reason) throw new Refusal(`${target} ${reason}, so it was left alone. Move it away and try again.`);

  const earlier = manifestIn(target);
  try {
    replace(dist, target);
  } catch (error) {
    throw new Refusal(
      `Could not install into ${systems}: ${/** @type {Error} */ (error).message}\n` +
        "Nothing was changed. Close Foundry, check that you may write to that folder, and try again.",
    );
  }
  return [
    `Installed Channeling ${built.version} in ${target}${earlier ? `, in place of ${earlier.version}` : ""}.`,
    earlier
      ? "Next: restart Foundry and launch your world."
      : "Next: restart Foundry, choose Create World, and pick Channeling as the game system.",
  ].join("\n");
}
