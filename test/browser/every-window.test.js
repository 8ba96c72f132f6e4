import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { chromiumPath, openBrowserTable, rigDice } from "../../host/browser.js";
import { violationsInBothThemes } from "./accessibility.js";
import { button, hitPoints, message, shows, soon } from "./clicking.js";
import { beyondTheKeyboard, markUnseen, misfits, settled } from "./windows/faults.js";
import { LAPTOP, TOUR, closeWindows, setTheStage } from "./windows/tour.js";

/** Runs in the page, as one call. Windows that can be resized are also tried at about their narrowest. */
const inspect = new Function(
  "root",
  `return (async () => {
    await (${settled})(root);
    const faults = [...(${misfits})(root), ...(${beyondTheKeyboard})(root)];
    if (root.matches(".ch-actor, .ch-item, .ch-browser, .ch-import, .ch-house-rules")) {
      const { width } = root.style;
      root.style.width = "420px";
      faults.push(...(${misfits})(root).map((fault) => "At 420 px, " + fault));
      root.style.width = width;
    }
    return { faults, isNew: (${markUnseen})(root) };
  })()`,
);

/** axe measures every element of the page, so the table is taken from under a window meanwhile. */
async function unseenViolations(page, root) {
  const putBack = await root.evaluateHandle((own) => {
    const table = document.getElementById("table");
    if (own.matches("body > .application")) table.remove();
    return () => table.isConnected || document.getElementById("masthead").after(table);
  });
  return violationsInBothThemes(page, "[data-unseen]").finally(() => putBack.evaluate((call) => call()));
}

