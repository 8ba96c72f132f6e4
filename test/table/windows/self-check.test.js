import { afterEach, describe, expect, it } from "vitest";
import { emptyWorld } from "../../../host/foundry/server/sample-world.js";
import { Sitting, textOf } from "../seating.js";

/** What Foundry puts into a new world, and a GM's own choices. */
const freshWorld = () => ({
  ...emptyWorld(),
  scenes: [{ _id: "defaultScene0000", name: "Welcome", active: true, tokens: [] }],
  messages: [{ _id: "welcomeMessage00", author: emptyWorld().users[0]._id, content: "Getting started" }],
  settings: Object.entries({
    "core.time": 1234,
    "channeling.rulesInPlay": "energetics",
    "channeling.autoApply": true,
  }).map(([key, value], index) => ({ _id: `setting${index}`.padEnd(16, "0"), key, value: JSON.stringify(value) })),
});

describe.each([13, 14])("the self-check (v%i)", { timeout: 120_000 }, (generation) => {
  const [modeKey, blind] = generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
  let s;
  const sit = async (world = freshWorld(), users = ["GM"]) => (s = await Sitting.open({ generation, world }, users));
  const frame = () => s.gm.document.querySelector("#channeling-self-check");
  const failures = (report) => report.match(/(?<=\[FAILED\] ).*/g) ?? [];

  async function run() {
    const Menu = s.gm.game.settings.menus.get("channeling.selfCheck").type;
    await s.do(new Menu().render({ force: true }));
    await s.do(frame().querySelector("[data-action=run]").click());
    await expect.poll(() => frame().querySelector("textarea, [role=alert]"), { timeout: 100_000 }).not.toBeNull();
    await s.table.settle();
    // One check sends an invalid update on purpose.
    const intended = s.table.errors.findIndex((error) => /speed: must be a finite number/.test(error.message));
    if (intended >= 0) s.table.errors.splice(intended, 1);
    return frame().querySelector("textarea")?.value;
  }

  function state() {
    const { settings, ...documents } = s.table.toJSON();
    return {
      ...documents,
      settings: settings.map(({ key, value }) => [key, value]),
      mode: s.gm.game.settings.get("core", modeKey),
      dice: s.gm.CONFIG.Dice.randomUniform,
      warn: s.gm.console.warn,
      windows: [...s.gm.document.querySelectorAll(".application.channeling:not(#channeling-self-check)")].length,
    };
  }

  afterEach(() => s.table.close());

  it("passes, and leaves the world, the settings, the clock and the dice as they were", async () => {
    await sit();
    await s.gm.game.settings.set("core", modeKey, blind);
    const before = state();
    const report = await run();
    expect(failures(report), report).toEqual([]);
    expect(report).toContain(`Channeling ${s.gm.game.system.version} self-check on Foundry ${s.gm.game.version}`);
    expect(report).toContain("All 40 checks passed.\nDeprecation warnings: 0");
    expect(report).toContain("apply: tokens.Goblin 3.actor.system.hp.value = 18");
    for (const type of [...s.gm.Actor.TYPES, ...s.gm.Item.TYPES]) {
      if (type !== "base") expect(report).toContain(`"${type}"`);
    }
    expect(state()).toEqual(before);
  });

  it("reports broken assumptions, an error and a deprecation, goes on, and still clears up", async () => {
    await sit();
    s.gm.console.warn = () => {};
    const before = state();
    // A Foundry whose rounds do not move the clock, that drops our update options, and that warns about scenes.
    s.gm.Combat._sideEffects = () => ({ worldTime: { delta: 0 } });
    s.gm.Hooks.on("preUpdateActor", (actor, _changes, options) => void (actor.isToken && delete options.channeling));
    s.gm.Hooks.on("createScene", () => s.gm.console.warn(new Error("<b>Scene#x</b> is deprecated")));
    s.table.intercept(({ data }) => (data[0]?.system?.speed === 5 ? "reject" : null));
    const report = await run();
    expect(failures(report).map((line) => line.slice(0, 13))).toEqual([
      "An update's o",
      "A token's ove",
      "A round moves",
      "The tracker's",
    ]);
    expect(report).toContain("nextRound: seconds = 0 <-- expected 6");
    expect(report).toMatch(/as a migration does\n {4}Error/);
    expect(report).toContain(
      "4 of 40 checks failed.\nDeprecation warnings: 1\n    Error: <b>Scene#x</b> is deprecated",
    );
    expect(state()).toEqual(before);
  });

  it("clears up when its stage cannot be set", async () => {
    await sit();
    const before = state();
    s.table.intercept(({ documentName, action }) =>
      documentName === "Scene" && action === "create" ? "reject" : null,
    );
    expect(failures(await run())).toContain("The sample party, a scene and tokens are made");
    expect(state()).toEqual(before);
  });

  it("refuses a world that is in use, says why, and writes nothing", async () => {
    await sit("sample", ["GM", "Player 1"]);
    s.table.writes.length = 0;
    expect(await run()).toBeUndefined();
    expect(textOf(frame().querySelector("[role=alert]"))).toMatch(
      /needs an empty world.*Actors in this world: 5 Other users connected: 1$/,
    );
    expect(s.table.writes).toEqual([]);
    expect(textOf((await s.p1.ui.settings.render({ force: true })).element)).not.toContain("Self-check");
  });
});
