// Seats users at the sample world, and does what they would do there.
import { afterEach, beforeEach, describe } from "vitest";
import { openTable } from "../../host/table.js";

export class Sitting {
  static async open(options, users = ["GM", "Player 1"]) {
    const sitting = new Sitting();
    sitting.table = await openTable(options);
    for (const user of users) await sitting.join(user);
    return sitting;
  }

  async join(user) {
    const client = await this.table.join(user);
    this[{ GM: "gm", "GM 2": "gm2", "Player 1": "p1", "Player 2": "p2", "Player 3": "p3" }[user]] = client;
    await this.table.settle();
    return client;
  }

  /** Awaits something, and all that follows from it. */
  async do(promise) {
    const result = await promise;
    await this.table.settle();
    return result;
  }

  /** By its token's name, so that "Goblin 1" is the token's own actor. */
  actor(name, client = this.gm) {
    const token = client.game.scenes.active.tokens.getName(name);
    return token ? token.actor : client.actor(name);
  }

  system(name) {
    return this.actor(name).system;
  }

  hp(...names) {
    return names.map((name) => this.system(name).hp.value);
  }

  effects(name) {
    return this.actor(name).effects.map((effect) => effect.name);
  }

  update(name, system) {
    return this.do(this.actor(name).update({ system }));
  }

  status(name, status, active = true) {
    return this.do(this.actor(name).toggleStatusEffect(status, { active }));
  }

  setting(key, value) {
    return this.do(this.gm.game.settings.set("channeling", key, value));
  }

  async ready(...names) {
    for (const name of names) await this.do(this.actor(name).readyToChannel());
  }

  /** Gives an actor an item: its data, or "pack/identifier" with changes to its system. */
  async give(name, item, system = {}) {
    if (typeof item === "string") {
      const [pack, identifier] = item.split("/");
      const query = { "system.identifier": identifier };
      item = (await this.gm.game.packs.get(`channeling.${pack}`).getDocuments(query))[0].toObject();
      Object.assign(item.system, system);
    }
    const [created] = await this.do(this.actor(name).createEmbeddedDocuments("Item", [item]));
    return created;
  }

  /** Uses an item with no dialog. Resolves to the card's id, or null. */
  async use(name, item, { by = this.gm, at = [], dice = {}, ...options } = {}) {
    this.table.dice(dice);
    const targets = at.map((token) => by.token(token));
    const message = await this.do(
      this.actor(name, by)
        .items.getName(item)
        .use({ dialog: false, targets, ...options }),
    );
    return message && message.id;
  }

  card(id, client = this.gm) {
    return client.game.messages.get(id).system;
  }

  /** Every card, oldest first. */
  get cards() {
    return this.gm.game.messages.filter(({ type }) => type === "action").map(({ system }) => system);
  }

  /** The card's rows by target name. */
  rows(id) {
    return Object.fromEntries(Object.entries(this.card(id).rows).map(([key, row]) => [row.name, { key, ...row }]));
  }

  notices(kind) {
    return this.gm.game.messages.filter(({ type, system }) => type === "notice" && system.kind === kind);
  }

  get combat() {
    return this.gm.game.combats.contents[0];
  }

  /** Starts a combat in the order given. */
  async fight(...names) {
    const combat = await this.gm.Combat.implementation.create({ scene: this.gm.game.scenes.active.id, active: true });
    const combatants = names.map((name, index) => {
      const { id, actorId, parent } = this.gm.token(name);
      return { tokenId: id, actorId, sceneId: parent.id, initiative: 20 - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await this.do(combat.startCombat());
    return combat;
  }

  async next(turns = 1, combat = this.combat) {
    for (let turn = 0; turn < turns; turn++) await this.do(combat.nextTurn());
  }

  /** Passes turns until the first of that round. */
  async toRound(round) {
    while (this.combat.round < round) await this.next();
  }

  element(id, client = this.gm) {
    return client.document.querySelector(`.chat-message[data-message-id="${id}"]`);
  }

  text(id, client) {
    return textOf(this.element(id, client));
  }

  buttons(id, client) {
    return [...this.element(id, client).querySelectorAll(".message-content button")].map(nameOf);
  }

  /** Presses the button of that name, within a message's id or an element. */
  async press(within, name, client = this.gm) {
    const root = typeof within === "string" ? this.element(within, client) : within;
    const button = [...root.querySelectorAll("button")].find((entry) => nameOf(entry) === name);
    if (!button) throw new Error(`No button "${name}" in: ${textOf(root)}`);
    button.click();
    await this.table.settle();
  }

  /** Presses Channel or Attack, and resolves to the dialog and the promise of the card. */
  async dialog(name, item, { by = this.gm, ...options } = {}) {
    const used = this.actor(name, by).items.getName(item).use(options);
    await this.table.settle();
    return { form: by.document.querySelector("form.ch-use"), used };
  }

  async fill(form, name, value) {
    const input = form.querySelector(`[name="${name}"]`);
    input[typeof value === "boolean" ? "checked" : "value"] = value;
    input.dispatchEvent(new form.ownerDocument.defaultView.Event("input", { bubbles: true }));
    await this.table.settle();
  }

  /** Sends an element an event with these properties. */
  fire(element, type, properties = {}) {
    const event = new element.ownerDocument.defaultView.Event(type, { bubbles: true, cancelable: true });
    return this.do(element.dispatchEvent(Object.assign(event, properties)));
  }

  /** The last thing that the user was told. */
  told(client = this.gm) {
    return client.notifications.at(-1)?.message;
  }
}

export const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const nameOf = (button) => button.getAttribute("aria-label") ?? textOf(button);

/** Declares tests that run in both generations, each at a fresh table. `s` is the running test's Sitting. */
export function atTheTable(title, tests, users) {
  describe.each([13, 14])(`${title} (v%i)`, (generation) => {
    const s = new Sitting();
    beforeEach(async () => {
      for (const key of Object.keys(s)) delete s[key];
      Object.assign(s, await Sitting.open({ generation }, users));
    });
    afterEach(() => s.table.close());
    tests(s, generation);
  });
}
