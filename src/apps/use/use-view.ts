/** What the dialog shows for a plan. */
import { describeRefusal, describeRemark, percent, say, sayCount, signed } from "../../language";
import { observes } from "../../platform/lookup";
import { aurasOf, placeOf } from "../../play/situation";
import type { Request } from "../../play/use";
import { stepsOf } from "../../rules/amounts";
import { chanceToLand, isD20Attack } from "../../rules/attacks";
import { dcCeiling } from "../../rules/attempt";
import { attemptOdds } from "../../rules/channeling";
import type { Plan } from "../../rules/plan";
import type { Refusal } from "../../rules/refusal";
import { concernsTargets } from "../../rules/rows";
import type { Usable } from "../../rules/situation";
import { ENERGIES, perTerm } from "../../rules/terms";
import { gamesInPlay } from "../../settings";
import { breakdownTooltip } from "../breakdown";
import { describeDamage, describeDuration, describeGrants, describeResistance, verbFor } from "../facts";
import { oddsPlot } from "./odds-plot";

export interface Planned {
  actor: Actor.Implementation;
  item: Usable;
  plan: Plan;
  request: Request;
  targets: readonly TokenDocument.Implementation[];
}

interface Tile {
  label: string;
  value: string | number;
  tooltip?: string;
  tone?: string;
}

const attacks = ({ action }: Plan): boolean => isD20Attack(action) || action.resist.by === "magicAttack";

function tilesOf(plan: Plan): Tile[] {
  const { attempt, action, cost, recoveryDC } = plan;
  const tiles: (Tile | false)[] = [
    action.kind === "spell" && {
      label: say(cost.health ? "Use.health" : "Use.essence"),
      value: cost.essence + cost.health,
    },
    !!cost.spending?.points && { label: say("Use.actions"), value: cost.spending.points },
    recoveryDC !== null && { label: say("Use.concentrationDC"), value: recoveryDC },
    attacks(plan) && {
      label: say("Use.toHit"),
      value: signed(action.accuracy.total),
      tooltip: breakdownTooltip(action.accuracy),
    },
    !attempt &&
      ["save", "instinct"].includes(action.resist.by) && { label: say("Use.difficulty"), value: action.difficulty },
  ];
  if (attempt) {
    const { success, burn } = attemptOdds(attempt);
    tiles.unshift(
      {
        label: say("Use.dc"),
        value: attempt.surcharge ? `${attempt.dc} +${attempt.surcharge}` : attempt.dc,
      },
      { label: say("Use.check"), value: signed(attempt.bonus.total), tooltip: breakdownTooltip(attempt.bonus) },
      { label: say("Use.success"), value: percent(success), tone: "ch-good" },
      { label: say("Use.burn"), value: percent(burn), tone: burn > 0 ? "ch-bad" : "" },
    );
  }
  return tiles.filter((tile) => tile !== false);
}

/** Odds against a creature whose numbers this user may not see are not shown. */
function targetsOf({ plan, targets }: Planned): { name: string; odds: string }[] {
  return targets.map(({ name, actor, hidden }) => {
    const chance = actor && observes(actor) ? chanceToLand(plan.action, actor.creature.numbers) : null;
    const odds =
      chance === null
        ? ""
        : attacks(plan)
          ? say("Use.hits", { chance: percent(chance) })
          : say("Use.resists", { chance: percent(1 - chance) });
    return { name: hidden && !game.user.isGM ? say("Card.hidden") : name, odds };
  });
}

/** The status that an owner could simply switch off, as opposed to one that an effect or hit points impose. */
export function toggledStatus(actor: Actor.Implementation, condition: string): ActiveEffect.Implementation | undefined {
  return actor.effects.find(
    (effect) => effect.statuses.has(condition) && effect.statuses.size === 1 && !effect.flags.channeling,
  );
}

