/** Posts the system's messages. */
import { say } from "../language";
import { actorAt, owns, tokenAt } from "../platform/lookup";
import { refused, saved } from "../platform/refused";
import type { Card, Party } from "../rules/card";
import type { Privacy } from "../rules/creature";
import type { Notice } from "../rules/notice";

export const PUBLIC: Privacy = { whisper: [], blind: false };

export const isPublic = ({ whisper }: Privacy): boolean => whisper.length === 0;

export const maySee = (user: string, privacy: Privacy): boolean => isPublic(privacy) || privacy.whisper.includes(user);

/** Every creature that one of the system's messages is about. */
export function partiesIn({ card, notice }: ChatMessage.Implementation): Party[] {
  return card ? [card.user, ...Object.values(card.rows)] : notice ? [notice.subject, ...notice.lines] : [];
}

/** The privacy that follow-ups of a message keep. They may have another author, so this one is named if it may see. */
export function privacyOf({ whisper, blind, author }: ChatMessage.Implementation): Privacy {
  const seeing = whisper.length > 0 && !blind && author?.id ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(seeing.map(String))], blind };
}

export const privateTo = (users: readonly User.Implementation[]): Privacy => ({
  whisper: users.flatMap(({ id }) => id ?? []),
  blind: false,
});

export const toGMs = (): Privacy => privateTo(game.users.filter((user) => user.isGM));

export const toOwners = (actor: Actor.Implementation): Privacy =>
  privateTo(game.users.filter((user) => owns(user, actor)));

/** What a creature does off the record is no business of players who do not run it. */
export const toTable = (actor: Actor.Implementation): Privacy => (actor.hasPlayerOwner ? PUBLIC : toGMs());

function speakerFor({ actor, token, name, hidden }: Party): ChatMessage.SpeakerData {
  const nobody = { scene: null, token: null, actor: null };
  if (!actor) return { ...nobody, alias: say("Card.speaker") };
  if (hidden) return { ...nobody, alias: say("Card.hidden") };
  const speaker = ChatMessage.implementation.getSpeaker({ actor: actorAt(actor), token: tokenAt(token) });
  return { ...speaker, alias: name };
}

interface Envelope {
  privacy: Privacy;
  rolls?: readonly Roll[];
  /** A message with this id is posted only once. */
  id?: string;
}

async function post(
  type: "action" | "notice",
  system: object,
  party: Party,
  envelope: Envelope,
): Promise<ChatMessage.Implementation> {
  const { privacy, rolls = [], id } = envelope;
  const existing = id ? game.messages.get(id) : undefined;
  if (existing) return existing;
  const data = { type, system, speaker: speakerFor(party), rolls: [...rolls], ...privacy, ...(id && { _id: id }) };
  const message = await saved(ChatMessage.implementation.create(data, { keepId: true }));
  if (!message) throw refused("notAccepted");
  return message;
}

export const postCard = (card: Card, envelope: Envelope): Promise<ChatMessage.Implementation> =>
  post("action", card, card.user, envelope);

export function postNotice(
  notice: Pick<Notice, "kind" | "subject"> & Partial<Notice>,
  envelope: Envelope,
): Promise<ChatMessage.Implementation> {
  return post("notice", notice, notice.subject, envelope);
}
