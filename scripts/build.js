import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { addAssets } from "./assets.js";

const PAGE = "src/playground/page";
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync("dist", { recursive: true, force: true });
for (const project of [".", PAGE]) execFileSync(process.execPath, [tsc, "-p", project], { stdio: "inherit" });
await addAssets("dist");
