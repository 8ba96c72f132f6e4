import { onActorChange } from "../../platform/changes";
import { templatePath } from "../templating";
import { TABLE, redrawReadersOf } from "./draw";

export function registerChat(): void {
  const partials = ["roll", "row", "resistance"].map(
    (name) => [`channeling.${name}`, templatePath(`chat/${name}`)] as const,
  );
  void foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
  const redrawFor = ({ uuid }: { uuid: string }): void => redrawReadersOf(uuid);
  onActorChange(redrawFor);
  for (const hook of ["updateToken", "deleteToken"] as const) Hooks.on(hook, redrawFor);
  Hooks.on("updateChatMessage", ({ id }) => redrawReadersOf(id ?? ""));
  for (const hook of ["updateCombat", "deleteCombat", "userConnected"] as const)
    Hooks.on(hook, () => redrawReadersOf(TABLE));
}
