// @ts-nocheck
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { WebSocketServer } from "ws";
import { practiceFiles } from "./practice/files.js";
import { SavedWorld } from "./practice/saved-world.js";
import { emptyWorld, sampleWorld } from "./foundry/server/sample-world.js";
import { createWorld } from "./foundry/server/world.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const PREFIX = "/table/";
const DEFAULT_PORT = 30013;
const USAGE = `Options:
  --port N            the port to listen on (${DEFAULT_PORT}; 0 picks a free one)
  --generation 13|14  the Foundry generation to play (14)
  --fresh             a throw-away world, in place of the one saved in .table/
  --empty             a world with nothing in it, in place of the sample world`;

/**
 * Serves the practice table on loopback. `data` is a world to start from, in place of the sample.
 * Resolves to `{url, world, close()}`.
 */
export async function serve(options = {}) {
  const { generation = 14, fresh = false, empty = false, dist = DIST, dataDir = ".table" } = options;
  if (!existsSync(path.join(dist, "system.json"))) throw new Error(`${dist} holds no system. Run "npm run build".`);
  // A world is stored in its generation's format, so each generation keeps its own.
  const saveFile = path.resolve(dataDir, `${empty ? "empty" : "world"}-v${generation}.json`);
  const saved = fresh ? undefined : new SavedWorld(saveFile);
  try {
    const data = saved?.load() ?? options.data ?? (await (empty ? emptyWorld() : sampleWorld(dist)));
    const world = await createWorld({ dist, generation, data });
    saved?.follow(world);
    const { url, stop } = await listen(world, dist, options.port ?? DEFAULT_PORT);
    return { url, world, close: () => stop().finally(() => saved?.close()) };
  } catch (error) {
    saved?.close();
    throw error;
  }
}

async function listen(world, dist, port) {
  const users = world.toJSON().users.map(({ name }) => name);
  const findFile = await practiceFiles(path.resolve(dist), users);

  const server = createServer((request, response) => respond(request, response, findFile));
  const sockets = new WebSocketServer({
    server,
    path: `${PREFIX}socket`,
    verifyClient: ({ req }) => isOwn(req) && users.includes(userOf(req)),
  });
  sockets.on("connection", (socket, request) => seat(socket, world, userOf(request)));
  server.listen(port, "127.0.0.1");
  await once(sockets, "listening").catch((cause) => {
    const reason = cause.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} ${reason}. Choose another with --port N.`, { cause });
  });

  async function stop() {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    server.closeAllConnections();
    await once(server, "close");
  }
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** Another site open in the same browser can reach loopback, directly or by rebinding its name. */
function isOwn({ headers: { host, origin }, socket }) {
  const isLoopback = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`);
  return isLoopback && (!origin || origin === `http://${host}`);
}

const userOf = (request) => new URLSearchParams(request.url.split("?")[1]).get("user");

async function respond(request, response, findFile) {
  const answer = (status, body, type = "text/plain") =>
    response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
  if (!isOwn(request)) return answer(403, "The practice table answers only its own page.");
  try {
    const route = decodeURIComponent(request.url.split("?")[0]);
    const name = route === "/" ? "host/practice/index.html" : route.startsWith(PREFIX) && route.slice(PREFIX.length);
    const file = name && (await findFile(name));
    return file ? answer(200, file.body, file.type) : answer(404, "Not found.");
  } catch (error) {
    return answer(error instanceof URIError ? 400 : 500, error.message);
  }
}

function seat(socket, world, user) {
  const connection = world.connect(user, (json) => socket.send(json));
  socket.on("message", (text) => {
    try {
      connection.receive(JSON.parse(text));
    } catch (error) {
      console.error(`A message from ${user} was refused: ${error.message}`);
    }
  });
  socket.on("error", () => socket.terminate());
  socket.on("close", () => connection.close());
}

function parseFlags(args) {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const { values } = parseArgs({
    args,
    options: { port: text, generation: text, fresh: flag, empty: flag, help: flag },
  });
  const { port = `${DEFAULT_PORT}`, generation = "14" } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes 0 to 65535, not "${port}".`);
  if (!["13", "14"].includes(generation)) throw new Error(`--generation takes 13 or 14, not "${generation}".`);
  return { ...values, port: Number(port), generation: Number(generation) };
}

/** The command line: serves until interrupted. `defaults` are further options for `serve`. */
export async function main(args, defaults = {}) {
  let flags;
  try {
    flags = parseFlags(args);
    if (flags.help) return console.log(USAGE);
    const table = await serve({ ...defaults, ...flags });
    console.log(`Practice table (not Foundry; plays v${flags.generation}): ${table.url}\nPress Ctrl+C to stop.`);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, table.close);
  } catch (error) {
    console.error(flags ? error.message : `${error.message}\n${USAGE}`);
    process.exitCode = 1;
  }
}

if (existsSync(process.argv[1] ?? "") && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await main(process.argv.slice(2));
}
