// The model of one creature. A receipt only tells it which message a write claims to be for. Whether that was asked
// for, whether it has happened before, and what it must come to, the model decides by itself.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { blowsOf, channelingOf, giftOf, outcomeOf, pastProtections, suffer, usesOut } from "./arithmetic.js";
import { activeEffects, lastingOf } from "./stored.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const TALLIES = ["hp", "temp", "nonlethal", "essence", ...ABILITIES];

/** The figures that the model accounts for. An ability stands for its burn; `pool` is the source of `temp`. */
export function figuresOf({ hp, essence, abilities, channeling, daily }) {
  return {
    ...{ hp: hp.value, temp: hp.temp, pool: hp.tempSource, nonlethal: hp.nonlethal, essence: essence.value },
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, abilities[ability].burn])),
    ...{ uses: { ...channeling.uses }, daily: Object.keys(daily).sort() },
  };
}

export class Account {
  /** What each payment, result, row and round did, by key. Unlike receipts, these are never tidied away. */
  entries = new Map();
  #claimed = new Map();
  #roundsDealt = new Map();

  constructor(model, { uuid, system }) {
    Object.assign(this, {
      model,
      uuid,
      figures: figuresOf(system),
      maxHp: system.hp.max,
      maxEssence: system.essence.max,
    });
  }

  get creature() {
    return this.model.stored.creatures.get(this.uuid);
  }

  stands(key) {
    return this.entries.get(key)?.stands === true;
  }

  /** Explains one write to the creature, or throws. */
  audit() {
    const { system, name } = this.creature;
    const claims = new Map(Object.entries(system.receipts).map(([key, { undone }]) => [key, !undone]));
    for (const key of this.#claimed.keys()) {
      assert.ok(claims.has(key) || !this.model.isPosted(key.split("-")[0]), `${name} lost the receipt ${key}.`);
    }
    const changed = [...claims.keys()].filter((key) => claims.get(key) !== (this.#claimed.get(key) ?? false));
    changed.sort((a, b) => this.#placeOf(a) - this.#placeOf(b));
    this.#claimed = claims;
    const found = figuresOf(system);
    const protections = this.#protectionsBefore(changed);
    for (const key of changed.filter((entry) => claims.get(entry))) this.#enter(key, found, protections);
    for (const key of changed.filter((entry) => !claims.get(entry)).reverse()) this.#takeBack(key);
    if (changed.length === 0 && !isDeepStrictEqual(found, this.figures)) this.#explainByHand(found);
    assert.deepEqual(found, this.figures, `${name} is not what the model expects after [${changed}].`);
    assert.ok(found.temp === 0 || found.pool, `${name} has temporary hit points that no effect gives.`);
  }

  /** A payment comes before its result, and rows in the order of their card. */
  #placeOf(key) {
    const [id, part] = key.split("-");
    return part ? Object.keys(this.model.messages.get(id)?.system.rows ?? {}).indexOf(part) : -2;
  }

  #protectionsBefore(keys) {
    const lastings = activeEffects(this.creature).flatMap((effect) => lastingOf(effect) ?? []);
    const earlier = lastings.filter(({ receipt }) => !keys.includes(receipt));
    return [this.creature.system, ...earlier].flatMap(({ protections }) => protections);
  }

  /** Temporary hit points go with their effect. */
  #dropEndedPool(figures) {
    if (!activeEffects(this.creature).some(({ _id }) => _id === figures.pool))
      Object.assign(figures, { temp: 0, pool: "" });
  }

