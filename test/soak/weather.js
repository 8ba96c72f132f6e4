const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Delays and rejects the writes of one step. A delay is counted in turns of the event loop, so that it repeats. */
export class Weather {
  delayed = 0;
  rejected = 0;
  #held = new Set();
  #odds = { delay: 0, reject: 0 };

  constructor(table, chance) {
    table.intercept(() => {
      const verdict = chance.odds(this.#odds.reject) ? "reject" : undefined;
      if (verdict) this.rejected++;
      return chance.odds(this.#odds.delay) ? this.#hold(chance.between(1, 20), verdict) : verdict;
    });
  }

  set({ delay = 0, reject = 0 }) {
    this.#odds = { delay, reject };
  }

  /** A server deals with what a client sent before it sees that client go. */
  releaseAll() {
    this.#odds.delay = 0;
    for (const release of this.#held) release();
  }

  #hold(turns, verdict) {
    this.delayed++;
    return new Promise((resolve) => {
      const release = () => this.#held.delete(release) && resolve(verdict);
      this.#held.add(release);
      void afterTurns(turns).then(release);
    });
  }

  get holding() {
    return this.#held.size > 0;
  }
}

export async function afterTurns(turns) {
  for (let turn = 0; turn < turns; turn++) await nextTurn();
}
