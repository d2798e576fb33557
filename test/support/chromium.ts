import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

/** Undefined on a machine that has none. */
export const executablePath = process.env.CHROMIUM_PATH || onPath.find(existsSync);
