import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { compilePacks } from "../../tools/packs/compile.js";
import { readPack } from "../../tools/packs/database.js";
import { DIST, readJson } from "../../tools/project.js";
import { scratch } from "./scratch.js";

const img = "systems/channeling/icons/test.svg";
const mist = (system) => ({
  name: "Mist",
  type: "incantation",
  img,
  system: { source: { name: "Ours" }, dc: 14, ...system },
});

/** Compiles these sources into a copy of the built system. */
async function compile(files) {
  const dist = scratch({ "icons/test.svg": "" });
  fs.cpSync(DIST, dist, { recursive: true, filter: (file) => path.relative(DIST, file) !== "packs" });
  return { dist, ...(await compilePacks(scratch(files), dist)) };
}

test("with no sources, every pack is built empty", async () => {
  const { dist, faults } = await compile({ "packs/spells/": "" });
  expect(faults).toEqual([]);
  for (const pack of readJson(path.join(dist, "system.json")).packs) {
    expect(await readPack(path.join(dist, pack.path))).toEqual([]);
  }
});

test("compiled entries hold every default, embedded ones too", async () => {
  const { dist, faults } = await compile({
    "packs/incantations/mist.yaml": mist(),
    "packs/bestiary/imp.yaml": { name: "Imp", type: "npc", img, items: [{ from: "incantations/mist" }] },
    "docs/players.md": "# Players\n\nWelcome.",
  });
  expect(faults).toEqual([]);
  const [[item], [imp], [guide]] = await Promise.all(
    ["incantations", "bestiary", "guide"].map((name) => readPack(path.join(dist, "packs", name))),
  );
  expect(item).toMatchObject({ system: { dc: 14, action: "standard" }, _stats: { systemId: "channeling" } });
  expect(imp.items[0].system).toEqual(item.system);
  expect(imp.system.hp.temp).toBe(0);
  expect(guide.pages).toMatchObject([{ name: "Players", text: { content: "<p>Welcome.</p>" } }]);
});

test("every fault is listed at once with its file and field, and nothing is written", async () => {
  const { dist, faults } = await compile({
    "packs/incantations/a.yaml": mist({ colour: "grey", dc: "14", sphere: "weather", action: "slow" }),
    "packs/incantations/b.yaml": mist({ damage: [{ formula: "2d", type: "fire" }] }),
    "packs/incantations/c.yaml": { ...mist(), type: "potion" },
    "packs/bestiary/imp.yaml": { name: "Imp", type: "npc", img, items: [mist({ dc: -5 })] },
  });
  expect(faults.map((fault) => fault.split(": ", 2).join(" "))).toEqual([
    "packs/bestiary/imp.yaml items.0.system.dc",
    "packs/incantations/a.yaml system.action",
    "packs/incantations/a.yaml system.colour",
    "packs/incantations/a.yaml system.dc",
    "packs/incantations/a.yaml system.sphere",
    "packs/incantations/b.yaml system.damage.0.formula",
    "packs/incantations/c.yaml type",
  ]);
  expect(fs.existsSync(path.join(dist, "packs"))).toBe(false);
});

test("a problem that the item's model sees across its fields is a fault", async () => {
  const notes = [{ text: "It is thicker.", with: "thicken" }];
  const { faults } = await compile({ "packs/incantations/mist.yaml": mist({ notes }) });
  expect(faults).toEqual([expect.stringMatching(/^packs\/incantations\/mist\.yaml: system: .*thicken/)]);
});
