// What the benchmarks in Chromium share.
import { fileURLToPath } from "node:url";
import { openBrowserTable } from "../../host/browser.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Math.round(value * 100) / 100;

export function compare(name, [small, large], [few, many], most) {
  const ratio = large / small;
  return [
    { name: `${name}: ${few}`, value: rounded(small), unit: "ms" },
    { name: `${name}: ${many}`, value: rounded(large), unit: "ms" },
    { name: `${name}: ratio`, value: rounded(ratio), unit: "×", target: `≤ ${most}`, met: ratio <= most },
  ];
}

export async function withPage(world, work) {
  const table = await openBrowserTable({ pixels: true, world });
  try {
    // A log of thousands of cards takes minutes to draw.
    const result = await work(await table.join("GM", { timeout: 300_000 }));
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
    return result;
  } finally {
    await table.close();
  }
}

/** Gives a function that reads how many milliseconds of processor time the page has used. */
export async function processorClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
}
