/** The game's vocabulary. Each term's label is in the language file, under the name of its list. */
import { CONTESTS, SKILLS } from "./character-terms";
import { SENSES, SPEEDS } from "./monster-terms";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["fort", "ref", "will"] as const;
export type Save = (typeof SAVES)[number];

export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;
export type Size = (typeof SIZES)[number];

export const SPHERES = ["elements", "nature", "mind", "astrology", "other"] as const;
export type Sphere = (typeof SPHERES)[number];

/** How long something takes. `round` is a 1-round incantation, which lands as the next turn starts (I12). */
export const TIMES = ["free", "immediate", "swift", "move", "standard", "full", "round"] as const;
export type Time = (typeof TIMES)[number];

/** The times that a deed with no card can take, such as breaking free. All but `free` need the creature's own turn. */
export const EFFORTS = ["free", "swift", "move", "standard", "full"] as const;
export type Effort = (typeof EFFORTS)[number];

/** `either` is a swift or a move action, at the channeler's choice. */
export const UPKEEPS = ["swift", "move", "either", "none"] as const;
export type Upkeep = (typeof UPKEEPS)[number];

export const DURATIONS = ["instant", "aura", "rounds", "seconds", "minutes", "hours", "permanent"] as const;
export type DurationType = (typeof DURATIONS)[number];

export const STATISTICS = [
  "agility",
  "channeling",
  "crafting",
  "fighting",
  "guard",
  "mechanical",
  "mental",
  "might",
  "persona",
  "thievery",
  "vitality",
] as const;
export type Statistic = (typeof STATISTICS)[number];

export const ENERGIES = [
  "chrono",
  "force",
  "gaia",
  "necrosis",
  "photonic",
  "psionic",
  "transmutation",
  "air",
  "earth",
  "fire",
  "frost",
  "lightning",
  "water",
] as const;
export type Energy = (typeof ENERGIES)[number];

export const DEFENSE_SKILLS = ["dodge", "lightArmor", "heavyArmor", "unarmored"] as const;
export type DefenseSkill = (typeof DEFENSE_SKILLS)[number];

export const DEFENSES = ["armored", "unarmored", "dodge"] as const;
export type Defense = (typeof DEFENSES)[number];

export const INSTINCTS = ["reaction", "psyche", "guts", "stamina"] as const;
export type Instinct = (typeof INSTINCTS)[number];

/** `physical` is bludgeoning, piercing and slashing at once. */
export const DAMAGE_TYPES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "physical",
  "acid",
  "chrono",
  "cold",
  "electricity",
  "fire",
  "force",
  "necrotic",
  "psychic",
  "radiant",
  "sonic",
  "untyped",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/**
 * What a rolled amount does. `healToHalf` stops at half the maximum, `revive` lifts the dying to 0 first, and
 * `regenerate` heals nonlethal damage alone. An ability stands for damage to that score (N3).
 */
export const HARMS = ["damage", "nonlethal", "heal", "healToHalf", "revive", "regenerate", ...ABILITIES] as const;
export type Harm = (typeof HARMS)[number];

export const BONUS_TYPES = [
  "untyped",
  "alchemical",
  "armor",
  "circumstance",
  "competence",
  "deflection",
  "dodge",
  "enhancement",
  "inherent",
  "insight",
  "luck",
  "morale",
  "naturalArmor",
  "profane",
  "racial",
  "resistance",
  "sacred",
  "shield",
  "size",
] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

/** Of these a creature has the greatest that anything grants it. `missChance` is in percent, the rest in feet. */
export const GRANTED = [...SPEEDS, ...SENSES, "light", "missChance"] as const;
export type Granted = (typeof GRANTED)[number];

export const ENERGETICS_STATS = [
  "magicAccuracy",
  "weaponAccuracy",
  "spellDifficulty",
  "defense",
  "instincts",
  ...INSTINCTS,
  ...STATISTICS,
] as const;

/** Every number that takes bonuses. `attack`, `damage`, `saves`, `skills` and `instincts` cover their whole group. `subjectSkill` is the skill that a feat was taken for. `skillPoints` are for each level. */
export const STATS = [
  ...ABILITIES,
  "abilityChecks",
  "ac",
  "touchAC",
  "flatFootedAC",
  "attack",
  "meleeAttack",
  "rangedAttack",
  "damage",
  "weaponDamage",
  "saves",
  ...SAVES,
  "skills",
  ...SKILLS,
  "subjectSkill",
  "hp",
  "essence",
  "baseAttack",
  ...CONTESTS,
  "stability",
  "skillPoints",
  "feats",
  "initiative",
  "speed",
  ...GRANTED,
  "flyCeiling",
  "spin",
  "attitude",
  "channelingCheck",
  "saveDC",
  "armorFailure",
  ...ENERGETICS_STATS,
] as const;
export type Stat = (typeof STATS)[number];

