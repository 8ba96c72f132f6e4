/** Undo on a notice. */
import { actorAt, owns } from "../platform/lookup";
import { refused } from "../platform/refused";
import { command } from "../platform/relay";
import type { Lasting } from "../rules/deadlines";
import { roundsSince } from "../rules/deadlines";
import { record, reverse, stands } from "../rules/ledger";
import type { Notice } from "../rules/notice";
import { forEachActor } from "./applying";
import { cardWithId, editActor, requireOwned } from "./edit";
import { type EffectData, addEffects, aftermathId, removeEffects } from "./effects";
import { auraOf, clockOf } from "./situation";
import { RESULT, receiptKey } from "./standing";
import { tickReceipt } from "./ticks";

/** An aura cannot come back once it is up again, or once its own card has been taken back. */
export function mayRestore(id: string, { aura, origin, subject }: Notice): boolean {
  const actor = actorAt(subject.actor);
  if (!aura || !actor || auraOf(actor, origin)) return false;
  const { receipts } = actor.creature;
  return !receipts[id]?.undone && !receipts[receiptKey(origin, RESULT)]?.undone;
}

async function restoreAura(id: string, notice: Notice, sender: User.Implementation): Promise<void> {
  const channeler = requireOwned(notice.subject.actor, sender);
  const { aura, origin } = notice;
  if (!aura || channeler.creature.receipts[id]?.undone) return;
  if (!mayRestore(id, notice)) throw refused("cannotRestore");
  const effects = notice.effects.map(({ actor, data }) => {
    const effect = data as EffectData & { flags?: { channeling?: { lasting?: Lasting } } };
    return { actor: actorAt(actor), effect, lasting: effect.flags?.channeling?.lasting };
  });
  if (effects.some(({ actor }) => actor && !owns(sender, actor))) throw refused("appliedToOthers");

  // The effects go first, and the aura last: if a write fails, Undo is still there to be pressed again.
  const kept = effects.filter(({ actor, lasting }) => lasting && !actor?.creature.receipts[lasting.receipt]?.undone);
  await forEachActor(kept, async (actor, own) => {
    await editActor(actor, (draft) => {
      // The rounds for which the aura was down deal nothing.
      for (const { effect, lasting } of own) {
        if (!lasting?.eachRound) continue;
        const passed = roundsSince(lasting.start, clockOf(channeler), lasting.roundSeconds);
        draft.ticks[effect._id] = Math.max(passed, draft.ticks[effect._id] ?? 0);
      }
    });
    await addEffects(
      actor,
      own.map(({ effect }) => effect),
    );
    const aftermaths = own.flatMap(({ effect }) => actor.effects.get(aftermathId(effect._id)) ?? []);
    await removeEffects(aftermaths.map((effect) => ({ actor, effect })));
  });
  await editActor(channeler, (draft) => {
    const secret = cardWithId(origin)?.card.secret ?? aura.secret;
    draft.auras[origin] = { ...structuredClone(aura), endings: aura.endings + 1, secret };
    record(draft, id, {});
    reverse(draft, id);
  });
}

async function undoTicks(id: string, { lines }: Notice, sender: User.Implementation): Promise<void> {
  const key = tickReceipt(id);
  const dealt = lines
    .map(({ actor }) => ({ actor: actorAt(actor) }))
    .filter(({ actor }) => stands(actor?.creature.receipts[key]));
  const own = dealt.filter(({ actor }) => actor && owns(sender, actor));
  if (own.length === 0 && dealt.length > 0) throw refused("notOwner");
  await forEachActor(own, (actor) =>
    editActor(actor, (draft) => {
      reverse(draft, key);
    }),
  );
}

export const undoNotice = command<{ message: string }>("undoNotice", async ({ message: id }, sender) => {
  const notice = game.messages.get(id)?.notice;
  if (!notice) throw refused("cardGone");
  await (notice.kind === "ticks" ? undoTicks(id, notice, sender) : restoreAura(id, notice, sender));
});
