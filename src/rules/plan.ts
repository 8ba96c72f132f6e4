/** Plans the use of an item before any die is rolled: what refuses it, what it costs, and what it will do. */
import { type Action, isAura } from "./action";
import { channelingRefusals, dcCeiling, limitRefusal, minuteOf, planAttempt } from "./attempt";
import type { Attempt, Cost } from "./card";
import { composeAction } from "./compose";
import { DISTRACTIONS } from "./concentration";
import { barToActing } from "./conditions";
import type { Resistance } from "./definition";
import { evaluateFormula } from "./formula";
import { LIMITS } from "./limits";
import { channelsLeft } from "./minute";
import { type Option, optionRefusals, optionsOf, sumBought } from "./options";
import { resistanceOf } from "./payload";
import { type Refusal, type Remark, refuse } from "./refusal";
import type { Choices, Situation, Usable } from "./situation";
import { ENERGIES, type Energy, type Time, isTerm } from "./terms";
import { type Timing, bill, blowsInFullAttack, canPay, freeAfter, spentIn, timingsFor } from "./turn";
import { aurasEndangered, payUpkeeps } from "./upkeep";
import { rollsAttack } from "./attacks";

export interface Plan {
  action: Action;
  cost: Cost;
  attempt: Attempt | null;
  /** The DC of Concentrated Recovery. */
  recoveryDC: number | null;
  /** The check waits for the next turn (I12). */
  deferred: boolean;
  refusals: Refusal[];
  /** To be seen before going ahead. */
  warnings: Remark[];

  // What a dialog offers.
  options: Option[];
  /** How much DC the options may still add. */
  headroom: number;
  timings: Timing[];
  timing: Timing;
  /** Null where no channeling skill is used. */
  skill: Energy | null;
}

function weaponDie(item: Usable, { table }: Situation, { die }: Choices): "d20" | "d10" | null {
  if (item.kind !== "weapon") return null;
  return { both: die ?? item.data.die, incantations: "d20" as const, energetics: "d10" as const }[table.inPlay];
}

function priceOf(item: Usable, d10: boolean, extraActions: number, { hurried }: Choices): Time | number {
  if (item.kind === "spell") return item.data.actions + extraActions;
  if (item.kind === "weapon") return d10 ? 2 : "standard";
  if (item.kind === "feature" && item.data.rule === "recovery") return hurried ? "standard" : "full";
  return item.data.action || "free";
}

function defaultSkill({ data }: Usable, { numbers }: Situation): Energy {
  const { skills } = numbers.energetics;
  return data.energy || ENERGIES.reduce((best, energy) => (skills[energy].total > skills[best].total ? energy : best));
}

/** Macros pass choices too, so nothing about them is taken on trust. */
function choiceRefusals({ bonus = 0, attackBonus = 0, distractions = [], skill }: Choices): Refusal[] {
  const whole = (value: number): boolean => Number.isInteger(value) && Math.abs(value) <= LIMITS.number;
  const faults = {
    bonus: !whole(bonus),
    attackBonus: !whole(attackBonus),
    distractions: distractions.some((d) => !isTerm(DISTRACTIONS, d.distraction) || !whole(d.amount ?? 0)),
    skill: skill !== undefined && !isTerm(ENERGIES, skill),
  };
  return Object.entries(faults).flatMap(([name, bad]) =>
    bad ? [{ ...refuse("badChoice", "C2", { name }), final: true }] : [],
  );
}

function featureRefusals({ kind, data, identifier }: Usable, situation: Situation): Refusal[] {
  if (kind !== "feature") return [];
  const refusals = data.equipped ? [] : [refuse("notEquipped", "C2")];
  if (dailyUsesLeft(data.daily, identifier, situation) === 0) refusals.push(refuse("noDailyUses", "C6"));
  if (data.rule === "recovery" && channelsLeft(minuteOf(situation)) > 0)
    refusals.push(refuse("nothingToRecover", "I5"));
  return refusals;
}

/** Null when the feature has no daily limit. */
export function dailyUsesLeft(
  formula: string,
  identifier: string,
  owner: Pick<Situation, "creature" | "numbers">,
): number | null {
  const used = Object.values(owner.creature.daily).filter((entry) => entry === identifier).length;
  return formula ? Math.max(0, evaluateFormula(formula, owner.numbers.words).flat - used) : null;
}

function essenceRefusal({ essence }: Cost, { creature }: Situation): Refusal | undefined {
  const left = creature.essence.value;
  return essence > left ? refuse("littleEssence", "E6", { cost: essence, left }, "fromHealth") : undefined;
}

/** Outside combat a channeler holds only as many auras as one turn could maintain (I13). */
function auraRefusal(action: Action, { turn, auras, numbers }: Situation): Refusal | undefined {
  if (turn || !isAura(action)) return undefined;
  const held = auras.map(([, aura]) => aura.action.upkeep);
  const unpaid = (upkeeps: typeof held): number => payUpkeeps(upkeeps, [], numbers.conditions).filter((s) => !s).length;
  return unpaid([...held, action.upkeep]) > unpaid(held) ? refuse("tooManyAuras", "I13", {}, "dismissAura") : undefined;
}

