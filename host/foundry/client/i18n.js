// @ts-nocheck
import { getProperty } from "./plain-data.js";

/** Dotted words with no spaces, starting with a capital: `CHANNELING.Burn`, `TYPES.Item.spell`. */
const LOOKS_LIKE_A_KEY = /^[A-Z][A-Z_]+(\.[\w-]+)+$/;

/** The language files load after `init`, as in Foundry. dnd5e module/utils.mjs */
export const i18n = {
  lang: "en",
  translations: {},

  has: (key) => typeof getProperty(i18n.translations, key) === "string",

  /** Only v14 fills in placeholders here. */
  localize(key, data) {
    if (typeof key !== "string") throw new Error(`A language key must be a string, not ${key}.`);
    if (data && game.release.generation >= 14) return i18n.format(key, data);
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (LOOKS_LIKE_A_KEY.test(key)) throw new Error(`The language key ${key} is unknown, or is read before i18nInit.`);
    return key;
  },

  format(key, data = {}) {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_placeholder, name) => {
      if (data[name] === undefined) throw new Error(`The text of ${key} needs a value for {${name}}.`);
      return data[name];
    });
  },

  /** dnd5e module/applications/award.mjs */
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(i18n.lang, { style, type }),
};

function labelFields(field, path, prefixes) {
  for (const prefix of path.length ? prefixes : []) {
    for (const part of ["label", "hint", "placeholder"]) {
      const key = [prefix, "FIELDS", ...path, part].join(".");
      if (i18n.has(key)) field[part] = i18n.localize(key);
    }
  }
  const children = field.element ? [field.element] : Object.values(field.fields ?? {});
  for (const child of children) labelFields(child, [...path, child.name], prefixes);
}

/** Labels a model's fields from `<prefix>.FIELDS.<path>.label`. dnd5e dnd5e.mjs */
export function localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
  if (prefixes.length) labelFields(model.schema, [], prefixes);
}
