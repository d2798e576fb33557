// Tests import `src` and `commands`, and get a build of them that Node loads by itself. Vitest's own loader makes each
// import a getter, which slows the searches, and every solver thread and child process would have to start tsx.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { addAssets } from "../../scripts/assets.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SOURCES = ["src", "commands"];
/** What tests start hundreds of times, as a process or a thread. */
const STARTED_OFTEN = ["src/cli/main.ts", "src/solver/pool/thread.ts", "src/uploads/reading-thread.ts"];
/** The packages that are slow to load file by file, and work the same in a bundle. */
const MANY_FILES = ["zod", "kysely", "csv-parse", "csv-stringify", "@streamparser/json", "d3-hierarchy", "hono"];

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
  // A full run starts them file by file, as they ship.
  if (process.env.SLIDEWISE_FULL_TESTS !== "1") await Promise.all(STARTED_OFTEN.map((path) => bundle(built(path))));
}

/** Modules find their threads and assets from their own address, which they must keep inside a bundle. */
const keepAddresses = {
  name: "keep-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.test-build-.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
    })),
};

/** Replaces an entry point with a bundle, which starts in half the time. */
function bundle(path) {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return build({
    entryPoints: [path],
    outdir: dirname(path),
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !MANY_FILES.includes(name)),
    plugins: [keepAddresses],
  });
}

/** Vitest's global setup. Each run has a folder of its own, as deep in the checkout as `dist`. */
export async function setup(project) {
  const folder = mkdtempSync(join(ROOT, ".test-build-"));
  process.env.SLIDEWISE_TEST_BUILD = folder;
  project.onTestsRerun(() => compile(folder));

  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  await compile(folder);
}
