import fs from "node:fs";
import path from "node:path";
import { listFiles } from "../project.js";

const BUDGETS = [
  { label: "JavaScript", pattern: /\.m?js$/, limit: 200 },
  { label: "CSS", pattern: /\.css$/, limit: 40 },
];

/**
 * Weighs what every player downloads, on-demand chunks included.
 * @param {string} dist
 * @returns {{summary: string, faults: string[]}}
 */
export function weigh(dist) {
  const files = listFiles(dist);
  const weights = BUDGETS.map(({ label, pattern, limit }) => {
    const sizes = files.filter((file) => pattern.test(file)).map((file) => fs.statSync(path.join(dist, file)).size);
    const size = sizes.reduce((sum, bytes) => sum + bytes, 0) / 1024;
    return { text: `${label} ${size.toFixed(1)} of ${limit} KiB`, over: size >= limit };
  });
  return {
    summary: weights.map(({ text }) => text).join(", "),
    faults: weights.filter(({ over }) => over).map(({ text }) => `Over budget: ${text}`),
  };
}
