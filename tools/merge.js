/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * A deep copy of `base` with `overrides` laid over it. Objects merge and lists are replaced whole, as in Foundry.
 * @param {Record<string, any>} base
 * @param {Record<string, any>} overrides
 * @returns {Record<string, any>}
 */
export function merge(base, overrides) {
  const merged = structuredClone(base);
  for (const [key, value] of Object.entries(overrides)) {
    merged[key] = isRecord(value) && isRecord(merged[key]) ? merge(merged[key], value) : structuredClone(value);
  }
  return merged;
}
