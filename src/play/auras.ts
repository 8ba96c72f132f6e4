/** Maintaining, dismissing and ending auras (I13). */
import { describeRefusal } from "../language";
import { idFor } from "../platform/ids";
import { Refused, refused } from "../platform/refused";
import { command } from "../platform/relay";
import { barToUpkeep } from "../rules/conditions";
import type { Aura, Creature, Slot, TurnMark } from "../rules/creature";
import { type Refusal, refuse } from "../rules/refusal";
import { freeAfter, spentIn } from "../rules/turn";
import { needsUpkeep, payUpkeeps, upkeepSlots } from "../rules/upkeep";
import { editActor, requireOwned, without } from "./edit";
import { endEffects, effectsOfAura } from "./effects";
import { postNotice } from "./notices";
import { spend } from "./payment";
import { auraOf, aurasOf, partyOf, placeOf } from "./situation";

export function hold(draft: Creature, id: string, slots: Slot[], { combat, round }: TurnMark): void {
  const aura = draft.auras[id];
  if (!aura) return;
  aura.held = { combat, round };
  spend(draft, `upkeep-${id}-${String(round)}`, { combat, round, slots, points: 0, weapon: "" });
}

/** What pressing Maintain would come to: the slots that it spends, a refusal, or null when nothing is owed. */
export function upkeepDue(actor: Actor.Implementation, id: string): { slots: Slot[]; turn: TurnMark } | Refusal | null {
  const aura = auraOf(actor, id);
  const turn = placeOf(actor)?.turn;
  if (!aura || !turn || !needsUpkeep(aura, turn)) return null;
  if (!turn.own) return refuse("upkeepOffTurn", "I13");
  const { conditions } = actor.creature.numbers;
  const condition = barToUpkeep(conditions);
  if (condition) return refuse("cannotMaintain", "I13", { condition });

  // An aura with a choice of action takes the one that the others leave, if there is one.
  const spent = spentIn(actor.creature.spent, turn);
  const due = aurasOf(actor).filter(([, other]) => needsUpkeep(other, turn));
  const together = payUpkeeps(
    due.map(([, other]) => other.action.upkeep),
    spent,
    conditions,
  );
  const free = freeAfter(spent, conditions);
  const flexible = aura.action.upkeep === "either" ? together[due.findIndex(([key]) => key === id)] : null;
  const slots = flexible ?? upkeepSlots(aura.action.upkeep, free);
  return slots
    ? { slots, turn }
    : refuse("actionSpent", "I12", { time: aura.action.upkeep === "move" ? "move" : "swift" });
}

/** Ends auras, saving `alongside` in the same update. Each gets a notice that holds what Undo needs. */
export async function endAuras(
  actor: Actor.Implementation,
  ids: readonly string[],
  kind: "lapsed" | "dismissed",
  alongside?: (draft: Creature) => void,
): Promise<void> {
  const ended = aurasOf(actor).flatMap(([id, aura]): [string, Aura][] =>
    ids.includes(id) ? [[id, structuredClone(aura)]] : [],
  );
  await editActor(actor, (draft, announce) => {
    alongside?.(draft);
    draft.auras = without(draft.auras, ...ended.map(([id]) => id));
    announce.aurasEnded = ended.map(([id, { action }]) => ({ id, name: action.name, reason: kind }));
  });
  for (const [id, aura] of ended) {
    const following = effectsOfAura(id);
    const effects = following.map((laid) => ({ actor: laid.actor.uuid, data: laid.effect.toObject() }));
    const notice = { kind, subject: partyOf(actor), origin: id, aura, effects };
    try {
      await postNotice(notice, { privacy: aura.privacy, id: idFor("ended", id, aura.endings) });
    } finally {
      await endEffects(following);
    }
  }
}

interface AboutAura {
  actor: string;
  aura: string;
}

function requireAura({ actor: uuid, aura }: AboutAura, sender: User.Implementation): Actor.Implementation {
  const actor = requireOwned(uuid, sender);
  if (!auraOf(actor, aura)) throw refused("auraGone");
  return actor;
}

export const maintainAura = command<AboutAura>("maintain", async (payload, sender) => {
  const actor = requireAura(payload, sender);
  const due = upkeepDue(actor, payload.aura);
  if (!due) return;
  if ("code" in due) throw new Refused(describeRefusal(due));
  await editActor(actor, (draft) => {
    hold(draft, payload.aura, due.slots, due.turn);
  });
});

export const dismissAura = command<AboutAura>("dismiss", async (payload, sender) => {
  await endAuras(requireAura(payload, sender), [payload.aura], "dismissed");
});

export const keepAuraUp = command<AboutAura & { on: boolean }>("keepUp", async (payload, sender) => {
  await editActor(requireAura(payload, sender), (draft) =>
    Object.assign(draft.auras[payload.aura] ?? {}, { keepUp: payload.on }),
  );
});
