/** The history of the stored format. A change to template.json is the moment to ask whether it needs a step. */

export type Tree = Record<string, unknown>;

/** A document as it is stored. An unlinked token's actor has no `type`, and holds only what the token overrides. */
export interface Source extends Tree {
  _id?: string;
  name?: string;
  type?: string;
  system?: Tree;
}

export type DocumentName = "Actor" | "Item" | "ActiveEffect" | "ChatMessage";

/**
 * Edits one document in place, before the schema drops the fields that it no longer has. Documents do not say which
 * format they are in, and old ones can be imported at any time, so every step sees every document. A step therefore
 * acts only where it finds the old shape, and adds no defaults. A field whose meaning changes needs a new name.
 */
export type Step = (source: Source, documentName: DocumentName) => void;

/** Each step is under the number of the format that it leads to. The first will be 2. */
export const STEPS: Record<number, Step> = {};

export const currentFormat = (): number => Math.max(1, ...Object.keys(STEPS).map(Number));
