// Follows every write as the server stores it, and judges it against what the users asked for in this step.
import assert from "node:assert/strict";
import { Account, isOfNobody } from "./account.js";
import { channelingOf } from "./arithmetic.js";
import { Stored } from "./stored.js";
import { ageOf } from "./turns.js";

export class Model {
  accounts = new Map();
  /** Every message that was ever posted, and what each card should cost. */
  messages = new Map();
  prices = new Map();
  /** The gifts that have left their givers, and not arrived. */
  onTheWay = [];
  counts = {};
  /** The number of this step, what the users are doing in it, how clock and tracker have stood, and its writes. */
  step = 0;
  deeds = [];
  moments = [];
  writes = [];
  failure = null;
  #made = new Map();

  /** See `subjects.js` for what a watcher is. */
  constructor(world, watchers) {
    this.stored = new Stored(world.data);
    this.watchers = watchers.map((Watcher) => new Watcher(this));
    this.#openAccounts();
    // The seat that nobody plays hears of each write at the moment when it is stored.
    world.connect("Player 3", (json) => {
      const { operations = [] } = JSON.parse(json);
      try {
        for (const operation of this.failure ? [] : operations) this.#follow(operation);
      } catch (error) {
        this.failure = error;
      }
    });
  }

  begin(deeds) {
    Object.assign(this, { deeds, step: this.step + 1, moments: [this.stored.moment], writes: [] });
    for (const watcher of this.watchers) watcher.begin?.();
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  deedsBy(kinds, owned) {
    return this.deeds.filter(({ kind, user }) => kinds.includes(kind) && this.stored.owns(user, owned));
  }

  /** Whether an owner of the creature is doing one of these things to the message. */
  asked(kinds, owned, message) {
    return this.deedsBy(kinds, owned).some((deed) => deed.message === message);
  }

  /** The step in which the row or the message of a receipt's key was made. */
  madeIn(key) {
    return this.#made.get(key) ?? this.#made.get(key.split("-")[0]);
  }

  /** C8: a player's blind card whose result no GM has let through. */
  isWithheld(id) {
    const { blind, system } = this.messages.get(id);
    const { actor } = system.user;
    if (!blind || !this.stored.hasPlayer(actor)) return false;
    const account = this.accounts.get(actor);
    return !account.entries.has(`${id}-result`) && !account.mayBeSettled(`${id}-result`);
  }

  /** Paid for, successful, not withheld, not undone, and with its aura still up. */
  isInEffect(id) {
    const card = this.messages.get(id).system;
    const user = this.stored.creatures.get(card.user.actor);
    const account = this.accounts.get(card.user.actor);
    if (!channelingOf(card).works || card.undone || this.isWithheld(id)) return false;
    if (user && !account.stands(id) && !account.mayBeSettled(id)) return false;
    return card.action.duration.type !== "aura" || Boolean(user?.system.auras[card.triggeredBy || id]);
  }

  /** The most rounds that an effect has run at any moment of this step. */
  oldestAgeOf(lasting) {
    return Math.max(...this.moments.map((moment) => ageOf(lasting, moment)));
  }

  #openAccounts() {
    for (const [uuid, creature] of this.stored.creatures) {
      if (!this.accounts.has(uuid)) this.accounts.set(uuid, new Account(this, creature));
    }
  }

  #follow(operation) {
    const { action, documentName, entries, parentUuid, userId } = operation;
    this.stored.changed();
    this.writes.push(operation);
    assert.ok(
      this.deeds.some(({ forbidden }) => !forbidden),
      `A forbidden request led to: ${action} ${documentName}.`,
    );
    if (!["Actor", "ActiveEffect", "ChatMessage"].includes(documentName)) this.moments.push(this.stored.moment);
    if (documentName === "Token") this.#openAccounts();
    for (const { _id } of action === "delete" ? [] : entries) {
      if (documentName === "ChatMessage") {
        if (action === "create") this.#posted(_id, userId);
        const message = this.messages.get(_id);
        for (const key of [_id, ...Object.keys(message.system.rows ?? {}).map((row) => `${_id}-${row}`)]) {
          if (!this.#made.has(key)) this.#made.set(key, this.step);
        }
        for (const watcher of this.watchers) watcher.messageWritten?.(message);
      } else if (documentName === "Actor") {
        const account = this.accounts.get(`${parentUuid ? `${parentUuid}.` : ""}Actor.${_id}`);
        // The actor that summoned tokens are made from is never played.
        if (!account) continue;
        account.audit();
        for (const watcher of this.watchers) watcher.creatureWritten?.(account);
      }
    }
    for (const watcher of this.watchers) watcher.written?.(operation);
  }

  #posted(id, author) {
    const message = this.stored.data.messages.find(({ _id }) => _id === id);
    this.messages.set(id, message);
    if (message.type !== "action") return;
    const { user, action, attempt, triggeredBy, cost, overridden } = message.system;
    const isFree = cost.essence + cost.health === 0 && !cost.use;
    const what = triggeredBy || action.identifier;
    // Of several like uses at once, a card belongs to the one that allows it with the least to spare.
    const leeway = ({ price, what }) =>
      Number(price.fromHealth === true) + Number(price.override === true) + 3 * what.length;
    const uses = this.deeds.filter(({ price }) => price).sort((a, b) => leeway(a) - leeway(b));
    const deed = uses.find(
      (entry) =>
        (entry.price.fromHealth || cost.health === 0) &&
        (entry.price.override || overridden.length === 0) &&
        !entry.forbidden &&
        !entry.used &&
        entry.user._id === author &&
        entry.actor === user.actor &&
        entry.what.includes(what) &&
        entry.dc === attempt?.dc &&
        entry.price.essence === cost.essence + cost.health,
    );
    // The bookkeeping posts these by itself.
    if (
      !deed &&
      isFree &&
      (isOfNobody(message.system) ||
        (triggeredBy && (action.repeats || action.retaliates || action.area?.makes === "zone")))
    ) {
      this.count("cards that followed by themselves");
      return void this.prices.set(id, { essence: 0 });
    }
    assert.ok(deed, `Nobody who may asked for this card of ${action.name}, at this DC and cost.`);
    deed.used = true;
    this.prices.set(id, { ...deed.price, override: overridden.length > 0 });
  }
}
