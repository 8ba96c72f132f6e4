import { isActor } from "./lookup";

/** Calls back on every client when an actor of the world, or one of its items or effects, is changed. */
export function onActorChange(callback: (actor: Actor.Implementation, userId: string) => void): void {
  const tell = (document: { parent: unknown }, ...rest: unknown[]): void => {
    const actor = isActor(document) ? document : document.parent;
    if (isActor(actor) && !actor.pack) callback(actor, String(rest.at(-1)));
  };
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, tell);
  }
}
