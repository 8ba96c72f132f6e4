// @ts-nocheck
import { button, h, iconButton } from "../foundry/ui/elements.js";
import { Clock } from "./clock.js";
import { ActorDirectory, ItemDirectory } from "./directory.js";
import { drawBoard } from "./map/board.js";
import { TokenList } from "./tokens.js";

const SHELVES = { tokens: "Tokens", actors: "Actors", items: "Items", compendium: "Compendium", settings: "Settings" };

/** Draws what only the practice table has, around the chat log, tracker and hotbar that are already there. */
export async function drawTable() {
  const panels = [
    new TokenList(),
    new ActorDirectory({ id: "actors", documentName: "Actor" }),
    new ItemDirectory({ id: "items", documentName: "Item" }),
    new Clock(),
    ui.settings,
  ];
  await Promise.all(panels.map((panel) => panel.render({ force: true })));
  drawBoard(document.getElementById("board"));

  const tabs = Object.entries(SHELVES).map(([id, label]) => button(label, () => showShelf(id), { "data-shelf": id }));
  document.getElementById("shelves").append(...tabs);
  showShelf("tokens");

  setTheme(localStorage.getItem("practice-table.theme") ?? "dark");
  document.getElementById("seat").append(
    h("a", { href: "/", "data-tooltip-text": "Change user" }, game.user.name),
    h("span", {}, `plays v${game.release.generation}`),
    iconButton("circle-half-stroke", "Switch between light and dark", () =>
      setTheme(document.body.classList.contains("theme-dark") ? "light" : "dark"),
    ),
  );
}

function showShelf(shown) {
  for (const tab of document.querySelectorAll("[data-shelf]")) {
    tab.setAttribute("aria-pressed", tab.dataset.shelf === shown);
    document.getElementById(tab.dataset.shelf).hidden = tab.dataset.shelf !== shown;
  }
}

function setTheme(theme) {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${theme}`);
  localStorage.setItem("practice-table.theme", theme);
}
