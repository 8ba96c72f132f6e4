// How soon the compendium browser shows a keystroke or a change of filter, with 10,000 entries, in Chromium.
import { fileURLToPath } from "node:url";
import { openBrowserTable } from "../../host/browser.js";
import { readSystem } from "../../host/foundry/server/packs.js";
import { sampleWorld } from "../../host/foundry/server/sample-world.js";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const ENTRIES = 10_000;
const FRAME = 16;
const ROUNDS = 5;
const SYLLABLES = "al bar cor dun el fen gal hir is jor kal lum mor nix or pel quin ras sil tor ul vex".split(" ");

/** The sample world with a pack of real incantations, each renamed with a word that no other has. */
export async function libraryWorld(size) {
  const { packs } = await readSystem(DIST);
  const models = packs.find(({ metadata }) => metadata.name === "incantations").documents;
  const documents = Array.from({ length: size }, (_, number) => {
    const { name, img, type, system } = models[number % models.length];
    const digits = [...number.toString(SYLLABLES.length).padStart(3, "0")].reverse();
    const maker = digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join("");
    const _id = String(number).padStart(16, "0");
    return {
      _id,
      name: `${maker[0].toUpperCase()}${maker.slice(1)}’s ${name}`,
      img,
      type,
      system: { ...system, identifier: maker },
    };
  });
  return { ...(await sampleWorld(DIST)), packs: [{ metadata: { name: "library", type: "Item" }, documents }] };
}

/** Types each text a letter at a time, and deletes it the same way. */
function keystrokes(...texts) {
  return texts.flatMap((text) => {
    const typed = [...text].map((_, end) => text.slice(0, end + 1));
    return [...typed, ...typed.toReversed().slice(1), ""].map((value) => ["search", value]);
  });
}

const TYPING = keystrokes("conjrue flame", "elements");
const FILTERING = [
  ...Object.entries({ group: "Elements", descriptor: "fire", least: "12", most: "20", time: "Standard", aura: "Aura" }),
  ...Object.entries({ save: "Reflex", attack: "An attack", source: "Channeling", standing: "open" }),
].flatMap(([name, value]) => [
  [name, value],
  [name, ""],
]);

/** Runs in the page. Times a change from its input event to the end of that frame's style, layout and paint. */
async function timeChange([name, value]) {
  const control = document.querySelector(`#channeling-browser [name=${name}]`);
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  // A message posted while a frame is being prepared arrives once it has been painted.
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  const time = performance.now() - start;
  const grid = document.querySelector("#channeling-browser [role=grid]");
  if (control.value !== value) throw new Error(`The ${name} filter does not offer "${value}".`);
  return { time, drawn: grid.querySelectorAll("[role=row]").length, found: Number(grid.ariaRowCount) };
}

async function timeChanges(page, changes) {
  const results = [];
  for (const change of changes) {
    results.push(await page.evaluate(timeChange, change));
    // A quick typist's pace.
    await page.waitForTimeout(60);
  }
  return results;
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const mean = (results) => results.reduce((sum, { time }) => sum + time, 0) / results.length;
const rounded = (value) => Math.round(value * 10) / 10;

/** Resolves to rows of `{name, value, unit, target, met}`. */
export async function benchBrowser() {
  const table = await openBrowserTable({ pixels: true, world: await libraryWorld(ENTRIES) });
  try {
    const page = await table.join("Player 1");
    await page.evaluate(() => game.system.api.openBrowser({ actor: game.user.character }));
    await page.locator("#channeling-browser h2").waitFor();
    const repeated = (changes) => Array.from({ length: ROUNDS }, () => changes).flat();
    const typing = await timeChanges(page, repeated(TYPING));
    const filtering = await timeChanges(page, repeated(FILTERING));

    // The baseline is the same window with a list so tall that every match is in view, and so is drawn.
    const sample = [...keystrokes("fire"), ...FILTERING.slice(0, 4)];
    const inView = await timeChanges(page, sample);
    await page.addStyleTag({ content: "#channeling-browser [role=grid] { flex: none !important; height: 1000000px }" });
    await page.waitForFunction((count) => document.querySelectorAll("[role=row]").length >= count, ENTRIES, {
      timeout: 120_000,
    });
    const everyMatch = await timeChanges(page, sample);
    if (everyMatch.some(({ drawn, found }) => drawn !== found)) throw new Error("The baseline left out some matches.");
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));

    const withinFrame = (name, results) => {
      const value = percentile(
        results.map(({ time }) => time),
        0.95,
      );
      return { name, value: rounded(value), unit: "ms", target: `≤ ${FRAME}`, met: value <= FRAME };
    };
    const gain = mean(everyMatch) / mean(inView);
    return [
      withinFrame("Browser, 10,000 entries: a keystroke, 95th percentile", typing),
      withinFrame("Browser, 10,000 entries: a filter change, 95th percentile", filtering),
      {
        name: "Browser: faster than drawing every match, by mean",
        value: rounded(gain),
        unit: "×",
        target: "≥ 10",
        met: gain >= 10,
      },
    ];
  } finally {
    await table.close();
  }
}
