/** The data model of each item type. */
import { describeRemark } from "../language";
import type {
  ArmorDefinition,
  ClassDefinition,
  FeatureDefinition,
  IncantationDefinition,
  SpellDefinition,
  UsableDefinition,
  WeaponDefinition,
} from "../rules/definition";
import { problemsOf } from "../rules/problems";
import { ARMOR_CATEGORIES, FEATURE_CATEGORIES, RULE_CHANGES, SPHERES, TIMES, UPKEEPS } from "../rules/terms";
import {
  type Schema,
  choice,
  choiceOrBlank,
  count,
  decimal,
  flag,
  flatFormula,
  formula,
  list,
  text,
  whole,
  wholeOrNull,
} from "./fields";
import { bonuses, itemSchema, protections, usableSchema } from "./usable-schema";

const { TypeDataModel } = foundry.abstract;

const describeProblems = (item: UsableDefinition, kind: string): string[] =>
  problemsOf(item, kind).map((problem) => describeRemark("Problems", problem));

export class IncantationData extends TypeDataModel<Schema<IncantationDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<IncantationDefinition> {
    return {
      ...usableSchema({ auras: true }),
      dc: wholeOrNull({ min: 0 }),
      sphere: choice(SPHERES, "elements"),
      descriptors: list(text()),
      action: choice(TIMES, "standard"),
      upkeep: choice(UPKEEPS, "swift"),
      ending: text(),
      attack: choice(["auto", "yes", "no"], "auto"),
    };
  }

  get problems(): string[] {
    return describeProblems(this, "incantation");
  }
}

export class SpellData extends TypeDataModel<Schema<SpellDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<SpellDefinition> {
    return { ...usableSchema({ by: "auto", energy: "force" }), cost: count(1), actions: whole(2, { min: 0, max: 5 }) };
  }

  get problems(): string[] {
    return describeProblems(this, "spell");
  }
}

export class WeaponData extends TypeDataModel<Schema<WeaponDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<WeaponDefinition> {
    return {
      ...usableSchema({ by: "attack" }),
      die: choice(["d20", "d10"], "d20"),
      category: choice(["simple", "martial", "exotic", "natural"], "simple"),
      attackBonus: whole(),
      accuracy: whole(),
      threat: whole(20, { min: 2, max: 20 }),
      multiplier: whole(2, { min: 1, max: 5 }),
      twoHanded: flag(),
      material: text(),
      price: decimal({ min: 0 }),
      weight: decimal({ min: 0 }),
    };
  }

  get problems(): string[] {
    return describeProblems(this, "weapon");
  }
}

export class FeatureData extends TypeDataModel<Schema<FeatureDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<FeatureDefinition> {
    return {
      ...usableSchema({}),
      category: choice(FEATURE_CATEGORIES, "feat"),
      equipped: flag(true),
      requirements: text(),
      bonuses: bonuses(),
      protections: protections(),
      rule: choiceOrBlank(RULE_CHANGES),
      action: choiceOrBlank(TIMES),
      daily: flatFormula(),
      dc: wholeOrNull({ min: 0 }),
    };
  }

  get problems(): string[] {
    return describeProblems(this, "feature");
  }
}

export class ArmorData extends TypeDataModel<Schema<ArmorDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<ArmorDefinition> {
    return {
      ...itemSchema(),
      category: choice(ARMOR_CATEGORIES, "light"),
      equipped: flag(true),
      ac: count(),
      maxDex: wholeOrNull({ min: 0 }),
      checkPenalty: whole(0, { max: 0 }),
      failure: whole(0, { min: 0, max: 100 }),
      defense: formula(),
      accuracyPenalty: whole(0, { max: 0 }),
      price: decimal({ min: 0 }),
      weight: decimal({ min: 0 }),
    };
  }
}

export class ClassData extends TypeDataModel<Schema<ClassDefinition>, Item.Implementation> {
  static override defineSchema(): Schema<ClassDefinition> {
    return { ...itemSchema(), levels: count(1), channeler: flag() };
  }
}

export const ITEM_MODELS = {
  incantation: IncantationData,
  spell: SpellData,
  weapon: WeaponData,
  armor: ArmorData,
  class: ClassData,
  feature: FeatureData,
};
