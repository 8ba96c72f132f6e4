/** A card as this viewer may see it. What is left out here never reaches the page. */
import { UNKNOWN_ICON } from "../../icons";
import { say, sayCount } from "../../language";
import { mayBeInterrupted, runsCard } from "../../play/card-commands";
import type { CardMessage } from "../../play/edit";
import { isDue } from "../../play/finishing";
import { mayIdentify } from "../../play/identifying";
import { mayAddTargets } from "../../play/rulings";
import { isUnfinished, standingOf, targetsOf } from "../../play/standing";
import { isD20Attack } from "../../rules/attacks";
import type { Attempt, Card } from "../../rules/card";
import { attemptResult } from "../../rules/channeling";
import { concernsTargets, reachesOthers, tookEffect } from "../../rules/rows";
import { describeDuration, describeHarm, describeResistance } from "../facts";
import { type RollView, againstDC, isHidden, isMine, rolledView, rollsOpenly, testView } from "./roll-view";
import { rowView } from "./row-view";

/** I17. */
export const isMasked = ({ secret, user }: Pick<Card, "secret" | "user">): boolean => secret && !isMine(user);

function attemptRolls(attempt: Attempt, open: boolean, masked: boolean): RollView[] {
  const { concentration, armorRoll, armorFailure, check, dc, surcharge } = attempt;
  const against = (value: number): string => (masked ? "" : againstDC(value));
  const distractions = (late: boolean): RollView[] =>
    concentration.flatMap((entry) => {
      if (!entry.test || entry.late !== late) return [];
      const detail = `${say(`Distractions.${entry.distraction}`)} ${against(entry.dc)}`;
      return testView(say("Skills.concentration"), entry.test, { open, detail, success: entry.test.total >= entry.dc });
    });
  const detail = open ? say("Card.failsOn", { chance: armorFailure.total }) : "";
  return [
    ...distractions(false),
    armorRoll &&
      rolledView(
        say("Stats.armorFailure"),
        armorRoll,
        { open, detail, success: armorRoll.total > armorFailure.total },
        armorFailure,
      ),
    check &&
      testView(say("Stats.channelingCheck"), check, {
        open,
        detail: against(dc + surcharge),
        success: check.total >= dc + surcharge,
      }),
    ...distractions(true),
  ].filter((view) => view !== null);
}

function effectRolls({ action, volleys, effectRolls: lengths }: Card, open: boolean, masked: boolean): RollView[] {
  const attackLabel = say(
    isD20Attack(action) || action.kind === "weapon"
      ? "Card.attack"
      : action.resist.by === "none"
        ? "Card.forCritical"
        : "ResistedBy.magicAttack",
  );
  const fromVolleys = volleys.flatMap(({ attack, confirm, damage, criticalDamage }) => [
    attack && testView(attackLabel, attack, { open }),
    confirm && testView(say("Card.confirm"), confirm, { open }),
    ...action.damage.flatMap((part, index) => {
      const [roll, extra] = [damage[index], criticalDamage[index]];
      const look = (formula: string): { open: boolean; detail: string } => ({
        open,
        detail: `${open ? formula : ""} ${describeHarm(part)}`,
      });
      const label = say(
        part.on === "critical"
          ? "Card.onCritical"
          : part.harm.startsWith("heal") || part.harm === "revive"
            ? "Harms.heal"
            : "Harms.damage",
      );
      return [
        roll ? rolledView(label, roll, look(roll.formula), index === 0 ? action.damageBonus : undefined) : null,
        extra ? rolledView(say("Card.onCritical"), extra, look(extra.formula)) : null,
      ];
    }),
  ]);
  const fromEffects = lengths.flatMap(({ rounds, temporaryHp }, index) => {
    const detail = masked ? "" : (action.effects[index]?.name ?? "");
    return [
      rounds?.faces.length ? rolledView(say("Durations.rounds"), rounds, { open, detail }) : null,
      temporaryHp && rolledView(say("Card.temporaryHp"), temporaryHp, { open, detail }),
    ];
  });
  return [...fromVolleys, ...fromEffects].filter((view) => view !== null);
}

