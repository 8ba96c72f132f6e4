import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chromiumPath, openBrowserTable } from "../../host/browser.js";

// The host's stylesheet is the same in both generations.
describe.skipIf(!chromiumPath)("our styles over Foundry's", () => {
  let table, page, sheet;

  beforeAll(async () => {
    table = await openBrowserTable({ pixels: true, world: "empty" });
    page = await table.join("GM");
    await page.evaluate(async () => {
      const item = await Item.create({ name: "Mail", type: "armor" });
      await item.sheet.render({ force: true });
    });
    sheet = page.locator(".ch-item");
  });
  afterAll(() => table?.close());

  test("the text editor's pencil keeps Foundry's look, and shows only while the sheet is edited", async () => {
    const pencil = sheet.locator("prose-mirror .toggle");
    await sheet.getByRole("button", { name: "Description" }).click();
    await pencil.waitFor();
    const ground = (button) => button.evaluate((element) => getComputedStyle(element).backgroundColor);
    await sheet.evaluate((element) => element.style.setProperty("--ch-panel", "red"));
    expect(await ground(pencil)).not.toBe("rgb(255, 0, 0)");
    await sheet.locator(".ch-switch").click();
    await pencil.waitFor({ state: "hidden" });
    await sheet.locator(".ch-switch").click();
  });

  test("a ticked checkbox is painted in the theme's accent", async () => {
    await sheet.getByRole("button", { name: "Details" }).click();
    const worn = sheet.getByRole("checkbox", { name: "Worn" });
    const before = await worn.screenshot();
    await sheet.evaluate((element) => element.style.setProperty("--ch-accent", "red"));
    expect((await worn.screenshot()).equals(before)).toBe(false);
  });

  test("no window or card keeps Foundry's shadows or text colours, even in a description or on a dark card", async () => {
    await page.evaluate(async () => {
      document.body.className = "theme-dark";
      const marked = "* { --host-text: rgb(1, 2, 3); --host-muted: rgb(1, 2, 3) }";
      document.head.append(Object.assign(document.createElement("style"), { textContent: marked }));
      const value = "<dl><dt>Term</dt><dd>Meaning</dd></dl><table><thead><tr><th>Roll</th></tr></thead></table>";
      const items = [{ name: "Knack", type: "feature", system: { action: "free", description: { value } } }];
      const hero = await Actor.create({ name: "Hero", type: "character", items });
      await hero.items.getName("Knack").use({ dialog: false });
      await hero.sheet.render({ force: true });
      const { openParty, openCreation, openImport, openBrowser } = game.system.api;
      await Promise.all([openParty(), openCreation(), openImport(), openBrowser()]);
    });
    await page.locator(".ch-creation dt").first().waitFor();
    await page.locator(".ch-card dt", { hasText: "Term" }).waitFor({ state: "attached" });
    const kept = await page
      .locator(":is(.channeling .window-content, .ch-card) :not(prose-mirror *, [type=checkbox], [type=radio])")
      .evaluateAll((all) =>
        all.flatMap((element) => {
          const { color, textShadow } = getComputedStyle(element, element.placeholder ? "::placeholder" : null);
          const foundrys = color === "rgb(1, 2, 3)" || textShadow !== "none";
          return foundrys ? `${element.closest(".application, .ch-card").className} ${element.localName}` : [];
        }),
      );
    expect([...new Set(kept)]).toEqual([]);
  });
});
