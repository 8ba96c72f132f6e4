import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { Sitting, atTheTable, textOf } from "./seating.js";

describe.each([13, 14])("a new world (v%i)", (generation) => {
  let s;
  const card = () => s.notices("welcome")[0].id;
  beforeEach(async () => (s = await Sitting.open({ generation, world: "empty" }, ["Player 1"])));
  afterEach(() => s.table.close());

  it("welcomes its GMs once, however many come and whatever becomes of the chat", async () => {
    expect(s.p1.game.messages.size).toBe(0);
    await Promise.all(["GM", "GM", "GM 2"].map((user) => s.join(user)));
    expect(s.notices("welcome")).toHaveLength(1);
    expect(s.buttons(card(), s.gm2)).toEqual(["Import the sample party", "Take the tour", "Open the guide"]);
    expect(s.element(card(), s.p1)).toBeNull();
    await s.do(s.gm.game.messages.get(card()).delete());
    await s.join("GM");
    expect(s.gm.game.messages.size).toBe(0);
  });

  it("imports the party once, and its three steps lead to a card", async () => {
    for (const user of ["GM", "GM 2"]) await s.join(user);
    for (const client of [s.gm, s.gm, s.gm2]) await s.press(card(), "Import the sample party", client);
    const characters = s.gm.game.packs.get("channeling.characters").index.map(({ name }) => name);
    expect(s.gm.game.actors.map(({ name }) => name).sort()).toEqual([...characters, "Goblin"].sort());
    expect(s.told()).toContain("Open the Adept");
    const adept = s.gm.actor("Adept");
    await s.do(adept.readyToChannel());
    expect(s.text((await s.do(adept.items.getName("Ball of Fire").use({ dialog: false }))).id)).toContain("DC 9");
  });

  it("gives a tour that can be taken to its end, and again", async () => {
    await s.join("GM");
    const step = () => s.gm.document.querySelector("aside.tour");
    await s.press(card(), "Take the tour");
    for (let turn = 0; turn < 5; turn++) await s.press(step(), "Next");
    await s.press(step(), "Finish");
    expect(step()).toBeNull();
    await s.press(card(), "Take the tour");
    expect(textOf(step())).toContain("Get ready");
  });

  it("opens the guide", async () => {
    await s.join("GM");
    await s.press(card(), "Open the guide");
    const windows = [...s.gm.foundry.applications.instances.values()].filter((app) => app.document);
    expect(windows.map(({ title }) => title)).toEqual(["Channeling Guide"]);
  });
});

const fire = (client, target, type, init = {}) =>
  target.dispatchEvent(
    Object.assign(new client.document.defaultView.Event(type, { bubbles: true, cancelable: true }), init),
  );
const cards = (s) => s.gm.game.messages.filter(({ type }) => type === "action").map(({ system }) => system);

atTheTable("the hotbar", (s) => {
  const slot = (number, client) => client.document.querySelector(`#hotbar [data-slot="${number}"]`);
  const click = (number, client, shiftKey = true) => s.do(fire(client, slot(number, client), "click", { shiftKey }));
  const drop = (item, number, client) =>
    s.do(
      fire(client, slot(number, client), "drop", {
        dataTransfer: { getData: () => JSON.stringify(item.toDragData()) },
      }),
    );

  it("makes one macro for an item, whose name stays text, and Shift skips the dialog", async () => {
    const name = '"); throw 1; `${2}` <b>\\';
    const dagger = s.actor("Adept", s.p1).items.getName("Dagger");
    await s.do(dagger.update({ name }));
    for (const number of [1, 2]) await drop(dagger, number, s.p1);
    expect(s.p1.game.macros.map((macro) => macro.name)).toEqual([name]);
    await click(2, s.p1);
    expect(cards(s).map(({ action }) => action.name)).toEqual([name]);
    await s.do(dagger.delete());
    await click(1, s.p1);
    expect(s.told(s.p1)).toMatch(/&lt;b&gt;\\ is no longer there/);
  });

  it("opens the dialog on a plain click", async () => {
    await drop(s.actor("Adept").items.getName("Dagger"), 1, s.gm);
    await click(1, s.gm, false);
    expect(s.gm.document.querySelector("form.ch-use")).not.toBeNull();
    expect(cards(s)).toEqual([]);
  });

  it("acts for whichever goblin is selected, and for no other kind of creature", async () => {
    await drop(s.actor("Goblin 1").items.getName("Morningstar"), 1, s.gm);
    await drop(s.gm.actor("Goblin").items.getName("Morningstar"), 2, s.gm);
    for (const [token, number] of [
      ["Goblin 2", 1],
      ["Goblin 3", 2],
      ["Adept", 1],
    ]) {
      s.gm.token(token).object.control();
      await click(number, s.gm);
    }
    expect(cards(s).map(({ user }) => user.name)).toEqual(["Goblin 2", "Goblin 3", "Goblin 1"]);
  });

  it("leaves what cannot be used to Foundry", async () => {
    await drop(s.actor("Adept").items.getName("Nexus"), 1, s.gm);
    expect(s.gm.game.macros.map(({ name }) => name)).toEqual(["Display Nexus"]);
  });
});

