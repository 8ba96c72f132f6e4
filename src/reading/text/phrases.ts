/**
 * The tools for writing a grammar as tables of phrases:
 *
 *     phrase`be (pushed|shoved) [back] ${number} ft`.means((feet) => …)
 *
 * `(a|b)` is a choice and `[a|b]` may be left out. A word also matches itself with an s, and `be` its present forms.
 * A reader in `${}` hands its value to `means`, which turns the phrase down by returning undefined. A string in `${}`
 * is more of the pattern. Of two readings of the same words, the earlier in its table wins.
 */

import { plain } from "./wording";

/** A sentence as a grammar sees it: in lower case, with numbers in digits, and without its punctuation. */
export interface Words {
  text: string;
  list: { word: string; from: number; to: number }[];
}

interface Reading<T> {
  value: T;
  /** The index of the first word after it. */
  end: number;
}

/** Finds every way to read the words from `at` on: at most one for each place where it could end. */
export type Reader<T> = (words: Words, at: number) => Reading<T>[];

/** Dice, a number, a word, a minus that is no hyphen, or a sign that is no punctuation. */
const WORD = /\d*d\d+s?\b|\d+(?:[.,]\d+)*|\p{L}+(?:'\p{L}*)?|(?<![\p{L}\d])-|-(?!\p{L})|[^\s.,:()"!-]/gu;

export function wordsOf(sentence: string): Words {
  const text = plain(sentence).replace(/[.;,]$/, "");
  const list = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word === ";" ? "and" : word,
    from: index,
    to: index + word.length,
  }));
  return { text, list };
}

export const quote = ({ text, list }: Words, start = 0, end = list.length): string =>
  start < end ? text.slice(list[start]?.from, list[end - 1]?.to) : "";

function addNew<T>(readings: Reading<T>[], value: T, end: number): void {
  if (!readings.some((other) => other.end === end)) readings.push({ value, end });
}

/** One word, whose value is what `read` makes of it. */
export const word =
  <T>(read: (word: string) => T | undefined): Reader<T> =>
  ({ list }, at) => {
    const found = list[at];
    const value = found && read(found.word);
    return value === undefined ? [] : [{ value, end: at + 1 }];
  };

export const oneOf =
  <T>(...readers: Reader<T>[]): Reader<T> =>
  (words, at) => {
    const readings: Reading<T>[] = [];
    for (const reader of readers) for (const { value, end } of reader(words, at)) addNew(readings, value, end);
    return readings;
  };

const nothing: Reader<null> = (_, at) => [{ value: null, end: at }];

export const optional = <T>(reader: Reader<T>): Reader<T | null> => oneOf<T | null>(reader, nothing);

/** A place in a pattern: the words that lead on from it, and the places that it reaches without any. */
interface Place {
  by: Map<string, Place[]>;
  free: Place[];
}

const newPlace = (): Place => ({ by: new Map(), free: [] });

const formsOf = (wanted: string): string[] =>
  wanted === "be" ? ["be", "is", "are"] : wanted.length > 2 ? [wanted, `${wanted}s`] : [wanted];

/** Lays out the choice that `marks` starts with, from a place. Returns the place where its ways meet again. */
function layOut(marks: string[], start: Place): Place {
  const end = newPlace();
  let here = start;
  for (let mark; (mark = marks.shift()) && mark !== ")" && mark !== "]";) {
    const from = here;
    here = mark === "|" ? start : mark === "(" || mark === "[" ? layOut(marks, from) : newPlace();
    if (mark === "|") from.free.push(end);
    else if (mark === "[") from.free.push(here);
    else if (mark !== "(") for (const form of formsOf(mark)) from.by.set(form, [...(from.by.get(form) ?? []), here]);
  }
  here.free.push(end);
  return end;
}

/** Reads a pattern that has no readers in it. It is laid out when first read, since most visits paste nothing. */
function pattern(text: string): Reader<null> {
  const start = newPlace();
  let end: Place | undefined;
  const walk = (place: Place, words: Words, at: number, readings: Reading<null>[]): Reading<null>[] => {
    if (place === end) addNew(readings, null, at);
    for (const next of place.by.get(words.list[at]?.word ?? "") ?? []) walk(next, words, at + 1, readings);
    for (const next of place.free) walk(next, words, at, readings);
    return readings;
  };
  return (words, at) => {
    end ??= layOut(text.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [], start);
    return walk(start, words, at, []);
  };
}

