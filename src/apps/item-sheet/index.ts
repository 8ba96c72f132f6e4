import { addImportButton } from "../import";
import { ChannelingItemSheet } from "./item-sheet";

export function registerItemSheets(): void {
  foundry.documents.collections.Items.registerSheet("channeling", ChannelingItemSheet, {
    makeDefault: true,
    label: "CHANNELING.Item.sheet",
  });
  addImportButton();
}
