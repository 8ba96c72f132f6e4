/** What an owner does to a creature apart from using its items. */
import { describeRefusal } from "../language";
import { chosenPrivacy } from "../platform/generation";
import { Refused, refused } from "../platform/refused";
import { command } from "../platform/relay";
import { saves } from "../rules/attacks";
import { checkNamed } from "../rules/checks";
import { barToReadying } from "../rules/conditions";
import { type Change, SLOTS, type Slot } from "../rules/creature";
import { hitPointChange } from "../rules/damage";
import { applyChange } from "../rules/ledger";
import { refuse } from "../rules/refusal";
import { type Rest, rest } from "../rules/rest";
import { withTerms } from "../rules/stacking";
import { isTerm } from "../rules/terms";
import { TURN_POINTS, comingTurn, spentIn } from "../rules/turn";
import { endAuras } from "./auras";
import { DiceCup } from "./dice";
import { editActor, requireOwned } from "./edit";
import { removeEffects } from "./effects";
import { postNotice, toTable } from "./notices";
import { spend } from "./payment";
import { aurasOf, partyOf, placeOf } from "./situation";

/** I3. */
export const readyActor = command<{ actor: string }>("ready", async ({ actor: uuid }, sender) => {
  const actor = requireOwned(uuid, sender);
  if (placeOf(actor) && !sender.isGM) throw new Refused(describeRefusal(refuse("notReadiedInCombat", "I3")));
  const condition = barToReadying(actor.creature.numbers.conditions);
  if (condition) throw new Refused(describeRefusal(refuse("cannotReady", "I3", { condition })));
  await editActor(actor, (draft) =>
    Object.assign(draft.channeling, { readiedAt: game.time.worldTime, unready: false }),
  );
});

/** I5. */
export const waitAMinute = command<{ actor: string }>("wait", async ({ actor: uuid }, sender) => {
  const actor = requireOwned(uuid, sender);
  if (placeOf(actor)) throw refused("notInCombat");
  if (actor.creature.channeling.nextUse === null) return;
  await editActor(actor, (draft) => (draft.channeling.uses = {}));
  await postNotice({ kind: "waited", subject: partyOf(actor) }, { privacy: toTable(actor) });
});

/** C6. */
export const restActor = command<Rest & { actor: string }>("rest", async (payload, sender) => {
  const actor = requireOwned(payload.actor, sender);
  const { characterLevel, vital } = actor.creature.numbers;
  if (placeOf(actor) && !sender.isGM) throw refused("notInCombat");
  if (vital === "dead") throw refused("restDead", { name: actor.name });
  let change: Change = {};
  const auras = aurasOf(actor).map(([id]) => id);
  await endAuras(
    actor,
    auras,
    "dismissed",
    (draft) => (change = rest(draft, characterLevel, game.time.worldTime, payload)),
  );
  const weary = actor.effects.filter(({ statuses }) => statuses.has("fatigued") || statuses.has("exhausted"));
  await removeEffects(weary.map((effect) => ({ actor, effect })));
  const { hp = 0, essence = 0, str = 0, dex = 0, con = 0, int = 0, wis = 0, cha = 0 } = change;
  const values = { hp, essence, burn: 0 - (str + dex + con + int + wis + cha), ready: Number(payload.ready) };
  await postNotice({ kind: "rested", subject: partyOf(actor), values }, { privacy: toTable(actor) });
});

export type Marking = { slot: Slot; spent: boolean } | { points: number };

/** Marks an action of the running or coming turn as spent or unspent by hand (I12). `points` is how many are spent. */
export const markActions = command<Marking & { actor: string }>("mark", async (payload, sender) => {
  const actor = requireOwned(payload.actor, sender);
  const turn = placeOf(actor)?.turn;
  if (!turn) throw refused("onlyInCombat");
  const mark = comingTurn(turn);
  await editActor(actor, (draft) => {
    const spent = spentIn(draft.spent, mark);
    const byHand = { ...mark, slots: [] as Slot[], points: 0, weapon: "" };
    if ("points" in payload) {
      let left = Math.clamp(payload.points, 0, TURN_POINTS);
      for (const spending of spent) {
        spending.points = Math.min(spending.points, left);
        left -= spending.points;
      }
      byHand.points = left;
    } else if (isTerm(SLOTS, payload.slot)) {
      const { slot } = payload;
      if (!payload.spent)
        for (const spending of spent) spending.slots = spending.slots.filter((other) => other !== slot);
      else if (!spent.some(({ slots }) => slots.includes(slot))) byHand.slots.push(slot);
    }
    if (byHand.slots.length + byHand.points > 0) spend(draft, `hand-${foundry.utils.randomID(8)}`, byHand);
  });
});

/** Damage or healing typed on a token's bar or a sheet. Damage takes temporary hit points first. */
export const adjustHitPoints = command<{ actor: string; by: number }>("adjust", async ({ actor: uuid, by }, sender) => {
  const actor = requireOwned(uuid, sender);
  if (!Number.isInteger(by)) throw refused("badRequest");
  await editActor(actor, (draft) => {
    draft.hp = actor.creature.standingHp(draft.hp);
    applyChange(
      draft,
      hitPointChange(draft.hp, [{ amount: Math.abs(by), type: "untyped", harm: by < 0 ? "damage" : "heal" }]),
    );
  });
});

export interface CheckOptions {
  dc?: number | null;
  /** Situational. */
  bonus?: number;
}

export async function rollCheck(
  actor: Actor.Implementation,
  key: string,
  options: CheckOptions,
): Promise<ChatMessage.Implementation> {
  const { dc = null, bonus = 0 } = options;
  const check = checkNamed(key, actor.creature, actor.creature.numbers);
  if (!actor.isOwner) throw refused("notOwner");
  if (!check) throw refused("unknownCheck", { name: key });
  if (!Number.isInteger(bonus) || !Number.isInteger(dc ?? 0)) throw refused("badRequest");
  const privacy = chosenPrivacy();
  const cup = new DiceCup(!privacy.blind);
  const test = await cup.test(check.dice, withTerms(check.bonus, { label: "Terms.situational", value: bonus }));
  const success = dc !== null && (check.isSave ? saves(test, dc) : test.total >= dc);
  const notice = {
    kind: "check",
    subject: partyOf(actor),
    check: { label: check.label, name: check.name, test, dc, success },
  } as const;
  return postNotice(notice, { privacy, rolls: cup.rolls });
}