/** Its value is the list of theirs. */
const inOrder =
  ([first = nothing, ...others]: Reader<unknown>[]): Reader<unknown[]> =>
  (words, at) => {
    let readings = first(words, at).map(({ value, end }) => ({ value: [value], end }));
    for (const reader of others) {
      if (readings.length === 0) break;
      const further: Reading<unknown[]>[] = [];
      for (const before of readings) {
        for (const { value, end } of reader(words, before.end)) addNew(further, [...before.value, value], end);
      }
      readings = further;
    }
    return readings;
  };

type Values<Slots> = Slots extends [infer First, ...infer Rest]
  ? First extends Reader<infer Value>
    ? [Value, ...Values<Rest>]
    : Values<Rest>
  : [];

interface Phrase<Given extends unknown[]> {
  means: <T>(meaning: (...values: Given) => T | undefined) => Reader<T>;
}

export function phrase<Slots extends (Reader<unknown> | string)[]>(
  texts: TemplateStringsArray,
  ...slots: Slots
): Phrase<Values<Slots>> {
  const steps: Reader<unknown>[] = [];
  /** Where among the steps the readers in `${}` are. */
  const valued: number[] = [];
  let text = texts[0] ?? "";
  for (const [index, slot] of slots.entries()) {
    if (typeof slot !== "string" && text.trim()) steps.push(pattern(text));
    if (typeof slot !== "string") valued.push(steps.push(slot) - 1);
    text = `${typeof slot === "string" ? text + slot : ""}${texts[index + 1] ?? ""}`;
  }
  const reader = inOrder(text.trim() ? [...steps, pattern(text)] : steps);
  return {
    means:
      <T>(meaning: (...values: Values<Slots>) => T | undefined): Reader<T> =>
      (words, at) => {
        const readings: Reading<T>[] = [];
        for (const { value: values, end } of reader(words, at)) {
          const value = meaning(...(valued.map((place) => values[place]) as Values<Slots>));
          if (value !== undefined) readings.push({ value, end });
        }
        return readings;
      },
  };
}

/** A table of patterns, each with its value. */
export function named<T>(table: Record<string, T>): Reader<T> {
  const readers = Object.entries(table).map(([text, value]) => ({ read: pattern(text), value }));
  return (words, at) => {
    const readings: Reading<T>[] = [];
    for (const { read, value } of readers) for (const { end } of read(words, at)) addNew(readings, value, end);
    return readings;
  };
}

/** One or more, with that pattern between them. Of two ways to divide the same words, the one with fewer parts wins. */
export function listOf<T>(entry: Reader<T>, between: string): Reader<T[]> {
  const another = phrase`${between} ${entry}`.means((value) => ({ value }));
  return (words, at) => {
    const lists = entry(words, at).map(({ value, end }) => ({ value: [value], end }));
    for (const list of lists) {
      const longer = another(words, list.end).filter(({ end }) => !lists.some((other) => other.end === end));
      lists.push(...longer.map(({ value: next, end }) => ({ value: [...list.value, next.value], end })));
    }
    return lists;
  };
}

/** With the words that it was read from. */
export const quoted =
  <T>(reader: Reader<T>): Reader<[T, string]> =>
  (words, at) =>
    reader(words, at).map(({ value, end }) => ({ value: [value, quote(words, at, end)], end }));

/** No rule is longer than this, and the limit keeps the time for each sentence short. */
const MOST_WORDS = 70;

/** The reading that leaves no word over, if there is one. */
export function readWhole<T>(reader: Reader<T>, words: Words): T | undefined {
  if (words.list.length > MOST_WORDS) return undefined;
  return reader(words, 0).find(({ end }) => end === words.list.length)?.value;
}

/** The first reading among the words, as long as it can be, and the words around it. */
export function findIn<T>(reader: Reader<T>, words: Words): { value: T; rest: Words } | undefined {
  for (let at = 0; at < Math.min(words.list.length, MOST_WORDS); at++) {
    const [found] = reader(words, at).sort((a, b) => b.end - a.end);
    if (!found) continue;
    const after = words.text.slice(words.list[found.end]?.from ?? Infinity);
    return { value: found.value, rest: wordsOf(`${quote(words, 0, at)} ${after}`.trim()) };
  }
  return undefined;
}
