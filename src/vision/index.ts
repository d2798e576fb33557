import { fail, type Result } from "../puzzle/result.js";
import { readNumbers } from "./digits/index.js";
import { hasPieces, readPieces } from "./pieces/index.js";
import type { Pixels } from "./pixels.js";
import type { Reading, ReadingProblem } from "./reading.js";

/** Anything smaller cannot show a board. */
const SMALLEST_SIDE = 16;

/** The one board in a picture. `whole` is the finished image of a puzzle with picture tiles. */
export function readPixels(picture: Pixels, whole?: Pixels): Result<Reading, ReadingProblem> {
  if (isTiny(picture)) return fail({ code: "picture-no-board" });
  // Numbers say more than looks do, and some picture tiles have them.
  const numbers = readNumbers(picture);
  if (numbers.ok || numbers.problem.code === "picture-several-boards") return numbers;
  const isBare = numbers.problem.code === "picture-no-board";
  if (!whole) return isBare && hasPieces(picture) ? fail({ code: "picture-needs-whole" }) : numbers;
  const pieces = isTiny(whole) ? fail({ code: "picture-not-of-whole" }) : readPieces(picture, whole);
  return pieces.ok || isBare ? pieces : numbers;
}

function isTiny({ width, height }: Pixels): boolean {
  return Math.min(width, height) < SMALLEST_SIDE;
}
