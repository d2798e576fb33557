import { cellCount, sameBoard, sameSize } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { distinct } from "../numbers.js";
import { type Pixels, planesOf } from "../pixels.js";
import type { Reading, ReadingProblem } from "../reading.js";
import { goesOnInLetters, seemsCutOff } from "./cut-off.js";
import { findGlyphs } from "./glyphs.js";
import { findGrids, overlap } from "./grids.js";
import { findMarks } from "./marks.js";
import { judge, type Trust, type Verdict } from "./verdict.js";

const BEST_FIRST: readonly Trust[] = ["sure", "one-of-many", "from-zero", "likely", "part"];

/** Finds the one board of numbered tiles in a picture. */
export function readNumbers(pixels: Pixels): Result<Reading, ReadingProblem> {
  const planes = planesOf(pixels);
  const marks = findMarks(planes);
  const ink = { marks, glyphs: findGlyphs(marks) };
  const grids = findGrids(ink.glyphs);
  const verdicts = grids
    // What is far less of a board than another in the same place is a corner of it, or a coincidence.
    .filter((grid) => !grids.some((other) => other.score > 1.3 * grid.score && overlap(grid, other)))
    .map((grid) => judge(grid, ink, planes[0]))
    .filter(({ trust }) => trust !== "none")
    .sort((a, b) => cellCount(b.board) - cellCount(a.board) || rankOf(a) - rankOf(b));
  const [found, another] = distinct(verdicts, (a, b) => overlap(a.grid, b.grid));
  if (!found) return fail({ code: "picture-no-board" });
  if (another || found.trust === "one-of-many") return fail({ code: "picture-several-boards" });
  if (found.trust === "part") return fail({ code: "picture-cut-off" });
  if (goesOnInLetters(found.grid, ink.glyphs)) return fail({ code: "picture-no-board" });
  const reading = { board: found.board };
  if (found.trust === "from-zero") return fail({ code: "picture-from-zero", guess: reading });
  const isContested = verdicts.some(
    ({ board, trust }) => trust === "sure" && sameSize(board, found.board) && !sameBoard(board, found.board),
  );
  if (found.trust === "likely" || isContested) return fail({ code: "picture-unsure", guess: reading });
  return seemsCutOff(found.grid, planes[0]) ? fail({ code: "picture-may-be-cut-off", guess: reading }) : ok(reading);
}

function rankOf({ trust }: Verdict): number {
  return BEST_FIRST.indexOf(trust);
}
