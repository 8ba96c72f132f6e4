// @ts-nocheck
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "playwright-core";
import { serve } from "./serve.js";

/** The headless shell comes first, since it opens a page with less work than the whole browser. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const UNWANTED_FEATURES = [
  // The address bar's pop-ups are pages of their own, and cost as much to load as the table.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // Our list replaces Playwright's, which keeps clicks from being lost and the browser off the network.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  `--disable-features=${UNWANTED_FEATURES}`,
];
/** With no memory for tiles, a page is laid out and takes clicks as usual, but is never turned into pixels. */
const NO_PIXELS = "--force-gpu-mem-available-mb=0";

/** The setting CHROMIUM_PATH, or the first Chromium on PATH. Undefined when there is none. */
export const chromiumPath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name))).find(
    (file) => existsSync(file),
  );

/**
 * Opens a throw-away practice table and a browser. `world` is "sample", "empty" or a world's data; `url` names a table
 * that is already being served. `errors` collects the console errors and uncaught errors of every page. A screenshot or
 * a timing needs `pixels`, which are a quarter of the work without a graphics card.
 */
export async function openBrowserTable({
  generation = 14,
  world = "sample",
  viewport,
  dist,
  url,
  pixels = false,
} = {}) {
  const data = typeof world === "string" ? undefined : world;
  const server = url ? null : await serve({ port: 0, fresh: true, empty: world === "empty", generation, data, dist });
  const args = pixels ? FLAGS : [...FLAGS, NO_PIXELS];
  const browser = await chromium.launch({ executablePath: chromiumPath, args }).catch(async (error) => {
    await server?.close();
    throw error;
  });
  const errors = [];
  url ??= server.url;

  /** Resolves to a page once the user has joined. Each page has its own client settings. */
  async function join(user, { timeout = 30_000 } = {}) {
    const page = await browser.newPage({ viewport: viewport ?? { width: 1440, height: 900 } });
    page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error}`));
    page.on("console", (entry) => {
      if (entry.type() === "error") errors.push(`${user}: ${entry.text()} (${entry.location().url})`);
    });
    await page.goto(`${url}?user=${encodeURIComponent(user)}`);
    const body = await page.waitForSelector("body[data-ready]", { timeout });
    if ((await body.getAttribute("data-ready")) !== "true") {
      throw new Error(`${await page.textContent("#hint")}\n${errors.join("\n")}`);
    }
    return page;
  }

  async function close() {
    await browser.close();
    await server?.close();
  }
  return { url, join, errors, close };
}

/** Fixes the next dice that the page rolls, each as `[face, sides]`: `rigDice(page, [17, 20], [4, 6])`. */
export function rigDice(page, ...dice) {
  return page.evaluate((dice) => {
    const { Dice } = globalThis.CONFIG;
    const fair = Dice.randomUniform.fair ?? Dice.randomUniform;
    const queue = dice.map(([face, sides]) => 1 - (face - 0.5) / sides);
    Dice.randomUniform = Object.assign(() => queue.shift() ?? fair(), { fair });
  }, dice);
}

/**
 * The serious and critical axe violations in the page, or under a selector, one line for each element. `rules` names the
 * only ones to check.
 */
export async function axeViolations(page, selector = "html", rules = undefined) {
  if (!(await page.evaluate(() => "axe" in globalThis)))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  // The lines are made in the page, since it takes longer to send axe's whole report than to make it.
  return page.evaluate(
    async ([selector, runOnly]) => {
      // Preloading parses every style sheet again, for rules about sound and a locked screen.
      const options = { runOnly, resultTypes: ["violations"], preload: false };
      const { violations } = await globalThis.axe.run(selector, options);
      return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
    },
    [selector, rules],
  );
}
