/** Foundry hides a document that holds text in a number field. Mended, it opens. */
import { say } from "../language";
import type { Tree } from "../platform/difference";

/** As much of a data field as leads to those inside it. */
export interface Branch {
  fields?: Partial<Record<string, Branch>>;
  element?: Branch;
}

/** Turns such text into its number, or leaves the field to its default. Returns each field with its old text. */
export function mendNumbers(system: Tree | undefined, schema: Branch | undefined, name: string): string[] {
  const { NumberField } = foundry.data.fields;
  const mended: string[] = [];

  function mend(data: Tree, field: Branch, path: string): void {
    for (const key of Object.keys(data)) {
      const value = data[key];
      const inner = field.fields?.[key] ?? field.element;
      if (inner && value && typeof value === "object") mend(value as Tree, inner, `${path}.${key}`);
      if (typeof value !== "string" || !(inner instanceof NumberField)) continue;
      if (value.trim() && Number.isFinite(Number(value))) data[key] = Number(value);
      else Reflect.deleteProperty(data, key);
      mended.push(say("Upgrade.held", { field: `${path}.${key}`, text: value }));
    }
  }
  if (system && schema) mend(system, schema, name);
  return mended;
}
