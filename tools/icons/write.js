/** Writing `systems/channeling/icons/<palette>/<name>.svg` in a source file asks the build to draw that icon. */
import fs from "node:fs";
import path from "node:path";
import { listFiles, readJson } from "../project.js";
import { findGlyph, similarNames } from "./glyphs.js";
import { PALETTE_NAMES, drawIcon } from "./tile.js";

const SOURCES = ["src", "templates", "styles", "tours", "packs"];
const REQUEST = /systems\/channeling\/icons\/([\w-]+)\/([\w-]+)\.svg/g;
/** Conditions and document types have icons under their own names, so a glyph can change without breaking a world. */
const ALIASES = "tools/icons/aliases.json";
const LICENCE = "CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/)";

/**
 * @param {string} root
 * @returns {{file: string, palette: string, name: string, saveAs: string}[]}
 */
function findRequests(root) {
  const files = SOURCES.flatMap((folder) => listFiles(path.join(root, folder)).map((file) => `${folder}/${file}`));
  const written = files.flatMap((file) => {
    const text = fs.readFileSync(path.join(root, file), "utf8");
    return [...text.matchAll(REQUEST)].map(([, palette, name]) => ({
      file,
      palette,
      name,
      saveAs: `${palette}/${name}`,
    }));
  });
  const aliased = Object.entries(readJson(path.join(root, ALIASES))).map(([saveAs, icon]) => {
    const [palette, name] = String(icon).split("/");
    return { file: ALIASES, palette, name, saveAs };
  });
  return [...written, ...aliased];
}

/**
 * @param {Map<string, string>} artists The artist of each glyph.
 * @returns {string}
 */
function credits(artists) {
  const names = [...artists.keys()].sort();
  const lines = [...new Set(artists.values())]
    .sort()
    .map((artist) => `Icons made by ${artist}: ${names.filter((name) => artists.get(name) === artist).join(", ")}`);
  const heading = `These icons come from https://game-icons.net under ${LICENCE}.\nThey were recoloured and set on tiles.`;
  return `${[heading, ...lines].join("\n\n")}\n`;
}

/**
 * Draws every requested icon into dist/icons, with the credits that their licence requires.
 * @param {string} root
 * @param {string} dist
 * @returns {{summary: string, faults: string[]}}
 */
export function writeIcons(root, dist) {
  const folder = path.join(dist, "icons");
  const faults = new Set();
  const artists = new Map();
  for (const { file, palette, name, saveAs } of findRequests(root)) {
    const glyph = findGlyph(name);
    if (!PALETTE_NAMES.includes(palette)) {
      faults.add(`${file}: there is no icon palette "${palette}" (choose from ${PALETTE_NAMES.join(", ")})`);
    } else if (!glyph) {
      const similar = similarNames(name).join(", ") || "the names at game-icons.net";
      faults.add(`${file}: there is no icon "${name}" (try ${similar})`);
    } else {
      const credit = `"${name}" by ${glyph.artist}, game-icons.net, ${LICENCE}. Recoloured.`;
      const target = path.join(folder, `${saveAs}.svg`);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, drawIcon({ palette, outline: glyph.outline, credit }));
      artists.set(name, glyph.artist);
    }
  }
  const summary = `${listFiles(folder).length} icons`;
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "CREDITS.txt"), credits(artists));
  return { summary, faults: [...faults] };
}
