/** Works out what an item does to those it reaches: its damage, its effects and how long they last. */
import type { Action, DamagePart, Effect, Harming } from "./action";
import { type Scale, bonusesOf, diceOf, isNothing, passing, protectionsOf, stepsOf } from "./amounts";
import type { CriticalEffect } from "./criticals";
import type { EffectDefinition, HarmDefinition, Resistance, UsableDefinition } from "./definition";
import { type Dice, evaluateFormula, formatDice, maximumOf } from "./formula";
import { HOUR, MINUTE } from "./minute";
import type { DamageType, Energy, Harm } from "./terms";

/** E8. */
export const ENERGY_DAMAGE: Record<Energy | "", DamageType> = {
  chrono: "chrono",
  force: "force",
  gaia: "piercing",
  necrosis: "necrotic",
  photonic: "radiant",
  psionic: "psychic",
  transmutation: "acid",
  air: "slashing",
  earth: "bludgeoning",
  fire: "fire",
  frost: "cold",
  lightning: "electricity",
  water: "bludgeoning",
  "": "untyped",
};

export const hurts = ({ harm }: { harm: Harm }): boolean => harm === "damage" || harm === "nonlethal";

/** E4, for an item that does not say how it is resisted. */
export function resistanceOf({ resist, critical, damage, effects, area }: UsableDefinition): Resistance {
  if (resist.by === "instinct") return { ...resist, instinct: resist.instinct || "reaction" };
  if (resist.by === "auto" && resist.instinct) return { ...resist, by: "instinct" };
  // Only a save or an instinct can be harmless, but the mark stays on an item that is changed to an attack.
  if (resist.by !== "auto") return { ...resist, harmless: resist.harmless && resist.by === "save" };
  const hasCritical = critical.text !== "" || [...damage, ...effects].some(({ on }) => on === "critical");
  return { ...resist, harmless: false, by: hasCritical || (!area && damage.some(hurts)) ? "magicAttack" : "none" };
}

export type Payload = Pick<Action, "duration" | "damage" | "effects" | "critical">;

export function payloadOf(item: UsableDefinition, scale: Scale, roundSeconds: number): Payload {
  const maximized = stepsOf(scale.steps, "maximize") > 0;
  const notation = (dice: Dice): string => {
    if (isNothing(dice)) return "";
    return maximized ? String(maximumOf(dice)) : formatDice(dice);
  };
  const harming = (definition: HarmDefinition): Harming => ({
    dice: notation(diceOf(definition, scale)),
    harm: definition.harm,
    type: definition.type || ENERGY_DAMAGE[item.energy],
  });

  const { type } = item.duration;
  const seconds = { rounds: roundSeconds, seconds: 1, minutes: MINUTE, hours: HOUR, instant: 0, aura: 0, permanent: 0 }[
    type
  ];
  const value = seconds && Math.max(1, diceOf(item.duration, scale).flat) * (1 + stepsOf(scale.steps, "extend"));
  const itemRounds = seconds ? String(Math.max(1, Math.floor((value * seconds) / roundSeconds))) : "";

  const effect = (definition: EffectDefinition): Effect => {
    const { name, self, on, conditions, rule, aftermath, armor, rounds } = definition;
    const eachRound = harming(definition.eachRound);
    return {
      name,
      self,
      on,
      conditions: [...conditions],
      rule,
      aftermath,
      rounds: rounds ? notation(evaluateFormula(rounds, scale.words)) || "1" : itemRounds,
      followsAura: type === "aura" && !definition.lingering,
      bonuses: bonusesOf(definition.bonuses, scale),
      protections: protectionsOf(definition.protections, scale),
      temporaryHp: notation(diceOf(definition.temporaryHp, scale)),
      eachRound: eachRound.dice ? eachRound : null,
      armor: armor.defense ? { ...armor, defense: formatDice(evaluateFormula(armor.defense, scale.words)) } : null,
    };
  };
  return {
    duration: { type, value },
    damage: passing(item.damage, scale)
      .map((part) => ({ ...harming(part), splitWith: part.splitWith, on: part.on, multiplied: part.on !== "critical" }))
      .filter(({ dice }) => dice),
    effects: passing(item.effects, scale).map(effect),
    critical: { ...item.critical },
  };
}

/** E7: adds the damage type's critical effect, unless the item has one of its own that does not stack. */
export function withTypeCritical(
  payload: Payload,
  criticals: Record<DamageType, CriticalEffect>,
  scale: Scale,
): Payload {
  const { critical, damage, effects } = payload;
  const hasOwn =
    critical.text !== "" || critical.doubles || [...damage, ...effects].some(({ on }) => on === "critical");
  const type = damage.find(hurts)?.type;
  if (!type || (hasOwn && !critical.stacks)) return payload;

  const house = criticals[type];
  const notation = (formula: string): string => formula && formatDice(evaluateFormula(formula, scale.words));
  const harming = (formula: string): Harming => ({ dice: notation(formula), harm: "damage", type });
  const part: DamagePart = { ...harming(house.damage), splitWith: "", on: "critical", multiplied: false };
  const effect: Effect = {
    name: "",
    self: false,
    on: "critical",
    followsAura: false,
    temporaryHp: "",
    aftermath: "",
    bonuses: [],
    protections: [],
    armor: null,
    rule: "",
    rounds: notation(house.rounds),
    conditions: house.condition ? [house.condition] : [],
    eachRound: house.eachRound ? harming(house.eachRound) : null,
  };
  return {
    ...payload,
    damage: house.damage ? [...damage, part] : damage,
    effects: house.condition || house.eachRound ? [...effects, effect] : effects,
    critical: { ...critical, text: `${critical.text} ${house.text}`.trim() },
  };
}
