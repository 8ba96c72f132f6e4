import { readFileSync, statSync } from "node:fs";
import vm from "node:vm";
import { moduleRunnerTransform } from "vite";
import * as runner from "vite/module-runner";

/** What a module's function is called with, in order. */
const PARAMETERS = [
  runner.ssrImportKey,
  runner.ssrDynamicImportKey,
  runner.ssrImportMetaKey,
  runner.ssrExportNameKey,
  runner.ssrExportAllKey,
];

/** @type {Map<string, Promise<vm.Script>>} */
const scripts = new Map();

/**
 * Vite turns a module into the body of a function, as it does for the tests themselves. V8 compiles such a script once
 * for all tabs, and a real module again in each.
 * @param {string} url
 */
async function compile(url) {
  const source = readFileSync(new URL(url), "utf8");
  const transformed = await moduleRunnerTransform(source, null, url, source);
  return new vm.Script(`"use strict"; (async (${PARAMETERS.join()}) => {${transformed?.code}\n})`, { filename: url });
}

/** @param {string} url */
function scriptAt(url) {
  const key = `${url} ${statSync(new URL(url)).mtimeMs}`;
  const script = scripts.get(key) ?? compile(url);
  scripts.set(key, script);
  return script;
}

/**
 * @param {string} specifier
 * @param {string} from
 */
function resolve(specifier, from) {
  if (!specifier.startsWith(".")) throw new Error(`${from} imports "${specifier}"; only relative paths load.`);
  return new URL(specifier, from).href;
}

/** Runs ES modules inside one tab. */
export class ModuleLoader {
  #context;
  /** @type {Map<string, object>} */
  #exports = new Map();
  /** @type {Promise<unknown>} */
  #loading = Promise.resolve();
  #underWay = 0;

  /** @param {vm.Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** Whether a module is being loaded. */
  get busy() {
    return this.#underWay > 0;
  }

  /** @param {string | URL} url */
  async import(url) {
    this.#underWay++;
    try {
      // One at a time, so that a module is seen half run only from within a circle of imports.
      const load = () => this.#load(String(url));
      return await (this.#loading = this.#loading.then(load, load));
    } finally {
      this.#underWay--;
    }
  }

  /**
   * @param {string} url
   * @returns {Promise<object>}
   */
  async #load(url) {
    const known = this.#exports.get(url);
    if (known) return known;
    const run = (await scriptAt(url)).runInContext(this.#context);
    const exports = {};
    this.#exports.set(url, exports);
    /** @type {(name: string, get: () => unknown) => void} */
    const exportName = (name, get) => void Object.defineProperty(exports, name, { get, enumerable: true });
    await run(
      (/** @type {string} */ specifier) => this.#load(resolve(specifier, url)),
      async (/** @type {string} */ specifier) => this.import(resolve(specifier, url)),
      { url },
      exportName,
      (/** @type {Record<string, unknown>} */ all) =>
        Object.keys(all).forEach((key) => exportName(key, () => all[key])),
    );
    return exports;
  }
}
