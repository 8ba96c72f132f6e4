// @ts-nocheck
import { createRequire } from "node:module";
import vm from "node:vm";
import { installHandlebars } from "./handlebars.js";
import { ModuleLoader } from "./modules.js";

const require = createRequire(import.meta.url);
const { JSDOM, VirtualConsole } = require("jsdom");

// Reading a global of a vm context is slow; a lexical binding of the same name is not.
const FAST_BUILT_INS = new vm.Script(
  "const { Array, Boolean, JSON, Map, Math, Number, Object, Promise, Reflect, Set, String, Symbol } = globalThis;",
);

/** What browsers have and jsdom lacks. Nothing is laid out, so scrolling does nothing. */
const BROWSER_GAPS = new vm.Script(`
  globalThis.CSS = { escape: (text) => String(text).replace(/[^\\w-]/g, "\\\\$&") };
  globalThis.ResizeObserver = class { observe() {} unobserve() {} disconnect() {} };
  Element.prototype.scrollIntoView = Element.prototype.scrollTo = () => {};
  Object.groupBy ??= (items, keyOf) =>
    [...items].reduce((groups, item, index) => ((groups[keyOf(item, index)] ??= []).push(item), groups), Object.create(null));
`);

/** One browser tab: a jsdom window, and a loader that runs ES modules inside it. */
export function createRealm({ onError }) {
  const virtualConsole = new VirtualConsole();
  virtualConsole.on("jsdomError", (error) => onError(error.detail?.stack ? error.detail : error));
  for (const level of ["log", "info", "warn"]) virtualConsole.on(level, (...args) => console[level](...args));
  const options = { url: "http://table.invalid/prefix/game", runScripts: "outside-only", virtualConsole };
  const dom = new JSDOM("<!doctype html><html lang='en'><body class='theme-dark'></body></html>", options);
  const context = dom.getInternalVMContext();
  Object.assign(dom.window, { structuredClone, TextEncoder, TextDecoder });
  for (const script of [FAST_BUILT_INS, BROWSER_GAPS]) script.runInContext(context);
  installHandlebars(context);

  return { window: dom.window, modules: new ModuleLoader(context) };
}
