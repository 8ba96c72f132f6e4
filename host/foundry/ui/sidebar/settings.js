// @ts-nocheck
import { button, formGroup, h, option } from "../elements.js";
import { localizeLabel } from "../host.js";
import { Panel, writesTo } from "./panel.js";

/** The system's settings, menus, tours and keys. A change is saved at once. Only the practice table draws it unasked. */
export class SettingsPanel extends Panel {
  static DEFAULT_OPTIONS = { id: "settings" };

  constructor(options) {
    super(options);
    this.follow(writesTo("Setting"));
  }

  async _renderHTML() {
    const allowed = ({ restricted, scope }) => game.user.isGM || !(restricted || scope === "world");
    const settings = [...game.settings.settings.values()].filter((setting) => setting.config && allowed(setting));
    const menus = [...game.settings.menus.values()].filter(allowed);
    const tours = [...game.tours.values()].filter(({ config }) => config.display && allowed(config));
    return h(
      "div.standard-form.scrollable",
      { tabindex: 0 },
      menus.map(menuRow),
      settings.map(settingRow),
      tours.map((tour) => button(`Tour: ${tour.title}`, () => tour.start())),
      [...game.keybindings.actions.values()].filter(allowed).map(keyRow),
    );
  }
}

/** dnd5e module/settings.mjs */
function menuRow({ name, label, hint, type: Menu }) {
  return h(
    "div.form-group",
    {},
    h("span.label", {}, localizeLabel(name)),
    button(localizeLabel(label), () => new Menu().render({ force: true })),
    hint && h("p.hint", {}, localizeLabel(hint)),
  );
}

function settingRow({ namespace, key, name, hint, type, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const onchange = ({ target }) => {
    const typed = { boolean: target.checked, number: Number(target.value), string: target.value }[typeof value];
    return game.settings.set(namespace, key, typed).catch((error) => {
      ui.notifications.error(error);
      return ui.settings.render();
    });
  };
  const attributes = { name: `${namespace}.${key}`, id: `setting-${namespace}-${key}`, onchange };
  let control;
  if (choices) {
    const draw = ([choice, label]) => option(choice, localizeLabel(label), choice === String(value));
    control = h("select", attributes, Object.entries(choices).map(draw));
  } else if (typeof value === "boolean") control = h("input", { ...attributes, type: "checkbox", checked: value });
  else control = h("input", { ...attributes, type: typeof value === "number" ? "number" : "text", value });
  return formGroup(localizeLabel(name ?? type.label), control, localizeLabel(hint ?? type?.hint));
}

function keyRow({ name, editable = [] }) {
  const keys = editable.map(({ key, modifiers = [] }) => [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + "));
  return h("div.form-group", {}, h("span.label", {}, localizeLabel(name)), h("kbd", {}, keys.join(", ") || "No key"));
}
