// @ts-nocheck
import { h, iconButton, parseHTML } from "./elements.js";
import { escapeText, markup } from "./text/markup.js";
import { TextEditor } from "./text/text-editor.js";

const CLOCK = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit" });

/** `Roll#render`, with the class names that dnd5e module/documents/chat-message.mjs looks for. */
export async function renderRoll({ flavor, isPrivate = false } = {}) {
  const dice = isPrivate ? [] : this.dice;
  const face = (die) => (result) => markup("li", { class: `roll die d${die.faces}` }, escapeText(result.result));
  const faces = dice.flatMap((die) => die.results.map(face(die)));
  return markup(
    "div",
    { class: "dice-roll" },
    flavor && !isPrivate && markup("div", { class: "dice-flavor" }, escapeText(flavor)),
    markup(
      "div",
      { class: "dice-result" },
      markup("div", { class: "dice-formula" }, isPrivate ? "???" : escapeText(this.formula)),
      markup("div", { class: "dice-tooltip" }, markup("ol", { class: "dice-rolls" }, ...faces)),
      markup("h4", { class: "dice-total" }, isPrivate ? "?" : escapeText(this.total)),
    ),
  );
}

/** `ChatMessage#renderHTML`. dnd5e module/documents/chat-message.mjs */
export async function renderMessage({ canDelete = game.user.isGM } = {}) {
  // A data model's own renderHTML replaces the whole message. draw-steel src/module/data/message/standard.mjs
  if ("renderHTML" in this.system) {
    const element = await this.system.renderHTML({ canDelete });
    Hooks.callAll("renderChatMessageHTML", this, element);
    return element;
  }
  const isPrivate = !this.isContentVisible;
  const author = this.author?.name ?? "Unknown";
  const alias = isPrivate ? author : this.alias;
  const whisperTo = isPrivate ? "" : this.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = CLOCK.format(this.timestamp);
  const remove = iconButton("trash", "Delete message", () => this.delete(), { class: "message-delete" });
  const classes = [this.whisper.length && "whisper", this.blind && "blind"].filter(Boolean).join(" ");

  const element = h(
    "li.chat-message.message.flexcol",
    { "data-message-id": this.id, class: classes },
    h(
      "header.message-header.flexrow",
      {},
      h("h4.message-sender", {}, alias),
      h("span.message-metadata", {}, h("time.message-timestamp", {}, time), canDelete && remove),
      whisperTo && h("span.whisper-to", {}, `To: ${whisperTo}`),
      isPrivate && h("span.flavor-text", {}, `${author} privately rolled some dice`),
      // Flavor is drawn as markup, so a name in it has to be escaped by whoever wrote it.
      !isPrivate && this.flavor && h("span.flavor-text", { html: this.flavor }),
    ),
    h("div.message-content", { html: await contentOf(this, isPrivate) }),
  );
  Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), alias, whisperTo, canDelete });
  return element;
}

async function contentOf(message, isPrivate) {
  const hasMarkup = parseHTML(message.content).content.childElementCount > 0;
  if (isPrivate || (message.rolls.length && !hasMarkup)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content, { secrets: game.user.isGM });
}
