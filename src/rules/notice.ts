/** What a notice stores: any message of the system's that is not the card of an action. */
import type { Party, Test } from "./card";
import type { Aura, TurnMark } from "./creature";
import type { DamageType, Harm } from "./terms";

export const NOTICE_KINDS = [
  "reminder",
  "lapsed",
  "dismissed",
  "completed",
  "minute",
  "waited",
  "rested",
  "breaks",
  "ticks",
  "check",
  "welcome",
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** The damage or healing of one effect over some rounds. */
export interface TickLine extends Party {
  effect: string;
  effectName: string;
  type: DamageType;
  harm: Harm;
  /** The rounds dealt before these. */
  dealt: number;
  rounds: number;
  /** By round. A longer span goes through them again. */
  amounts: number[];
}

/** Each kind uses the parts that it needs. */
export interface Notice {
  kind: NoticeKind;
  subject: Party;
  /** The card that it is about, whose id is also that of its aura. */
  origin: string;
  turn: TurnMark | null;
  /** The ids of the auras that a reminder is for. */
  auras: string[];
  /** What ended, kept for Undo. */
  aura: Aura | null;
  effects: { actor: string; data: object }[];
  lines: TickLine[];
  check: { label: string; name: string; test: Test; dc: number | null; success: boolean } | null;
  /** Figures for the notice's text. */
  values: Record<string, number>;
}
