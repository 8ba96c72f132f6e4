// Follows every write as the server stores it, and judges it against what the users asked for in this step.
import assert from "node:assert/strict";
import { Account } from "./account.js";
import { channelingOf } from "./arithmetic.js";
import { Stored } from "./stored.js";

const ROUND_SECONDS = 6;
const answerOf = ({ response, waived, extraSave }) => JSON.stringify([response, waived, extraSave]);
const rulingOf = ({ ruling, amount }) => JSON.stringify([ruling, amount]);
const remembered = (rows) =>
  Object.entries(rows).map(([id, row]) => [id, [answerOf(row), rulingOf(row), row.response]]);

/** Dying, knocked out, or burned to a score of 0. */
function isFelled({ figures, creature }) {
  const burnedOut = Object.entries(creature.system.abilities).some(([ability, { base }]) => figures[ability] >= base);
  return figures.nonlethal > figures.hp || burnedOut;
}

export class Model {
  accounts = new Map();
  /** Every message that was ever posted, and what each card should cost. */
  messages = new Map();
  prices = new Map();
  counts = {};
  /** What the users are doing in this step, the world times that it has seen, and the writes that it has made. */
  deeds = [];
  times = [];
  writes = [];
  failure = null;
  #rows = new Map();
  #auras = new Map();
  #latest = { time: 0, rounds: new Map() };

  constructor(world) {
    this.stored = new Stored(world.data);
    this.#openAccounts();
    // The seat that nobody plays hears of each write at the moment when it is stored.
    world.connect("Player 3", ({ operations = [] }) => {
      try {
        for (const operation of this.failure ? [] : operations) this.#follow(operation);
      } catch (error) {
        this.failure = error;
      }
    });
  }

  begin(deeds) {
    Object.assign(this, { deeds, times: [this.stored.now], writes: [] });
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

  isPosted(id) {
    return this.stored.data.messages.some(({ _id }) => _id === id);
  }

  /** Paid for, successful, not undone, and with its aura still up. */
  isInEffect(id) {
    const card = this.messages.get(id).system;
    const user = this.stored.creatures.get(card.user.actor);
    const account = this.accounts.get(card.user.actor);
    if (!channelingOf(card).works || account?.entries.get(id)?.stands === false) return false;
    if (user && !account.stands(id)) return false;
    return card.action.duration.type !== "aura" || Boolean(user?.system.auras[card.triggeredBy || id]);
  }

  /** The most rounds of an effect that can have passed, by its combat or by the clock. */
  mostRounds({ start, rounds }) {
    const byCombat = start.turn ? this.#latest.rounds.get(start.turn.combat) - start.turn.round : 0;
    return Math.min(rounds ?? Infinity, Math.max(byCombat, (this.#latest.time - start.time) / ROUND_SECONDS));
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
    this.times.push(this.stored.now);
    this.#latest.time = Math.max(this.#latest.time, this.stored.now);
    for (const { _id, round } of this.stored.data.combats) {
      this.#latest.rounds.set(_id, Math.max(round, this.#latest.rounds.get(_id) ?? 0));
    }
    if (documentName === "Token") this.#openAccounts();
    for (const { _id } of action === "delete" ? [] : entries) {
      if (documentName === "ChatMessage" && action === "create") this.#posted(_id, userId);
      else if (documentName === "ChatMessage") this.#rewritten(_id);
      else if (documentName === "Actor") this.#changed(`${parentUuid ? `${parentUuid}.` : ""}Actor.${_id}`);
    }
  }

  #posted(id, author) {
    const message = this.stored.data.messages.find(({ _id }) => _id === id);
    this.messages.set(id, message);
    if (message.type !== "action") return;
    const { user, action, attempt, rows, triggeredBy, cost, overridden } = message.system;
    const what = triggeredBy || action.identifier;
    // Of several like uses at once, a card belongs to the one that allows it with the least to spare.
    const leeway = ({ price }) => Number(price.fromHealth === true) + Number(price.override === true);
    const uses = this.deeds.filter(({ price }) => price).sort((a, b) => leeway(a) - leeway(b));
    const deed = uses.find(
      (entry) =>
        (entry.price.fromHealth || cost.health === 0) &&
        (entry.price.override || overridden.length === 0) &&
        !entry.forbidden &&
        !entry.used &&
        entry.user._id === author &&
        entry.actor === user.actor &&
        entry.what === what &&
        entry.dc === attempt?.dc &&
        entry.price.essence === cost.essence + cost.health,
    );
    assert.ok(deed, `Nobody who may asked for this card of ${action.name}, at this DC and cost.`);
    deed.used = true;
    this.prices.set(id, { ...deed.price, override: overridden.length > 0 });
    this.#rows.set(id, new Map(remembered(rows)));
  }

  #rewritten(id) {
    const { rows = {} } = this.messages.get(id).system;
    const before = this.#rows.get(id);
    for (const [key, row] of Object.entries(rows)) {
      const [answer, ruling, response] = before.get(key) ?? [answerOf(row), rulingOf(row)];
      const isNPC = this.stored.creatures.get(row.actor)?.type !== "character";
      const mayAnswer = isNPC || this.asked(["respond", "waive"], row.actor, id);
      assert.ok(answer === answerOf(row) || mayAnswer, `No owner answered for ${row.name}.`);
      assert.ok(!response || JSON.parse(answer)[0].total === row.response?.total, `${row.name} answered twice.`);
      assert.ok(ruling === rulingOf(row) || this.asked(["rule"], "", id), `No GM ruled on ${row.name}.`);
    }
    this.#rows.set(id, new Map(remembered(rows)));
  }

  #changed(uuid) {
    const account = this.accounts.get(uuid);
    account.audit();
    const auras = Object.keys(account.creature.system.auras);
    const ways = ["dismiss", "rest", "undo", "interrupt", "finish"];
    for (const id of (this.#auras.get(uuid) ?? []).filter((aura) => !auras.includes(aura))) {
      const mayEnd = this.deedsBy(ways, uuid).length > 0 || this.deeds.some(({ movesTurn }) => movesTurn);
      assert.ok(mayEnd || isFelled(account), `The aura ${id} ended for no reason.`);
      this.count("auras ended");
    }
    for (const id of auras) assert.ok(account.stands(`${id}-result`), `The aura ${id} is up, but its card is not.`);
    this.#auras.set(uuid, auras);
  }
}