describe.skipIf(!chromiumPath).each([13, 14])("on a laptop (v%i)", { timeout: 180_000 }, (generation) => {
  let table, page;

  beforeAll(async () => {
    table = await openBrowserTable({ generation, viewport: LAPTOP });
    page = await table.join("GM");
  });
  afterEach(async () => {
    await closeWindows(page);
    expect(table.errors.splice(0)).toEqual([]);
  });
  afterAll(() => table?.close());

  test("the checks find what is wrong with a window that is broken on purpose", async () => {
    const broken = await page.evaluateHandle(() => {
      const box = Object.assign(document.createElement("div"), { className: "application channeling" });
      box.style.cssText = "left: 1300px; top: 0; width: 200px; height: 80px";
      box.innerHTML = `<p style="white-space: nowrap">${"Long ".repeat(20)}</p><input value="8888" style="width: 9px">
        <a data-action="go" style="color: #777; background: #888">Go</a><p style="margin-top: 200px">Low</p>`;
      return document.body.appendChild(box);
    });
    const { faults } = await broken.evaluate(inspect);
    const violations = await unseenViolations(page, broken);
    await broken.evaluate((box) => box.remove());
    expect(violations.join()).toMatch(/color-contrast at .*label at .*color-contrast at /s);
    expect(faults.join()).toMatch(/Long.*is wider.*"Low" is cut off.*8888 does not fit.*off the screen.*No keyboard/);
  });

  describe("the keyboard alone", () => {
    const hasFocus = (target) => target.evaluate((element) => element.matches(":focus"));
    async function tabTo(target, key = "Tab") {
      const element = await target.elementHandle();
      for (let presses = 0; presses < 120 && !(await hasFocus(element)); presses++) await page.keyboard.press(key);
      expect(await hasFocus(element)).toBe(true);
    }
    async function openAdept() {
      await page.evaluate(async () => {
        await game.actors.getName("Adept").readyToChannel();
        await game.actors.getName("Adept").sheet.render({ force: true });
      });
      return page.locator(".ch-actor");
    }

    test("changes a portrait, moves a row, reads the sources of a number, channels and rests", async () => {
      const sheet = await openAdept();
      await tabTo(button(sheet, "Edit"));
      await page.keyboard.press("Enter");
      await tabTo(button(sheet, "Change the portrait"));
      await page.keyboard.press("Enter");
      await page.getByLabel("Image path").fill("systems/channeling/icons/types/character.svg");
      await page.keyboard.press("Enter");
      await sheet.locator('.ch-portrait img[src$="types/character.svg"]').waitFor();

      const names = () => sheet.locator('[data-key="incantation"] .ch-row .ch-item-name').allTextContents();
      const [first, second] = await names();
      await button(sheet, `Move ${first} down`).press("Enter");
      await soon(async () => (await names()).slice(0, 2)).toEqual([second, first]);
      await soon(() => hasFocus(button(sheet, `Move ${first} down`))).toBe(true);

      await button(sheet, "Edit").press("Enter");
      await sheet.locator(".ch-editing").waitFor({ state: "detached" });
      await tabTo(sheet.locator(".ch-glance .ch-tile").first());
      await shows(page.getByRole("tooltip"), /Channeler level \+10 Charisma \+3/);
      await tabTo(button(sheet, "Channel Conjure Flame"));
      await page.keyboard.press("Shift+Enter");
      await sheet.getByText("2 of 3 uses").waitFor();

      await button(sheet, "Rest").press("Enter");
      expect(await page.getByLabel("Ready on waking").isChecked()).toBe(true);
      await page.keyboard.press("Enter");
      await sheet.getByText("3 of 3 uses").waitFor();
    });

    test("enhances an incantation and settles its card, which keeps the focus when it is redrawn", async () => {
      await page.evaluate(async () => {
        const adept = game.actors.getName("Adept");
        const targets = ["Goblin 1", "Energist"].map((name) => canvas.scene.tokens.getName(name));
        await adept.readyToChannel();
        void adept.items.getName("Ball of Fire").use({ targets });
      });
      const dialog = page.locator(".ch-use");
      await soon(() => hasFocus(button(dialog, "Channel"))).toBe(true);
      await tabTo(button(dialog, "More: +1d6 fire"), "Shift+Tab");
      await page.keyboard.press("Enter");
      await shows(dialog, /4d6 fire/);
      expect(await hasFocus(button(dialog, "More: +1d6 fire"))).toBe(true);
      await tabTo(button(dialog, "Channel"));
      await rigDice(page, [10, 20], [1, 6], [1, 6], [1, 6], [1, 6], [1, 20], [1, 20]);
      await page.keyboard.press("Enter");

      const card = message(page, "Ball of Fire");
      await shows(card, /Goblin 1 Failed/);
      await card.locator("summary").first().focus();
      await tabTo(button(card, "Roll Reflex"));
      await page.keyboard.press("Enter");
      await shows(card, /Energist Failed/);
      await soon(() => card.locator(":focus").count()).toBe(1);
      await tabTo(button(card, "Apply"));
      await page.keyboard.press("Space");
      await soon(() => hitPoints(page, "Goblin 1")).toBe(1);
    });
  });

  describe("with long names and four-digit numbers", () => {
    beforeAll(() => setTheStage(page));

    test("a card that has four targets and provokes is at most 320 px tall", async () => {
      const id = await page.evaluate(async () => {
        const { channeler, energist, npc, rogue } = globalThis.cast;
        const targets = [channeler, energist, npc, rogue].map(({ name }) => canvas.scene.tokens.getName(name));
        await game.combat.nextRound();
        return (await channeler.items.getName("Ball of Fire").use({ dialog: false, bonus: 20, targets })).id;
      });
      const card = page.locator(`[data-message-id="${id}"]`);
      await button(card, /^Attack of opportunity/).waitFor();
      await soon(async () => (await card.boundingBox()).height).toBeLessThanOrEqual(320);
    });

    test.each(Object.keys(TOUR))("%s: all fits, takes the keyboard and passes axe in both themes", async (stop) => {
      const found = [];
      // Both generations draw the same markup and axe is the dearest check, so they take the screens in turn.
      let turn = generation;
      await TOUR[stop](page, async (screen, root) => {
        const { faults, isNew } = await root.evaluate(inspect);
        if (turn++ % 2 === 0 && isNew) faults.push(...(await unseenViolations(page, root)));
        found.push(...faults.map((fault) => `${screen}: ${fault}`));
      });
      expect(found).toEqual([]);
    });
  });
});
