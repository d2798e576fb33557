#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../dist/src/cli/main.js", import.meta.url);
if (existsSync(main)) {
  await import(main.href);
} else {
  console.error("slidewise: This checkout is not built. Run `npm ci --include=dev --ignore-scripts=false`.");
  process.exitCode = 2;
}
