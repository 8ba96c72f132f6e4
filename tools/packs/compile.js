import fs from "node:fs";
import path from "node:path";
import { readJson } from "../project.js";
import { writePack } from "./database.js";
import { expand } from "./expand.js";
import { readGuide } from "./guide.js";
import { recordsOf, uuidOf } from "./identity.js";
import { checkReferences } from "./references.js";
import { readSources } from "./sources.js";
import { validate } from "./validate.js";

/** @import {Pack} from "./identity.js" */
/** @import {Entry, Report} from "./sources.js" */

/** The oldest Foundry that we support. Foundry migrates a record from an older build, and refuses one from a newer. */
const CORE_VERSION = "13.341";

/**
 * @param {string} root
 * @param {string} dist
 * @param {Pack[]} packs
 * @param {Report} report
 * @returns {Entry[]} Creation data for everything in every pack.
 */
export function gather(root, dist, packs, report) {
  const written = packs.filter(({ type }) => type !== "JournalEntry");
  const sources = readSources(root, written, report);
  const guide = readGuide(root, /** @type {Pack} */ (packs.find((pack) => !written.includes(pack))));
  const uuids = new Map(guide.uuids);
  for (const [address, { pack, identifier }] of sources) uuids.set(address, uuidOf(pack, identifier));

  const entries = [...sources.values()].map((entry) => expand(entry, { sources, uuids }, report));
  for (const entry of entries) checkReferences(entry, { dist, uuids }, report);
  return [...entries, ...guide.entries];
}

/**
 * Compiles packs/ and the guide into dist/packs, where the code and icons must already be. On a fault, the packs of
 * the last good build stay.
 * @param {string} root
 * @param {string} dist
 * @returns {Promise<{summary: string, faults: string[]}>}
 */
export async function compilePacks(root, dist) {
  /** @type {{id: string, version: string, packs: Pack[]}} */
  const { id, version, packs } = readJson(path.join(dist, "system.json"));
  /** @type {Set<string>} */
  const faults = new Set();
  /** @type {Report} */
  const report = (file, field, problem) => void faults.add([file, field, problem].filter(Boolean).join(": "));

  const entries = await validate(gather(root, dist, packs, report), dist, report);
  const summary = `${entries.length} pack entries`;
  if (faults.size > 0) return { summary, faults: [...faults].sort() };

  for (const [, record] of entries.flatMap(({ pack, data }) => recordsOf(pack, data))) {
    const stamps = { createdTime: null, modifiedTime: null, lastModifiedBy: null };
    record._stats = { ...record._stats, ...stamps, coreVersion: CORE_VERSION, systemId: id, systemVersion: version };
  }
  fs.rmSync(path.join(dist, "packs"), { recursive: true, force: true });
  for (const pack of packs) {
    const documents = entries.filter((entry) => entry.pack === pack).map(({ data }) => data);
    await writePack(pack, documents, path.join(dist, pack.path));
  }
  return { summary, faults: [] };
}
