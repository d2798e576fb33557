import { deflateSync } from "node:zlib";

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
