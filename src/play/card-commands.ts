/** Finish, Apply, Undo and Interrupted. Cards can be forged, so permission follows ownership of the actors. */
import { actorAt, owns } from "../platform/lookup";
import { type Refused, refused } from "../platform/refused";
import { command } from "../platform/relay";
import type { ConcentrationCheck } from "../rules/card";
import { attemptResult } from "../rules/channeling";
import { MINUTE } from "../rules/minute";
import { awaitsAnswer } from "./answers";
import { applyRows, isApplicable, landedRows, undoRows } from "./applying";
import { checkedRolls } from "./dice";
import { type CardMessage, editActor, editCard, requireCard } from "./edit";
import { complete, finish, removeAuraEffects } from "./finishing";
import { refund, takeBackResult } from "./payment";
import { type Target, standingOf, targetsOf, wasInterrupted } from "./standing";

export function requireOpen(id: string): CardMessage {
  const message = requireCard(id);
  const standing = standingOf(message);
  if (standing !== "open") throw refused(`card.${standing}`);
  return message;
}

/** The owner of the creature that acted; for a card from nobody, its author. */
export function runsCard(message: CardMessage, user: User.Implementation): boolean {
  const actor = actorAt(message.card.user.actor);
  return actor ? owns(user, actor) : user.isGM || message.author?.id === user.id;
}

export function requireRun(id: string, user: User.Implementation): CardMessage {
  const message = requireCard(id);
  if (!runsCard(message, user)) throw refused("notOwner");
  return message;
}

const ownedBy =
  (user: User.Implementation) =>
  ({ actor }: Target): boolean =>
    actor !== null && owns(user, actor);

/** Taking a card back takes back its rows, which is refused whole if any of them is another's. */
export function assertMayTakeBack(message: CardMessage, user: User.Implementation): void {
  if (!landedRows(targetsOf(message)).every(ownedBy(user))) throw refused("appliedToOthers");
}

function requireRow(message: CardMessage, id: string, user: User.Implementation): Target {
  const target = targetsOf(message).find((entry) => entry.id === id);
  if (!target?.actor) throw refused("targetGone");
  if (!owns(user, target.actor)) throw refused("notOwner");
  return target;
}

/** The refusal for rows that are all someone else's. */
export const notTheirs = (): Refused => refused(game.users.activeGM ? "notOwner" : "needsGM");

export const finishCard = command<{ message: string; fresh?: boolean }>(
  "finish",
  async ({ message: id, fresh }, sender) => {
    const message = requireRun(id, sender);
    if (wasInterrupted(message)) assertMayTakeBack(message, sender);
    await (fresh ? finish(message, message.author?.id === sender.id) : complete(message));
  },
);

export const applyCard = command<{ message: string; row?: string }>("apply", async ({ message: id, row }, sender) => {
  const message = requireOpen(id);
  const asked = row ? [requireRow(message, row, sender)] : targetsOf(message);
  const due = asked.filter((target) => isApplicable(message, target));
  const own = due.filter(ownedBy(sender));
  if (own.length === 0 && due.length > 0) throw notTheirs();
  if (own.length === 0 && asked.some((target) => awaitsAnswer(message, target))) throw refused("unanswered");
  if (asked.length === 0) throw refused("noTargets");
  await applyRows(message, own);
});

export const undoCard = command<{ message: string; row?: string }>("undo", async ({ message: id, row }, sender) => {
  if (row) {
    const message = requireCard(id);
    await undoRows(message, [requireRow(message, row, sender)]);
    return;
  }
  const message = requireRun(id, sender);
  assertMayTakeBack(message, sender);
  await undoRows(message, targetsOf(message));
  const user = actorAt(message.card.user.actor);
  if (user) {
    await editActor(user, (draft, announce) => {
      takeBackResult(draft, message, announce);
      refund(draft, message);
    });
  }
  await removeAuraEffects(id);
  if (!user || message.canUserModify(game.user, "update")) await editCard(message, (draft) => (draft.undone = true));
});

/** For a minute, after which the attempt is history. */
export function mayBeInterrupted(message: CardMessage): boolean {
  const { attempt, at } = message.card;
  if (!attempt || game.time.worldTime >= at.time + MINUTE) return false;
  const stopped = ["concentration", "prevented"].includes(attemptResult(attempt).state);
  return !stopped && !["undone", "unpaid"].includes(standingOf(message));
}

export const recordInterruption = command<{ message: string; check: ConcentrationCheck; rolls: string[] }>(
  "interrupt",
  async ({ message: id, check, rolls }, sender) => {
    const message = requireRun(id, sender);
    if (!mayBeInterrupted(message)) throw refused("cannotInterrupt");
    assertMayTakeBack(message, sender);
    await editCard(
      message,
      (draft) => draft.attempt?.concentration.push({ ...check, late: true }),
      checkedRolls(rolls),
    );
    if (wasInterrupted(message)) await finish(message);
  },
);
