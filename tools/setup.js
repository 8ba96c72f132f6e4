/** Installs the development tools when any is missing, so that every npm script works on a fresh clone. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { ROOT, readJson } from "./project.js";

const { dependencies, devDependencies } = readJson(path.join(ROOT, "package.json"));

const missing = Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => {
  const manifest = path.join(ROOT, "node_modules", name, "package.json");
  return !fs.existsSync(manifest) || readJson(manifest).version !== version;
});

if (missing) {
  console.error("Installing dependencies...");
  // The npm command that called us passes its own flags down (--global, --omit=dev, --dry-run), so these undo them.
  // Without --ignore-scripts, npm would run `prepare`, which runs this file again.
  const command = "npm ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --no-fund --prefix .";
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
