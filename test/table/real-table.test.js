import { beforeEach, expect, it } from "vitest";
import { atTheTable, textOf } from "./seating.js";

const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3"];

atTheTable(
  "a real table",
  (s, generation) => {
    const ball = (at, options) =>
      s.use("Adept", "Ball of Fire", { by: s.p1, at, dice: { d6: [1, 1, 1], d20: [10, 1, 1, 1] }, ...options });
    const rollMode = (client, mode) =>
      client.game.settings.set("core", ...(generation === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode]));

    beforeEach(() => s.ready("Adept"));

    it("T4: the target's owner rolls on the same card, and a third player cannot", async () => {
      await s.join("Player 3");
      const [before] = s.hp("Energist");
      const card = await ball(["Energist"]);
      const { key } = s.rows(card).Energist;
      expect([s.buttons(card, s.p3), s.buttons(card, s.p1)]).toEqual([[], ["Interrupted", "Undo"]]);

      const byHand = async (name, payload) => {
        const request = {
          type: "request",
          id: name,
          to: s.gm.game.user.id,
          name,
          payload: { message: card, ...payload },
        };
        s.p3.game.socket.emit("system.channeling", request);
        await s.table.settle();
      };
      expect(await s.do(s.card(card, s.p3).rollResponses())).toBe(false);
      await byHand("answer", { answers: [{ row: key, waived: true }], rolls: [] });
      await byHand("rule", { row: key, outcome: "landed", amount: 99 });
      expect(s.rows(card).Energist).toMatchObject({ outcome: null, ruling: "" });

      await s.press(card, "Roll Reflex", s.p2);
      expect(s.gm.game.messages.filter(({ type }) => type === "action")).toHaveLength(1);
      await byHand("apply", { row: key });
      expect(await s.do(s.card(card, s.p1).apply())).toBe(false);
      expect(s.hp("Energist")).toEqual([before]);
      await s.press(card, "Apply", s.p2);
      await byHand("undo", {});
      expect(await s.do(s.card(card, s.p1).undo())).toBe(false);
      expect(s.hp("Energist")).toEqual([before - 3]);
    });

    it("T5: with no GM a player's own actions work, and the rest waits", async () => {
      const chant = await s.use("Adept", "War Chant", { by: s.p1, at: ["Goblin 2"] });
      await s.press(chant, "Apply");
      await s.gm.leave();
      await s.table.settle();
      s.gm = s.p1;
      const card = await ball(["Goblin 1", "Energist", "Novice"]);
      expect(s.system("Adept").channeling.remaining).toBe(1);
      expect(s.text(card, s.p1)).toContain("Goblin 1 Waiting for a GM to connect");
      await s.press(card, "Roll Reflex", s.p1);
      await s.press(card, "Apply", s.p1);
      expect(s.system("Novice").hp.max - s.hp("Novice")[0]).toBe(3);
      await s.press(card, "Roll Reflex", s.p2);
      expect(s.told(s.p2)).toContain("needs a GM");
      expect(await s.do(s.actor("Adept").dismissAura(chant))).toBe(true);

      await s.join("GM");
      expect(s.effects("Goblin 2")).toEqual([]);
      await s.press(card, "Roll Reflex", s.p2);
      await s.do(s.card(card).rollResponses());
      expect(Object.values(s.rows(card)).map(({ outcome }) => outcome)).not.toContain(null);
    });

    it("T6: a double click makes one card, and two GMs' Apply lands once", async () => {
      await s.join("GM 2");
      const [card, twin] = await Promise.all([ball(["Goblin 1"]), ball(["Goblin 1"])]);
      expect([twin, s.system("Adept").channeling.remaining]).toEqual([null, 2]);
      await s.do(Promise.all([s.card(card).apply(), s.card(card, s.gm2).apply()]));
      expect(s.hp("Goblin 1")).toEqual([2]);
    });

    it("two users who channel at the same moment cannot both spend the last use", async () => {
      await ball([]);
      await ball([]);
      const cards = await Promise.all([ball([]), ball([], { by: s.gm })]);
      await s.table.settle();
      expect(cards.filter(Boolean)).toHaveLength(1);
      expect(s.gm.game.messages.filter(({ type }) => type === "action")).toHaveLength(3);
    });

    it("T7: two cards applied to one target at the same moment both land", async () => {
      const [before] = s.hp("Energist");
      const cards = [await ball(["Energist"]), await ball(["Energist"])];
      for (const card of cards) await s.press(card, "Waive", s.p2);
      await s.do(Promise.all([s.card(cards[0]).apply(), s.card(cards[1], s.p2).apply()]));
      expect(s.hp("Energist")).toEqual([before - 6]);
    });

    it.each([
      ["blind", ["p1", "p2"]],
      ["gm", ["p2"]],
    ])("T8: a %s roll and its follow-ups tell outsiders nothing", async (mode, outsiders) => {
      await rollMode(s.p1, mode);
      await s.fight("Adept", "Goblin 1");
      const failed = await s.use("Adept", "Immolation", { by: s.p1, bonus: -9, dice: { d20: 1 } });
      await s.toRound(2);
      const card = await s.use("Adept", "Immolation", { by: s.p1 });
      await rollMode(s.p1, "public");
      s.table.dice({ d20: 1, d4: 4 });
      const { id: burn } = await s.do(s.actor("Adept", s.p1).triggerAura(card, { targets: [s.p1.token("Energist")] }));
      await s.press(burn, "Roll Reflex");
      await s.press(burn, "Apply");
      await s.toRound(4);
      expect([s.notices("lapsed").length, s.notices("ticks").length]).toEqual([1, 2]);
      expect(s.text(card)).toContain("Channeled");

      for (const client of outsiders.map((name) => s[name])) {
        const contents = [...client.document.querySelectorAll(".chat-message.channeling .message-content")];
        expect(new Set(contents.map(({ innerHTML }) => innerHTML))).toEqual(
          new Set(["Only some at the table can see this."]),
        );
        // Only the three cards that a user posted: a notice would say that a roll had succeeded.
        expect(contents.length).toBe(3);
        const shape = (id) => s.element(id, client).outerHTML.replaceAll(id, "");
        expect(shape(failed).length).toBe(shape(card).length);
        expect(textOf(client.ui.combat.element)).not.toContain("Immolation");
      }
    });

    it("T8: players never see a hidden token's name, or an NPC's numbers", async () => {
      await s.do(s.gm.token("Goblin 2").update({ hidden: true, name: "Lurker" }));
      await s.update("Goblin 1", { hp: { value: 777, max: 777 }, protections: [{ kind: "immunity", type: "fire" }] });
      const card = await ball(["Goblin 1", "Lurker"], { by: s.gm });
      await s.press(card, "Apply");
      const strike = await s.use("Lurker", "Morningstar", { at: ["Adept"] });
      for (const id of [card, strike])
        expect(s.element(id, s.p1).outerHTML.replaceAll(id, "")).not.toMatch(/Lurker|777|immun/i);
      expect(s.element(card, s.p1).querySelector(".ch-amount").textContent).toBe("3");
      expect(s.element(strike, s.p1).querySelector(".ch-roll .channeling-breakdown")).toBeNull();
      expect(s.text(card)).toContain("Lurker");
    });

    it("I17: an NPC's incantation is nameless everywhere until Spellcraft succeeds", async () => {
      await s.give("Goblin 1", "features/nexus", { levels: 10 });
      await s.update("Goblin 1", { abilities: { cha: { base: 16 } } });
      await s.give("Goblin 1", "incantations/war-chant");
      await s.fight("Goblin 1", "Adept");
      const card = await s.use("Goblin 1", "War Chant", { at: ["Goblin 2"] });
      await s.press(card, "Apply");
      const seen = () =>
        s.element(card, s.p1).outerHTML +
        s.p1.ui.combat.element.outerHTML +
        s.actor("Goblin 2", s.p1).effects.contents[0].name;
      expect(seen()).not.toMatch(/War Chant|drum|DC/);

      const bonus = (name) => s.system(name).numbers.skills.spellcraft.total;
      s.table.dice({ d20: 20 - bonus("Novice") });
      await s.press(card, "Identify (Novice)", s.p1);
      expect(seen()).not.toContain("War Chant");
      expect(s.buttons(card, s.p1)).not.toContain("Identify (Novice)");
      s.table.dice({ d20: 21 - bonus("Adept") });
      await s.press(card, "Identify (Adept)", s.p1);
      expect(seen().match(/War Chant/g).length).toBeGreaterThanOrEqual(3);
    });

    it("T9: after a rejected write the card shows what landed, and Apply finishes the rest", async () => {
      const card = await ball(GOBLINS);
      const { id } = s.gm.token("Goblin 2");
      s.table.intercept((write) => (JSON.stringify(write).includes(id) ? "reject" : undefined));
      await s.press(card, "Apply");
      expect([s.hp(...GOBLINS), s.told()]).toEqual([[2, 5, 2], expect.stringContaining("not saved")]);
      expect(s.buttons(card).filter((name) => name.startsWith("Apply"))).toEqual(["Apply to Goblin 2", "Apply"]);
      s.table.intercept(() => undefined);
      await s.press(card, "Apply");
      expect(s.hp(...GOBLINS)).toEqual([2, 2, 2]);
    });

    it("T9: so it does after the GM reloads in the middle", async () => {
      const card = await ball(GOBLINS);
      const { promise, resolve } = deferred();
      let writes = 0;
      s.table.intercept(() => (++writes === 2 ? promise : undefined));
      await s.press(card, "Apply");
      s.gm = await s.gm.reload();
      resolve();
      await s.table.settle();
      expect(s.hp(...GOBLINS)).toEqual([2, 2, 5]);
      await s.press(card, "Apply");
      expect(s.hp(...GOBLINS)).toEqual([2, 2, 2]);
    });

    it("a card whose payment was rejected spends nothing until Finish", async () => {
      s.table.intercept(({ documentName }) => (documentName === "Actor" ? "reject" : undefined));
      const card = await ball(["Goblin 1"]);
      expect([s.system("Adept").channeling.remaining, s.buttons(card, s.p1)]).toEqual([3, ["Finish", "Undo"]]);
      s.table.intercept(() => undefined);
      await s.press(card, "Finish", s.p1);
      expect([s.system("Adept").channeling.remaining, s.rows(card)["Goblin 1"].outcome]).toEqual([2, "landed"]);
    });

    it("F4: names and descriptions stay text, and a huge formula is refused at once", async () => {
      const name = `<img src=x onerror=alert(1)> {{x}} ]`;
      const item = s.actor("Adept").items.getName("War Chant");
      await item.update({ name, system: { description: { value: name }, notes: [{ text: name }], range: name } });
      await s.do(s.gm.token("Goblin 1").update({ name }));
      await s.give("Adept", {
        name,
        type: "feature",
        system: { bonuses: [{ stat: "channelingCheck", formula: "1" }] },
      });
      await s.fight("Adept", name);
      s.p1.target(name);
      const { form, used } = await s.dialog("Adept", name, { by: s.p1 });
      expect(form.querySelector("[data-tooltip-html]").dataset.tooltipHtml).toContain("&lt;img src=x");
      expect(form.querySelector("[onerror]")).toBeNull();
      await s.press(form, "Channel");
      const { id } = await used;
      await s.toRound(3);
      expect(s.element(id, s.p1).querySelector("h3").textContent).toBe(name);
      expect(s.p1.document.querySelector("[onerror]")).toBeNull();

      expect(await s.gm.game.system.api.rollDamage({ formula: "99999d6" })).toBeNull();
      expect(s.told()).toContain("at most 200 dice");
    });
  },
  ["GM", "Player 1", "Player 2"],
);

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
