import { describe, expect, it } from "vitest";
import { fixtureWorld, id, seat } from "./fixture/seats.js";

describe.each([13, 14])("documents on v%i", (generation) => {
  it("cleans an update, and shows it only once the server answers", async () => {
    const { table, gm, player } = await seat(generation);
    const ann = player.actor("Ann");
    const update = ann.update({ system: { hp: "99.4", unknown: 1, tags: ["a"], marks: { x: { done: true } } } });
    expect(ann.system.hp).toBe(10);
    expect(await update).toBe(ann);
    await table.settle();
    const marks = { x: { at: 0, done: true } };
    expect(gm.actor("Ann").toObject().system).toEqual({ hp: 20, mood: "calm", story: "", tags: ["a"], marks });
    expect(gm.actor("Ann").system.tags.has("a")).toBe(true);
    expect([player.log, gm.log]).toEqual([["_preUpdate", "_onUpdate"], ["_onUpdate"]]);
  });

  it("sends only differences, with the caller's options", async () => {
    const { table, gm, player } = await seat(generation);
    const seen = [];
    player.Hooks.on("updateActor", (_actor, changed, options) => seen.push([changed.system, options.why]));
    expect(await gm.actor("Ann").update({ "system.hp": 10 })).toBeUndefined();
    await gm.actor("Ann").update({ system: { hp: 4, mood: "calm" } }, { why: "fall" });
    await gm.actor("Ann").update({ "system.hp": 4 }, { diff: false, why: "again" });
    await gm.actor("Ann").update({ system: { mood: "angry" } }, { diff: false, recursive: false });
    await table.settle();
    expect(seen.slice(0, 2)).toEqual([
      [{ hp: 4 }, "fall"],
      [{ hp: 4 }, "again"],
    ]);
    expect(player.actor("Ann").system).toMatchObject({ hp: 10, mood: "angry" });
  });

  it("reports and skips invalid data without rejecting", async () => {
    const { table, gm } = await seat(generation);
    expect(await gm.actor("Ann").update({ system: { hp: 1, mood: "sly" } })).toBeUndefined();
    expect(await gm.Actor.create({ name: "Bo", type: "hero", items: [{ type: "gear" }] })).toBeUndefined();
    expect(table.errors.splice(0).map(String)).toEqual([
      expect.stringMatching(/mood: sly/),
      expect.stringMatching(/name:/),
    ]);
    expect(table.writes).toEqual([]);
  });

  it("deletes keys in the way of its generation only", async () => {
    const { table, gm } = await seat(generation);
    const ann = await gm.actor("Ann").update({ "system.marks": { a: {}, b: {} } });
    const oldWay = { "system.marks.-=a": null };
    await ann.update(generation === 13 ? oldWay : { "system.marks.a": gm._del });
    expect(Object.keys(table.toJSON().actors[0].system.marks)).toEqual(["b"]);
    if (generation === 14) await ann.update(oldWay);
    expect(table.errors.splice(0)).toHaveLength(generation - 13);
  });

  it("refuses writes without ownership, and a repeated id", async () => {
    const { gm, player } = await seat(generation);
    const rope = { _id: id("rope"), name: "Rope", type: "gear" };
    await expect(player.actor("Orc").update({ name: "Mine" })).rejects.toThrow(/permission/);
    await expect(player.token("Orc 1").actor.createEmbeddedDocuments("Item", [rope])).rejects.toThrow(/permission/);
    const give = (client) => client.actor("Ann").createEmbeddedDocuments("Item", [rope], { keepId: true });
    const results = await Promise.allSettled([give(player), give(gm)]);
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(gm.actor("Ann").system.load).toBe(1);
  });

  it("updates embedded documents through their parent, keeping the same objects", async () => {
    const { gm } = await seat(generation);
    const orc = gm.actor("Orc");
    const axe = orc.items.getName("Axe");
    await orc.update({
      items: [
        { _id: axe.id, "system.weight": 5 },
        { name: "Rope", type: "gear" },
      ],
    });
    expect([orc.system.load, axe.system.weight, gm.token("Orc 1").actor.system.load]).toEqual([6, 5, 6]);
  });

  it("keeps an unlinked token's changes in its delta, over a base that still shows through", async () => {
    const { table, gm, player } = await seat(generation);
    const orc = gm.token("Orc 1").actor;
    const hooked = [];
    for (const hook of ["updateActor", "createActiveEffect"]) player.Hooks.on(hook, ({ uuid }) => hooked.push(uuid));
    await orc.update({ "system.hp": 3 });
    const effect = await orc.toggleStatusEffect("dead");
    await orc.items.getName("Axe").createEmbeddedDocuments("ActiveEffect", [{ name: "Keen", statuses: ["keen"] }]);
    await gm.token("Orc 2").actor.items.getName("Axe").delete();
    await gm.actor("Orc").update({ system: { hp: 15, mood: "angry" } });
    const again = await player.reload();
    expect(orc.uuid).toBe(`Scene.${id("scene")}.Token.${id("t2")}.Actor.${id("orc")}`);
    expect(hooked.slice(0, 2)).toEqual([orc.uuid, effect.uuid]);
    for (const client of [gm, again]) {
      expect(client.fromUuidSync(orc.uuid).system).toMatchObject({ hp: 3, mood: "angry", load: 3 });
      expect([...client.token("Orc 1").actor.statuses]).toEqual(["dead", "keen"]);
      expect(client.token("Orc 2").actor.system).toMatchObject({ hp: 15, load: 0 });
      expect(client.actor("Orc").appliedEffects).toEqual([]);
    }
    await gm.actor("Orc").delete();
    await table.settle();
    expect([gm.token("Orc 1").actor, again.token("Orc 2").actor]).toEqual([null, null]);
  });

  it("migrates on load, and hides an invalid document until it is mended and reloaded", async () => {
    const world = fixtureWorld();
    world.actors[0].system = { hp: "lots" };
    world.scenes[0].tokens[1].delta = { system: { health: 2 } };
    const { table, gm } = await seat(generation, world);
    expect(table.errors.splice(0)).toHaveLength(2);
    expect(gm.token("Orc 1").actor.system.hp).toBe(2);
    expect([...gm.game.actors.invalidDocumentIds]).toEqual([id("ann")]);
    await gm.game.actors.getInvalid(id("ann")).update({ "system.hp": 10 }, { diff: false });
    expect((await gm.reload()).actor("Ann").system.hp).toBe(10);
  });

  it("sanitises declared HTML on the server", async () => {
    const { gm } = await seat(generation);
    const story = `<p onclick="x()">a<script>x()</script><img src=x onerror=x()><a href=" java&#115;cript:x()">b</a></p>`;
    const ann = await gm.actor("Ann").update({ "system.story": story });
    expect(ann.system.story).toBe('<p>a<img src="x"><a>b</a></p>');
  });

  it("indexes packs on request, and guards them by lock and ownership", async () => {
    const { table, gm, player } = await seat(generation);
    const pack = player.game.packs.get("world.gear");
    expect(pack.index.contents[0].system).toBeUndefined();
    expect((await pack.getIndex()).contents[0].system).toEqual({ weight: 3 });
    await (await gm.fromUuid(pack.getUuid(id("axe")))).update({ "system.weight": 4 });
    await table.settle();
    expect(player.fromUuidSync(pack.getUuid(id("axe"))).system).toEqual({ weight: 4 });
    expect(player.game.packs.get("extra.secret").visible).toBe(false);

    const secret = gm.game.packs.get("extra.secret");
    const axe = await secret.getDocument(id("axe"));
    expect(await secret.getDocument(undefined)).toBeNull();
    await expect(axe.delete()).rejects.toThrow(/locked/);
    expect((await gm.game.items.importFromCompendium(secret, axe.id))._stats.compendiumSource).toBe(axe.uuid);
    await secret.configure({ locked: false });
    await axe.delete();
    expect(secret.index.size).toBe(0);
  });
});