  #enter(key, found, protections) {
    const [id, part] = key.split("-");
    const { system } = this.model.messages.get(id) ?? assert.fail(`No message was ever posted for ${key}.`);
    const row = system.rows?.[part];
    assert.ok(row ? !this.stands(key) : part === "ticks" || !this.entries.has(key), `${key} landed twice.`);
    if (row || part === "ticks") this.#dropEndedPool(this.figures);
    const before = { ...this.figures };
    if (row) this.#applyRow(key, system, row, protections, found);
    else if (part === "ticks") this.#dealRounds(system, protections);
    else if (part === "result") this.#settle(id, system);
    else this.#pay(id, system, found);
    const change = Object.fromEntries(TALLIES.map((tally) => [tally, this.figures[tally] - before[tally]]));
    this.entries.set(key, { stands: true, change, poolBefore: before.pool, poolAfter: this.figures.pool });
  }

  #pay(id, card, found) {
    const { figures, model } = this;
    const { essence, use, daily, fromHealth, override } = model.prices.get(id);
    assert.equal(card.user.actor, this.uuid, "A card was paid for by another creature.");
    if (fromHealth && card.cost.health > 0) figures.hp -= essence;
    else {
      assert.ok(override || essence <= figures.essence, "A spell was paid for with essence that was not there.");
      figures.essence = Math.max(0, figures.essence - essence);
    }
    if (daily) figures.daily = [...figures.daily, id].sort();
    model.count("payments");
    if (!use) return;
    // The clock may have moved while the write was on its way.
    const outAt = model.times.map((now) => usesOut(figures.uses, now, model.stored.setting("channeling.limitWindow")));
    const limit = Math.floor((this.creature.system.abilities.cha.base - figures.cha - 10) / 2);
    assert.ok(override || outAt.some((out) => out.length < limit), "An incantation went past the minute's limit.");
    const kept = Object.entries(figures.uses).filter(
      ([key]) => key in found.uses || outAt.every((o) => o.includes(key)),
    );
    figures.uses = { ...Object.fromEntries(kept), [id]: card.at.time };
  }

  #settle(id, card) {
    const { works, burn, waiting } = channelingOf(card);
    assert.ok(this.stands(id) && !waiting, "A result landed before its payment or its check.");
    if (card.attempt) this.figures[card.attempt.ability] += burn;
    if (burn > 0) this.model.count("burns");
    if (works && card.recovery) {
      const left = Object.entries(this.figures.uses).filter(([use]) => !(use in card.recovery.uses));
      this.figures.uses = Object.fromEntries(left);
    }
  }

  #applyRow(key, card, row, protections, found) {
    const { figures, model } = this;
    const [id] = key.split("-");
    const unasked = model.stored.setting("channeling.autoApply") || row.self;
    assert.equal(row.actor, this.uuid, "A row landed on another creature.");
    assert.ok(
      model.asked(["apply", "rule"], this.uuid, id) || (unasked && !this.entries.has(key)),
      `No owner applied ${key}.`,
    );
    assert.ok(model.isInEffect(id) && outcomeOf(card, row), `${key} landed, but was unanswered or not in effect.`);
    const ruled = { [card.action.damage[0]?.harm ?? "damage"]: row.amount };
    suffer(
      figures,
      row.amount === null ? pastProtections(blowsOf(card, row), protections, card.action) : ruled,
      this.maxHp,
    );
    if (giftOf(card, row) > figures.temp) Object.assign(figures, { temp: giftOf(card, row), pool: found.pool });
    model.count("rows applied");
  }

  #dealRounds({ lines }, protections) {
    const own = lines.filter(({ actor }) => actor === this.uuid);
    for (const { effect, dealt, rounds } of own) {
      assert.ok(dealt >= (this.#roundsDealt.get(effect) ?? 0), `A round of ${effect} was dealt twice.`);
      const lasting = lastingOf(this.creature.effects.find(({ _id }) => _id === effect) ?? {});
      assert.ok(
        lasting && dealt + rounds <= this.model.mostRounds(lasting),
        `${effect} dealt a round that was not due.`,
      );
      this.#roundsDealt.set(effect, dealt + rounds);
    }
    for (let round = 0; own.some(({ rounds }) => round < rounds); round++) {
      for (const { rounds, amounts, harm, type } of own) {
        const blow = { harm, type, amount: amounts[round % amounts.length] };
        if (round < rounds) suffer(this.figures, pastProtections([blow], protections), this.maxHp);
      }
      if (this.figures.hp <= -10) break;
    }
    this.model.count("rounds dealt");
  }

  #takeBack(key) {
    const { figures, model } = this;
    const [id, part] = key.split("-");
    const entry = this.entries.get(key);
    const ways = ["undo", "undoRow", "undoNotice", "rule", "removeTarget", "interrupt", "finish", "addTargets"];
    assert.ok(model.asked(ways, this.uuid, id), `No owner took back ${key}.`);
    const { temp } = figures;
    for (const tally of TALLIES)
      figures[tally] = Math.max(tally === "hp" ? -Infinity : 0, figures[tally] - entry.change[tally]);
    figures.hp = Math.min(figures.hp, this.maxHp);
    figures.essence = Math.min(figures.essence, this.maxEssence);
    // A pool of temporary hit points that has since been replaced is no longer this entry's to change.
    if (figures.pool !== entry.poolAfter) figures.temp = temp;
    else figures.pool = entry.poolBefore;
    if (!part) {
      figures.uses = Object.fromEntries(Object.entries(figures.uses).filter(([use]) => use !== id));
      figures.daily = figures.daily.filter((use) => use !== id);
    }
    const card = model.messages.get(id).system;
    if (part === "result" && card.recovery && channelingOf(card).works) {
      const wiped = Object.entries(card.recovery.uses).filter(([use]) => this.stands(use) && this.#claimed.has(use));
      figures.uses = { ...figures.uses, ...Object.fromEntries(wiped) };
    }
    entry.stands = false;
    model.count("undone");
  }

  /** What a rest, a minute's wait or a typed number would make of the creature as it stands. */
  afterHand({ kind, by, bedRest, typed }) {
    const figures = { ...this.figures, ...typed };
    if (kind === "wait" || kind === "rest") figures.uses = {};
    if (kind === "adjust") {
      this.#dropEndedPool(figures);
      suffer(figures, by < 0 ? { damage: -by } : { heal: by }, this.maxHp);
    }
    if (kind !== "rest") return figures;
    const { items, system } = this.creature;
    const level = items.reduce((sum, item) => sum + (item.system.levels ?? 0), system.hitDice);
    const nights = bedRest ? 2 : 1;
    for (const ability of ABILITIES) figures[ability] = Math.max(0, figures[ability] - nights);
    const hp = Math.min(this.maxHp, figures.hp + Math.max(1, level) * nights);
    return { ...figures, hp, nonlethal: 0, essence: this.maxEssence, daily: [] };
  }

  #explainByHand(found) {
    const deed = this.model
      .deedsBy(["rest", "wait", "adjust", "edit"], this.uuid)
      .find((entry) => entry.actor === this.uuid && !entry.used && isDeepStrictEqual(this.afterHand(entry), found));
    if (!deed) return;
    deed.used = true;
    this.figures = found;
    this.model.count("rests and edits");
  }
}
