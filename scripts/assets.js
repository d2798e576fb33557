import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const WEB_PAGE = join("src", "web", "page");
/** The web board's script and styles together, gzipped. */
const MAX_WEB_BYTES = 60_000;

/** Adds to a build all that the compiler leaves behind, such as a page's markup and styles. The tests' build has it too. */
export async function addAssets(folder) {
  const isAsset = (path) => path !== WEB_PAGE && !/(\.ts|tsconfig\.json)$/.test(path);
  cpSync("src", join(folder, "src"), { recursive: true, filter: isAsset });
  await addWebPage(join(folder, "src", "web"));
}

async function addWebPage(web) {
  const { bundlePage } = await import(pathToFileURL(resolve(web, "assets.js")));
  const files = await bundlePage(resolve(WEB_PAGE));
  const size = gzipSync(files.get("page.js")).length + gzipSync(files.get("style.css")).length;
  if (size > MAX_WEB_BYTES) throw new Error(`The web board's page is ${size} bytes gzipped, over ${MAX_WEB_BYTES}.`);
  mkdirSync(join(web, "public"), { recursive: true });
  for (const [name, bytes] of files) writeFileSync(join(web, "public", name), bytes);
}
