import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { clickMap } from "../../../host/map.js";
import { openTable } from "../../../host/table.js";

const [LIMITED, OBSERVER] = [1, 2];
const HOSTILE = `<img src=x onerror="alert(1)"> {{x}} ] "quoted"`;

describe.each([13, 14])("the actor sheet on v%i", (generation) => {
  let table, gm, player;

  beforeEach(async () => {
    table = await openTable({ generation, ui: false });
    gm = await table.join("GM");
    player = await table.join("Player 1");
  });
  afterEach(() => table.close());

  /** Opens an actor's sheet, and works it as a user would. */
  async function open(client, actor, { editing = false } = {}) {
    actor = typeof actor === "string" ? client.actor(actor) : actor;
    await table.settle();
    const { element } = await actor.sheet.render({ force: true });
    const find = (selector) => element.querySelector(selector);
    const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
    const button = (name) =>
      [...element.querySelectorAll("button")].find(
        (found) => (found.getAttribute("aria-label") ?? words(found)) === name,
      );
    const change = (path, value) => {
      const input = find(`[name="${path}"]`);
      input[typeof value === "boolean" ? "checked" : "value"] = value;
      input.dispatchEvent(new client.Event("change", { bubbles: true }));
    };
    if (editing) button("Edit").click();
    await table.settle();
    return {
      ...{ actor, element, find, button, change },
      text: (selector = ".ch-sheet") => words(find(selector)),
      row: (name) => `[data-item-id="${actor.items.getName(name).id}"]`,
      async type(path, value) {
        change(path, value);
        await table.settle();
      },
      async press(name, how = {}) {
        button(name).dispatchEvent(new client.MouseEvent("click", { bubbles: true, detail: 1, ...how }));
        await table.settle();
      },
    };
  }

  const edit = (client, actor) => open(client, actor, { editing: true });

  async function startCombat(...names) {
    const combat = await gm.Combat.create({ scene: gm.game.scenes.active.id, active: true });
    const combatants = names.map((name, index) => {
      const { id, parent, actorId } = gm.token(name);
      return { tokenId: id, sceneId: parent.id, actorId, initiative: 20 - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await table.settle();
    return combat;
  }

  const lastNotice = (client) => JSON.stringify(client.notifications.at(-1));
  const cloak = (name) => ({
    name,
    type: "feature",
    system: { category: "magicItem", bonuses: [{ stat: "cha", type: "enhancement", formula: "4" }] },
  });

  test("edits while a +4 item is worn write only their own fields", async () => {
    await player.actor("Adept").createEmbeddedDocuments("Item", [cloak("Cloak")]);
    const sheet = await edit(player, "Adept");
    const before = sheet.actor.toObject().system;
    await sheet.type("system.speed", "40");
    await sheet.type("system.abilities.str.base", " 12 ");
    await sheet.type("system.size", "small");
    const abilities = { ...before.abilities, str: { base: 12, burn: 0 } };
    expect(gm.actor("Adept").toObject().system).toEqual({ ...before, abilities, speed: 40, size: "small" });
    expect(sheet.find('[name="system.abilities.cha.base"]').value).toBe("16");
    expect(sheet.text(".ch-channels .ch-score")).toBe("20");
    expect(sheet.text(".ch-minute")).toContain("3 of 3 uses");
    expect(sheet.text(".ch-glance")).toMatch(/Check \+15 Maximum DC 20/);
  });

  test("a redraw keeps the tab, the focus and half-typed text, and saves nothing", async () => {
    const sheet = await edit(player, "Adept");
    await sheet.press("Numbers");
    const input = sheet.find('[name="system.baseAttack"]');
    input.focus();
    input.value = "1-";
    await gm.actor("Adept").update({ "system.hp.value": 3 });
    await startCombat("Adept");
    expect(sheet.find('[name="system.hp.value"]').value).toBe("3");
    expect(sheet.find(".ch-page.active").dataset.tab).toBe("numbers");
    expect(player.document.activeElement).toBe(input);
    expect(input.value).toBe("1-");
    expect(table.writes.filter(({ user }) => user === "Player 1")).toEqual([]);
  });

  test("a bad number is refused with the reason, and the old value stays", async () => {
    const sheet = await edit(player, "Adept");
    const refusals = { "1,5": "not a whole number", 1.5: "not a whole number", "−3": "too low", "": "blank" };
    for (const [typed, reason] of Object.entries(refusals)) {
      await sheet.type("system.abilities.cha.base", typed);
      expect(lastNotice(player)).toContain(reason);
      expect(sheet.find('[name="system.abilities.cha.base"]').value).toBe("16");
    }
    await sheet.type("name", " ");
    expect(sheet.find('[name="name"]').value).toBe("Adept");
    expect(table.writes.filter(({ user }) => user === "Player 1")).toEqual([]);

    await sheet.type("system.baseAttack", "− 2");
    await sheet.type("system.energetics.instincts.guts", "");
    expect(sheet.actor.system.baseAttack).toBe(-2);
    expect(sheet.actor.system.energetics.instincts.guts).toBeNull();
    expect(sheet.find('[name="system.baseAttack"]').value).toBe("-2");
  });

  test("a tick or a choice that could not be saved is put back", async () => {
    const sheet = await edit(player, "Adept");
    const [box, size] = [sheet.find("input[type=checkbox][name]"), sheet.find('[name="system.size"]')];
    table.intercept(() => "reject");
    await sheet.type(box.name, true);
    await sheet.type(size.name, "huge");
    expect(table.writes.filter(({ user }) => user === "Player 1")).toHaveLength(2);
    expect([box.checked, size.value]).toEqual([false, "medium"]);
  });

  test("names stay text in rows and tooltips", async () => {
    const actor = player.actor("Adept");
    await actor.update({ name: HOSTILE, "system.skills.other": [{ name: HOSTILE }] });
    await actor.createEmbeddedDocuments("Item", [cloak(HOSTILE), { name: `${HOSTILE}!`, type: "incantation" }]);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: HOSTILE }]);
    const sheet = await open(player, actor);
    expect(sheet.find("[onerror]")).toBeNull();
    expect(sheet.text(`${sheet.row(HOSTILE)} .ch-item-name`)).toBe(HOSTILE);
    for (const name of [`Channel ${HOSTILE}!`, `Remove ${HOSTILE}`, `Roll ${HOSTILE} +1`]) {
      expect(sheet.button(name), name).toBeDefined();
    }
    await sheet.press("Edit");
    expect([sheet.button(`Delete ${HOSTILE}`), sheet.find("[onerror]")]).toEqual([expect.anything(), null]);
    const { tooltip } = player.game;
    tooltip.activate(sheet.find(".ch-channels .ch-score"));
    expect(tooltip.tooltip.textContent).toContain(HOSTILE);
    expect(tooltip.tooltip.querySelector("img")).toBeNull();
  });

  test("two quick edits of one list both land, and entries come and go", async () => {
    const sheet = await edit(player, "Adept");
    await sheet.actor.update({ "system.skills.other": [] });
    await table.settle();
    await sheet.press("Add a skill");
    await sheet.press("Add a skill");
    sheet.change("system.skills.other.0.name", "Hide");
    sheet.change("system.skills.other.1.ranks", "many");
    sheet.change("system.skills.other.1.name", "Listen");
    await sheet.type("system.skills.other.1.ranks", "4");
    expect(sheet.actor.system.skills.other).toMatchObject([{ name: "Hide" }, { name: "Listen", ranks: 4 }]);
    await sheet.press("Remove Hide");
    expect(sheet.find('[name="system.skills.other.0.name"]').value).toBe("Listen");
    table.dice({ d20: [10] });
    await sheet.press("Edit");
    await sheet.press("Roll Listen +5");
    expect(gm.game.messages.contents.at(-1).system.check).toMatchObject({ name: "Listen", test: { total: 15 } });
  });

  test("a signed entry in hit points is never guessed at", async () => {
    const sheet = await open(player, "Adept");
    const { max } = sheet.actor.system.hp;
    for (const typed of ["-5", "+3", "−5"]) {
      await sheet.type("system.hp.value", typed);
      expect(lastNotice(player)).toContain("a total or a change");
    }
    await sheet.type("system.hp.temp", "2");
    sheet.find(".ch-adjust input").value = "7";
    await sheet.press("Damage");
    expect(sheet.actor.system.hp).toMatchObject({ value: max - 5, temp: 0 });
    sheet.find(".ch-adjust input").value = "3";
    await sheet.press("Heal");
    expect(sheet.actor.system.hp.value).toBe(max - 2);
    await sheet.type("system.hp.value", "=-5");
    expect(sheet.actor.system.hp.value).toBe(-5);
  });

  test("one press makes a blank character a readied channeler", async () => {
    await gm.Actor.create({ name: "Blank", type: "character", ownership: { [player.game.user.id]: 3 } });
    await table.settle();
    const sheet = await edit(player, "Blank");
    sheet.find('.ch-set-up [data-key="level"]').value = "0";
    await sheet.press("Start channeling");
    expect(sheet.actor.items.size).toBe(0);

    sheet.find('.ch-set-up [data-key="level"]').value = "4";
    sheet.find('.ch-set-up [data-key="ability"]').value = "wis";
    sheet.button("Start channeling").click();
    await sheet.press("Start channeling");
    expect(sheet.actor.items.map(({ name }) => name)).toEqual(["Nexus", "Soul Opening"]);
    expect(sheet.actor.system.channeling).toMatchObject({ ability: "wis", level: 4, limit: 3, readied: true });
    expect(sheet.find(".ch-set-up")).toBeNull();
    expect(sheet.text(".ch-next-step")).toContain("up to DC 9");
    expect(player.document.activeElement).toBe(sheet.button("Browse incantations"));
  });

  test("Ready, Shift-Channel and Wait a minute; a double click channels once", async () => {
    const gmSheet = await edit(gm, "Adept");
    await gmSheet.actor.readyToChannel();
    await table.settle();
    await gmSheet.press("Mark as not readied");
    const sheet = await open(player, "Adept");
    expect(sheet.button("Channel Conjure Flame").disabled).toBe(false);
    await sheet.press("Ready");
    expect(sheet.button("Mark as not readied")).toBeUndefined();
    expect(sheet.text(sheet.row("Conjure Flame"))).toMatch(/Reflex half DC 18.*DC 3 Chance 100%/);
    await sheet.press("Channel Conjure Flame", { shiftKey: true });
    await sheet.press("Channel Conjure Flame", { shiftKey: true, detail: 2 });
    expect(sheet.text(".ch-minute")).toContain("2 of 3 uses More in 60 s");
    await sheet.press("Wait a minute");
    expect(sheet.element.querySelectorAll(".ch-pip.full")).toHaveLength(3);
  });

  test("a fight is run from the sheet: auras, marked actions, Delay and a 1-round incantation", async () => {
    const sheet = await open(player, "Adept");
    await sheet.actor.readyToChannel();
    const combat = await startCombat("Adept", "Goblin 1");
    const spent = () => [...sheet.element.querySelectorAll('.ch-turn [aria-pressed="true"]')].map((b) => b.textContent);
    await sheet.press("Channel Immolation", { shiftKey: true });
    expect(spent()).toEqual(["Standard"]);
    expect(sheet.text(".ch-minute")).toContain("More in round 11");
    expect(sheet.button("Maintain Immolation")).toBeUndefined();
    await combat.nextTurn();
    await combat.nextTurn();
    await table.settle();

    await sheet.press("Maintain Immolation");
    expect(sheet.find(".ch-points")).toBeNull();
    await sheet.actor.markActions({ points: 1 });
    await table.settle();
    await sheet.press("Energetics action 4 spent");
    expect(spent()).toEqual(["Swift", "4", "5"]);
    await sheet.press("Energetics action 5 spent");
    await sheet.press("Move action spent");
    expect(spent()).toEqual(["Move", "Swift"]);
    await sheet.press("Move action spent");
    await sheet.press("Keep up Immolation");
    expect(Object.values(sheet.actor.system.auras)).toMatchObject([{ keepUp: true }]);
    await sheet.press("Trigger Immolation");
    expect(gm.game.messages.contents.at(-1).system.triggeredBy).toBe(sheet.actor.auras[0].id);
    await sheet.press("Dismiss Immolation");
    expect(sheet.find(".ch-running")).toBeNull();

    await sheet.press("Delay");
    await sheet.press("Act now");
    await gm.game.combat.nextTurn();
    await table.settle();
    expect(sheet.text(".ch-turn")).toContain("This turn, round 2");
    await sheet.press("Channel Summon Elemental", { shiftKey: true });
    clickMap(player, { x: 550, y: 350 });
    await table.settle();
    expect(sheet.text()).toContain("Summon Elemental is being channeled");
  });

  test("effects show what they grant and how long, and conditions toggle", async () => {
    const sheet = await open(player, "Adept");
    await sheet.press("Use Soul Opening", { shiftKey: true });
    await sheet.press("Shaken");
    expect(sheet.text(sheet.row("Soul Opening"))).toContain("Left today 2");
    expect(sheet.text('section[data-key="effects"]')).toMatch(/Open soul 3 rounds left.*Shaken −2 Attacks/);
    await sheet.press("Shaken");
    await sheet.press("Remove Soul Opening");
    expect(sheet.actor.effects.size).toBe(0);
  });

  test("rows edit their own item, and one formula past the limits spoils only its row", async () => {
    const damage = [{ formula: "(level * 100)d6" }];
    const items = [cloak("Cloak"), { name: "Vast", type: "incantation", system: { dc: 5, damage } }];
    await player.actor("Adept").createEmbeddedDocuments("Item", items);
    const sheet = await open(player, "Adept");
    expect(sheet.text(sheet.row("Vast"))).toContain("at most 200 dice");
    await sheet.press("Put away Cloak");
    await sheet.press("Edit");
    await sheet.type("system.levels", "11");
    expect(sheet.text(".ch-glance")).toContain("Check +14");
  });

  test("a save DC formula past the limits does not stop the sheet", async () => {
    await gm.game.settings.set("channeling", "saveDC", "level * 900000000");
    const sheet = await open(player, "Adept");
    expect(sheet.text(".ch-glance")).not.toContain("Save DC");
    expect(sheet.text(sheet.row("Conjure Flame"))).toContain("too large");
  });

  test("New makes a blank item and opens it, and a row's name opens its item", async () => {
    const sheet = await edit(player, "Adept");
    await sheet.press("New Incantation");
    await sheet.press("Conjure Flame");
    for (const name of ["Incantation", "Conjure Flame"])
      expect(sheet.actor.items.getName(name).sheet.rendered).toBe(true);
  });

  test("an observer can look around but change nothing; a limited user sees only the story", async () => {
    const other = await table.join("Player 3");
    await gm.actor("Adept").update({ "ownership.default": OBSERVER, "system.biography": "<p>Born late.</p>" });
    const sheet = await open(other, "Adept");
    const enabled = [...sheet.element.querySelectorAll(".ch-sheet :is(button, input, select):enabled")];
    expect(new Set(enabled.map(({ dataset }) => dataset.action))).toEqual(new Set(["tab", "openItem", "toggleTray"]));
    expect(sheet.find('[draggable="true"], [data-action="editImage"], prose-mirror')).toBeNull();

    await gm.actor("Adept").update({ "ownership.default": LIMITED });
    await table.settle();
    expect(sheet.text()).toBe("Adept Born late.");
    expect(sheet.find(".ch-sheet :is(input, button, [data-tooltip-html])")).toBeNull();
  });

  test("an unlinked token's sheet changes that token alone", async () => {
    const sheet = await open(gm, gm.token("Goblin 1").actor);
    expect(sheet.find(".ch-tabs")).toBeNull();
    await sheet.type("system.hp.value", "1");
    for (const name of ["Edit", "Add one", "Edit"]) await sheet.press(name);
    expect(sheet.text(".ch-stats")).toContain("Fire resistance");
    expect(gm.token("Goblin 1").actor.system.hp.value).toBe(1);
    for (const actor of [gm.actor("Goblin"), gm.token("Goblin 2").actor]) {
      expect(actor.system).toMatchObject({ hp: { value: 5 }, protections: [] });
    }
  });

  test("an actor of each kind in the compendiums draws, with nothing to use", async () => {
    for (const pack of ["channeling.characters", "channeling.bestiary"]) {
      const actors = await gm.game.packs.get(pack).getDocuments();
      expect(actors.length).toBeGreaterThan(0);
      const kindOf = ({ system, items }) =>
        [system.creatureType, ...new Set(items.map(({ type }) => type))].sort().join();
      for (const actor of new Map(actors.map((each) => [kindOf(each), each])).values()) {
        const sheet = await open(gm, actor);
        const armed = actor.items.some(({ usable }) => usable);
        expect(!!sheet.find('[data-action="useItem"]'), actor.name).toBe(armed);
        expect(sheet.find('[data-action="useItem"]:enabled, [data-action="rollCheck"]:enabled')).toBeNull();
        await actor.sheet.close();
      }
    }
  }, 60_000);

  test("a game that is out of play is hidden, even from under an open tab", async () => {
    const sheet = await open(gm, "Energist");
    await sheet.press("Energetics");
    await gm.game.settings.set("channeling", "rulesInPlay", "incantations");
    await table.settle();
    expect(sheet.text()).not.toMatch(/Essence|Energetics|Spells/);
    expect(sheet.find(".ch-page.active").dataset.tab).toBe("actions");
    await gm.game.settings.set("channeling", "rulesInPlay", "energetics");
    await table.settle();
    expect(sheet.text()).toContain("Energy Bolt");
    await sheet.press("Edit");
    expect(sheet.text()).not.toMatch(/\bAC\b|Incantations|channeler|Charisma|Fortitude/);
  });
});
