// @ts-nocheck
import { localizeLabel } from "../host.js";
import { escapeText, markup, startTag } from "./markup.js";

const safe = (html) => new Handlebars.SafeString(html);
const values = (args) => args.slice(0, -1);

/** Core's helpers. All are used in dnd5e templates/, except where noted. */
export const templateHelpers = {
  localize(key, { hash }) {
    if (key instanceof Handlebars.SafeString) key = key.toString();
    return Object.keys(hash).length ? game.i18n.format(key, hash) : game.i18n.localize(key);
  },
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // The result is not escaped, so users' text must not go through it.
  concat: (...args) => safe(values(args).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  not: (value) => !value,
  and: (...args) => values(args).every(Boolean),
  or: (...args) => values(args).some(Boolean),
  selectOptions: (choices, { hash }) => safe(selectOptions(choices, hash)),
  numberInput: (value, { hash }) => safe(input("number", { ...hash, value })),
  formInput: (field, { hash }) => safe(fieldInput(field, hash)),
  formGroup: (field, { hash }) => safe(formGroup(field, hash)),
  // The last three: draw-steel templates/
  gte: (a, b) => a >= b,
  object: ({ hash }) => hash,
  numberFormat(value, { hash }) {
    const number = Number(value);
    return `${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`;
  },
};

function selectOptions(choices, { selected, blank, localize, sort, valueAttr, labelAttr = "label" }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    // A keyed choice goes by its key even when it has a `value`. dnd5e passes CONFIG.DND5E.actorSizes so.
    const attribute = valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
    const value = isRecord && attribute ? (choice[attribute] ?? key) : key;
    const label = isRecord ? choice[labelAttr] : choice;
    return { value, label: localize ? localizeLabel(label) : label, group: choice.group, disabled: choice.disabled };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? localizeLabel(blank) : blank });

  const draw = ({ value, label, disabled }) =>
    markup("option", { value, selected: chosen.includes(String(value)), disabled }, escapeText(label));
  // A group stands where its first option would.
  const drawn = options.map((option) => {
    if (!option.group) return draw(option);
    const members = options.filter(({ group }) => group === option.group);
    const label = localize ? localizeLabel(option.group) : option.group;
    return members[0] === option ? markup("optgroup", { label }, ...members.map(draw)) : "";
  });
  return drawn.join("");
}

const idOf = ({ id, rootId, name }) => id ?? (rootId && `${rootId}-${name}`);

const prefixed = (prefix, values = {}) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [prefix + key.replace(/[A-Z]/g, "-$&").toLowerCase(), String(value)]),
  );

function attributesOf(config) {
  const { name, disabled, readonly, required, placeholder, classes, dataset, aria } = config;
  const own = { name, id: idOf(config), disabled: !!disabled, readonly: !!readonly, required, placeholder };
  return { ...own, class: classes || undefined, ...prefixed("data-", dataset), ...prefixed("aria-", aria) };
}

function input(type, config) {
  const { value, min, max, step } = config;
  const state = type === "checkbox" ? { checked: !!value } : { value: String(value ?? "") };
  return startTag("input", { ...attributesOf(config), type, ...state, min, max, step });
}

function fieldInput(field, hash) {
  const { BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;
  if (!field) throw new Error("formInput or formGroup was given no field.");
  const config = { name: field.fieldPath, ...hash };
  const choices = hash.options ?? hash.choices ?? field.choices;
  if (choices) {
    const list = typeof choices === "function" ? choices() : choices;
    const isPlainList = Array.isArray(list) && typeof list[0] !== "object";
    const blank = hash.blank ?? (field.blank || field.nullable ? "" : undefined);
    const labelled = isPlainList ? Object.fromEntries(list.map((value) => [value, value])) : list;
    const attributes = { ...attributesOf(config), ...(field instanceof NumberField && { "data-dtype": "Number" }) };
    return markup("select", attributes, selectOptions(labelled, { ...hash, blank, selected: hash.value }));
  }
  if (field instanceof BooleanField) return input("checkbox", config);
  if (field instanceof NumberField) {
    return input("number", { min: field.min, max: field.max, step: field.integer ? 1 : "any", ...config });
  }
  if (field instanceof HTMLField) {
    const attributes = { ...attributesOf(config), value: hash.value ?? "", toggled: !!hash.toggled };
    return markup("prose-mirror", attributes, hash.enriched);
  }
  if (field instanceof StringField) return input("text", config);
  throw new Error(`The test host draws no input for a ${field.constructor.name}.`);
}

function formGroup(field, hash) {
  const control = fieldInput(field, { ...hash, classes: undefined });
  const text = (value) => escapeText(hash.localize ? localizeLabel(value) : value);
  const hint = text(hash.hint ?? field.hint);
  return markup(
    "div",
    { class: ["form-group", hash.classes, hash.stacked && "stacked"].filter(Boolean).join(" ") },
    // Core ties the label to its control only when it is given an id to do it with.
    markup("label", { for: idOf({ name: field.fieldPath, ...hash }) }, text(hash.label ?? field.label)),
    markup("div", { class: "form-fields" }, control),
    hint && markup("p", { class: "hint" }, hint),
  );
}
