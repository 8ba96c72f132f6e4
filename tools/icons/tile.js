/** Draws an icon: a light glyph on a rounded tile, or on a dark disc for a token status. */

/**
 * Each palette is the tile's glow, its body and its dark edge, then the tint at the foot of the glyph.
 * @type {Record<string, [string, string, string, string]>}
 */
const PALETTES = {
  fire: ["#f58a1f", "#c2310f", "#4d0d08", "#ffe2a8"],
  frost: ["#6cc6ea", "#2f7fb8", "#12305c", "#dcf6ff"],
  water: ["#2f8fe6", "#1450b0", "#081c52", "#bfe6ff"],
  air: ["#7fc0c2", "#468490", "#1c3d4d", "#e6fbfa"],
  earth: ["#b07d45", "#6f4522", "#2b190d", "#f5dfb8"],
  lightning: ["#6f7dff", "#3434b8", "#12114a", "#fff07a"],
  nature: ["#68b33e", "#28752e", "#0c2e18", "#e2f8bb"],
  mind: ["#e560b0", "#9c2380", "#3b0c3c", "#ffd8f0"],
  astral: ["#9a62ee", "#5628a8", "#190d45", "#e6d6ff"],
  force: ["#22bfae", "#0c7679", "#052c38", "#c8fff2"],
  chrono: ["#d49a6a", "#7d4f68", "#221a3a", "#ffedc2"],
  necrosis: ["#6b8033", "#343f26", "#130f18", "#d8f29a"],
  photonic: ["#f7bd45", "#e8782f", "#8c2f4b", "#fffbe0"],
  steel: ["#8493a6", "#4a5668", "#1b212b", "#dde6f0"],
  gold: ["#d9a520", "#94650c", "#3d2604", "#fff1bd"],
  crimson: ["#dc3848", "#8f1229", "#360612", "#ffd3d0"],
  shadow: ["#564d73", "#2a2540", "#0c0a14", "#cdc4ea"],
};

export const PALETTE_NAMES = [...Object.keys(PALETTES), "status"];

/**
 * @param {string} outline
 * @param {[string, string, string, string]} colours
 * @returns {string[]}
 */
function tile(outline, [glow, body, edge, tint]) {
  return [
    `<defs>`,
    `<radialGradient id="tile" cx=".35" cy=".2" r="1">`,
    `<stop stop-color="${glow}"/><stop offset=".5" stop-color="${body}"/><stop offset="1" stop-color="${edge}"/>`,
    `</radialGradient>`,
    `<linearGradient id="light" x2="0" y2="1">`,
    `<stop offset=".2" stop-color="#fff"/><stop offset="1" stop-color="${tint}"/>`,
    `</linearGradient>`,
    `<path id="glyph" d="${outline}"/>`,
    `</defs>`,
    `<rect width="512" height="512" rx="88" fill="url(#tile)"/>`,
    `<rect x="14" y="14" width="484" height="484" rx="75" fill="none" stroke="${tint}" stroke-opacity=".28" stroke-width="6"/>`,
    `<use href="#glyph" transform="translate(61 72) scale(.76)" fill="${edge}" fill-opacity=".55"/>`,
    `<use href="#glyph" transform="translate(61 61) scale(.76)" fill="url(#light)"/>`,
  ];
}

/**
 * @param {string} outline
 * @returns {string[]}
 */
function disc(outline) {
  return [
    `<circle cx="256" cy="256" r="248" fill="#17151f" stroke="#8d88a3" stroke-width="16"/>`,
    `<path transform="translate(82 82) scale(.68)" fill="#fff" d="${outline}"/>`,
  ];
}

/**
 * @param {{palette: string, outline: string, credit: string}} icon `outline` is path data on a 512 grid.
 * @returns {string} An SVG file. It states its size, without which Foundry's canvas cannot make a texture of it.
 */
export function drawIcon({ palette, outline, credit }) {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`,
    `<desc>${credit}</desc>`,
    ...(palette === "status" ? disc(outline) : tile(outline, PALETTES[palette])),
    `</svg>\n`,
  ].join("\n");
}
