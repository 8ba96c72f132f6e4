// @ts-nocheck
import { ActorSheetV2, ItemSheetV2 } from "./applications/actor-item-sheets.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { DocumentSheetV2 } from "./applications/document-sheet.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { DocumentSheetConfig, sheetOf } from "./applications/sheet-registry.js";
import { JournalViewer, RollTableViewer } from "./applications/viewers.js";
import { closeTopWindowOnEscape } from "./applications/window-frame.js";
import { renderMessage, renderRoll } from "./chat-message.js";
import { createDialog, deleteDialog } from "./document-dialogs.js";
import { DragDrop } from "./drag-drop.js";
import { FormDataExtended } from "./form-data.js";
import { host, setHost } from "./host.js";
import { Keybindings, KeyboardManager } from "./keybindings.js";
import { Notifications } from "./notifications.js";
import { ProseMirror } from "./text/prose-mirror.js";
import { ChatLog } from "./sidebar/chat-log.js";
import { CombatTracker } from "./sidebar/combat-tracker.js";
import { CompendiumDirectory } from "./sidebar/compendium.js";
import { Hotbar } from "./sidebar/hotbar.js";
import { SettingsPanel } from "./sidebar/settings.js";
import { getTemplate, installTemplates, loadTemplates, renderTemplate } from "./text/templates.js";
import { contentLink, installEnrichedContent, TextEditor } from "./text/text-editor.js";
import { TooltipManager } from "./tooltip.js";
import { Tour, Tours } from "./tour.js";

/** Adds Foundry's interface to a client whose globals are in place. */
export function installUi(services) {
  setHost(services);
  installTemplates();
  installEnrichedContent();
  customElements.define("prose-mirror", ProseMirror);
  closeTopWindowOnEscape(instances);
  installNamespaces();
  installDocumentMethods();

  Object.assign(game, {
    keyboard: new KeyboardManager(),
    keybindings: new Keybindings(),
    tours: new Tours(),
    tooltip: new TooltipManager(),
  });
  const sidebar = {
    chat: new ChatLog(),
    combat: new CombatTracker(),
    compendium: new CompendiumDirectory(),
    hotbar: new Hotbar(),
  };
  Object.assign(ui, sidebar, { settings: new SettingsPanel(), notifications: new Notifications() });
  host.beforeReady = () => Promise.all(Object.values(sidebar).map((panel) => panel.render({ force: true })));
}

function installNamespaces() {
  const namespace = (name, members) => host.strict(`foundry.applications.${name}`, members);
  foundry.applications = host.strict("foundry.applications", {
    api: namespace("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: namespace("apps", { DocumentSheetConfig }),
    handlebars: namespace("handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: namespace("sheets", { ActorSheetV2, ItemSheetV2 }),
    ux: namespace("ux", { DragDrop, FormDataExtended, TextEditor }),
    instances,
  });
  foundry.nue = host.strict("foundry.nue", { Tour });
}

function installDocumentMethods() {
  const { Document } = foundry.abstract;
  const { Actor, ChatMessage, Item, JournalEntry, RollTable, collections } = foundry.documents;
  Object.defineProperty(Document.prototype, "sheet", {
    get() {
      return sheetOf(this);
    },
  });
  Object.assign(Document.prototype, {
    deleteDialog,
    toAnchor(options) {
      return contentLink(this, options);
    },
    // Unconfirmed.
    render(force = false, context = {}) {
      for (const app of Object.values(this.apps)) app.render(force, { ...context });
    },
  });
  Document.createDialog = createDialog;
  ChatMessage.prototype.renderHTML = renderMessage;
  foundry.dice.Roll.prototype.render = renderRoll;

  // draw-steel draw-steel.mjs
  collections.Actors.registerSheet = (...args) => DocumentSheetConfig.registerSheet(Actor, ...args);
  collections.Items.registerSheet = (...args) => DocumentSheetConfig.registerSheet(Item, ...args);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalViewer);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableViewer);
}
