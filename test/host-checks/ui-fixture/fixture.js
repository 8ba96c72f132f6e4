const { api, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const template = (name) => `systems/channeling/templates/${name}.hbs`;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 10 });
    return { hp: new SchemaField({ value: points(), max: points() }), story: new HTMLField() };
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero-sheet"],
    position: { width: 420, height: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { rest: HeroSheet.rest },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: template("main"), scrollable: [""] },
    story: { template: template("story") },
  };
  static TABS = {
    primary: { tabs: [{ id: "main" }, { id: "story" }], initial: "main", labelPrefix: "CHANNELING.Tabs" },
  };

  static rest() {
    return this.actor.update({ system: { hp: { value: this.actor.system.hp.max } } });
  }

  async _prepareContext(options) {
    const story = await ux.TextEditor.implementation.enrichHTML(this.actor.system.story);
    return { ...(await super._prepareContext(options)), story };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.Combat.initiative = { formula: "1d20", decimals: 0 };
  foundry.documents.collections.Actors.registerSheet("channeling", HeroSheet, { types: ["hero"], makeDefault: true });
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\[\[shout (\w+)\]\]/g,
    enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word.toUpperCase() }),
    onRender: (element) => element.classList.add("heard"),
  });
  game.settings.register("channeling", "loud", {
    name: "CHANNELING.Loud",
    hint: "CHANNELING.LoudHint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.keybindings.register("channeling", "rest", {
    name: "CHANNELING.Rest",
    editable: [{ key: "KeyR", modifiers: ["Shift"] }],
    onDown: () => !!ui.notifications.info("CHANNELING.Rest", { localize: true }),
  });
});
