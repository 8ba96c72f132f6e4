// Steps that an owner takes with a creature. Each gives a deed, or nothing when there is nothing to do it to.
import assert from "node:assert/strict";

const FEATS = { twin: 8, maximize: 4, chain: 2 };

function deed(scene, creature, act, details = {}) {
  if (!creature) return undefined;
  const seat = scene.seatFor(creature.uuid);
  const forbidden = !scene.stored.owns(seat.user, creature.uuid);
  const actor = seat.client.fromUuidSync(creature.uuid);
  return {
    seat,
    actor: creature.uuid,
    about: creature.name,
    forbidden,
    run: () => act(actor, seat.client),
    ...details,
  };
}

const anyone = (scene, suits = () => true) => scene.chance.pick(scene.creatures.filter(suits));
const mostlyActing = (scene) => (scene.chance.odds(0.75) && scene.chance.pick(scene.acting)) || anyone(scene);
const documents = (client, uuids) => uuids.map((uuid) => client.fromUuidSync(uuid));

function enhance({ chance }, creature, { type, system }) {
  const feats = creature.items.flatMap(({ system: { rule } }) => (FEATS[rule] ? { id: rule, cost: FEATS[rule] } : []));
  const options = [...system.enhancements, ...(type === "incantation" ? feats : [])];
  const bought = chance
    .some(options, chance.pick([0, 0, 1, 1, 2]))
    .map((option) => [option, chance.pick([1, 1, 1, 2, 3])]);
  return {
    enhancements: Object.fromEntries(bought.map(([{ id }, steps]) => [id, steps])),
    added: bought.reduce((sum, [{ cost }, steps]) => sum + cost * steps, 0),
  };
}

function use(scene) {
  const { chance, model } = scene;
  // Two uses at the same moment matter most when they draw on the same actions, minute and essence.
  const creature = (scene.busy = (chance.odds(0.8) && scene.busy) || mostlyActing(scene));
  const item = chance.pick(
    creature.items.filter(({ type, system }) => system.action || ["spell", "weapon"].includes(type)),
  );
  if (!item) return undefined;
  const { enhancements, added } = enhance(scene, creature, item);
  const [fromHealth, override] = [chance.odds(0.5), chance.odds(0.15)];
  const distractions = chance.odds(0.08) ? [{ distraction: "damage", amount: chance.between(1, 15) }] : [];
  const options = {
    dialog: false,
    enhancements,
    fromHealth,
    override,
    distractions,
    bonus: chance.pick([0, 0, 5, 10, -12]),
  };
  const targets = scene.someTokens();
  const dc = typeof item.system.dc === "number" ? item.system.dc + added : undefined;
  const act = (actor, client) => actor.items.get(item._id).use({ ...options, targets: documents(client, targets) });
  const made = deed(scene, creature, act, {
    ...{ what: item.system.identifier, dc, about: `${creature.name}: ${item.name} ${JSON.stringify(enhancements)}` },
    verify: (card) => assert.ok(model.accounts.get(creature.uuid).stands(card.id), "The card was not paid for."),
  });
  const essence = item.type === "spell" ? item.system.cost + added : 0;
  const price = { essence, use: dc !== undefined, daily: Boolean(item.system.daily), fromHealth };
  return { ...made, price: { ...price, override: override && made.seat.user.role === 4 } };
}

function withAura(scene, act, details = () => ({})) {
  const holding = ({ system }) => Object.keys(system.auras).length > 0;
  const creature = scene.acting.find(holding) ?? anyone(scene, holding);
  if (!creature) return undefined;
  const id = scene.chance.pick(Object.keys(creature.system.auras));
  return deed(scene, creature, (actor, client) => act(actor, id, client), details(id, creature));
}

/** A change with no card behind it, which must land once. */
function byHand(scene, creature, act, details) {
  const made = deed(scene, creature, act, details);
  const account = scene.model.accounts.get(creature?.uuid);
  const verify = (_, done) =>
    done.used || assert.deepEqual(account.afterHand(done), account.figures, "It did not land.");
  return made && { ...made, verify };
}

export const CREATURE_STEPS = {
  use,
  hazard(scene) {
    const { chance } = scene;
    const seat = chance.pick(scene.seats);
    const save = chance.pick([{}, { save: "ref", dc: 14 }, { instinct: "guts", dc: 9, result: "negates" }]);
    const harm = chance.pick([{ type: "fire" }, { type: "physical" }, { harm: "heal" }, { harm: "nonlethal" }]);
    const hazard = { formula: "2d6 + 1", ...save, ...harm, targets: documents(seat.client, scene.someTokens(1)) };
    return {
      seat,
      actor: "",
      what: "",
      price: { essence: 0 },
      run: () => seat.client.game.system.api.rollDamage(hazard),
    };
  },
  trigger(scene) {
    const targets = scene.someTokens(1);
    const act = (actor, id, client) => actor.triggerAura(id, { targets: documents(client, targets) });
    return withAura(scene, act, (id) => ({ what: id, price: { essence: 0 } }));
  },
  maintain: (scene) => withAura(scene, (actor, id) => actor.maintainAura(id)),
  keepUp: (scene) => withAura(scene, (actor, id) => actor.keepAuraUp(id)),
  dismiss: (scene) =>
    withAura(
      scene,
      (actor, id) => actor.dismissAura(id),
      (id, { uuid }) => ({
        verify: () => assert.ok(!scene.stored.creatures.get(uuid).system.auras[id], "It is still up."),
      }),
    ),
  ready: (scene) =>
    deed(
      scene,
      anyone(scene, ({ type }) => type === "character"),
      (actor) => actor.readyToChannel(),
    ),
  wait: (scene) =>
    deed(
      scene,
      anyone(scene, ({ system }) => Object.keys(system.channeling.uses).length > 0),
      (actor) => actor.waitAMinute(),
    ),
  rest(scene) {
    const bedRest = scene.chance.odds(0.3);
    return byHand(scene, anyone(scene), (actor) => actor.rest({ bedRest }), { bedRest });
  },
  adjust(scene) {
    const by = scene.chance.between(-12, 20);
    return byHand(scene, anyone(scene), (actor) => actor.adjustHitPoints(by), { by });
  },
  /** Typing on the sheet overwrites whatever lands at the same moment, so it is done alone. It also revives the cast. */
  edit(scene) {
    const creature = anyone(
      scene,
      ({ system: { hp, abilities } }) => hp.value <= hp.nonlethal || abilities.cha.burn > 2,
    );
    const hp = creature?.system.hp.max;
    const system = { hp: { value: hp, nonlethal: 0 }, abilities: { cha: { burn: 0 } } };
    const details = { typed: { hp, nonlethal: 0, cha: 0 }, alone: true, core: true };
    return byHand(scene, creature, (actor) => actor.update({ system }), details);
  },
  delay: (scene) => deed(scene, scene.chance.pick(scene.acting), (actor) => actor.delayTurn(), { movesTurn: true }),
  actNow: (scene) =>
    deed(
      scene,
      anyone(scene, ({ system }) => system.delayed),
      (actor) => actor.actNow(),
      { movesTurn: true },
    ),
};
