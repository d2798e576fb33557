import { cpSync } from "node:fs";
import { join } from "node:path";

/** Adds to a build all that the compiler leaves behind, such as a page's markup and styles. The tests' build has it too. */
export async function addAssets(folder) {
  cpSync("src", join(folder, "src"), { recursive: true, filter: (path) => !/(\.ts|tsconfig\.json)$/.test(path) });
}