function warningsOf(cost: Cost, { creature, numbers, auras }: Situation): Remark[] {
  const { spending } = cost;
  const endangered = spending
    ? aurasEndangered(auras, spentIn(creature.spent, spending), spending, numbers.conditions)
    : [];
  return [
    ...endangered.map(({ action }) => ({ code: "auraEndangered", data: { name: action.name } })),
    ...(cost.overChannels ? [{ code: "overChannels", data: {} }] : []),
    ...(cost.surges ? [{ code: "surges", data: {} }] : []),
  ];
}

/** Throws a FormulaError when the options take a formula past the limits. */
export function planUse(item: Usable, situation: Situation, given: Choices = {}): Plan {
  const { creature, numbers, turn } = situation;
  const options = optionsOf(item, numbers);
  const faults = [...choiceRefusals(given), ...optionRefusals(options, given.enhancements ?? {})];
  const choices = faults.some(({ final }) => final) ? {} : given;
  const { enhancements: steps = {}, bonus = 0 } = choices;
  const bought = sumBought(options, steps, (option, count) => option.cost * count);

  const d10 = weaponDie(item, situation, choices) === "d10";
  const resist: Resistance = { ...resistanceOf(item.data), ...(d10 && { by: "magicAttack" }) };
  const extraActions = sumBought(options, steps, (o, count) =>
    o.stepsPerAction ? Math.floor(count / o.stepsPerAction) : 0,
  );
  const payment = { price: priceOf(item, d10, extraActions, choices), weapon: item.kind === "weapon" ? item.id : "" };
  const timings = timingsFor(payment, turn, creature.spent);
  const timing = timings.find((entry) => entry === choices.timing) ?? timings[0] ?? "turn";
  const { spending, blows, refusal } = bill({ ...payment, timing }, turn, creature.spent, numbers.conditions);
  const time = typeof payment.price === "number" ? "" : payment.price;

  const baseDC = "dc" in item.data ? item.data.dc : null;
  const attempt =
    baseDC === null ? null : planAttempt(situation, { baseDC, dc: baseDC + bought, time: time || "free" }, choices);
  const ceiling = baseDC === null || numbers.rules.has("surging") ? Infinity : dcCeiling(baseDC, numbers);

  const skill = choices.skill ?? defaultSkill(item, situation);
  const skilled = item.kind === "spell" || (item.kind !== "weapon" && ["magicAttack", "instinct"].includes(resist.by));
  const untrained = skilled && !creature.energetics.skills[skill].trained;
  const essence = item.kind === "spell" ? item.data.cost + bought : 0;
  const fromHealth = choices.fromHealth === true && essence > creature.essence.value;
  const cost: Cost = {
    spending,
    use: attempt !== null,
    daily: item.kind === "feature" && item.data.daily !== "",
    essence: fromHealth ? 0 : essence,
    health: fromHealth ? essence : 0,
    overChannels: untrained || essence > Math.max(0, numbers.energetics.essenceLimit),
    surges: untrained || (skilled && item.data.energy !== "" && skill !== item.data.energy),
  };

  const words = {
    ...numbers.words,
    dc: attempt?.dc ?? 0,
    cost: essence,
    skill: numbers.energetics.skills[skill].total,
  };
  const attacks = rollsAttack(resist);
  const action = composeAction(item, situation, {
    options,
    steps,
    words,
    resist,
    skill,
    time,
    blows,
    attackBonus: (choices.attackBonus ?? 0) + (attempt ? 0 : bonus),
    difficultyBonus: attempt || attacks ? 0 : bonus,
  });

  const condition = attempt ? undefined : barToActing(numbers.conditions);
  const refusals = [
    item.kind === "incantation" && !attempt ? { ...refuse("noDC", "I10"), final: true } : undefined,
    ...(attempt ? channelingRefusals(situation) : []),
    condition && refuse("cannotAct", "I4", { condition }, "clearCondition"),
    ...faults,
    attempt && attempt.dc > ceiling ? refuse("overMaxDC", "I10", { dc: attempt.dc, max: ceiling }) : undefined,
    refusal,
    blows >= blowsInFullAttack(creature.baseAttack) ? refuse("noMoreBlows", "C3") : undefined,
    ...featureRefusals(item, situation),
    essenceRefusal(cost, situation),
    auraRefusal(action, situation),
  ].filter((entry) => entry !== undefined);

  return {
    action,
    cost,
    attempt,
    refusals,
    options,
    timings,
    timing,
    recoveryDC: item.kind === "feature" && item.data.rule === "recovery" ? (choices.hurried ? 25 : 15) : null,
    deferred: attempt !== null && time === "round" && spending !== null,
    warnings: warningsOf(cost, situation),
    headroom: ceiling - (attempt?.dc ?? 0),
    skill: skilled ? skill : null,
  };
}

/** Checks a planned cost again as it is paid, since another use may have come first. */
export function paymentRefusal(cost: Cost, situation: Situation): Refusal | undefined {
  const { spending } = cost;
  const { creature, numbers } = situation;
  if (spending && !canPay(spending, freeAfter(spentIn(creature.spent, spending), numbers.conditions))) {
    return refuse("turnSpent", "I12");
  }
  return (cost.use ? limitRefusal(situation) : undefined) ?? essenceRefusal(cost, situation);
}
