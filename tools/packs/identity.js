/** Ids, UUIDs and database keys. All follow from file names, so links and imported copies survive every rebuild. */
import { createHash } from "node:crypto";

/** @typedef {{name: string, type: string, path: string}} Pack A pack, as the manifest declares it. */

/** The form of a source file's name and of an item's `system.identifier`. */
export const IDENTIFIER = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** @type {Record<string, string>} */
const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables" };

/** @type {Record<string, string[]>} */
const EMBEDDED = { actors: ["items", "effects"], items: ["effects"], journal: ["pages"], tables: ["results"] };

/**
 * @param {string} address Such as `incantations/mist`, or `bestiary/goblin/morningstar` for an embedded document.
 * @returns {string} Sixteen letters and digits.
 */
export function idOf(address) {
  return createHash("sha256").update(address).digest("base64").replace(/\W/g, "").slice(0, 16);
}

/**
 * @param {Pack} pack
 * @param {string} identifier
 * @returns {string}
 */
export function uuidOf(pack, identifier) {
  return `Compendium.channeling.${pack.name}.${pack.type}.${idOf(`${pack.name}/${identifier}`)}`;
}

/**
 * @param {string} name
 * @returns {string}
 */
export function identifierOf(name) {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

/**
 * A document and all that is embedded in it, each with the key under which the database stores it.
 * @param {Pack} pack
 * @param {Record<string, any>} document
 * @returns {[string, Record<string, any>][]}
 */
export function recordsOf(pack, document) {
  return records(document, [COLLECTIONS[pack.type]], []);
}

/**
 * @param {Record<string, any>} document
 * @param {string[]} collections From the outermost to this document's own.
 * @param {string[]} parentIds
 * @returns {[string, Record<string, any>][]}
 */
function records(document, collections, parentIds) {
  const ids = [...parentIds, document._id];
  const embedded = (EMBEDDED[collections[collections.length - 1]] ?? []).flatMap((name) => {
    /** @type {Record<string, any>[]} */
    const children = document[name] ?? [];
    return children.flatMap((child) => records(child, [...collections, name], ids));
  });
  return [[`!${collections.join(".")}!${ids.join(".")}`, document], ...embedded];
}
