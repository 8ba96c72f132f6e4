/** Whether a roll hits or resists (C3, E1, E7, E9, E10), and how likely it is to. */
import type { Action } from "./action";
import type { Outcome, Test, Volley } from "./card";
import { chanceOfAtLeast } from "./channeling";
import { armorClassAgainst } from "./d20-numbers";
import type { Resistance } from "./definition";
import { evaluateFormula } from "./formula";
import type { Numbers } from "./numbers";

export const natural = ({ roll }: Test): number => roll.faces[0] ?? 0;

/** Attacks and saves: a natural 20 always succeeds, and a natural 1 always fails. */
export function d20Succeeds(die: number, total: number, against: number): boolean {
  return die === 20 || (die !== 1 && total >= against);
}

export const saves = (test: Test, dc: number): boolean => d20Succeeds(natural(test), test.total, dc);

/** The attacker wins ties. A natural 10 is critical only if it hits. */
export function magicAttack({ die, accuracy, defense }: { die: number; accuracy: number; defense: number }): {
  total: number;
  hit: boolean;
  critical: boolean;
} {
  const total = die + accuracy;
  return { total, hit: total >= defense, critical: total >= defense && die === 10 };
}

export const isD20Attack = ({ resist }: Action): boolean => resist.by === "attack" || resist.by === "touch";

/** An attack is rolled, on either die. */
export const rollsAttack = ({ by }: Resistance): boolean => by === "attack" || by === "touch" || by === "magicAttack";

export function armorClassFor({ resist }: Action, target: Numbers): number {
  return armorClassAgainst(target, { touch: resist.by === "touch", ranged: resist.ranged });
}

export function d20AttackOutcome({ attack, confirm }: Volley, ac: number): Outcome {
  if (!attack || !saves(attack, ac)) return "missed";
  return confirm && saves(confirm, ac) ? "critical" : "landed";
}

/** The outcome once the target has rolled its save, instinct or defense. */
export function responseOutcome({ resist, difficulty }: Action, { attack }: Volley, response: Test): Outcome {
  if (resist.by === "save") return saves(response, difficulty) ? "resisted" : "landed";
  if (resist.by === "instinct") return response.total >= difficulty ? "resisted" : "landed";
  if (!attack) return "missed";
  const { hit, critical } = magicAttack({
    die: natural(attack),
    accuracy: attack.bonus.total,
    defense: response.total,
  });
  return critical ? "critical" : hit ? "landed" : "missed";
}

/** The chance of each total of some dice. */
function distribution(formula: string): Map<number, number> {
  const { dice, flat } = evaluateFormula(formula);
  let chances = new Map([[flat, 1]]);
  for (const { count, faces } of dice) {
    for (let die = 0; die < Math.abs(count); die++) {
      const next = new Map<number, number>();
      for (const [total, chance] of chances) {
        for (let face = 1; face <= faces; face++) {
          const sum = total + Math.sign(count) * face;
          next.set(sum, (next.get(sum) ?? 0) + chance / faces);
        }
      }
      chances = next;
    }
  }
  return chances;
}

/** Past this many pips on a defense's dice, working out exact odds would stall the dialog. */
const MOST_PIPS = 1000;

const d20Chance = (needed: number): number => Math.min(0.95, Math.max(0.05, chanceOfAtLeast(needed)));

/** The chance that an action hits this target or is not resisted by it. Null when nothing resists it. */
export function chanceToLand(action: Action, target: Numbers): number | null {
  const { resist, accuracy, difficulty } = action;
  if (action.kind === "incantation" && target.conditions.has("antimagic")) return 0;
  if (isD20Attack(action)) return d20Chance(armorClassFor(action, target) - accuracy.total);
  if (resist.harmless) return null;
  if (resist.by === "save") return 1 - d20Chance(difficulty - target.saves[resist.save].total);
  if (resist.by === "instinct") {
    return 1 - chanceOfAtLeast(difficulty - target.energetics.instincts[resist.instinct || "reaction"].total, 10);
  }
  const [{ dice, bonus }] = target.energetics.defenses;
  const pips = evaluateFormula(dice).dice.reduce((sum, { count, faces }) => sum + Math.abs(count) * faces, 0);
  if (resist.by !== "magicAttack" || pips > MOST_PIPS) return null;
  return [...distribution(dice)].reduce(
    (sum, [rolled, chance]) => sum + chance * chanceOfAtLeast(rolled + bonus.total - accuracy.total, 10),
    0,
  );
}
