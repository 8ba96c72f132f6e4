// HTML as text, for what Foundry hands over as text. Building it as elements first would draw everything twice.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {unknown} text */
export const escapeText = (text) => Handlebars.escapeExpression(String(text ?? ""));

/**
 * A start tag, which is all of an `<input>`. An attribute that is false, null or undefined is left out.
 * @param {string} tag
 * @param {Attributes} attributes
 */
export function startTag(tag, attributes) {
  const given = Object.entries(attributes).filter(([, value]) => (value ?? false) !== false);
  return `<${tag}${given.map(([name, value]) => ` ${name}="${value === true ? "" : escapeText(value)}"`).join("")}>`;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(string | false | undefined)} contents Markup, so text goes through `escapeText` first.
 */
export const markup = (tag, attributes, ...contents) =>
  `${startTag(tag, attributes)}${contents.filter(Boolean).join("")}</${tag}>`;