function remediesFor(
  { remedy, data }: Refusal,
  actor: Actor.Implementation,
): { remedy: string; id: string; label: string }[] {
  if (!remedy || (remedy === "ready" && placeOf(actor) && !game.user.isGM)) return [];
  const offer = (id = "", name = ""): ReturnType<typeof remediesFor> => [
    { remedy, id, label: say(`Remedies.${remedy}`, { name }) },
  ];
  if (remedy === "dismissAura") return aurasOf(actor).flatMap(([id, { action }]) => offer(id, action.name));
  if (remedy !== "clearCondition") return offer();
  const condition = String(data.condition);
  return toggledStatus(actor, condition) ? offer(condition, say(`Conditions.${condition}`)) : [];
}

function controlsOf({ actor, item, plan, request }: Planned): object {
  const { options, headroom, timings, timing, skill } = plan;
  const steps = request.enhancements ?? {};
  const { creature } = actor;
  const skillLabel = (energy: (typeof ENERGIES)[number]): string => {
    const untrained = creature.energetics.skills[energy].trained ? "" : ` (${say("Terms.untrained").toLowerCase()})`;
    return `${say(`Skills.${energy}`)} ${signed(creature.numbers.energetics.skills[energy].total)}${untrained}`;
  };
  const games = gamesInPlay();
  return {
    options: options.map(({ id, label, cost, max, requires }, index) => {
      const taken = stepsOf(steps, id);
      const more = taken < max && cost <= headroom && (!requires || stepsOf(steps, requires) > 0);
      return {
        id,
        index,
        label,
        taken,
        more,
        once: max === 1,
        price: say(plan.attempt ? "Use.priceDC" : "Use.priceEssence", { cost }),
      };
    }),
    timing: timings.length > 1 && { selected: timing, choices: perTerm(timings, (name) => say(`Timings.${name}`)) },
    skill: skill && { selected: skill, choices: perTerm(ENERGIES, skillLabel) },
    die: item.kind === "weapon" && games.incantations && games.energetics && (request.die ?? item.data.die),
    recovery: plan.recoveryDC !== null && { hurried: request.hurried },
  };
}

export function useView(planned: Planned): object {
  const { actor, item, plan } = planned;
  const { action, attempt, refusals, warnings } = plan;
  const { numbers, channeling } = actor.creature;
  const baseDC = "dc" in item.data ? (item.data.dc ?? 0) : 0;
  const resistance = describeResistance(action.resist);
  const aimed = !action.personal && concernsTargets(action);
  const facts = [
    action.time && action.kind !== "weapon" && say(`Times.${action.time}`),
    action.range,
    action.duration.type !== "instant" && describeDuration(action.duration),
    attempt && sayCount("Use.left", channeling.remaining),
  ];
  const does = [
    describeDamage(action),
    attempt && action.resist.by === "save" ? say("Card.resistDC", { resistance, dc: action.difficulty }) : resistance,
    ...action.effects.flatMap((effect) => (effect.on === "critical" ? [] : describeGrants(effect))),
    ...action.figures.map(({ label, value }) => `${label}: ${value}`),
    attempt?.armorFailure.total ? say("Use.armorFailure", { chance: attempt.armorFailure.total }) : "",
    ...(attempt?.concentration.map(({ dc }) => `${say("Use.concentrationDC")} ${dc}`) ?? []),
  ];
  return {
    ...controlsOf(planned),
    ...{ name: action.name, img: action.img, tiles: tilesOf(plan), verb: verbFor(action), aimed },
    facts: facts.filter(Boolean).join(" · "),
    does: does.filter(Boolean),
    plot: attempt && oddsPlot(attempt, baseDC, dcCeiling(baseDC, numbers), numbers.rules.has("surging")),
    channeled: attempt !== null,
    bonusLabel: say(attempt ? "Use.bonusCheck" : attacks(plan) ? "Use.bonusAttack" : "Use.bonusDifficulty"),
    secondBonus: attempt !== null && attacks(plan),
    targets: aimed ? targetsOf(planned) : [],
    refusals: refusals.map((refusal) => ({ text: describeRefusal(refusal), remedies: remediesFor(refusal, actor) })),
    warnings: warnings.map((warning) => describeRemark("Warnings", warning)),
    override: game.user.isGM && refusals.length > 0 && !refusals.some(({ final }) => final),
  };
}
