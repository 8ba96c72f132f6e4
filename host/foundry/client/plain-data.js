// @ts-nocheck
// Operations on plain data, shared by the client and the server. Tests hand in objects from another realm, so nothing
// here relies on `instanceof`.

export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype) return true;
  return Object.getPrototypeOf(prototype) === null && prototype.constructor?.name === "Object";
}

export const isSet = (value) => Object.prototype.toString.call(value) === "[object Set]";

/** Copies arrays and plain objects; sets, models and other instances are shared. dnd5e module/migration.mjs */
export function deepClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return Array.from(value, deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export function sameData(a, b) {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((v, i) => sameData(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameData(a[key], b[key]));
}

/** dnd5e module/utils.mjs */
export function getProperty(object, path) {
  if (!object || !path) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

/** dnd5e module/migration.mjs */
export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__") || keys.includes("prototype")) return false;
  const last = keys.pop();
  const target = keys.reduce((at, key) => (at[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, so a UUID cannot serve as a key. dnd5e module/migration.mjs */
export function expandObject(value) {
  if (Array.isArray(value)) return Array.from(value, expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) setProperty(expanded, key, expandObject(value[key]));
  return expanded;
}

/** Merges a patch in place. Arrays are replaced whole; `-=key` deletes and `==key` replaces without merging. */
export function applyPatch(target, patch) {
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (value === undefined || key === "__proto__") continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = isPlain(value) ? applyPatch({}, value) : deepClone(value);
    else if (isPlain(value)) target[key] = applyPatch(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The smallest patch that turns `before` into `after`. */
export function patchBetween(before, after) {
  const patch = {};
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && after[key] === undefined) patch[`-=${key}`] = null;
  }
  for (const key of Object.keys(after)) {
    if (after[key] === undefined || sameData(before[key], after[key])) continue;
    const both = isPlain(before[key]) && isPlain(after[key]);
    patch[key] = both ? patchBetween(before[key], after[key]) : deepClone(after[key]);
  }
  return patch;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function makeId(random, length = 16) {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(random() * ID_CHARACTERS.length)]).join("");
}

export const isId = (id) => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
