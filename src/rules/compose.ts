/** Turns an item, its user and the options bought into an action: the resolving half of C2. */
import type { Action, Effect } from "./action";
import { type Scale, figureOf, passing, stepsOf } from "./amounts";
import type { Resistance } from "./definition";
import { addDice, evaluateFormula, flatAmount, formatDice } from "./formula";
import type { Numbers } from "./numbers";
import { type Option, chainJumps, sumBought } from "./options";
import { hurts, payloadOf, withTypeCritical } from "./payload";
import { type Situation, type Usable, roundSeconds } from "./situation";
import { type Bonus, type Stack, stackBonuses, withTerms } from "./stacking";
import type { Condition, Energy, Time } from "./terms";

/** What planning has settled before the action is composed. */
export interface Setup extends Scale {
  options: readonly Option[];
  resist: Resistance;
  skill: Energy;
  time: Time | "";
  /** Situational. */
  attackBonus: number;
  difficultyBonus: number;
  /** Earlier blows of this weapon in a full attack. */
  blows: number;
}

const WELCOME_CONDITIONS: readonly Condition[] = ["concealed", "flying", "invisible"];

function hampers({ self, conditions, bonuses, protections, eachRound }: Effect): boolean {
  const troubles = [
    conditions.some((condition) => !WELCOME_CONDITIONS.includes(condition)),
    bonuses.some(({ stat, value }) => (stat === "armorFailure" ? value > 0 : value < 0)),
    protections.some(({ kind }) => kind === "vulnerability"),
    eachRound !== null && hurts(eachRound),
  ];
  return !self && troubles.includes(true);
}

function accuracyOf(item: Usable, numbers: Numbers, { resist, skill, attackBonus, blows }: Setup): Stack {
  const situational = { label: "Terms.situational", value: attackBonus };
  const weapon = item.kind === "weapon" ? item.data : null;
  if (resist.by === "magicAttack") {
    const typed = weapon && numbers.stack([{ label: "Terms.accuracy", value: weapon.accuracy }], "weaponAccuracy");
    return withTerms(typed ?? numbers.energetics.magicAccuracy[skill], situational);
  }
  if (resist.by !== "attack" && resist.by !== "touch") return stackBonuses([]);
  const own: Bonus[] = weapon?.attackBonus ? [{ name: item.name, value: weapon.attackBonus, type: "enhancement" }] : [];
  const attack = numbers.attack(resist.ranged ? "ranged" : "melee", own);
  return withTerms(attack, { label: "Terms.furtherBlow", value: -5 * blows }, situational);
}

/** Strength adds to melee damage, half as much again with two hands; a penalty is never multiplied (C3). */
function damageBonusOf({ kind, data }: Usable, numbers: Numbers): Stack {
  if (kind !== "weapon") return numbers.stack([], "damage");
  const { modifier } = numbers.abilities.str;
  const value = data.twoHanded && modifier > 0 ? Math.floor(1.5 * modifier) : modifier;
  return numbers.stack(
    data.resist.ranged || !value ? [] : [{ label: "Abilities.str", value }],
    "damage",
    "weaponDamage",
  );
}

/** I15 and E10. */
function difficultyOf(item: Usable, { table, numbers }: Situation, setup: Setup): number {
  const energetic = item.kind === "spell" || setup.resist.by === "instinct";
  const base = evaluateFormula(energetic ? table.spellDifficulty : table.saveDC, setup.words).flat;
  const bonuses = numbers.stack([], energetic ? "spellDifficulty" : "saveDC").total;
  const bought = sumBought(setup.options, setup.steps, (option, steps) => option.difficulty * steps);
  // A spell's difficulty is set for a d10. Against a d20 save it rises by the 5 that the larger die adds on average.
  const largerDie = item.kind === "spell" && setup.resist.by !== "instinct" ? 5 : 0;
  return base + largerDie + bonuses + bought + setup.difficultyBonus;
}

export function composeAction(item: Usable, situation: Situation, setup: Setup): Action {
  const { table, numbers } = situation;
  const { kind, name, img, identifier, data } = item;
  const { resist, steps } = setup;
  const bought = setup.options.filter(({ id }) => stepsOf(steps, id) > 0);
  const incantation = item.kind === "incantation" ? item.data : null;
  const weapon = item.kind === "weapon" ? item.data : null;

  let payload = payloadOf(data, setup, roundSeconds(table.inPlay));
  const [first] = payload.damage;
  const damageBonus = first && hurts(first) ? damageBonusOf(item, numbers) : stackBonuses([]);
  if (first) first.dice = formatDice(addDice(evaluateFormula(first.dice), flatAmount(damageBonus.total)));
  if (weapon) for (const extra of payload.damage.slice(1)) extra.multiplied = false;
  if (resist.by === "magicAttack") payload = withTypeCritical(payload, table.criticals, setup);
  const shared = bought.some(({ shares }) => shares);
  if (shared) for (const effect of payload.effects) effect.self = false;

  const resistible = resist.by !== "none" && !resist.harmless;
  const hostile = resistible || payload.damage.some(hurts) || payload.effects.some(hampers);
  return {
    kind,
    name,
    img,
    identifier,
    resist,
    damageBonus,
    ...payload,
    time: setup.time,
    range: data.range,
    target: data.target,
    personal: data.personal && !shared,
    upkeep: bought.findLast(({ upkeep }) => upkeep)?.upkeep || (incantation?.upkeep ?? "swift"),
    ending: incantation?.ending ?? "",
    hostile: incantation && incantation.attack !== "auto" ? incantation.attack === "yes" : hostile,
    options: bought.map(({ id, label }) => ({ label, steps: stepsOf(steps, id) })),
    figures: passing(data.figures, setup).map((figure) => figureOf(figure, setup)),
    notes: passing(data.notes, setup).map(({ text }) => text),
    difficulty: difficultyOf(item, situation, setup),
    accuracy: accuracyOf(item, numbers, setup),
    threat: weapon?.threat ?? 20,
    multiplier: weapon?.multiplier ?? 2,
    material: weapon?.material ?? "",
    twinned: stepsOf(steps, "twin") > 0,
    jumps: chainJumps(steps, numbers.channeling.level),
  };
}
