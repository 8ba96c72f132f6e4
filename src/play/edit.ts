/** Changes an actor or a card by editing a plain draft, which is then saved in one update. */
import { deletion } from "../platform/generation";
import { actorAt, owns } from "../platform/lookup";
import { refused, saved } from "../platform/refused";
import type { Card } from "../rules/card";
import type { Change, Creature } from "../rules/creature";

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null && !Array.isArray(value);

/** The update that turns one into the other. Unlike Foundry's own diff, it deletes keys too. */
function difference(before: object, after: object): Tree {
  const old = new Map<string, unknown>(Object.entries(before));
  const changed = Object.entries(after).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    const was = old.get(key);
    if (!isTree(was) || !isTree(value)) return JSON.stringify(was) === JSON.stringify(value) ? [] : [[key, value]];
    const inner = difference(was, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries([...changed, ...[...old.keys()].filter((key) => !(key in after)).map(deletion)]);
}

async function save<T extends object>(
  read: () => T,
  change: (draft: T) => void,
  write: (system: Tree) => Promise<unknown>,
): Promise<void> {
  const [before, draft] = [read(), read()];
  change(draft);
  const system = difference(before, draft);
  if (Object.keys(system).length === 0) return;
  await saved(write(system));
  // Foundry skips an update that is invalid, or that a module cancels, without rejecting it.
  if (Object.keys(difference(before, read())).length === 0) throw refused("notAccepted");
}

/** What an update tells every client, so that the system's hooks fire everywhere. */
export interface Announcements {
  applied?: { message: string; change: Change };
  aurasEnded?: { id: string; name: string; reason: string }[];
}

export function editActor(
  actor: Actor.Implementation,
  change: (draft: Creature, announce: Announcements) => void,
): Promise<void> {
  if (!actor.isOwner) throw refused("needsGM");
  const options = { diff: true, channeling: {} };
  return save<Creature>(
    () => actor.creature.toObject(),
    (draft) => {
      change(draft, options.channeling);
    },
    (system) => actor.update({ system }, options),
  );
}

export type CardMessage = ChatMessage.Implementation & { readonly id: string; readonly card: Card };

/** Only its author or a GM can change a message. */
export function assertWritable(message: CardMessage): void {
  if (!message.canUserModify(game.user, "update")) throw refused("needsGM");
}

/** `rolls` are added to those that ride on the message, as JSON. */
export function editCard(
  message: CardMessage,
  change: (draft: Card) => void,
  rolls: readonly string[] = [],
): Promise<void> {
  assertWritable(message);
  const added = rolls.length > 0 ? { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...rolls] } : {};
  return save<Card>(
    () => message.system.toObject() as Card,
    change,
    (system) => message.update({ system, ...added }),
  );
}

export function cardWithId(id: string): CardMessage | null {
  const message = game.messages.get(id);
  return message?.card ? (message as CardMessage) : null;
}

export function requireCard(id: string): CardMessage {
  const message = cardWithId(id);
  if (!message) throw refused("cardGone");
  return message;
}

export function requireOwned(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw refused("actorGone");
  if (!owns(user, actor)) throw refused("notOwner");
  return actor;
}

export function requireGM(user: User.Implementation): void {
  if (!user.isGM) throw refused("onlyGM");
}

/** A copy of a record without one key. */
export function without<T>(record: Record<string, T>, ...keys: string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}
