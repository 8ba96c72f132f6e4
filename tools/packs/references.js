import fs from "node:fs";
import path from "node:path";
import { recordsOf } from "./identity.js";

/** @import {Entry, Report} from "./sources.js" */

const OWN_FILES = "systems/channeling/";
const OWN_UUID = /Compendium\.channeling\.[\w.]*\w/g;

/**
 * Checks that each picture is one that ships, and that each UUID typed out in full leads somewhere.
 * @param {Entry} entry
 * @param {{dist: string, uuids: Map<string, string>}} known
 * @param {Report} report
 */
export function checkReferences({ pack, file, data }, { dist, uuids }, report) {
  const pictures = recordsOf(pack, data).flatMap(([, { img, prototypeToken }]) => [img, prototypeToken?.texture?.src]);
  for (const picture of new Set(pictures.filter((value) => typeof value === "string"))) {
    const ships = picture.startsWith(OWN_FILES) && fs.existsSync(path.join(dist, picture.slice(OWN_FILES.length)));
    if (!ships) report(file, "img", `"${picture}" does not ship: use ${OWN_FILES}icons/<palette>/<name>.svg`);
  }

  const targets = new Set(uuids.values());
  for (const uuid of JSON.stringify(data).match(OWN_UUID) ?? []) {
    if (!targets.has(uuid)) report(file, "", `${uuid} is in no pack: link as [Mist](incantations/mist)`);
  }
}
