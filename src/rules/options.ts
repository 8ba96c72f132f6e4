/** The options that can be bought before a roll: an item's own (I11, E6) and those that feats add. */
import { type Steps, stepsOf } from "./amounts";
import type { Enhancement, UsableDefinition } from "./definition";
import { evaluateFormula } from "./formula";
import { LIMITS } from "./limits";
import type { Numbers } from "./numbers";
import { type Refusal, refuse } from "./refusal";
import type { Usable } from "./situation";
import { METACHANNELING, type Metachanneling } from "./terms";

export interface Option extends Omit<Enhancement, "max"> {
  max: number;
}

function hasDice({ damage, effects }: UsableDefinition): boolean {
  const amounts = [...damage, ...effects.flatMap((effect) => [effect.eachRound, effect.temporaryHp])];
  const formulas = [...amounts.flatMap(({ formula, perStep }) => [formula, perStep]), ...effects.map((e) => e.rounds)];
  return formulas.some((formula) => /d\d/.test(formula));
}

const FEATS: Record<Metachanneling, { cost: number; fits: (item: UsableDefinition) => boolean }> = {
  extend: { cost: 2, fits: ({ duration }) => !["aura", "instant", "permanent"].includes(duration.type) },
  maximize: { cost: 4, fits: hasDice },
  twin: { cost: 8, fits: ({ personal }) => !personal },
  chain: {
    cost: 2,
    fits: (item) =>
      item.duration.type !== "aura" &&
      !item.personal &&
      !item.area &&
      item.damage.some(({ harm }) => harm === "damage"),
  },
};

/** How many further targets Chain Incantation reaches. */
export function chainJumps(steps: Steps, level: number): number {
  return stepsOf(steps, "chainFar") ? Math.min(10, Math.max(1, Math.floor(level / 2))) : stepsOf(steps, "chain");
}

function featOptions(item: UsableDefinition, { rules, channeling }: Numbers): Option[] {
  return METACHANNELING.flatMap((id) => {
    const label = rules.get(id);
    if (label === undefined || !FEATS[id].fits(item)) return [];
    const plain = { max: 1, requires: "", upkeep: "", difficulty: 0, stepsPerAction: 0, shares: false } as const;
    const option = { ...plain, id, label, cost: FEATS[id].cost };
    if (id !== "chain") return [option];
    const far = `${label} ×${chainJumps({ chainFar: 1 }, channeling.level)}`;
    return [option, { ...plain, id: "chainFar", label: far, cost: 4, requires: id }];
  });
}

export function optionsOf({ kind, data }: Usable, numbers: Numbers): Option[] {
  const own = data.enhancements.map((enhancement) => {
    const max = enhancement.max ? evaluateFormula(enhancement.max, numbers.words).flat : LIMITS.steps;
    return { ...enhancement, max: Math.min(LIMITS.steps, Math.max(0, max)) };
  });
  return kind === "incantation" ? [...own, ...featOptions(data, numbers)] : own;
}

export function optionRefusals(options: readonly Option[], steps: Steps): Refusal[] {
  return Object.entries(steps).flatMap(([id, count]): Refusal[] => {
    if (count === 0) return [];
    const option = options.find((entry) => entry.id === id);
    if (!option) return [{ ...refuse("unknownOption", "I11", { id }), final: true }];
    const { label, max, requires } = option;
    if (!Number.isInteger(count) || count < 0 || count > max) {
      return [{ ...refuse("optionSteps", "I11", { label, max }), final: true }];
    }
    if (!requires || stepsOf(steps, requires)) return [];
    const needed = options.find((entry) => entry.id === requires)?.label ?? requires;
    return [refuse("optionRequires", "I11", { label, needed })];
  });
}

/** The sum of one of the options' figures over the steps bought. */
export function sumBought(
  options: readonly Option[],
  steps: Steps,
  each: (option: Option, steps: number) => number,
): number {
  return options.reduce((sum, option) => sum + each(option, stepsOf(steps, option.id)), 0);
}
