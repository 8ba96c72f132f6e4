/** The inputs of planning an action: the table's rules, the creature as it stands, the item and the user's choices. */
import type { Steps } from "./amounts";
import type { Distracted } from "./concentration";
import type { Creature } from "./creature";
import type { CriticalEffect } from "./criticals";
import type { FeatureDefinition, IncantationDefinition, SpellDefinition, WeaponDefinition } from "./definition";
import type { LimitWindow } from "./minute";
import type { Numbers } from "./numbers";
import type { DamageType, Energy } from "./terms";
import type { Timing, Turn } from "./turn";
import type { AuraEntry } from "./upkeep";

export const GAMES = ["both", "incantations", "energetics"] as const;
export type RulesInPlay = (typeof GAMES)[number];

export interface TableRules {
  inPlay: RulesInPlay;
  window: LimitWindow;
  saveDC: string;
  spellDifficulty: string;
  criticals: Record<DamageType, CriticalEffect>;
}

export const SAVE_DC = "10 + level / 2 + modifier";
export const SPELL_DIFFICULTY = "6 + skill";

/** C1. */
export const roundSeconds = (inPlay: RulesInPlay): number => (inPlay === "energetics" ? 10 : 6);

export interface Situation {
  table: TableRules;
  creature: Creature;
  numbers: Numbers;
  npc: boolean;
  auras: readonly AuraEntry[];
  now: number;
  /** Null outside a running combat. */
  turn: Turn | null;
}

export type Usable = { id: string; name: string; img: string; identifier: string } & (
  | { kind: "incantation"; data: IncantationDefinition }
  | { kind: "spell"; data: SpellDefinition }
  | { kind: "weapon"; data: WeaponDefinition }
  | { kind: "feature"; data: FeatureDefinition }
);

export interface Choices {
  /** Steps by id. Metachanneling feats are `extend`, `maximize`, `twin`, `chain` and `chainFar`. */
  enhancements?: Steps;
  distractions?: readonly Distracted[];
  /** Situational: on the channeling check if there is one, else on the attack, else on the spell difficulty. */
  bonus?: number;
  /** Situational, on the attack of something that has a channeling check too. */
  attackBonus?: number;
  timing?: Timing;
  skill?: Energy;
  /** Pay a spell's whole cost in hit points (E6). */
  fromHealth?: boolean;
  /** The game that a weapon attacks under. */
  die?: "d20" | "d10";
  /** Concentrated Recovery as a standard action, at the higher DC. */
  hurried?: boolean;
}
