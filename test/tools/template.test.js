import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { DIST, ROOT, readJson } from "../../tools/project.js";
import { storedFormat } from "../../tools/stored-format.js";

test("template.json is the stored format of the data models", async () => {
  const advice = "The stored format changed. Consider whether worlds need a migration, then run `npm run template`";
  expect(await storedFormat(DIST), advice).toEqual(readJson(path.join(ROOT, "template.json")));
});

test("template.json does not ship", () => {
  expect(fs.existsSync(path.join(DIST, "template.json"))).toBe(false);
});
