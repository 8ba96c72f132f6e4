/** What an item gives just by being had. An effect gives bonuses and protections too. */
import { say } from "../../../language";
import { PROFICIENCIES, SKILLS } from "../../../rules/core/character-terms";
import { PROTECTION_PARTS } from "../../../rules/core/grants";
import { ABILITIES, ENERGETICS_STATS, GRANTED, SAVES, STATS, isTerm } from "../../../rules/core/terms";
import type { TacticDefinition } from "../../../rules/items/character-definition";
import type { Benefits, BonusDefinition, ProtectionDefinition } from "../../../rules/items/definition";
import { pickedWords, ticks } from "../lists/controls";
import type { Part } from "../part";
import {
  type Maybe,
  type Option,
  type Section,
  type Widget,
  fold,
  line,
  optionsOf,
  section,
  warning,
} from "../widgets";
import { growth } from "./qualifiers";

/** There are over a hundred stats. Any that is in none of these is a general one. */
const STAT_GROUPS: Record<string, readonly string[]> = {
  abilities: ABILITIES,
  saves: ["saves", ...SAVES],
  general: [],
  senses: ["speed", ...GRANTED],
  skills: ["skills", "subjectSkill", ...SKILLS],
  energetics: ENERGETICS_STATS,
};

function statOptions(): Option[] {
  const grouped = Object.values(STAT_GROUPS).flat();
  const general = STATS.filter((stat) => !grouped.includes(stat));
  return Object.entries({ ...STAT_GROUPS, general }).flatMap(([key, stats]) => {
    const group = say(`Item.Group.${key}`);
    return optionsOf("Stats", stats).map((option) => ({ ...option, group }));
  });
}

export function bonusEntry(bonus: Part<BonusDefinition>): Widget {
  const { permanent, stat, type } = bonus.data;
  const canBePermanent = isTerm(ABILITIES, stat) && type !== "racial" && type !== "inherent";
  return bonus.entry(
    "bonus",
    say("Item.Group.bonus"),
    bonus.choose("stat", statOptions()),
    bonus.text("formula", { says: "amount", eg: "bonus" }),
    bonus.term("type", "BonusTypes"),
    growth(bonus),
    (permanent || canBePermanent) && bonus.flag("permanent"),
  );
}

export function protectionEntry(protection: Part<ProtectionDefinition>): Widget {
  const { kind } = protection.data;
  const { type = false, bypass = false, amount = false } = PROTECTION_PARTS[kind];
  return protection.entry(
    "protection",
    say("Item.Field.kind"),
    protection.term("kind", "Protections"),
    type && protection.term("type", "DamageTypes", { says: "against" }),
    bypass && protection.text("bypass", { eg: kind === "reduction" ? "material" : "bypass" }),
    amount && protection.text("formula", { says: "amount" }),
    amount && growth(protection),
  );
}

function tacticEntry(tactic: Part<TacticDefinition>): Widget {
  const { mode, max, reach, needs, blows, keen, forceful } = tactic.data;
  return tactic.entry(
    "tactic",
    say("Item.Group.tactic"),
    tactic.text("label", { says: "name", eg: "effectName" }),
    tactic.term("mode", "Item.Modes"),
    (mode === "stepper" || max) && tactic.text("max", { eg: "steps" }),
    mode === "stepper" && !max && warning("noSteps"),
    line(
      "changes",
      tactic.text("attack", { says: "toHit", eg: "penalty" }),
      tactic.text("damage", { says: "toDamage", eg: "dice" }),
      tactic.text("ac", { says: "toAC", eg: "bonus" }),
    ),
    fold(
      "onlySomeAttacks",
      reach !== "any" || needs,
      tactic.term("reach", "Item.Reaches"),
      tactic.term("needs", "Item.TacticNeeds", { says: "only", none: "none", size: "wide" }),
    ),
    fold(
      "more",
      blows > 0 || keen || forceful,
      tactic.text("blows", { says: "moreBlows" }),
      tactic.text("id"),
      line("switches", tactic.flag("keen"), tactic.flag("forceful")),
    ),
  );
}

export function proficiencies(item: Part<{ proficiencies: string[] }>): Maybe[] {
  const { nameOf } = item.subject.names;
  return [
    ticks(item, "proficiencies", optionsOf("Item.Proficiencies", PROFICIENCIES)),
    pickedWords(item, "proficiencies", { nameOf, except: PROFICIENCIES }),
  ];
}

export function benefitsSection(item: Part<Benefits>, ...more: Maybe[]): Section {
  return section(
    "passive",
    ...item.each("bonuses").map(bonusEntry),
    ...item.each("protections").map(protectionEntry),
    ...item.each("tactics").map(tacticEntry),
    line("add", item.add("bonuses"), item.add("protections"), item.add("tactics")),
    ...more,
    fold("proficiencies", item.data.proficiencies.length, ...proficiencies(item)),
    fold("ruleChange", item.data.rule, item.term("rule", "RuleChanges", { says: "whichRule", none: "none" })),
  );
}
