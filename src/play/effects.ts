/** Puts effects on creatures and takes them off. They are ActiveEffects with no `changes`: the actor stacks them. */
import { conditionIcon, UNKNOWN_ICON } from "../icons";
import { say } from "../language";
import { alwaysShown } from "../platform/generation";
import { idFor } from "../platform/ids";
import { refused, saved } from "../platform/refused";
import type { Row } from "../rules/card";
import type { Lasting } from "../rules/deadlines";
import { effectsFor } from "../rules/rows";
import type { Condition } from "../rules/terms";
import type { CardMessage } from "./edit";
import { privacyOf } from "./notices";
import { watchedActors } from "./watchlist";

export type EffectData = ActiveEffect.CreateData & { _id: string };

export interface Laid {
  actor: Actor.Implementation;
  effect: ActiveEffect.Implementation;
  /** The effect's. */
  id: string;
  lasting: Lasting;
}

export function effectsOn(actor: Actor.Implementation): Laid[] {
  return actor.effects.contents.flatMap((effect) =>
    effect.lasting ? [{ actor, effect, id: effect.id ?? "", lasting: effect.lasting }] : [],
  );
}

export const allEffects = (): Laid[] => watchedActors().flatMap(effectsOn);

/** Those that end with the aura: not the lingering ones. */
export const effectsOfAura = (id: string): Laid[] =>
  allEffects().filter(({ lasting }) => lasting.followsAura && lasting.origin === id);

/** The effects that a row gives, each with the temporary hit points that come with it. */
export function effectsOfRow(
  message: CardMessage,
  row: Row,
  receipt: string,
): { data: EffectData; temporaryHp: number }[] {
  const { card } = message;
  const { action } = card;
  return effectsFor(card, row).map(({ effect, index }) => {
    const { bonuses, protections, armor, rule, followsAura, eachRound, aftermath } = effect;
    const rolls = card.effectRolls[index];
    const [condition] = effect.conditions;
    // A bare condition is known by its own icon; anything more, by that of its item.
    const img =
      condition && bonuses.length + protections.length === 0 && !followsAura ? conditionIcon(condition) : action.img;
    const look = { name: effect.name || action.name, img };
    const lasting: Lasting = {
      bonuses,
      protections,
      armor,
      rule,
      followsAura,
      eachRound,
      aftermath,
      receipt,
      source: action.identifier,
      incantation: action.kind === "incantation",
      maker: card.user.actor,
      origin: card.triggeredBy || message.id,
      start: card.at,
      rounds: rolls?.rounds ? Math.max(1, rolls.rounds.total) : null,
      roundSeconds: CONFIG.time.roundTime,
      privacy: privacyOf(message),
      secret: card.secret ? look : null,
    };
    const data = {
      _id: idFor(receipt, index),
      ...(card.secret ? { name: say("Card.unidentified"), img: img === action.img ? UNKNOWN_ICON : img } : look),
      ...alwaysShown(),
      statuses: [...effect.conditions],
      flags: { channeling: { lasting: structuredClone(lasting) } },
    };
    return { data, temporaryHp: rolls?.temporaryHp?.total ?? 0 };
  });
}

export function conditionEffect(id: string, condition: Condition): EffectData {
  const name = say(`Conditions.${condition}`);
  return { _id: id, name, img: conditionIcon(condition), statuses: [condition], ...alwaysShown() };
}

/** Creates those that the actor does not have yet. */
export async function addEffects(actor: Actor.Implementation, effects: readonly EffectData[]): Promise<void> {
  const missing = effects.filter(({ _id }) => !actor.effects.has(_id));
  if (missing.length === 0) return;
  if (!actor.isOwner) throw refused("needsGM");
  await saved(actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }));
}

/** One write for each actor. Those on actors that this client may not change wait for a GM. */
export async function removeEffects(effects: readonly Pick<Laid, "actor" | "effect">[]): Promise<void> {
  for (const actor of new Set(effects.map((laid) => laid.actor))) {
    const ids = effects
      .flatMap((laid) => (laid.actor === actor && laid.effect.id) || [])
      .filter((id) => actor.effects.has(id));
    if (actor.isOwner && ids.length > 0) await saved(actor.deleteEmbeddedDocuments("ActiveEffect", ids));
  }
}

/** Ends effects that have run their course, leaving any aftermath. Fatigue on top of fatigue is exhaustion. */
export async function endEffects(effects: readonly Laid[]): Promise<void> {
  for (const { actor, id, lasting } of effects) {
    if (!lasting.aftermath || !actor.isOwner) continue;
    const twice = lasting.aftermath === "fatigued" && actor.creature.numbers.conditions.has("fatigued");
    await addEffects(actor, [conditionEffect(aftermathId(id), twice ? "exhausted" : lasting.aftermath)]);
  }
  await removeEffects(effects);
}

export const aftermathId = (effect: string): string => idFor("aftermath", effect);

const vitalMarkers = (actor: Actor.Implementation): ActiveEffect.Implementation[] =>
  actor.effects.filter((effect) => effect.flags.channeling?.vital === true);

export function vitalMarkerIsStale(actor: Actor.Implementation): boolean {
  return (
    vitalMarkers(actor)
      .flatMap(({ statuses }) => [...statuses])
      .join() !== (actor.creature.numbers.vital ?? "")
  );
}

/** Shows on the token what hit points and scores say: dying, dead, and so on. */
export async function markVitals(actor: Actor.Implementation): Promise<void> {
  if (!vitalMarkerIsStale(actor)) return;
  await removeEffects(vitalMarkers(actor).map((effect) => ({ actor, effect })));
  const { vital } = actor.creature.numbers;
  if (!vital) return;
  const marker = conditionEffect(idFor("vital", vital), vital);
  await addEffects(actor, [{ ...marker, flags: { channeling: { vital: true }, core: { overlay: vital === "dead" } } }]);
}
