import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** V8's defaults suit one program that runs for long. Here each tab lives for about a second. */
const SHORT_LIVED_TABS = [
  "--max-semi-space-size=128",
  "--min-semi-space-size=128",
  "--initial-old-space-size=1000",
  "--no-allocation-site-pretenuring",
  "--single-threaded-gc",
  "--retain-maps-for-n-gc=0",
  // Optimise only what is very hot. Later versions of V8 have a cheaper optimiser, and no such flag.
  ...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=500000"] : []),
];

/** Starts the longest files first, so that none is left running alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => /test\/(browser|content)\//.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    execArgv: SHORT_LIVED_TABS,
    // Every table has its own globals anyway. Files that share a process share jsdom, the packs and compiled code.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