function verdictOf(card: Card, masked: boolean): { tone: string; title: string; text: string } | null {
  const { attempt, recovery } = card;
  if (recovery)
    return {
      tone: tookEffect(card) ? "good" : "bad",
      title: say(tookEffect(card) ? "Verdicts.recovered" : "Verdicts.check"),
      text: "",
    };
  if (!attempt) return null;
  const { state, total, burn } = attemptResult(attempt);
  const tone = { success: "good", pending: "" }[state as string] ?? "bad";
  let text = state === "pending" ? say("Verdicts.pendingText") : "";
  if (!masked && state === "check")
    text = burn ? say("Verdicts.burn", { burn, ability: say(`Abilities.${attempt.ability}`) }) : say("Verdicts.noBurn");
  else if (!masked && tone === "bad") text = say("Verdicts.asIfFailed", { total });
  return { tone, title: say(`Verdicts.${state}`), text };
}

function factsOf({ action, attempt, cost, triggeredBy }: Card, masked: boolean): string[] {
  const resistance = describeResistance(action.resist);
  const hasDC = !masked && ["save", "instinct"].includes(action.resist.by);
  const facts = [
    hasDC ? say("Card.resistDC", { resistance, dc: action.difficulty }) : resistance,
    ...(masked
      ? []
      : [action.range, action.target, action.duration.type === "instant" ? "" : describeDuration(action.duration)]),
    attempt?.provokes && say("Card.provokes"),
    triggeredBy && say("Card.triggered"),
    cost.overChannels && say("Card.overChannels"),
  ];
  return facts.flatMap((fact) => fact || []);
}

function subtitleOf({ action, attempt, cost }: Card, masked: boolean): string {
  const points = cost.spending?.points ?? 0;
  const parts = [
    attempt && !masked && say("Card.dc", { dc: attempt.dc }),
    cost.essence > 0 && say("Card.essence", { cost: cost.essence }),
    cost.health > 0 && say("Card.health", { cost: cost.health }),
    points > 0
      ? sayCount("Card.actions", points)
      : action.kind !== "weapon" && action.time && say(`Times.${action.time}`),
    action.hostile && say("Card.attack"),
  ];
  return parts.flatMap((part) => part || []).join(" · ");
}

export function cardView(message: CardMessage): object {
  const { card } = message;
  const { action, attempt, recovery } = card;
  const standing = standingOf(message);
  const [masked, runs, worked] = [isMasked(card), runsCard(message, game.user), tookEffect(card)];
  const open = rollsOpenly(card.user) && !masked;
  const targets = worked || standing === "pending" ? targetsOf(message) : [];
  const rows = targets
    .filter(({ row }) => !isHidden(row))
    .map((target) => rowView(message, target, standing === "open"));
  const targetable = standing === "open" && reachesOthers(card) && concernsTargets(action);
  const untargeted = targetable && targets.every(({ row }) => row.self);
  const myCharacters = masked ? game.actors.filter((actor) => actor.isOwner && mayIdentify(message, actor)) : [];
  const told = masked || !(worked || standing === "pending") ? {} : { figures: action.figures, notes: action.notes };
  return {
    ...{ standing, masked, rows, untargeted: untargeted && runs, ...told },
    name: masked ? say("Card.unidentified") : action.name,
    img: masked ? UNKNOWN_ICON : action.img,
    subtitle: subtitleOf(card, masked),
    facts: factsOf(card, masked),
    options: masked ? [] : action.options,
    verdict: verdictOf(card, masked),
    overridden: [...new Set(card.overridden)].join(", "),
    rolls: [
      ...(attempt ? attemptRolls(attempt, open, masked) : []),
      ...(recovery
        ? [
            testView(say("Skills.concentration"), recovery.test, {
              open,
              detail: againstDC(recovery.dc),
              success: worked,
            }),
          ]
        : []),
      ...(worked ? effectRolls(card, open, masked) : []),
    ],
    surge: worked ? card.surge : null,
    identifiers: card.identifiers,
    buttons: {
      rollAll: rows.filter(({ waive }) => waive).length > 1,
      apply: rows.some(({ apply }) => apply),
      addTargets: targetable && mayAddTargets(message, game.user),
      finish: runs && (isUnfinished(message) || (standing === "pending" && isDue(message))),
      interrupt: runs && mayBeInterrupted(message),
      undo: runs && standing !== "undone",
      reveal: card.secret && game.user.isGM,
      identify: myCharacters.map(({ uuid, name }) => ({ uuid, name })),
    },
  };
}
