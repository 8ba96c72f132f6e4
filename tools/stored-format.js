import path from "node:path";
import { withModels } from "./models.js";
import { readJson } from "./project.js";

/**
 * What the system stores, in the form of Foundry's template.json: every type in the manifest with its defaults.
 * @param {string} dist
 * @returns {Promise<Record<string, any>>}
 */
export async function storedFormat(dist) {
  /** @type {{documentTypes: Record<string, object>}} */
  const { documentTypes } = readJson(path.join(dist, "system.json"));
  return withModels(dist, (CONFIG) => {
    const documents = Object.entries(documentTypes).map(([documentName, declared]) => {
      const types = Object.keys(declared);
      const defaults = types.map((type) => [type, CONFIG[documentName].dataModels[type].cleanData({})]);
      return [documentName, { types, ...Object.fromEntries(defaults) }];
    });
    return JSON.parse(JSON.stringify(Object.fromEntries(documents)));
  });
}
