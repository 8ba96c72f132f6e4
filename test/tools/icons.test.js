import fs from "node:fs";
import path from "node:path";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { findGlyph } from "../../tools/icons/glyphs.js";
import { PALETTE_NAMES } from "../../tools/icons/tile.js";
import { writeIcons } from "../../tools/icons/write.js";
import { listFiles } from "../../tools/project.js";
import { scratch } from "./scratch.js";

const NO_ALIASES = { "tools/icons/aliases.json": "{}" };
const icon = (name) => `systems/channeling/icons/${name}.svg`;

test("draws the icons that code, templates and packs name, and credits their artists", () => {
  const root = scratch({
    "src/a.ts": `const img = "${icon("fire/fireball")}";`,
    "templates/a.hbs": `<img src="${icon("status/shield")}">`,
    "packs/spells/a.yaml": `img: ${icon("frost/fireball")}`,
    "tools/icons/aliases.json": '{"conditions/burning": "status/fireball"}',
  });
  const dist = scratch();
  expect(writeIcons(root, dist).faults).toEqual([]);

  const icons = path.join(dist, "icons");
  expect(listFiles(icons)).toEqual([
    "CREDITS.txt",
    "conditions/burning.svg",
    "fire/fireball.svg",
    "frost/fireball.svg",
    "status/shield.svg",
  ]);
  expect(fs.readFileSync(path.join(icons, "CREDITS.txt"), "utf8")).toMatch(/by Lorc: fireball\s+.*by Sbed: shield/);
});

test("every palette gives a well-formed SVG with a size and a credit", () => {
  const root = scratch({
    ...NO_ALIASES,
    "src/a.ts": PALETTE_NAMES.map((palette) => icon(`${palette}/fireball`)).join("\n"),
  });
  const dist = scratch();
  writeIcons(root, dist);
  const parser = new new JSDOM().window.DOMParser();
  for (const palette of PALETTE_NAMES) {
    const text = fs.readFileSync(path.join(dist, "icons", palette, "fireball.svg"), "utf8");
    const svg = parser.parseFromString(text, "image/svg+xml").documentElement;
    expect([svg.getAttribute("width"), svg.getAttribute("height")]).toEqual(["512", "512"]);
    expect(svg.querySelector("desc").textContent).toMatch(/Lorc.*CC BY 3\.0/);
  }
});

test("a name that two artists use is credited to the one whose drawing ships", () => {
  expect(["bat", "castle", "key"].map((name) => findGlyph(name).artist)).toEqual(["Skoll", "Lorc", "Sbed"]);
});

test("an unknown name or palette is a fault that names the file and offers others", () => {
  const root = scratch({ ...NO_ALIASES, "src/a.ts": [icon("fire/great-fireball"), icon("pink/fireball")].join("\n") });
  expect(writeIcons(root, scratch()).faults).toEqual([
    expect.stringMatching(/^src\/a\.ts: there is no icon "great-fireball" \(try fireball/),
    expect.stringMatching(/^src\/a\.ts: there is no icon palette "pink" \(choose from fire/),
  ]);
});
