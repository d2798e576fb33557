import type { Axis, LineName } from "../../../puzzle/method/layout.js";
import type { Part } from "../../../puzzle/method/parts.js";
import type { Technique } from "../../../puzzle/method/steps.js";
import type { Move } from "../../../puzzle/moves.js";
import { count, DIRECTION } from "./phrases.js";

const ACROSS: Record<Axis, Axis> = { row: "column", column: "row" };
const BESIDE: Record<Move, string> = { U: "above", D: "below", L: "left of", R: "right of" };

const NAMES: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () => "One tile at a time",
  "last-two": (axis) => `The last two of a ${axis}`,
  "stuck-in-corner": () => "Stuck in the corner",
  "last-two-rows": (axis) => `The last two ${ACROSS[axis]}s`,
  "crossed-pair": () => "The crossed pair",
  "final-turn": () => "The final turn",
};

const HOW: Record<Technique, (axis: Axis) => string> = {
  "one-tile": () =>
    "Take the blank to the side of the tile that faces its home, and slide the tile in. Go round the tile, and repeat.",
  "last-two": () => "Park one on the other's home, bring the other behind it, and turn both in.",
  "stuck-in-corner": () => "Parking one shuts the other in the corner, so first take that one out of the way.",
  "last-two-rows": (axis) => `A ${axis} at a time: park one tile, bring the other behind it, and turn both in.`,
  "crossed-pair": () => "Parking one shuts the other in, so first take that one out of the way.",
  "final-turn": () => "The last three tiles can only go round. Take the blank round their 2x2 until they are home.",
};

export function tileList(tiles: readonly number[]): string {
  return tiles.length === 1 ? `tile ${tiles[0]}` : `tiles ${tiles.slice(0, -1).join(", ")} and ${tiles.at(-1)}`;
}

function part(part: Part): string {
  switch (part.kind) {
    case "home":
      return `Bring tile ${part.tile} home`;
    case "slide":
      return `Slide tile ${part.tile} home`;
    case "away":
      return `Take ${part.tile} two cells ${DIRECTION[part.inward]} from the homes`;
    case "park":
      return `Park ${part.tile} on ${part.other}'s home`;
    case "behind":
      return `Bring ${part.tile} just ${BESIDE[part.inward]} ${part.other}, and the blank to ${part.other}'s home`;
    case "blank":
      return `Take the blank round to ${part.other}'s home`;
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
  key: "Dim: finished. Flag: a ringed tile's home.",
  routeKey: "Line: the blank's route. Any dots come after it.",
  firstRouteKey: "Line: the first part. Any dots come after it.",
  /** The text theme has no marks, so it says the same in words. Rows and columns count from 1. */
  home: (tile: number, row: number, column: number): string => `Tile ${tile}'s home is row ${row}, column ${column}.`,
  finished: (ranges: string): string => `Finished, so leave alone: ${ranges}.`,
  line: ({ axis, index }: LineName): string => `${axis === "row" ? "Row" : "Column"} ${index + 1}`,
};
