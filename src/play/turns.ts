/** What happens as turns start and end, and Delay (I12, I13). */
import { idFor } from "../platform/ids";
import { actorAt, owns } from "../platform/lookup";
import { refused, saved } from "../platform/refused";
import { command } from "../platform/relay";
import type { TurnMark } from "../rules/creature";
import { latestTurn, sameTurn, spentIn } from "../rules/turn";
import { endOfTurn, needsUpkeep } from "../rules/upkeep";
import { endAuras, hold } from "./auras";
import { settle } from "./clock";
import { editActor, requireGM, requireOwned } from "./edit";
import { removeEffects } from "./effects";
import { postNotice, toOwners, maySee } from "./notices";
import { aurasOf, partyOf, placeOf } from "./situation";

export interface TurnEvent extends TurnMark {
  actor: string;
  skipped: boolean;
}

/** An actor in two combats takes its turns in only one of them. */
function actorOf({ actor: uuid, combat }: TurnEvent): Actor.Implementation | null {
  const actor = actorAt(uuid);
  return actor && placeOf(actor)?.combat.id === combat ? actor : null;
}

async function remind(actor: Actor.Implementation, { combat, round }: TurnMark): Promise<void> {
  const due = aurasOf(actor).filter(([, aura]) => needsUpkeep(aura, { combat, round }));
  // A reminder would tell an owner that a blind roll had succeeded.
  const told = (user: string): boolean => due.some(([, { privacy }]) => maySee(user, privacy));
  const whisper = toOwners(actor).whisper.filter(told);
  if (whisper.length === 0) return;
  const notice = {
    kind: "reminder",
    subject: partyOf(actor),
    turn: { combat, round },
    auras: due.map(([id]) => id),
  } as const;
  await postNotice(notice, { privacy: { whisper, blind: false }, id: idFor("reminder", actor.uuid, combat, round) });
}

async function beginTurn(event: TurnEvent): Promise<void> {
  const actor = actorOf(event);
  const delayed = actor?.creature.delayed;
  if (actor && delayed) {
    await editActor(actor, (draft) => (draft.delayed = null));
    // A delayed turn that was never resumed counts as jumped over.
    if (delayed.round < event.round) await finishTurn({ ...event, ...delayed, skipped: true });
  }
  await settle();
  if (actor && !event.skipped && !actor.creature.numbers.conditions.has("surprised")) await remind(actor, event);
}

async function finishTurn(event: TurnEvent): Promise<void> {
  const actor = actorOf(event);
  if (!actor || sameTurn(actor.creature.delayed, event)) return;
  const { spent, numbers } = actor.creature;
  const surprised = numbers.conditions.has("surprised");
  const turn = { ...event, jumped: event.skipped || surprised };
  const { kept, lapsed } = endOfTurn(aurasOf(actor), turn, spentIn(spent, turn), numbers.conditions);
  if (kept.length + lapsed.length > 0) {
    await endAuras(actor, lapsed, "lapsed", (draft) => {
      for (const { id, slots } of kept) hold(draft, id, slots, turn);
    });
  }
  const surprises = actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has("surprised"));
  await removeEffects(surprises.map((effect) => ({ actor, effect })));
}

export const turnStarted = command<TurnEvent>("turnStarted", async (event, sender) => {
  requireGM(sender);
  await beginTurn(event);
});

export const turnEnded = command<TurnEvent>("turnEnded", async (event, sender) => {
  requireGM(sender);
  await finishTurn(event);
});

/** From passing its turn until it acts, or until its next turn comes round. */
export function isDelaying(actor: Actor.Implementation): boolean {
  const { delayed } = actor.creature;
  const turn = delayed && placeOf(actor)?.turn;
  return !!turn && !turn.own && sameTurn(delayed, latestTurn(turn));
}

export const delayTurn = command<{ actor: string }>("delay", async ({ actor: uuid }, sender) => {
  const actor = requireOwned(uuid, sender);
  const place = placeOf(actor);
  if (!place?.turn.own) throw refused("notYourTurn");
  await editActor(actor, (draft) => (draft.delayed = { combat: place.turn.combat, round: place.turn.round }));
  await saved(place.combat.nextTurn());
});

const INITIATIVE_STEP = 0.01;

/** The delaying creature goes right after the current one. Only an owner of that one can cut its turn short. */
export const actNow = command<{ actor: string }>("actNow", async ({ actor: uuid }, sender) => {
  const actor = requireOwned(uuid, sender);
  const place = placeOf(actor);
  const current = place?.combat.combatant;
  if (!place || !current || !isDelaying(actor)) throw refused("notDelaying");
  if (!game.user.isGM) throw refused("needsGM");
  const { combat, combatant } = place;

  // Those tied with the current creature, or without initiative, make room so that the order stays as it is.
  const order = combat.turns.filter((other) => other !== combatant);
  order.splice(order.indexOf(current) + 1, 0, combatant);
  let above = Infinity;
  const updates = order.flatMap((other) => {
    const own = other === combatant ? Infinity : (other.initiative ?? 0);
    above = Math.min(own, Math.round((above - INITIATIVE_STEP) * 100) / 100);
    return above === other.initiative ? [] : [{ _id: other.id, initiative: above }];
  });
  // Foundry writes into the options that it is given, so each write gets a copy.
  const quietly = { diff: true, turnEvents: false };
  await saved(combat.updateEmbeddedDocuments("Combatant", updates, { ...quietly }));
  await saved(combat.update({ turn: order.indexOf(current) }, { ...quietly }));
  if (!current.actor || owns(sender, current.actor)) await saved(combat.nextTurn());
});
