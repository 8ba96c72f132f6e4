import { CreatureSheet } from "./sheet";

export function registerActorSheets(): void {
  foundry.documents.collections.Actors.registerSheet("channeling", CreatureSheet, {
    types: ["character", "npc"],
    makeDefault: true,
    label: "CHANNELING.Actor.sheet",
  });
}
