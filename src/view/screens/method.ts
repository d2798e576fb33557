import { columnOf, type Puzzle, rowOf } from "../../puzzle/board.js";
import type { Aim } from "../../puzzle/method/course.js";
import type { Part } from "../../puzzle/method/parts.js";
import type { Step, Technique } from "../../puzzle/method/steps.js";
import { small } from "../markup.js";
import { lines } from "../screen.js";
import type { Viewer } from "../viewer.js";

// How hints and lessons speak of a step.

/** What a pair's technique becomes once the tile that was shut in is out. */
const UNSTUCK: Partial<Record<Technique, Technique>> = {
  "stuck-in-corner": "last-two",
  "crossed-pair": "last-two-rows",
};

export function techniqueName({ words }: Viewer, { technique, line }: Step): string {
  return words.method.name(technique, line?.axis ?? "row");
}

/** The technique in a sentence, for as long as all of that sentence is still to do. */
export function techniqueSummary({ words: { method } }: Viewer, { technique, line, parts }: Step): string | undefined {
  const axis = line?.axis ?? "row";
  const has = (...kinds: Part["kind"][]): boolean => parts.some(({ kind }) => kinds.includes(kind));
  if (has("away", "home", "round")) return method.how(technique, axis);
  return has("park") ? method.how(UNSTUCK[technique] ?? technique, axis) : undefined;
}

/** That sentence, or else what comes next. */
export function techniqueInShort(viewer: Viewer, step: Step): string {
  return techniqueSummary(viewer, step) ?? `${viewer.words.method.part(step.parts[0])}.`;
}

/** What the letters mean, and a picture's marks. */
export function keyLine({ words, convention, theme }: Viewer, routeKey: string): string {
  return small(
    theme === "text" ? words.convention[convention] : `${words.convention[convention]} ${words.method.key} ${routeKey}`,
  );
}

/** What the text theme says in place of a picture's flags and dimmed tiles. */
export function textGuide({ words, theme }: Viewer, { goal }: Pick<Puzzle, "goal">, aim: Aim): string | undefined {
  if (theme !== "text") return undefined;
  const home = (tile: number): string => {
    const cell = goal.cells.indexOf(tile);
    return words.method.home(tile, rowOf(goal, cell) + 1, columnOf(goal, cell) + 1);
  };
  return lines(
    aim.tiles.map(home).join(" "),
    aim.finished.length > 0 && words.method.finished(words.plain(ranges(aim.finished))),
  );
}

/** `1–6, 9, 13` */
function ranges(tiles: readonly number[]): string {
  const sorted = tiles.toSorted((a, b) => a - b);
  const firsts = sorted.filter((tile) => !tiles.includes(tile - 1));
  const lasts = sorted.filter((tile) => !tiles.includes(tile + 1));
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}–${lasts[run]}`)).join(", ");
}