atTheTable("inline links", (s) => {
  async function show(text, client = s.gm) {
    const paragraph = client.document.createElement("p");
    paragraph.innerHTML = await client.foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
    return client.document.body.appendChild(paragraph);
  }
  const follow = async (text, client) => s.do((await show(text, client)).querySelector("[role=button]").click());
  const checks = () =>
    s.notices("check").map(({ system: { subject, check } }) => [subject.name, check.label, check.dc]);

  it("reads links as people write them", async () => {
    const spellings = {
      "Reflex DC 15": [
        "save ref 15",
        "SAVE Reflex DC 15",
        "save dc=15 ref",
        "save&nbsp;15&nbsp;REF ",
        "save Reflex, DC: 15",
      ],
      Fortitude: ["save Fortitude", "save fort"],
      "Reaction DC 10": ["instinct reaction 10", "Instinct DC10, Reaction"],
      "Concentration DC 0": ["concentration 0"],
      "3d6 Fire, Reflex DC 15 half": [
        "damage 3d6 fire ref 15",
        "damage 15 ref fire 3D6",
        "damage 3 d6 fire, DC 15 Reflex",
      ],
      "10 Damage, Guts DC 8 half": ["damage 10 guts dc 8", "damage 10 guts dc 8 half"],
      "1d6 Cold, Will DC 9 negates": ["damage 1d6 cold Will negates 9"],
      "1d8 - 1 Healing": ["heal 1d8-1", "heal d8 − 1", "heal 1d8&nbsp;–&nbsp;1"],
    };
    for (const [label, links] of Object.entries(spellings))
      for (const link of links) expect(textOf(await show(`[[/${link}]]`)), link).toBe(label);
    expect(textOf(await show("([[/save ref 15]]{&lt;b&gt;Duck})"))).toBe("( <b>Duck)");
  });

  it("shows a link that it cannot read as text, with the reason", async () => {
    const faults = {
      "save 15": "needs one save",
      "save ref will 15": "needs one save",
      "save ref 15 16": "needs one save",
      "save ref -15": "cannot use “-15”",
      "save ref 1,500": "cannot use “1,500”",
      "instinct ref 10": "needs one instinct",
      "concentration 1d20": "takes one DC",
      "damage 10 ref 15": "needs one amount",
      "damage 3d6 15": "needs one amount",
      "damage 3d6 ref": "needs one amount",
      "damage 3d6 fire - 2 ref": "cannot use “-”",
      "damage 3d6 firey": "cannot use “firey”",
      "damage 999d6": "at most 200 dice",
      "heal 1d8 fire": "takes one amount",
      "heal &lt;img&gt;": "cannot use “<img>”",
    };
    for (const [link, reason] of Object.entries(faults)) {
      const shown = await show(`[[/${link}]]`);
      expect(textOf(shown), link).toContain(reason);
      expect(shown.innerHTML).toContain(`[[/${link}]]`);
      expect(shown.querySelector("a, img")).toBeNull();
    }
  });

  it("rolls for the selected tokens, or else the user's character, or says that there is nobody", async () => {
    await follow("[[/save ref 15]]");
    expect(s.told()).toContain("Select a token");
    await follow("[[/concentration 20]]", s.p1);
    for (const name of ["Goblin 1", "Goblin 2"]) s.gm.token(name).object.control({ releaseOthers: false });
    await follow("[[/instinct guts 10]]");
    expect(checks()).toEqual([
      ["Adept", "Skills.concentration", 20],
      ["Goblin 1", "Instincts.guts", 10],
      ["Goblin 2", "Instincts.guts", 10],
    ]);
  });

  it("posts damage and healing against the targets", async () => {
    s.gm.target(s.gm.token("Goblin 1"));
    s.table.dice({ d6: [2, 2, 2], d20: [20], d8: [2] });
    await follow("[[/damage 3d6 fire ref 15]]");
    await s.do(cards(s)[0].apply());
    expect(s.hp("Goblin 1")).toEqual([2]);
    await follow("[[/heal 1d8]]");
    await s.do(cards(s)[1].apply());
    expect(s.hp("Goblin 1")).toEqual([4]);
  });
});

