// @ts-nocheck
import { buildDocuments, installGame } from "./game.js";
import { DOCUMENTS, installGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { host } from "./host.js";
import { i18n, localizeDataModel } from "./i18n.js";
import { server } from "./network/server-link.js";

export { host };

function collectErrors() {
  const print = console.error.bind(console);
  console.error = (...args) => {
    host.errors.push(args.find((arg) => arg?.stack) ?? new Error(args.join(" ")));
    print(...args);
  };
}

async function loadLanguage(manifest) {
  for (const { lang, path } of manifest.languages ?? []) {
    if (lang !== i18n.lang) continue;
    // The host has no texts of its own to merge these with.
    Object.assign(i18n.translations, JSON.parse(await host.loadText(`systems/${manifest.id}/${path}`)));
  }
  for (const { documentName } of Object.values(DOCUMENTS)) {
    const { dataModels, typeLabels } = CONFIG[documentName];
    for (const type of Object.keys(manifest.documentTypes?.[documentName] ?? {})) {
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    }
    for (const model of Object.values(dataModels)) localizeDataModel(model);
  }
}

/**
 * Starts one client in the current realm, and resolves to `host` once `ready` has fired. Paths are relative to
 * Foundry's root. Documents exist by `setup`, where systems read them: dnd5e dnd5e.mjs
 */
export async function boot({ connection, loadText, importModule, assetExists, installUi }) {
  collectErrors();
  const welcome = await server.open(connection);
  const { manifest, release } = welcome;
  Object.assign(host, { generation: release.generation, loadText, importModule, assetExists });
  installGlobals();
  installGame(welcome);
  await installUi(host);

  for (const path of manifest.esmodules ?? []) await importModule(`systems/${manifest.id}/${path}`);
  Hooks.callAll("init");
  await loadLanguage(manifest);
  Hooks.callAll("i18nInit");
  buildDocuments(welcome);
  Hooks.callAll("setup");
  await host.beforeReady?.();
  game.ready = true;
  server.release();
  Hooks.callAll("ready");
  return host;
}
