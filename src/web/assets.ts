import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const FONT = "vazirmatn/fonts/webfonts/Vazirmatn[wght].woff2";

type Files = Map<string, Uint8Array>;

export interface Asset {
  readonly bytes: Uint8Array;
  readonly gzipped: Uint8Array;
  readonly etag: string;
}

/** The build runs this, and so does a bot that runs from source. esbuild is a development dependency. */
export async function bundlePage(source: string): Promise<Files> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: source,
    entryPoints: { page: "main.ts", style: "style.css", index: "index.html", icon: "icon.svg" },
    loader: { ".html": "copy", ".svg": "copy" },
    external: ["font.woff2"],
    target: ["chrome111", "firefox121", "safari16.4"],
    format: "esm",
    charset: "utf8",
    outdir: "public",
    bundle: true,
    minify: true,
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

async function builtPage(): Promise<Files> {
  const folder = new URL("public/", import.meta.url);
  const files: Files = new Map();
  for (const name of await readdir(folder)) files.set(name, await readFile(new URL(name, folder)));
  return files;
}

/** All that the public port serves, by name. It is held in memory, so no request ever names a path on the disk. */
export async function loadAssets(): Promise<ReadonlyMap<string, Asset>> {
  const isSource = import.meta.url.endsWith(".ts");
  const files = await (isSource ? bundlePage(fileURLToPath(new URL("page", import.meta.url))) : builtPage());
  files.set("font.woff2", await readFile(createRequire(import.meta.url).resolve(FONT)));
  return new Map(
    [...files].map(([name, bytes]) => {
      const etag = `W/"${createHash("sha256").update(bytes).digest("base64url")}"`;
      return [name, { bytes, gzipped: gzipSync(bytes), etag }];
    }),
  );
}
