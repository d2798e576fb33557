import type { Axis, LineName } from "../../../puzzle/method/layout.js";
import type { Part } from "../../../puzzle/method/pair.js";
import type { Technique } from "../../../puzzle/method/steps.js";
import type { Move } from "../../../puzzle/moves.js";
import { count, DIRECTION } from "./phrases.js";

const ACROSS: Record<Axis, Axis> = { row: "column", column: "row" };
const BESIDE: Record<Move, string> = { U: "above it", D: "below it", L: "to its left", R: "to its right" };

const NAMES: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () => "Bring one tile home",
  "last-two": (axis) => `The last two of a ${axis}`,
  "stuck-in-corner": () => "Stuck in the corner",
  "last-two-rows": (axis) => `The last two ${ACROSS[axis]}s`,
  "crossed-pair": () => "The crossed pair",
  "final-turn": () => "The final turn",
};

const HOW: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () =>
    "Take the blank to the side of the tile that faces its home, and slide the tile in. Go round the tile, and repeat.",
  "last-two": () => "They cannot go in one at a time, so line them up and turn them in together.",
  "stuck-in-corner": () => "Parking one would shut the other in the corner, so first take one out of the way.",
  "last-two-rows": (axis) => `Solve them a ${axis} at a time: line up its two tiles and turn them in together.`,
  "crossed-pair": () => "The two are in each other's way, so part them before you line them up.",
  "final-turn": () => "The last three tiles can only go round. Take the blank round their 2x2 until they are home.",
};

export function tileList(tiles: readonly number[]): string {
  return tiles.length === 1 ? `tile ${tiles[0]}` : `tiles ${tiles.slice(0, -1).join(", ")} and ${tiles.at(-1)}`;
}

function part(part: Part): string {
  switch (part.kind) {
    case "home":
      return `Bring tile ${part.tile} home`;
    case "away":
      return `Take tile ${part.tile} out of the way, two cells ${DIRECTION[part.inward]} from the two homes`;
    case "park":
      return `Park tile ${part.tile} on tile ${part.other}'s home`;
    case "behind":
      return `Leave ${part.other} there. Bring ${part.tile} just ${BESIDE[part.inward]}, and the blank to ${part.other}'s home`;
    case "turn":
      return `Slide ${part.other} home, then ${part.tile}`;
    case "round":
      return "Take the blank round the last 2x2";
  }
}

export const method = {
  /** `axis` is that of the line in hand. */
  name: (technique: Technique, axis: Axis): string => NAMES[technique](axis),
  how: (technique: Technique, axis: Axis): string => HOW[technique](axis),
  aim: (tiles: readonly number[]): string => `Bring ${tileList(tiles)} home`,
  part,
  /** `letters` is a code span. */
  moves: (moves: number, letters: string): string => `${count(moves, "move")}: ${letters}`,
  letters: "U is up, D down, L left and R right.",
  key: "Dim tiles are finished. A flag marks a ringed tile's home.",
  routeKey: "The line is the blank's route.",
  /** The text theme has no marks, so it says the same in words. Rows and columns count from 1. */
  home: (tile: number, row: number, column: number): string => `Tile ${tile}'s home is row ${row}, column ${column}.`,
  finished: (ranges: string): string => `Finished, so leave alone: ${ranges}.`,
  line: ({ axis, index }: LineName): string => `${axis === "row" ? "Row" : "Column"} ${index + 1}`,
};
