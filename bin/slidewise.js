#!/usr/bin/env node
import { existsSync } from "node:fs";

const launch = new URL("../dist/src/cli/launch.js", import.meta.url);
const [major, minor] = process.versions.node.split(".").map(Number);

function refuse(message) {
  console.error(`slidewise: ${message}`);
  process.exitCode = 2;
}

if (major < 20 || (major === 20 && minor < 19)) {
  refuse(`${process.execPath} is Node ${process.versions.node}. Install Node 22 or later.`);
} else if (!existsSync(launch)) {
  refuse("This checkout is not built. Run `npm ci --include=dev --ignore-scripts=false`.");
} else {
  await import(launch.href);
}
