import { expect, it } from "vitest";
import { benchWrites } from "../bench/writes.js";

it.each([13, 14])("Channel, a turn change and Apply make only the writes that they must (v%i)", async (generation) => {
  expect((await benchWrites(generation)).map(({ value }) => value)).toEqual([2, 0, 3]);
});
