/** Writes a pack as the LevelDB folder that Foundry opens. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { listFiles, readJson, writeJson } from "../project.js";
import { recordsOf } from "./identity.js";

/** @import {Pack} from "./identity.js" */

/**
 * Opening a LevelDB folder rewrites it, so this reads a copy.
 * @param {string} folder
 * @returns {Promise<Record<string, any>[]>}
 */
export async function readPack(folder) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "channeling-pack-"));
  try {
    const [copy, out] = [path.join(scratch, "copy"), path.join(scratch, "out")];
    fs.cpSync(folder, copy, { recursive: true });
    await extractPack(copy, out);
    return listFiles(out).map((file) => readJson(path.join(out, file)));
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/**
 * @param {Pack} pack
 * @param {Record<string, any>[]} documents
 * @param {string} folder
 */
export async function writePack(pack, documents, folder) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "channeling-pack-"));
  try {
    for (const document of structuredClone(documents)) {
      for (const [key, record] of recordsOf(pack, document)) record._key = key;
      writeJson(path.join(scratch, `${document._id}.json`), document);
    }
    await compilePack(scratch, folder);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
  for (const name of ["LOG", "LOG.old", "LOCK"]) fs.rmSync(path.join(folder, name), { force: true });

  // The CLI skips what it does not understand without a word.
  const [written, read] = [documents, await readPack(folder)].map(
    (list) => list.flatMap((document) => recordsOf(pack, document)).length,
  );
  if (read !== written) throw new Error(`The ${pack.name} pack was given ${written} records but holds ${read}.`);
}
