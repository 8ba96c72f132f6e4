/** The in-game guide is the manual under docs/, so that the two cannot disagree. */
import fs from "node:fs";
import path from "node:path";
import { idOf, uuidOf } from "./identity.js";
import { toHtml } from "./markdown.js";

/** @import {Pack} from "./identity.js" */
/** @import {Entry} from "./sources.js" */

const PAGES = ["players", "gm", "rulings"];
const TITLE = /^\s*# +(.+)/;
const HTML_FORMAT = 1;

/**
 * @param {string} root
 * @param {Pack} pack
 * @returns {{entries: Entry[], uuids: Map<string, string>}} The journal, if any of its pages is written, and each
 *   page's UUID by address: `guide/players`.
 */
export function readGuide(root, pack) {
  const names = PAGES.filter((name) => fs.existsSync(path.join(root, "docs", `${name}.md`)));
  const journal = uuidOf(pack, "guide");
  const uuids = new Map(names.map((name) => [`guide/${name}`, `${journal}.JournalEntryPage.${idOf(`guide/${name}`)}`]));

  const pages = names.map((name, index) => {
    const markdown = fs.readFileSync(path.join(root, "docs", `${name}.md`), "utf8");
    const content = toHtml(markdown.replace(TITLE, ""), (href) => {
      const [file, heading] = href.split("#");
      const target = path.posix.join("docs", file || `${name}.md`).replace(/^docs\/(.+)\.md$/, "guide/$1");
      const uuid = uuids.get(target);
      return uuid && heading ? `${uuid}#${heading}` : uuid;
    });
    return {
      _id: idOf(`guide/${name}`),
      name: markdown.match(TITLE)?.[1].trim() ?? name,
      type: "text",
      sort: (index + 1) * 100_000,
      text: { format: HTML_FORMAT, content },
    };
  });

  const data = { _id: idOf("guide/guide"), name: "Channeling Guide", pages };
  return { entries: pages.length > 0 ? [{ pack, identifier: "guide", file: "docs/", data }] : [], uuids };
}
