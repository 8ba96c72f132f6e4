import { signed } from "../../language";
import { breakdownTooltip } from "../breakdown";
import { CreatureSheet } from "./sheet";

export function registerActorSheets(): void {
  Handlebars.registerHelper({ "channeling-signed": signed, "channeling-breakdown": breakdownTooltip });
  foundry.documents.collections.Actors.registerSheet("channeling", CreatureSheet, {
    types: ["character", "npc"],
    makeDefault: true,
    label: "CHANNELING.Actor.sheet",
  });
}
