/** Reads the table as the rules want it. Nothing here writes. */
import type { Party } from "../rules/card";
import type { Instant } from "../rules/creature";
import type { Clock } from "../rules/deadlines";
import type { Situation } from "../rules/situation";
import type { Turn } from "../rules/turn";
import type { AuraEntry } from "../rules/upkeep";
import { tableRules } from "../settings";

export interface Place {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  turn: Turn;
}

const standsFor = (combatant: Combatant.Implementation | null | undefined, actor: Actor.Implementation): boolean =>
  combatant?.actorId === actor.id && combatant.actor?.uuid === actor.uuid;

/** An actor follows the oldest running combat that holds it. */
export function placeOf(actor: Actor.Implementation): Place | null {
  const running = game.combats.filter((combat) => combat.started);
  running.sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  for (const combat of running) {
    const index = combat.turns.findIndex((combatant) => standsFor(combatant, actor));
    const combatant = combat.turns[index];
    if (!combatant) continue;
    const [own, begun] = [standsFor(combat.combatant, actor), (combat.turn ?? -1) >= index];
    return { combat, combatant, turn: { combat: combat.id, round: combat.round, own, begun } };
  }
  return null;
}

export function clockOf(actor: Actor.Implementation | null): Clock {
  return { now: game.time.worldTime, turn: (actor && placeOf(actor)?.turn) ?? null };
}

export function instantOf({ now, turn }: Clock): Instant {
  return { time: now, turn: turn && { combat: turn.combat, round: turn.round } };
}

export function aurasOf(actor: Actor.Implementation): AuraEntry[] {
  return Object.entries(actor.creature.auras).filter(([, aura]) => aura.channeler === actor.uuid);
}

export const auraOf = (actor: Actor.Implementation | null, id: string): AuraEntry[1] | undefined =>
  actor ? aurasOf(actor).find(([key]) => key === id)?.[1] : undefined;

export function situationOf(actor: Actor.Implementation): Situation {
  const { creature } = actor;
  const npc = actor.type === "npc";
  return { table: tableRules(), creature, numbers: creature.numbers, npc, auras: aurasOf(actor), ...clockOf(actor) };
}

/** A linked actor is known to the table by its token, if it has one. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null | undefined {
  return actor.token ?? placeOf(actor)?.combatant.token ?? actor.getActiveTokens(true, true)[0];
}

export function partyOf(actor: Actor.Implementation, token = tokenOf(actor)): Party {
  return {
    actor: actor.uuid,
    token: token?.uuid ?? "",
    name: token?.name ?? actor.name,
    img: token?.texture.src ?? actor.img ?? "",
    hidden: token?.hidden ?? false,
  };
}

export const NOBODY: Party = { actor: "", token: "", name: "", img: "", hidden: false };
