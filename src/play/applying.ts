/** Applies a card's rows to their targets and takes them back: one update for each actor. */
import { Refused } from "../platform/refused";
import type { Change, Creature, Tally } from "../rules/creature";
import { hitPointChange } from "../rules/damage";
import { record, reverse, stands } from "../rules/ledger";
import { finalHits, hasConsequences, isAnswered } from "../rules/rows";
import { type CardMessage, editActor } from "./edit";
import { addEffects, aftermathId, effectsOfRow, effectsOn, removeEffects } from "./effects";
import type { Target } from "./standing";

export function isApplicable({ card }: CardMessage, { actor, row, receipt }: Target): boolean {
  return actor !== null && !stands(receipt) && isAnswered(card.action, row) && hasConsequences(card, row);
}

/** Goes on past an actor whose write fails, so that one stuck target holds up no other, and reports it afterwards. */
export async function forEachActor<T extends { actor: Actor.Implementation | null }>(
  entries: readonly T[],
  work: (actor: Actor.Implementation, entries: T[]) => Promise<void>,
): Promise<void> {
  let failure: Refused | undefined;
  for (const actor of new Set(entries.map((entry) => entry.actor))) {
    try {
      if (actor)
        await work(
          actor,
          entries.filter((entry) => entry.actor === actor),
        );
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
}

function sumOf(draft: Creature, targets: readonly Target[]): Change {
  const sum = (tally: Tally): number =>
    targets.reduce((total, { key }) => total + (draft.receipts[key]?.change[tally] ?? 0), 0);
  return { hp: sum("hp"), temp: sum("temp"), nonlethal: sum("nonlethal") };
}

/** Effects go first: the receipt is what marks a row as applied, so it must be the last thing to land. */
export function applyRows(message: CardMessage, targets: readonly Target[]): Promise<void> {
  return forEachActor(targets, async (actor, own) => {
    // Worked out before the row's own effects land, so that they cannot change the damage that they come with.
    const rows = own.map(({ row, key }) => ({
      key,
      hits: finalHits(message.card, row, actor.creature.numbers),
      effects: effectsOfRow(message, row, key),
    }));
    await addEffects(
      actor,
      rows.flatMap(({ effects }) => effects.map(({ data }) => data)),
    );
    await editActor(actor, (draft, announce) => {
      for (const { key, hits, effects } of rows) {
        draft.hp = actor.creature.standingHp(draft.hp);
        const change = hitPointChange(draft.hp, hits);
        // Temporary hit points do not add up: the larger pool replaces the smaller.
        const [gift] = effects.toSorted((a, b) => b.temporaryHp - a.temporaryHp);
        const replaces = gift && gift.temporaryHp > draft.hp.temp + (change.temp ?? 0);
        if (replaces) record(draft, key, { ...change, temp: gift.temporaryHp - draft.hp.temp }, gift.data._id);
        else record(draft, key, change);
      }
      announce.applied = { message: message.id, change: sumOf(draft, own) };
    });
  });
}

/** The rows that have left something on their target, if only an effect whose receipt never landed. */
export function landedRows(targets: readonly Target[]): Target[] {
  return targets.filter(
    ({ actor, key, receipt }) =>
      stands(receipt) || (actor && effectsOn(actor).some(({ lasting }) => lasting.receipt === key)),
  );
}

export function undoRows(message: CardMessage, targets: readonly Target[]): Promise<void> {
  return forEachActor(landedRows(targets), async (actor, own) => {
    const given = own.flatMap(({ row, key }) =>
      effectsOfRow(message, row, key).map(({ data }) => aftermathId(data._id)),
    );
    const effects = actor.effects.filter(
      ({ id, lasting }) => given.includes(id ?? "") || own.some(({ key }) => key === lasting?.receipt),
    );
    await removeEffects(effects.map((effect) => ({ actor, effect })));
    await editActor(actor, (draft) => {
      for (const { key } of own.toReversed()) reverse(draft, key);
    });
  });
}
