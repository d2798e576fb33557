// What speed solvers look for: the pace of a solve, and its link to Slidysim.
import { replayLink } from "../../notation/link.js";
import type { Times } from "../../notation/read/index.js";
import type { Puzzle } from "../../puzzle/board.js";
import type { Move } from "../../puzzle/moves.js";
import { type Pace, paceOf, shortestPause } from "../../puzzle/pace.js";
import { small } from "../markup.js";
import { dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

/** Discord's limit for a link button. */
const LONGEST_URL = 512;

export interface Solve extends Puzzle {
  readonly moves: readonly Move[];
  readonly times?: Times;
  readonly sealedUntil?: number;
}

export function paceLines({ words: { pace } }: Viewer, times?: Times): string | undefined {
  if (typeof times !== "object") return times && pace.unfit;
  const { ms, movesPerSecond, pauses } = paceOf(times);
  const [longest] = pauses.toSorted((a, b) => b.ms - a.ms);
  const least = shortestPause(times);
  const waits = longest ? pace.pauses(pauses.length, least, longest.ms, longest.before) : pace.noPause(least);
  return movesPerSecond === null ? undefined : lines(pace.whole(ms, movesPerSecond), waits);
}

export function stagePace({ words: { pace } }: Viewer, { ms, pauses }: Pace): string {
  const paused = pauses.reduce((sum, pause) => sum + pause.ms, 0);
  return dotted(pace.stage(ms), pauses.length > 0 && pace.stagePauses(pauses.length, paused));
}

/** A link is made to be passed on, so there is none while Share is kept back. A file is `hidden` as a spoiler. */
export function withLink({ words, now }: Viewer, screen: Screen, solve: Solve, hidden = false): Screen {
  const { moves, times, sealedUntil = 0 } = solve;
  const url = sealedUntil <= now && replayLink(solve, moves, typeof times === "object" ? times : undefined);
  if (!url) return screen;
  if (url.length > LONGEST_URL) {
    const file = { name: "slidysim-link.txt", bytes: Buffer.from(`${url}\n`), spoiler: hidden };
    return { ...screen, text: lines(screen.text, small(words.link.attached)), files: [...(screen.files ?? []), file] };
  }
  const { rows = [] } = screen;
  const button = { id: "", url, label: words.link.button };
  const last = rows.at(-1);
  const joined = Array.isArray(last) ? [...rows.slice(0, -1), ...row(...last, button)] : [...rows, [button]];
  return { ...screen, rows: joined };
}
