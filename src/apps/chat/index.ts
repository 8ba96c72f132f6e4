import { isActor } from "../../platform/lookup";
import { templatePath } from "../templating";
import { TABLE, redrawReadersOf } from "./draw";

export function registerChat(): void {
  void foundry.applications.handlebars.loadTemplates({
    "channeling.roll": templatePath("chat/roll"),
    "channeling.row": templatePath("chat/row"),
  });
  for (const hook of ["updateActor", "deleteActor", "updateToken", "deleteToken"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string }) => redrawReadersOf(uuid));
  }
  for (const hook of [
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createItem",
    "updateItem",
    "deleteItem",
  ] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => {
      if (isActor(parent)) redrawReadersOf(parent.uuid);
    });
  }
  Hooks.on("updateChatMessage", ({ id }) => redrawReadersOf(id ?? ""));
  for (const hook of ["updateCombat", "deleteCombat", "userConnected"] as const)
    Hooks.on(hook, () => redrawReadersOf(TABLE));
}
