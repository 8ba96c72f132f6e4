/** Derives every number of a creature, each with its breakdown. */
import type { Grants, Protection } from "./action";
import { abilityModifier, maxDC } from "./channeling";
import { type Conditions, conditionPenalties, vitalCondition } from "./conditions";
import type { Creature } from "./creature";
import { type D20Numbers, d20Numbers } from "./d20-numbers";
import { type EnergeticsNumbers, energeticsNumbers } from "./energetics-numbers";
import type { Words } from "./formula";
import { type Kit, type Named, featureGrants } from "./kit";
import { type Bonus, type Stack, stackBonuses } from "./stacking";
import { ABILITIES, type Ability, type RuleChange, STATISTICS, type Stat, perTerm } from "./terms";

/** Stacks some terms of a number's own with every bonus to the given stats. */
export type Stacker = (own: readonly Bonus[], ...stats: Stat[]) => Stack;

export interface ChannelingNumbers {
  level: number;
  modifier: number;
  /** Incantations a minute: the base modifier (I5). */
  limit: number;
  /** The score that the limit follows. */
  baseScore: Stack;
  maxDC: number;
  /** The highest DC that can be learned: the maximum DC, less what an open soul lends. */
  learnableDC: number;
  check: Stack;
  armorFailure: Stack;
}

/** What the numbers of each game are derived from. */
export interface Basis {
  creature: Creature;
  kit: Kit;
  grants: Named<Grants>[];
  conditions: Conditions;
  abilities: Record<Ability, { score: Stack; modifier: number }>;
  bonusesTo: (...stats: Stat[]) => Bonus[];
  stack: Stacker;
}

export interface Numbers extends D20Numbers, Pick<Basis, "conditions" | "abilities" | "stack"> {
  characterLevel: number;
  /** The one condition that follows from hit points and scores. It is among `conditions` too. */
  vital: ReturnType<typeof vitalCondition>;
  /** Each rule change, with the name of what grants it. */
  rules: ReadonlyMap<RuleChange, string>;
  channeling: ChannelingNumbers;
  energetics: EnergeticsNumbers;
  protections: Protection[];
  words: Words;
}

function levelsOf(creature: Creature, { classes }: Kit): { characterLevel: number; channelerLevel: number } {
  const sum = (list: Kit["classes"]): number => list.reduce((total, { levels }) => total + levels, 0);
  return {
    characterLevel: creature.hitDice + sum(classes),
    channelerLevel: sum(classes.filter(({ channeler }) => channeler)),
  };
}

function scoreOf({ base, burn }: Creature["abilities"][Ability], bonuses: Bonus[]): Stack {
  const own = [{ label: "Terms.base", value: base }, ...(burn ? [{ label: "Terms.burn", value: -burn }] : [])];
  const { total, terms } = stackBonuses([...own, ...bonuses]);
  return { total: Math.max(0, total), terms };
}

/** A feature's formulas see the creature without any bonuses, so that no bonus can feed on itself. */
function bareWords({ abilities, channeling, energetics }: Creature, level: number): Words {
  const modifiers = perTerm(ABILITIES, (ability) => abilityModifier(scoreOf(abilities[ability], []).total));
  return { ...modifiers, ...energetics.statistics, level, modifier: modifiers[channeling.ability] };
}

function channelingNumbers(basis: Basis, rules: Numbers["rules"]): ChannelingNumbers {
  const { creature, kit, grants, abilities, stack } = basis;
  const { ability } = creature.channeling;
  const { modifier } = abilities[ability];
  const { characterLevel, channelerLevel } = levelsOf(creature, kit);

  const byAffinity = channelerLevel === 0 && rules.has("affinity");
  const level = byAffinity ? Math.max(1, Math.floor(characterLevel / 2)) : channelerLevel;
  const learnableDC = Math.max(5, Math.floor(maxDC({ level, modifier }) / (byAffinity ? 2 : 1)));
  const own: Bonus[] = [
    { label: "Terms.level", value: byAffinity ? Math.floor(level / 2) : level },
    { label: `Abilities.${ability}`, value: modifier },
  ];
  const openSoul = rules.get("soulOpening");
  if (openSoul !== undefined) own.push({ name: openSoul, value: Math.floor((level + modifier) / 2) });

  const lasting = grants.flatMap(({ name, source, data }) =>
    data.bonuses
      .filter((bonus) => bonus.stat === ability && (bonus.permanent || ["racial", "inherent"].includes(bonus.type)))
      .map((bonus) => ({ ...bonus, name, source })),
  );
  const baseScore = scoreOf(creature.abilities[ability], lasting);
  const worn = kit.armor.filter(({ data }) => data.failure).map(({ name, data }) => ({ name, value: data.failure }));
  const failure = stack(worn, "armorFailure");
  return {
    level,
    modifier,
    limit: Math.max(0, abilityModifier(baseScore.total)),
    baseScore,
    maxDC: openSoul === undefined ? learnableDC : Math.max(learnableDC, modifier + 2 * level),
    learnableDC,
    check: stack(own, "channelingCheck"),
    armorFailure: { ...failure, total: Math.min(100, Math.max(0, failure.total)) },
  };
}

export function deriveNumbers(creature: Creature, kit: Kit): Numbers {
  const { characterLevel, channelerLevel } = levelsOf(creature, kit);
  const bare = bareWords(creature, channelerLevel);
  const grants = [
    ...kit.features.map((named) => ({ ...named, data: featureGrants(named.data, bare) })),
    ...kit.effects,
  ];
  const conditions = new Set(kit.conditions);
  const bonuses = [
    ...grants.flatMap(({ name, source, data }) => data.bonuses.map((bonus) => ({ ...bonus, name, source }))),
    ...conditionPenalties(conditions),
  ];
  const bonusesTo = (...stats: string[]): Bonus[] => bonuses.filter(({ stat }) => stats.includes(stat));
  const stack: Stacker = (own, ...stats) => stackBonuses([...own, ...bonusesTo(...stats)]);

  const abilities = perTerm(ABILITIES, (ability) => {
    const score = scoreOf(creature.abilities[ability], bonusesTo(ability));
    return { score, modifier: abilityModifier(score.total) };
  });
  const vital = vitalCondition(creature.hp, (ability) => abilities[ability].score.total);
  if (vital) conditions.add(vital);

  const rules = new Map(grants.flatMap(({ name, data }) => (data.rule ? [[data.rule, name] as const] : [])));
  const basis = { creature, kit, grants, conditions, abilities, bonusesTo, stack };
  const channeling = channelingNumbers(basis, rules);
  const d20 = d20Numbers(basis);
  const energetics = energeticsNumbers(basis, d20.saves);
  const words = {
    ...perTerm(ABILITIES, (ability) => abilities[ability].modifier),
    ...perTerm(STATISTICS, (statistic) => energetics.statistics[statistic].total),
    level: channeling.level,
    modifier: channeling.modifier,
  };
  const protections = [...creature.protections, ...grants.flatMap(({ data }) => data.protections)];
  return {
    ...d20,
    characterLevel,
    vital,
    conditions,
    abilities,
    stack,
    rules,
    channeling,
    energetics,
    protections,
    words,
  };
}
