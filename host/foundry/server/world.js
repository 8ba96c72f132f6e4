// @ts-nocheck
import { WORLD_COLLECTIONS } from "../client/network/stored-documents.js";
import { Database } from "./database.js";
import { indexOf, matching, readSystem } from "./packs.js";
import { isGM } from "./permissions.js";

const BUILDS = { 13: 351, 14: 367 };
const copy = (value) => JSON.parse(JSON.stringify(value));

/** A pack in world data needs only `{metadata: {name, type}, documents}`; a module's also gives its `packageName`. */
function completePack({ metadata, documents = [], folders = [] }, manifest) {
  const packageName = metadata.packageName ?? "world";
  const packageType = packageName === "world" ? "world" : "module";
  const defaults = { id: `${packageName}.${metadata.name}`, label: metadata.name, system: manifest.id };
  return { metadata: { ...defaults, packageName, packageType, ...metadata }, documents, folders };
}

/**
 * One running world. `data` holds a list of sources for each collection (`actors`, `scenes`, ...) and optionally
 * `packs` and `modules`. With `systemPacks: false` the system's own packs are not read.
 */
export async function createWorld({ dist, generation = 13, data: saved, random = Math.random, systemPacks = true }) {
  generation = Number(generation);
  if (!BUILDS[generation]) throw new Error(`The host plays generation 13 or 14, not ${generation}.`);
  const { manifest, packs: shipped } = await readSystem(dist, { packs: systemPacks });
  const { packs: ownPacks = [], packConfig = {}, modules = [], ...data } = copy(saved);
  for (const name of Object.values(WORLD_COLLECTIONS)) data[name] ??= [];

  const packs = new Map();
  const addPack = (pack) => {
    const { id, packageType } = pack.metadata;
    packs.set(id, { ...pack, config: (packConfig[id] ??= { locked: packageType !== "world" }) });
    return packs.get(id);
  };
  for (const pack of shipped) addPack({ ...pack, folders: copy(pack.folders), shared: true });
  for (const pack of ownPacks) addPack(completePack(pack, manifest));

  const release = { generation, build: BUILDS[generation], version: `${generation}.${BUILDS[generation]}` };
  const database = new Database({ data, packs, manifest, coreVersion: release.version, random });
  const sessions = new Set();
  const listeners = [];
  const broadcast = (message, except) => {
    const json = JSON.stringify(message);
    for (const session of sessions) if (session !== except) session.send(json);
  };
  const changed = () => listeners.forEach((listener) => listener());
  const isActive = (user) => [...sessions].some((session) => session.user === user);
  const describePack = (pack) => ({ ...pack, documents: undefined, index: indexOf(pack) });
  const requireGM = ({ user }) => {
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to manage compendiums`);
  };

  const requests = {
    write(session, request) {
      const operations = database.write(session.user, request);
      broadcast({ kind: "operations", operations }, session);
      changed();
      return operations;
    },
    getIndex: (_session, { pack, fields }) => indexOf(packs.get(pack), fields),
    getDocuments: (_session, { pack, terms }) => packs.get(pack).documents.filter(matching(terms)),
    configurePack(session, { pack, config }) {
      requireGM(session);
      broadcast({ kind: "packConfig", pack, config: Object.assign(packs.get(pack).config, config) });
      changed();
    },
    createPack(session, { metadata }) {
      requireGM(session);
      if (packs.has(`world.${metadata.name}`)) throw new Error(`The compendium world.${metadata.name} already exists.`);
      broadcast({ kind: "packCreated", pack: describePack(addPack(completePack({ metadata }, manifest))) });
      changed();
    },
    deletePack(session, { pack }) {
      requireGM(session);
      packs.delete(pack);
      broadcast({ kind: "packDeleted", pack });
      changed();
    },
  };

  function receive(session, message) {
    if (message.kind === "emit") {
      // Without `socket: true` in the manifest, Foundry drops the message silently.
      if (!manifest.socket || message.event !== `system.${manifest.id}`) return;
      return broadcast({ ...message, userId: session.user._id }, session);
    }
    let answer;
    try {
      answer = { result: requests[message.kind](session, message.request) };
    } catch (error) {
      answer = { error: error.message };
    }
    session.send(JSON.stringify({ kind: "response", id: message.id, ...answer }));
  }

  return {
    manifest,
    generation,
    /** The stored sources themselves, for a check that cannot afford a copy. */
    data,

    /** Joins as a user. `send` is given JSON text. The first message is `welcome`, with the whole world. */
    connect(userName, send) {
      const user = data.users.find(({ name }) => name === userName);
      if (!user) throw new Error(`No user is named "${userName}". Users: ${data.users.map((u) => u.name).join(", ")}.`);
      const session = { user, send };
      if (!isActive(user)) broadcast({ kind: "presence", userId: user._id, active: true });
      sessions.add(session);
      const welcome = {
        kind: "welcome",
        userId: user._id,
        activeUsers: data.users.filter(isActive).map(({ _id }) => _id),
        packs: [...packs.values()].map(describePack),
        release,
        manifest,
        modules,
        data,
      };
      send(JSON.stringify(welcome));
      return {
        receive: (message) => void receive(session, copy(message)),
        close() {
          if (!sessions.delete(session) || isActive(user)) return;
          broadcast({ kind: "presence", userId: user._id, active: false });
        },
      };
    },

    toJSON() {
      const own = [...packs.values()].filter(({ metadata }) => metadata.packageType !== "system");
      const savedPacks = own.map(({ metadata, documents, folders }) => ({ metadata, documents, folders }));
      return copy({ ...data, packs: savedPacks, packConfig, modules });
    },

    onChange: (listener) => void listeners.push(listener),
  };
}
