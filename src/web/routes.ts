import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { getMimeType } from "hono/utils/mime";
import type { Asset } from "./assets.js";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The paths that the page is served under: that of its address, and none, for a proxy that strips it. */
export function basesOf(url: URL): string[] {
  return [...new Set([url.pathname, "/"])];
}

/** The page's files, and nothing else. `url` ends in a slash. */
export function pageRoutes(url: URL, assets: ReadonlyMap<string, Asset>): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
        ...{ scriptSrc: SELF, styleSrc: SELF, fontSrc: SELF, imgSrc: [...SELF, "blob:"], connectSrc: SELF },
        requireTrustedTypesFor: ["'script'"],
      },
      // That would bind the whole domain, which is the host's to decide.
      strictTransportSecurity: false,
    }),
    etag(),
  );
  app.get("*", (c) => {
    const { pathname } = new URL(c.req.url);
    // The page's addresses are relative, so its own must end in a slash.
    if (`${pathname}/` === url.pathname) return c.redirect(url.pathname, 308);
    const base = basesOf(url).find((each) => pathname.startsWith(each)) ?? "/";
    const name = pathname.slice(base.length) || "index.html";
    const asset = assets.get(name);
    return asset ? send(c, name, asset) : c.notFound();
  });
  app.notFound((c) => c.text("There is nothing at this address.\n", 404));
  return app;
}

function send(c: Context, name: string, asset: Asset): Response {
  const takesGzip = /\bgzip\b/.test(c.req.header("Accept-Encoding") ?? "");
  const headers = {
    "Content-Type": getMimeType(name) ?? "",
    "Cache-Control": "no-cache",
    ETag: asset.etag,
    Vary: "Accept-Encoding",
    ...(takesGzip && { "Content-Encoding": "gzip" }),
  };
  return new Response(takesGzip ? asset.gzipped : asset.bytes, { headers });
}
