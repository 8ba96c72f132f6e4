/** The game-icons.net glyphs, each with its artist. */
import { fileURLToPath } from "node:url";
import { readJson } from "../project.js";

/** @type {Record<string, {body: string}>} */
const GLYPHS = readJson(fileURLToPath(import.meta.resolve("@iconify-json/game-icons/icons.json"))).icons;

/**
 * The Iconify package names no artists. artists.json lists the icons in each artist's folder of
 * github.com/game-icons/icons; a name that several artists use is listed under the one whose drawing Iconify ships.
 * @type {Record<string, string>}
 */
const FOLDERS = readJson(fileURLToPath(new URL("artists.json", import.meta.url)));

const ARTISTS = new Map(
  Object.entries(FOLDERS).flatMap(([folder, names]) => {
    const artist = folder.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
    return names.split(" ").map((name) => [name, artist]);
  }),
);

/**
 * @param {string} name
 * @returns {{outline: string, artist: string} | undefined} Nothing for a glyph that we do not have or cannot credit.
 */
export function findGlyph(name) {
  const artist = ARTISTS.get(name);
  const outline = GLYPHS[name]?.body?.match(/ d="([^"]+)"/)?.[1];
  return artist && outline ? { outline, artist } : undefined;
}

/**
 * @param {string} name
 * @returns {string[]} A few real names that share the most words with this one.
 */
export function similarNames(name) {
  const words = name.toLowerCase().split(/[^a-z0-9]+/);
  return [...ARTISTS.keys()]
    .map((other) => ({ other, shared: words.filter((word) => word.length > 2 && other.includes(word)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || a.other.length - b.other.length)
    .slice(0, 6)
    .map(({ other }) => other);
}
