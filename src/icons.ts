/** The build generates each icon that is named in full here. */
import type { Condition } from "./rules/terms";

export const UNKNOWN_ICON = "systems/channeling/icons/shadow/magic-swirl.svg";
export const HAZARD_ICON = "systems/channeling/icons/crimson/spiky-explosion.svg";

export const TYPE_ICONS: Partial<Record<string, string>> = {
  character: "systems/channeling/icons/astral/cowled.svg",
  npc: "systems/channeling/icons/shadow/hooded-figure.svg",
  incantation: "systems/channeling/icons/astral/magic-palm.svg",
  spell: "systems/channeling/icons/force/bolt-spell-cast.svg",
  weapon: "systems/channeling/icons/steel/broadsword.svg",
  armor: "systems/channeling/icons/steel/breastplate.svg",
  class: "systems/channeling/icons/gold/laurels.svg",
  feature: "systems/channeling/icons/gold/star-medal.svg",
};

export const CONDITION_ICONS: Record<Condition, string> = {
  antimagic: "systems/channeling/icons/status/interdiction.svg",
  blinded: "systems/channeling/icons/status/sight-disabled.svg",
  burning: "systems/channeling/icons/status/flame.svg",
  concealed: "systems/channeling/icons/status/fog.svg",
  confused: "systems/channeling/icons/status/spiral-bloom.svg",
  cowering: "systems/channeling/icons/status/oppression.svg",
  dazed: "systems/channeling/icons/status/star-swirl.svg",
  dead: "systems/channeling/icons/status/death-skull.svg",
  deafened: "systems/channeling/icons/status/hearing-disabled.svg",
  disabled: "systems/channeling/icons/status/broken-bone.svg",
  dying: "systems/channeling/icons/status/bleeding-heart.svg",
  entangled: "systems/channeling/icons/status/vine-whip.svg",
  exhausted: "systems/channeling/icons/status/despair.svg",
  fascinated: "systems/channeling/icons/status/psychic-waves.svg",
  fatigued: "systems/channeling/icons/status/tired-eye.svg",
  flatFooted: "systems/channeling/icons/status/footprint.svg",
  flying: "systems/channeling/icons/status/feathered-wing.svg",
  frightened: "systems/channeling/icons/status/terror.svg",
  grappled: "systems/channeling/icons/status/grab.svg",
  handsFull: "systems/channeling/icons/status/handcuffed.svg",
  helpless: "systems/channeling/icons/status/imprisoned.svg",
  invisible: "systems/channeling/icons/status/invisible.svg",
  nauseated: "systems/channeling/icons/status/vomiting.svg",
  panicked: "systems/channeling/icons/status/screaming.svg",
  paralyzed: "systems/channeling/icons/status/frozen-body.svg",
  pinned: "systems/channeling/icons/status/pin.svg",
  prone: "systems/channeling/icons/status/falling.svg",
  shaken: "systems/channeling/icons/status/worried-eyes.svg",
  sickened: "systems/channeling/icons/status/stomach.svg",
  silenced: "systems/channeling/icons/status/silenced.svg",
  slowed: "systems/channeling/icons/status/snail.svg",
  staggered: "systems/channeling/icons/status/back-pain.svg",
  stunned: "systems/channeling/icons/status/knocked-out-stars.svg",
  surprised: "systems/channeling/icons/status/surprised.svg",
  unconscious: "systems/channeling/icons/status/sleepy.svg",
};