atTheTable("the Maintain key", (s) => {
  const pressKey = (client) => s.do(fire(client, client.document.body, "keydown", { code: "KeyM" }));

  it("maintains what is due for the user's own combatant, and says when nothing is", async () => {
    expect(s.gm.game.messages.size).toBe(0);
    await pressKey(s.p1);
    expect(s.told(s.p1)).toContain("No aura of yours is due");
    await s.join("Player 2");
    await s.ready("Adept");
    await s.fight("Adept", "Goblin 1");
    const aura = await s.use("Adept", "War Chant", { dice: { d20: [15] } });
    await s.toRound(2);
    await pressKey(s.p2);
    expect(s.told(s.p2)).toContain("No aura of yours is due");
    expect(s.system("Adept").auras[aura].held.round).toBe(1);
    await pressKey(s.p1);
    expect(s.system("Adept").auras[aura].held.round).toBe(2);
    expect(s.p1.notifications).toHaveLength(1);
    await pressKey(s.p1);
    expect(s.p1.notifications).toHaveLength(2);
  });
});

/** Marks and releases messages as Dice So Nice does. Returns what lands the oldest throw. */
function fakeDiceSoNice({ Hooks, game }, { instant = false } = {}) {
  const throws = [];
  const counts = new Map();
  const land = () => {
    const message = throws.shift();
    if (!throws.includes(message)) delete message._dice3danimating;
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  };
  const animate = (message) => {
    if (message.rolls.length <= (counts.get(message.id) ?? 0)) return;
    counts.set(message.id, message.rolls.length);
    message._dice3danimating = true;
    throws.push(message);
    if (instant) Promise.resolve().then(land);
  };
  for (const hook of ["createChatMessage", "updateChatMessage"]) Hooks.on(hook, animate);
  game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
  return land;
}

atTheTable("Dice So Nice", (s) => {
  const seen = (id, client) =>
    s.element(id, client).querySelector(".message-content").style.visibility === "hidden" ? "" : s.text(id, client);
  const channel = () => s.use("Adept", "Ball of Fire", { at: ["Goblin 1", "Master"], dice: { d20: [15, 1, 1] } });
  beforeEach(() => s.ready("Adept"));

  it("holds back the result, the NPCs' answers and a later response until their dice land", async () => {
    const land = fakeDiceSoNice(s.p1);
    const card = await channel();
    expect(seen(card, s.gm)).toContain("Ball of Fire");
    expect(seen(card, s.p1)).toBe("");
    await s.do(land());
    expect(seen(card, s.p1)).toBe("");
    await s.do(land());
    const waiting = seen(card, s.p1);
    expect(waiting).toMatch(/Goblin 1.*Failed.*Master.*Waiting/);

    await s.do(s.card(card, s.p1).rollResponses());
    expect(seen(card, s.gm)).not.toContain("Waiting");
    expect(seen(card, s.p1)).toBe(waiting);
    await s.do(land());
    expect(seen(card, s.p1)).toMatch(/Master.*Failed/);
  });

  it("holds back a check", async () => {
    const land = fakeDiceSoNice(s.gm);
    const { id } = await s.do(s.actor("Adept").rollCheck("will"));
    expect(seen(id)).toBe("");
    await s.do(land());
    expect(seen(id)).toContain("Will");
  });

  it("shows the result at once when the animation is over or switched off", async () => {
    fakeDiceSoNice(s.gm, { instant: true });
    s.p1.game.dice3d = {};
    const card = await channel();
    for (const client of [s.gm, s.p1]) expect(seen(card, client)).toMatch(/Goblin 1.*Failed/);
  });
});
