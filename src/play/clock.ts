/**
 * Settles whatever has fallen due. It compares the table as it stands with absolute deadlines, so it does not matter
 * how often it runs, or how much it has missed.
 */
import { idFor } from "../platform/ids";
import { actorAt, allActors } from "../platform/lookup";
import { command } from "../platform/relay";
import { minuteOf } from "../rules/attempt";
import { helplessFrom } from "../rules/conditions";
import { roundsLeft } from "../rules/deadlines";
import { returnTimes } from "../rules/minute";
import { endAuras } from "./auras";
import { cardWithId, editActor, requireGM, requireOwned, without } from "./edit";
import { type Laid, allEffects, endEffects, markVitals, vitalMarkerIsStale } from "./effects";
import { complete, isDue } from "./finishing";
import { postNotice, toOwners } from "./notices";
import { auraOf, clockOf, partyOf, placeOf, situationOf } from "./situation";
import { RESULT, messageOfReceipt, receiptKey } from "./standing";
import { dealRounds } from "./ticks";
import { forgetIdle, watchedActors } from "./watchlist";

export const orphaned = ({ lasting }: Laid): boolean =>
  lasting.followsAura && !auraOf(actorAt(lasting.maker), lasting.origin);

async function completePending(actor: Actor.Implementation): Promise<void> {
  for (const id of Object.keys(actor.creature.pending)) {
    const message = cardWithId(id);
    if (message?.card.user.actor !== actor.uuid)
      await editActor(actor, (draft) => (draft.pending = without(draft.pending, id)));
    else if (isDue(message)) await complete(message);
  }
}

async function settleEffects(concerned: (laid: Laid) => boolean): Promise<void> {
  await endEffects(allEffects().filter(orphaned));
  const effects = allEffects().filter(concerned);
  await dealRounds(effects);
  await endEffects(effects.filter(({ lasting }) => roundsLeft(lasting, clockOf(actorAt(lasting.maker))) === 0));
}

export async function settle(): Promise<void> {
  await settleEffects(() => true);
  for (const actor of watchedActors()) await completePending(actor);
}

async function announceReturns(actor: Actor.Implementation, since: number): Promise<void> {
  const minute = minuteOf(situationOf(actor));
  const latest = returnTimes(minute).findLast(({ back }) => back > since && back <= minute.now);
  if (!latest) return;
  const values = { left: actor.creature.channeling.remaining, limit: minute.limit };
  const envelope = { privacy: toOwners(actor), id: idFor("minute", actor.uuid, latest.back) };
  await postNotice({ kind: "minute", subject: partyOf(actor), values }, envelope);
}

export const settleNow = command<object>("settle", async (_, sender) => {
  requireGM(sender);
  await settle();
});

export const timePassed = command<{ since: number }>("timePassed", async ({ since }, sender) => {
  requireGM(sender);
  for (const actor of watchedActors()) await announceReturns(actor, since);
  // The clock moves before the tracker does, so those who follow turns are left to the change of turn.
  await settleEffects(({ lasting }) => {
    const maker = actorAt(lasting.maker);
    return !maker || !placeOf(maker);
  });
  forgetIdle();
});

/** Death ends even the auras that need no upkeep. Outside combat, so does whatever leaves a channeler helpless. */
async function settleVitals(actor: Actor.Implementation): Promise<void> {
  const { vital } = actor.creature.numbers;
  const felled = vital === "dead" || (vital && helplessFrom(new Set([vital])) && !placeOf(actor));
  if (felled && vitalMarkerIsStale(actor)) await endAuras(actor, Object.keys(actor.creature.auras), "lapsed");
  await markVitals(actor);
}

export const showVitals = command<{ actor: string }>("showVitals", async ({ actor }, sender) => {
  if (actorAt(actor)) await settleVitals(requireOwned(actor, sender));
});

/** Receipts go when their message does, and the count of an effect's rounds when no row can bring the effect back. */
async function tidy(actor: Actor.Implementation): Promise<void> {
  const { receipts, ticks } = actor.creature;
  const inherited = actor.token?.baseActor?.creature;
  // The notice of an aura's end still needs to know that its card was undone.
  const needed = (key: string): boolean =>
    receipts[key]?.undone === true &&
    game.messages.some(({ notice }) => !!notice?.aura && key === receiptKey(notice.origin, RESULT));
  const stale = Object.keys(receipts).filter(
    (key) => !game.messages.has(messageOfReceipt(key)) && !inherited?.receipts[key] && !needed(key),
  );
  if (stale.length === 0) return;
  const mayReturn = Object.keys(receipts).flatMap(
    (key) => cardWithId(messageOfReceipt(key))?.card.action.effects.map((_, index) => idFor(key, index)) ?? [],
  );
  const over = Object.keys(ticks).filter(
    (id) => !actor.effects.has(id) && !inherited?.ticks[id] && !mayReturn.includes(id),
  );
  await editActor(actor, (draft) => {
    draft.receipts = without(draft.receipts, ...stale);
    draft.ticks = without(draft.ticks, ...over);
  });
}

export const tidyActors = command<{ actors: string[] }>("tidy", async ({ actors }, sender) => {
  requireGM(sender);
  for (const actor of actors.flatMap((uuid) => actorAt(uuid) ?? [])) {
    await tidy(actor);
    await completePending(actor);
  }
});

/** When a GM joins: everything that waited for one. */
export const catchUp = command<object>("catchUp", async (_, sender) => {
  requireGM(sender);
  await settle();
  for (const actor of allActors()) {
    await tidy(actor);
    await settleVitals(actor);
  }
});
