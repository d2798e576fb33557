// What speed solvers look for: the pace of a solve, and its link to Slidysim.
import type { Answer, Provenance } from "../../app/help/answers.js";
import { replayLink } from "../../notation/link.js";
import type { Times } from "../../notation/read/index.js";
import { type Pace, paceOf, shortestPause } from "../../puzzle/pace.js";
import { small } from "../markup.js";
import { dotted, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

/** Discord's limit for a link button. */
const LONGEST_URL = 512;

type Solved = Answer<"solution" | "review"> & Provenance;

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

/** A link is made to be passed on, so an answer has none while its Share is kept back. */
export function withAnswerLink(viewer: Viewer, screen: Screen, answer: Solved, shared: boolean): Screen {
  const { moves, times, sealedUntil } = answer;
  if (sealedUntil > viewer.now) return screen;
  return withLink(viewer, screen, replayLink(answer, moves, typeof times === "object" ? times : undefined), shared);
}

/** On a button, or else in a file, which is a spoiler if `hidden`. */
export function withLink({ words }: Viewer, screen: Screen, url: string | undefined, hidden = false): Screen {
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
