import { Refusal } from "../refusal.js";

const USAGE = `Usage: npm run package -- --base-url URL [--manifest-url URL]
  --base-url      the web folder that will hold both files, such as https://example.com/channeling
  --manifest-url  where Foundry looks for updates, if not in that folder`;

/**
 * @param {string} flag
 * @param {string} text
 * @returns {string}
 */
function webAddress(flag, text) {
  const typed = text.trim().replace(/^["'<]|["'>]$/g, "");
  if (!/^https?:\/\/[^/]/i.test(typed) || !URL.canParse(typed)) {
    throw new Refusal(`${flag} must be a web address that starts with https:// or http://, not "${typed}".\n${USAGE}`);
  }
  const url = new URL(typed);
  if (url.username || url.password) throw new Refusal(`${flag} is published, so it cannot hold a name or password.`);
  if (/[?#]/.test(typed)) throw new Refusal(`${flag} must be a plain address, with no ? or # part.`);
  return url.href;
}

/**
 * The two addresses by which Foundry installs and updates a system.
 * @param {{"base-url"?: string, "manifest-url"?: string}} flags
 * @returns {{manifest: string, download: string}}
 */
export function releaseLinks({ "base-url": baseUrl, "manifest-url": manifestUrl }) {
  if (!baseUrl) throw new Refusal(`--base-url is missing.\n${USAGE}`);
  const base = webAddress("--base-url", baseUrl).replace(/\/+(system\.json|channeling\.zip)?$/, "");
  return {
    manifest: manifestUrl === undefined ? `${base}/system.json` : webAddress("--manifest-url", manifestUrl),
    download: `${base}/channeling.zip`,
  };
}
