// After `npm run build`, `node test/browser/screenshots.js` takes the README's pictures again.
// With a folder after it, it puts there a picture of every screen in both themes.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { openBrowserTable, rigDice } from "../../host/browser.js";
import { switchTheme } from "./accessibility.js";
import { button, message } from "./clicking.js";
import { pointAt } from "./on-the-map.js";
import { settled } from "./windows/faults.js";
import { LAPTOP, TOUR, closeWindows, setTheStage } from "./windows/tour.js";

const pathOf = (name) => fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));

/** In the page: a troll and a wolf join the goblins, and it is the Adept's turn. */
async function meetTheTroll() {
  const { id: scene, tokens } = canvas.scene;
  for (const [name, place] of Object.entries({ Troll: { x: 1000, y: 200 }, "Winter Wolf": { x: 1000, y: 500 } })) {
    const [source] = await game.packs.get("channeling.bestiary").getDocuments({ name });
    const actor = await Actor.create(source.toObject());
    const token = { ...actor.toObject().prototypeToken, name, actorId: actor.id, texture: { src: actor.img } };
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...token, ...place }]);
  }
  await tokens.getName("Goblin 3").delete();
  await tokens.getName("Goblin 2").update({ x: 800, y: 500 });
  await game.system.api.placeZone({ zone: "wildMagic", feet: 10, at: { x: 500, y: 1000 } });
  await tokens.getName("Master").update({ x: 300, y: 100 });
  await tokens.getName("Novice").update({ x: 300, y: 500 });
  await tokens.getName("Energist").update({ x: 500, y: 600 });
  await game.actors.getName("Adept").update({ "system.hp.value": 38 });
  for (const name of ["Adept", "Master", "Novice"]) await game.actors.getName(name).readyToChannel();
  const order = {
    Adept: 19,
    Troll: 16,
    Energist: 14,
    "Winter Wolf": 12,
    Master: 11,
    "Goblin 1": 9,
    Novice: 7,
    "Goblin 2": 4,
  };
  const combatants = Object.entries(order).map(([name, initiative]) => {
    const { id, actorId } = tokens.getName(name);
    return { tokenId: id, actorId, sceneId: scene, initiative };
  });
  await (await Combat.create({ scene, active: true, combatants })).startCombat();
}

const use = (page, actor, item, options) =>
  page.evaluate(
    async ([actor, item, { targets, ...options }]) => {
      if (targets) options.targets = targets.map((name) => canvas.scene.tokens.getName(name));
      const using = game.actors.getName(actor).items.getName(item).use(options);
      if (options.dialog === false) await using;
    },
    [actor, item, options],
  );

async function fight(gm) {
  // The tracker takes the room of the practice table's own lists.
  await gm.addStyleTag({
    content: "#shelves, #shelf, #hotbar, #hint { display: none } #combat { max-height: none; flex: 1 }",
  });
  await gm.evaluate(meetTheTroll);
  await rigDice(gm, [14, 20]);
  await use(gm, "Adept", "Flight", { dialog: false });
  await gm.evaluate(async () => void (await game.combat.update({ turn: 2 })));
  await rigDice(gm, [5, 10]);
  await use(gm, "Energist", "Ice Armor", { dialog: false, targets: ["Energist"] });
  await button(message(gm, "Ice Armor"), "Apply").click();
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await button(message(gm, "Upkeep, round 2"), "Maintain").click();
  await rigDice(gm, [12, 20], [3, 6], [2, 6], [3, 6], [8, 20], [5, 20], [19, 20], [18, 20]);
  await use(gm, "Adept", "Ball of Fire", { dialog: false, targets: ["Troll", "Winter Wolf", "Goblin 1", "Goblin 2"] });
  await button(message(gm, "Ball of Fire"), "Apply").click();
  await message(gm, "Ball of Fire").locator("footer .ch-done").waitFor();
  await gm.evaluate(async () => void (await game.combat.nextRound()));

  await pointAt(gm, { x: 400, y: 20 });
  for (let notch = 0; notch < 5; notch++) await gm.mouse.wheel(0, -100);
  await use(gm, "Adept", "Ball of Fire", { dialog: "ifNeeded", enhancements: { wide: 1 } });
  await gm.locator(".ch-aiming").waitFor();
  await pointAt(gm, { x: 1000, y: 500 });
  await gm.getByText(/^Catches/).waitFor();
  await gm.screenshot({ path: pathOf("table") });
  await gm.keyboard.press("Escape");
  await closeWindows(gm);
}

async function sheets(gm) {
  await switchTheme(gm);
  await gm.addStyleTag({ content: "#masthead, #table { visibility: hidden }" });
  await gm.evaluate(async () => {
    await game.combat.delete();
    const place = (actor, left, width) => actor.sheet.render({ force: true, position: { left, top: 10, width } });
    await place(game.actors.getName("Adept"), 10, 760);
    await place(canvas.scene.tokens.getName("Troll").actor, 780, 720);
  });
  await gm.mouse.move(0, 0);
  await gm.locator("body").evaluate(settled);
  // At full size the file is over 400 kB, and only Chromium's own call can draw it smaller.
  const chromium = await gm.context().newCDPSession(gm);
  const clip = { x: 10, y: 10, width: 1490, height: 700, scale: 0.9 };
  await writeFile(pathOf("sheets"), (await chromium.send("Page.captureScreenshot", { clip })).data, "base64");
  await closeWindows(gm);
}

async function browser(gm) {
  await switchTheme(gm);
  await gm.evaluate(() => game.system.api.openBrowser({ actor: game.actors.getName("Adept") }));
  const window = gm.locator("#channeling-browser");
  await window.getByLabel("DC, at least").fill("9");
  await window.getByRole("row", { name: /Ball of Fire/ }).click();
  await window.getByRole("heading", { name: "Ball of Fire" }).waitFor();
  await window.evaluate(settled);
  await window.screenshot({ path: pathOf("browser") });
}

async function everyScreen(gm, folder) {
  await setTheStage(gm);
  for (const stop of Object.values(TOUR)) {
    await stop(gm, async (screen, root) => {
      await root.evaluate(settled);
      for (const theme of ["dark", "light"]) {
        await root.screenshot({ path: path.join(folder, `${screen} (${theme}).png`) });
        await switchTheme(gm);
      }
    });
    await closeWindows(gm);
  }
}

const [folder] = process.argv.slice(2);
const table = await openBrowserTable({ pixels: true, viewport: folder ? LAPTOP : { width: 1520, height: 860 } });
try {
  const gm = await table.join("GM");
  if (folder) await everyScreen(gm, folder);
  else for (const take of [fight, sheets, browser]) await take(gm);
} finally {
  await table.close();
}
