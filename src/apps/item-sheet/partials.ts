import { templatePath } from "../templating";
const PARTIALS = {
  "": ["facts", "grants", "gate", "amount", "bonuses", "protections", "harm", "effect"],
  "controls/": ["text", "flag", "term", "pick", "growth", "gates", "add", "remove"],
};

let loaded: Promise<unknown> | undefined;

/** Gives the item templates' partials short names: `controls/flag.hbs` is `{{> ch-item-flag}}`. */
export async function loadItemPartials(): Promise<void> {
  const paths = Object.entries(PARTIALS).flatMap(([folder, names]) =>
    names.map((name) => [`ch-item-${name}`, templatePath(`item/parts/${folder}${name}`)] as const),
  );
  await (loaded ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}
