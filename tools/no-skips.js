/** Fails when Vitest's JSON report holds a test that did not run, as browser tests do not without a Chromium. */
import { readJson } from "./project.js";
import { Refusal, run } from "./refusal.js";

await run(() => {
  /** @type {{testResults: {assertionResults: {status: string, fullName: string}[]}[]}} */
  const { testResults } = readJson(process.argv[2]);
  const skipped = testResults.flatMap((file) => file.assertionResults).filter(({ status }) => status !== "passed");
  if (skipped.length > 0) {
    throw new Refusal(["These tests did not run:", ...skipped.map(({ fullName }) => fullName)].join("\n  "));
  }
});
