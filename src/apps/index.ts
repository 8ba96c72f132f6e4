import { registerChat } from "./chat";
import { registerTracker } from "./tracker";

/** Redraws what shows the clock, the turn or a setting: Foundry redraws a sheet only when its own document changes. */
export function redrawOpenViews(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("follows-table")) void app.render();
  }
  void ui.combat.render();
}

export function registerApps(): void {
  registerChat();
  registerTracker();
  for (const hook of [
    "updateWorldTime",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
  ] as const) {
    Hooks.on(hook, redrawOpenViews);
  }
}
