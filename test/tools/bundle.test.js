import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { DIST, ROOT, listFiles } from "../../tools/project.js";
import { withModels } from "../../tools/models.js";

function textOf(folder, extension) {
  const files = listFiles(folder).filter((file) => file.endsWith(extension));
  return files.map((file) => fs.readFileSync(path.join(folder, file), "utf8")).join("\n");
}

test("classes keep the names they have in the source, which Foundry stores", async () => {
  const declared = textOf(path.join(ROOT, "src"), ".ts").match(/(?<=class )\w+/g);
  const built = await withModels(DIST, ({ Actor, Item }) =>
    [Actor.documentClass, ...Object.values(Item.dataModels)].map(({ name }) => name),
  );
  expect(declared).toEqual(expect.arrayContaining(built));
  // The bundler tells two classes of one name apart with a suffix.
  expect(textOf(DIST, ".mjs").match(/\w+\$\d+=class/g)).toBeNull();
});

test("nothing is loaded by an absolute path, which would break under a route prefix", () => {
  expect(textOf(DIST, ".mjs").match(/(import\(|from ?)["'`](\/|https?:)[^"'`]*/g)).toBeNull();
  expect(textOf(DIST, ".css").match(/url\(["']?(\/|https?:)[^)]*/g)).toBeNull();
});
