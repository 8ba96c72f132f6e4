/** Damage and healing each round (C5). */
import type { Protection } from "./action";
import type { Change, HitPoints } from "./creature";
import { afterProtections, hitPointChange } from "./damage";
import type { Lasting } from "./deadlines";
import { averageOf, evaluateFormula } from "./formula";
import { LIMITS } from "./limits";
import type { TickLine } from "./notice";

/** One incantation never stacks with itself (I19): of its like effects the strongest acts, and of equals the newest. */
export function strongestOfEach<T extends { lasting: Lasting }>(effects: readonly T[]): T[] {
  const strength = ({ lasting }: T): number => averageOf(evaluateFormula(lasting.eachRound?.dice ?? ""));
  const likeness = ({ lasting }: T): string =>
    [lasting.source, lasting.eachRound?.harm, lasting.eachRound?.type].join();
  const sorted = effects.toSorted((a, b) => strength(b) - strength(a) || b.lasting.start.time - a.lasting.start.time);
  return sorted.filter((effect) => sorted.find((other) => likeness(other) === likeness(effect)) === effect);
}

const amountIn = ({ amounts }: TickLine, round: number): number => amounts[round % amounts.length] ?? 0;

const roundsDealt = ({ rounds }: TickLine): number => Math.min(rounds, LIMITS.dealtRounds);

/** Before protections. */
export function totalOf(line: TickLine): number {
  return Array.from({ length: roundsDealt(line) }, (_, round) => amountIn(line, round)).reduce((a, b) => a + b, 0);
}

/** What the lines do to one creature, round by round: resistance counts each time, and the dead heal no more. */
export function tickChange(start: HitPoints, lines: readonly TickLine[], protections: readonly Protection[]): Change {
  const hp = { ...start };
  const rounds = Math.max(...lines.map(roundsDealt));
  for (let round = 0; round < rounds && hp.value > -10; round++) {
    for (const line of lines.filter((entry) => round < entry.rounds)) {
      const hit = { amount: amountIn(line, round), type: line.type, harm: line.harm };
      const change = hitPointChange(hp, afterProtections([hit], protections, { kind: "effect", material: "" }));
      hp.value += change.hp ?? 0;
      hp.temp += change.temp ?? 0;
      hp.nonlethal += change.nonlethal ?? 0;
    }
  }
  return { hp: hp.value - start.value, temp: hp.temp - start.temp, nonlethal: hp.nonlethal - start.nonlethal };
}
