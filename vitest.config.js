import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // The test host runs each client's ES modules in a context of its own.
    execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
