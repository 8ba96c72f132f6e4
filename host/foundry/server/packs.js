// @ts-nocheck
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { getProperty, setProperty } from "../client/plain-data.js";

const systems = new Map();

/** The manifest and compiled packs of a built system, read once for each build. */
export async function readSystem(dist, { packs = true } = {}) {
  const file = path.resolve(dist, "system.json");
  const key = `${file} ${(await stat(file)).mtimeMs} ${packs}`;
  if (!systems.has(key)) systems.set(key, read(file, packs));
  return systems.get(key);
}

async function read(file, withPacks) {
  const manifest = JSON.parse(await readFile(file, "utf8"));
  const packs = [];
  for (const entry of withPacks ? (manifest.packs ?? []) : []) {
    const metadata = { ...entry, id: `${manifest.id}.${entry.name}`, packageType: "system", packageName: manifest.id };
    packs.push({ metadata, ...(await readPack(path.join(path.dirname(file), entry.path))) });
  }
  return { manifest, packs };
}

/** Opening a LevelDB directory rewrites and locks it, so this reads a copy. */
async function readPack(directory) {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(path.join(tmpdir(), "host-pack-"));
  const pack = { documents: [], folders: [] };
  try {
    await cp(directory, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), {
      transformEntry(entry) {
        const source = JSON.parse(JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value)));
        pack[entry._key.startsWith("!folders") ? "folders" : "documents"].push(source);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return pack;
}

/** Tests a source against the `[key, value]` terms of a query of `getDocuments`. */
export const matching = (terms) => (source) =>
  terms.every(([key, value]) =>
    (key.endsWith("__in") ? value : [value]).includes(getProperty(source, key.replace(/__in$/, ""))),
  );

/** Index entries hold stored values only: no defaults, no migration, nothing derived. */
export function indexOf(pack, fields = []) {
  return pack.documents.map((source) => {
    const entry = {};
    for (const field of ["_id", "name", "img", "type", "sort", "folder", ...fields]) {
      const value = getProperty(source, field);
      if (value !== undefined) setProperty(entry, field, value);
    }
    return entry;
  });
}
