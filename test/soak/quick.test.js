import { expect, it } from "vitest";
import { playTable } from "./simulation.js";

it.each([1, 2])("a table of random steps keeps its accounts (seed %i)", async (seed) => {
  const { failure, steps, counts } = await playTable({ seed, steps: 100 });
  expect(failure).toBeUndefined();
  expect(steps).toBe(100);
  // A table at which nothing happens would pass every check.
  for (const event of ["payments", "rows applied", "undone", "writes delayed", "writes rejected"]) {
    expect(counts[event], event).toBeGreaterThan(0);
  }
});
