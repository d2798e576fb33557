// Tests import `src` and `commands`, and get a build of them that Node loads by itself. Vitest's own loader makes each
// import a getter, which slows the searches, and every solver thread and child process would have to start tsx.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addAssets } from "../../scripts/assets.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SOURCES = ["src", "commands"];

/** Where a file of the source, such as `src/cli/main.ts`, lies in this run's build. */
export function built(path) {
  return join(process.env.SLIDEWISE_TEST_BUILD, path.replace(/\.ts$/, ".js"));
}

/** The Vite plugin that leads a test's imports to the build. */
export const importFromBuild = {
  name: "import-from-build",
  enforce: "pre",
  resolveId(name, importer) {
    // Before the setup has run, Vitest is only loading this file.
    if (!process.env.SLIDEWISE_TEST_BUILD || !importer || !name.startsWith(".")) return;
    const path = relative(ROOT, resolve(dirname(importer), name));
    if (SOURCES.includes(path.split(/[\\/]/)[0])) return built(path);
  },
};

async function compile(outdir) {
  const entryPoints = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /(?<!\.d)\.ts$/.test(name))
      .map((name) => join(folder, name)),
  );
  await build({ entryPoints, outdir, outbase: ".", format: "esm", target: "node20", sourcemap: true });
  await addAssets(outdir);
}

/** Vitest's global setup. Each run has a folder of its own, as deep in the checkout as `dist`. */
export async function setup(project) {
  const folder = mkdtempSync(join(ROOT, ".test-build-"));
  process.env.SLIDEWISE_TEST_BUILD = folder;
  project.onTestsRerun(() => compile(folder));

  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  await compile(folder);
}
