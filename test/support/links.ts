import { deflateSync, inflateSync } from "node:zlib";

const packed = (text) => deflateSync(text).toString("base64");

/** A replay link that holds these items, or this text. */
export function linkOf(items) {
  const json = typeof items === "string" ? items : JSON.stringify(items);
  return `https://slidysim.github.io/replay?r=${encodeURIComponent(packed(json))}`;
}

/** As Slidysim's leaderboard writes one. `solve` is `moves;seconds;count;rate;…;[times]`. */
export function leaderboardLink(solve, width, height) {
  const title = '<span onclick="x()">**@everyone** [a](https://example.invalid)</span>';
  return linkOf([{ gameMode: "Standard" }, packed(solve), {}, 3000, width, height, title, -1, "gamma", false]);
}

/** As Slidysim's page opens a link. */
export function itemsIn(link) {
  const { origin, pathname, searchParams } = new URL(link);
  if (origin + pathname !== "https://slidysim.github.io/replay") throw new Error(`No replay link: ${link}`);
  return JSON.parse(inflateSync(Buffer.from(atob(searchParams.get("r")), "latin1")).toString());
}

/** The replay link that a message offers, on a button or in a file. */
export function linkOn({ components, attachments }) {
  const button = components.flatMap((row) => row.components).find(({ url }) => url?.includes("slidysim"));
  const file = attachments.find(({ filename }) => filename.endsWith("slidysim-link.txt"));
  return button?.url ?? file?.bytes.toString().trim();
}
