// @ts-nocheck
import { Collection } from "./collection.js";
import { DocumentCollection } from "./document-collection.js";
import { applyPatch, getProperty, setProperty } from "../plain-data.js";
import { server } from "../network/server-link.js";

const BASIC_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

class CompendiumFolders extends DocumentCollection {
  get context() {
    return { pack: this.packId };
  }
}

/**
 * A pack holds the documents that this client has asked for. Its index has names, images and types until `getIndex`
 * is called. dnd5e module/applications/compendium-browser.mjs; dnd5e module/migration.mjs
 */
export class CompendiumCollection extends DocumentCollection {
  #indexedFields = new Set(BASIC_FIELDS);

  constructor({ metadata, config, index, folders }) {
    super(metadata.type);
    Object.assign(this, { metadata: { flags: {}, ...metadata }, config, index: new Collection() });
    this.folders = Object.assign(new CompendiumFolders("Folder", folders), { packId: metadata.id });
    for (const source of folders) this.folders.build(source);
    for (const entry of index) this.#index(entry);
  }

  /** Unconfirmed. */
  static async createCompendium(metadata) {
    const name = metadata.name ?? metadata.label.slugify({ strict: true });
    await server.request("createPack", { metadata: { ...metadata, name } });
    return game.packs.get(`world.${name}`);
  }

  async deleteCompendium() {
    await server.request("deletePack", { pack: this.collection });
    return this;
  }

  get context() {
    return { pack: this.collection };
  }

  get collection() {
    return this.metadata.id;
  }

  get title() {
    return game.i18n.localize(this.metadata.label);
  }

  get locked() {
    return this.config.locked;
  }

  get ownership() {
    return this.config.ownership ?? this.metadata.ownership ?? DEFAULT_OWNERSHIP;
  }

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  get indexFields() {
    return new Set([...BASIC_FIELDS, ...CONFIG[this.documentName].compendiumIndexFields]);
  }

  get indexed() {
    return [...this.indexFields].every((field) => this.#indexedFields.has(field));
  }

  getUserLevel(user = game.user) {
    const held = Object.entries(this.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(user.isGM ? 3 : 0, ...held.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  testUserPermission(user, level) {
    return this.getUserLevel(user) >= (typeof level === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[level] : level);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(config) {
    await server.request("configurePack", { pack: this.collection, config });
  }

  async getIndex({ fields = [] } = {}) {
    const wanted = [...this.indexFields, ...fields];
    if (wanted.every((field) => this.#indexedFields.has(field))) return this.index;
    return server.request("getIndex", { pack: this.collection, fields: wanted }, (entries) => {
      for (const field of wanted) this.#indexedFields.add(field);
      for (const entry of entries) this.#index(entry);
      return this.index;
    });
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query matches stored values: `{type: "spell"}`, `{_id__in: ids}`. */
  async getDocuments(query = {}) {
    // As pairs, since JSON drops a key with no value, and `{_id: undefined}` would then match everything.
    return server.request("getDocuments", { pack: this.collection, terms: Object.entries(query) }, (sources) =>
      sources.flatMap((source) => this.#load(source) ?? []),
    );
  }

  async importDocument(document, options = {}) {
    return this.documentClass.create(document.toObject(), { ...options, pack: this.collection });
  }

  /** The host's own: keeps the index in step with a write, whether or not the document is loaded. */
  updateIndex({ action, documentName, entries }) {
    if (documentName !== this.documentName) return;
    for (const entry of entries) {
      if (action === "delete") {
        this.index.delete(entry);
        continue;
      }
      const merged = applyPatch(foundry.utils.deepClone(this.index.get(entry._id) ?? {}), entry);
      const indexed = {};
      for (const field of this.#indexedFields) setProperty(indexed, field, getProperty(merged, field));
      this.#index(indexed);
    }
  }

  #load(source) {
    if (this.has(source._id) || this.invalidDocumentIds.has(source._id)) return this.get(source._id);
    this._source.push(source);
    return this.build(source);
  }

  #index(entry) {
    this.index.set(entry._id, applyPatch(this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) }, entry));
  }
}
