/**
 * Foundry mends what it can in silence: it drops unknown keys, clamps numbers and casts types. In a pack source each
 * of those is a mistake, so this compares what was written with what Foundry would keep.
 */
import { isRecord } from "../merge.js";

/** @typedef {{path: string[], problem: string}} Fault */

/**
 * @param {any} written
 * @param {any} kept
 * @param {string[]} path
 * @returns {Fault[]}
 */
export function changesByCleaning(written, kept, path = []) {
  if (written === kept) return [];
  if (kept === undefined) return [{ path, problem: "is not a field, so Foundry would drop it" }];
  const sameShape = Array.isArray(written)
    ? Array.isArray(kept) && written.length === kept.length
    : isRecord(written) && isRecord(kept);
  if (sameShape)
    return Object.keys(written).flatMap((key) => changesByCleaning(written[key], kept[key], [...path, key]));
  return [{ path, problem: `Foundry would change ${JSON.stringify(written)} to ${JSON.stringify(kept)}` }];
}

/**
 * Follows a validation failure down to the fields that cause it.
 * @param {any} field A DataField.
 * @param {any} value
 * @param {Record<string, any>} source The document's, whose type decides the schema of `system`.
 * @param {string[]} path
 * @returns {Fault[]}
 */
export function refusals(field, value, source, path = []) {
  const failure = field.validate(value, { source });
  if (!failure) return [];
  const { fields, element } = field.getModelForType?.(source.type)?.schema ?? field;
  const keys = typeof value === "object" && value ? Object.keys(fields ?? (element ? value : {})) : [];
  const causes = keys.flatMap((key) => refusals(element ?? fields[key], value[key], source, [...path, key]));
  return causes.length > 0 ? causes : [{ path, problem: failure.message }];
}
