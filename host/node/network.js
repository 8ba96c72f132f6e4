// @ts-nocheck
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Carries messages between clients and the server, never at once, and logs, delays or rejects writes. */
export class Network {
  writes = [];
  interceptor = null;
  inFlight = 0;
  #holding = new Set();

  constructor(world) {
    this.world = world;
  }

  /** Whether an interceptor is holding a write of a client that is still here. */
  get held() {
    return this.#holding.size > 0;
  }

  /** Returns the client's end. After `close` nothing more is sent or delivered; a write under way may still land. */
  connect(user) {
    let listener;
    let open = true;
    let waiting = 0;
    let lastHeld = Promise.resolve();
    let unread = null;
    const read = (json) => (unread ? unread.push(json) : open && listener(json));
    const toClient = (json) => this.#carry(() => read(json));
    const session = this.world.connect(user, toClient);

    const deliver = (message, verdict) => {
      if (verdict !== "reject") return session.receive(message);
      toClient(JSON.stringify({ kind: "response", id: message.id, error: "The server rejected this write." }));
    };
    const toServer = (message) => {
      if (message.kind !== "write") return session.receive(message);
      const { action, documentName, entries, parentUuid, pack } = message.request;
      const ids = entries.map((entry) => (action === "delete" ? entry : entry._id));
      const write = { user, action, documentName, ids, parentUuid };
      // Not enumerable, so that a test can compare log entries whole.
      this.writes.push(Object.defineProperties(write, { data: { value: entries }, pack: { value: pack } }));
      const verdict = this.interceptor?.(write);
      if (!waiting && !verdict?.then) return deliver(message, verdict);

      // One connection keeps its order: later writes wait behind a held one.
      waiting++;
      if (open) this.#holding.add(session);
      lastHeld = Promise.all([Promise.resolve(verdict).catch(() => "reject"), lastHeld]).then(([late]) => {
        if (!--waiting) this.#holding.delete(session);
        deliver(message, late);
      });
    };

    return {
      send: (message) => void (open && this.#carry(() => toServer(message))),
      stall: () => {
        unread = [];
        return () => {
          const piled = unread;
          unread = null;
          for (const json of piled) this.#carry(() => read(json));
        };
      },
      onJson: (callback) => void (listener = callback),
      close: () => {
        if (!open) return;
        open = false;
        this.#holding.delete(session);
        this.#carry(() => session.close());
      },
    };
  }

  #carry(arrive) {
    this.inFlight++;
    void nextTurn().then(() => {
      this.inFlight--;
      arrive();
    });
  }
}