/** What a creature can roll to break free of an effect. */
export const ESCAPE_CHECKS = [...ABILITIES, ...SAVES, ...SKILLS] as const;
export type EscapeCheck = (typeof ESCAPE_CHECKS)[number];

/** Token statuses. */
export const CONDITIONS = [
  "antimagic",
  "blinded",
  "burning",
  "concealed",
  "confused",
  "cowering",
  "dazed",
  "dead",
  "deafened",
  "disabled",
  "dying",
  "entangled",
  "entranced",
  "exhausted",
  "fascinated",
  "fatigued",
  "flatFooted",
  "flying",
  "frightened",
  "grappled",
  "handsFull",
  "helpless",
  "invisible",
  "nauseated",
  "panicked",
  "paralyzed",
  "pinned",
  "prone",
  "shaken",
  "sickened",
  "silenced",
  "slowed",
  "stable",
  "staggered",
  "stunned",
  "surprised",
  "unconscious",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** `attack` and `touch` are d20 attacks; `auto` leaves it to E4. */
export const RESISTED_BY = ["auto", "none", "attack", "touch", "save", "magicAttack", "instinct", "opposed"] as const;
export type ResistedBy = (typeof RESISTED_BY)[number];

export const SAVE_RESULTS = ["negates", "half", "partial"] as const;
export type SaveResult = (typeof SAVE_RESULTS)[number];

/**
 * When a part of an action reaches a target.
 * - `landed`: on a hit, a failed save or instinct, or when nothing resists. Its damage is halved by a save for half.
 * - `always`: in full, saved or not; but never on a miss.
 * - `regardless`: even on a miss. No critical multiplies it.
 * - `resisted`: only on a successful save or instinct.
 * - `extraSave`: once it has landed, when a further saving throw fails too.
 * - `later`: a minute after it has hit or been saved against, when a new saving throw fails, as a poison's does (N3).
 * - `critical`: only on a critical strike.
 * - `badly`: only on a save that is failed by more than 5.
 * - `badlyTriggered`: likewise, but only on a card that its aura has triggered.
 * - `inside`: with no roll, for as long as the creature is in the item's zone (M5). Off the map, as `always`.
 */
export const MOMENTS = [
  "landed",
  "always",
  "regardless",
  "resisted",
  "extraSave",
  "later",
  "critical",
  "badly",
  "badlyTriggered",
  "inside",
] as const;
export type Moment = (typeof MOMENTS)[number];

/** `regeneration` makes nonlethal all damage that does not bypass it, and heals that each round (N3). */
export const PROTECTIONS = [
  "resistance",
  "immunity",
  "vulnerability",
  "reduction",
  "regeneration",
  "fastHealing",
] as const;
export type ProtectionKind = (typeof PROTECTIONS)[number];

export const ARMOR_CATEGORIES = ["light", "medium", "heavy", "shield"] as const;
export type ArmorCategory = (typeof ARMOR_CATEGORIES)[number];

export const METACHANNELING = ["extend", "maximize", "twin", "chain"] as const;
export type Metachanneling = (typeof METACHANNELING)[number];

/** The ways in which a feature or an effect changes a rule for its owner. */
export const RULE_CHANGES = [
  ...METACHANNELING,
  "surging",
  "recovery",
  "affinity",
  "soulOpening",
  "noChanneling",
  "delayEnhancement",
  "combatReflexes",
  "magicSensitivity",
  "rain",
  "hail",
  "windstorm",
  "halfSpeed",
  "quarterSpeed",
  "bound",
  "boundFast",
  "contact",
  "attuned",
  "noMissiles",
  "lamed",
  "douses",
  "endsWhenHurt",
  "endsOnAttack",
  "inured",
  "lightFlight",
  "finesse",
  "evasion",
  "improvedEvasion",
  "uncannyDodge",
  "improvedUncannyDodge",
  "noCriticals",
  "twoWeaponFighting",
  "improvedTwoWeaponFighting",
  "greaterTwoWeaponFighting",
  "multiattack",
  "improvedGrapple",
  "improvedTrip",
  "improvedBullRush",
  "steadyPace",
  "diehard",
  "tireless",
  "destroyedAtZero",
  "recharging",
] as const;
export type RuleChange = (typeof RULE_CHANGES)[number];

export const FEATURE_CATEGORIES = ["feat", "classFeature", "trait", "magicItem"] as const;
export type FeatureCategory = (typeof FEATURE_CATEGORIES)[number];

/** Builds a record with an entry for each term. */
export function perTerm<K extends string, V>(terms: readonly K[], make: (term: K) => V): Record<K, V> {
  return Object.fromEntries(terms.map((term) => [term, make(term)])) as Record<K, V>;
}

export function isTerm<K extends string>(terms: readonly K[], value: unknown): value is K {
  return terms.some((term) => term === value);
}
