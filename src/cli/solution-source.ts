import { existsSync, statSync } from "node:fs";
import { solutionIn } from "../library/input.js";
import { type InvalidReport, invalid } from "../library/reports.js";
import { hasLink, isScramble, type Solution, solutionOf } from "../notation/read/index.js";
import { MAX_LINK_SIZE, MAX_MOVES_TEXT } from "../notation/read/problems.js";
import { fail, type Result } from "../puzzle/result.js";
import { Source, type SourceFlags } from "./source.js";
import { TextFile } from "./text-file.js";

/* Where the one solution of `slidewise check` comes from. A link or the moves may be too long to type, and lie in a file. */

/** The link or the moves that one argument is or holds, if it needs no board. */
export async function solutionAlone(argument: string): Promise<string | undefined> {
  if (!isFile(argument)) return hasLink(argument) || isScramble(argument) ? argument : undefined;
  const text = await textOf(argument);
  return hasLink(text) && !text.trim().includes("\n") ? text : undefined;
}

export async function solutionFrom(
  board: string | undefined,
  argument: string,
  flags: SourceFlags,
  note: (text: string) => void,
): Promise<Result<Solution, InvalidReport>> {
  const isInFile = argument === "-" ? board !== "-" : isFile(argument);
  const moves = isInFile ? await textOf(argument) : argument;
  const puzzle = board === undefined ? undefined : await new Source(board, flags, note).onlyPuzzle();
  if (puzzle?.ok === false) return puzzle;
  const solution = puzzle ? solutionOf(puzzle.value, moves) : solutionIn(undefined, moves, flags);
  return solution.ok ? solution : fail(invalid(solution.problem));
}

/** Bare letters that are moves stay moves, whatever files lie about. */
function isFile(argument: string): boolean {
  return !/^[udlr\d]*$/i.test(argument) && existsSync(argument) && statSync(argument).isFile();
}

/** Stops once the text is past the reader's limits, which then refuses it. */
async function textOf(path: string): Promise<string> {
  const file = new TextFile(path);
  let text = "";
  for await (const chunk of file.text(file.open())) {
    text += chunk;
    if (text.length > Math.max(MAX_LINK_SIZE, MAX_MOVES_TEXT)) break;
  }
  file.close();
  return text;
}
