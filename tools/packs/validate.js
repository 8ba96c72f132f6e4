/** Checks pack entries against the built system's own data models. */
import { withModels } from "../models.js";
import { changesByCleaning, refusals } from "./strict-check.js";

/** @import {Entry, Report} from "./sources.js" */
/** @import {Fault} from "./strict-check.js" */

/** @type {Record<string, string>} */
const EMBEDDED = { items: "Item", effects: "ActiveEffect", results: "TableResult", pages: "JournalEntryPage" };

/**
 * @param {any} CONFIG
 * @param {string} documentName
 * @param {Record<string, any>} written
 * @returns {{source: Record<string, any>, faults: Fault[]}} The source with every default filled in.
 */
function inspect(CONFIG, documentName, written) {
  const { documentClass } = CONFIG[documentName];
  const lists = Object.keys(EMBEDDED).filter((key) => Array.isArray(written[key]) && documentClass.schema.has(key));
  const own = Object.fromEntries(Object.entries(written).filter(([key]) => !lists.includes(key)));
  const source = documentClass.cleanData(structuredClone(own));
  const refused = refusals(documentClass.schema, source, source);
  const faults = [...changesByCleaning(own, source), ...refused];

  if (refused.length === 0) {
    /** @type {string[]} */
    const problems = new documentClass(structuredClone(source)).system?.problems ?? [];
    faults.push(...problems.map((problem) => ({ path: ["system"], problem })));
  }
  for (const key of lists) {
    /** @type {Record<string, any>[]} */
    const children = written[key];
    source[key] = children.map((child, index) => {
      const result = inspect(CONFIG, EMBEDDED[key], child);
      faults.push(...result.faults.map(({ path, problem }) => ({ path: [key, `${index}`, ...path], problem })));
      return result.source;
    });
  }
  return { source, faults };
}

/**
 * @param {Entry[]} entries
 * @param {string} dist
 * @param {Report} report
 * @returns {Promise<Entry[]>} The entries, each with its full source.
 */
export async function validate(entries, dist, report) {
  return withModels(dist, (CONFIG) =>
    entries.map((entry) => {
      const { source, faults } = inspect(CONFIG, entry.pack.type, entry.data);
      for (const { path, problem } of faults) report(entry.file, path.join("."), problem);
      return { ...entry, data: structuredClone(source) };
    }),
  );
}
