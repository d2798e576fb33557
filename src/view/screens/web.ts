import { small } from "../markup.js";
import { lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

export function linkScreen({ words: { web } }: Viewer, url: string, lifeMs: number): Screen {
  return {
    text: lines(web.invitation, small(web.once(lifeMs / 60_000))),
    rows: [[{ id: "", url, emoji: "🎮", label: web.open }]],
  };
}
