import { Marked } from "marked";

const WEB_LINK = /^(https?|mailto):/i;

/**
 * Compiles Markdown to the HTML that Foundry stores. Links to the web stay as they are, and images are dropped.
 * @param {string} markdown
 * @param {(href: string) => string | undefined} uuidFor Any other link's document. Without one, only its text is kept.
 * @returns {string}
 */
export function toHtml(markdown, uuidFor) {
  const marked = new Marked({
    renderer: {
      image: () => "",
      link({ href, tokens }) {
        if (WEB_LINK.test(href)) return false;
        const label = this.parser.parseInline(tokens);
        const uuid = uuidFor(href);
        // Foundry looks for links within single text nodes, so the label cannot hold markup.
        return uuid ? `@UUID[${uuid}]{${label.replace(/<[^>]*>/g, "")}}` : label;
      },
    },
  });
  return marked
    .parse(markdown, { async: false })
    .replace(/<img\b[^>]*>/g, "")
    .replace(/<p>\s*<\/p>\n?/g, "")
    .trim();
}
