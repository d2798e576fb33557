import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

const FROM_SOURCE = import.meta.url.endsWith(".ts");
const FONT = "vazirmatn/fonts/webfonts/Vazirmatn[wght].woff2";

/** A checkout has no built page. The compiler is a development dependency, so it is loaded only here. */
async function transpile(file: URL): Promise<string> {
  const source = await readFile(file, "utf8");
  const { transform } = await import("esbuild");
  return (await transform(source, { loader: "ts", target: "es2022" })).code;
}

function read(path: string): Promise<string> {
  if (FROM_SOURCE && path.endsWith(".js")) return transpile(new URL(`.${path.slice(0, -2)}ts`, import.meta.url));
  return readFile(new URL(`.${path}`, import.meta.url), "utf8");
}

/** The page's own files. */
export const assets = new Hono()
  .get("/", async (c) => c.html(await read("/page/index.html")))
  .get("/font.woff2", async (c) => {
    const font = await readFile(createRequire(import.meta.url).resolve(FONT));
    return c.body(font, 200, { "Content-Type": "font/woff2" });
  })
  .on("GET", ["/page/:file{[a-z-]+\\.(?:css|js|svg)}", "/common/:file{[a-z-]+\\.js}"], async (c) => {
    const text = await read(c.req.path).catch((error) => {
      if (error.code !== "ENOENT") throw error;
    });
    return text === undefined ? c.notFound() : c.body(text, 200, { "Content-Type": getMimeType(c.req.path) ?? "" });
  });
