import { formatBoard } from "../notation/write.js";
import type { Board } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { PictureFile } from "../uploads/decode.js";
import { readScreenshot, type ScreenshotProblem } from "../uploads/screenshot.js";
import { describeProblem } from "../view/problems.js";
import { problems } from "../view/words/en/problems.js";
import type { InvalidReport } from "./reports.js";

export interface ReadPictureOptions {
  /** For picture tiles: the finished image. */
  readonly whole?: Uint8Array;
}

/** As `readBoard` gives. Picture tiles also have a `goal`, whose blank is in the missing piece's place. */
export type PictureReading = Result<Board, InvalidReport> & { readonly goal?: Board };

/** Finds the one board in a JPEG, PNG, WebP or GIF. What is not sure is a problem, perhaps with a `guess`. */
export async function readPicture(bytes: Uint8Array, options: ReadPictureOptions = {}): Promise<PictureReading> {
  const { whole, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new RangeError(`There is no option "${unknown}". The only one is "whole".`);
  return readPictureFiles((whole === undefined ? [bytes] : [bytes, whole]).map(fileOf), (name) => `"${name}"`);
}

/** `literal` sets off the name of the option `whole` in a message. */
export async function readPictureFiles(
  files: readonly PictureFile[],
  literal: (name: string) => string,
): Promise<PictureReading> {
  const read = await readScreenshot(files);
  if (!read.ok) return fail(reportOf(read.problem, describeProblem(problems, read.problem, literal)));
  const { board, pieces } = read.value;
  return pieces ? { ...ok(board), goal: pieces.goal } : ok(board);
}

function fileOf(source: Uint8Array): PictureFile {
  if (!(source instanceof Uint8Array)) throw new TypeError("A picture must be its bytes, in a Buffer or a Uint8Array");
  return { source, bytes: source.length };
}

function reportOf(problem: ScreenshotProblem, message: string): InvalidReport {
  const report = { status: "invalid", code: problem.code, message } as const;
  if (!("guess" in problem)) return report;
  const { board, pieces } = problem.guess;
  const guess = formatBoard(board);
  const goal = pieces && formatBoard(pieces.goal);
  const advice = `My best guess is "${guess}"${goal ? `, for the goal "${goal}"` : ""}. Check it, and give it as text.`;
  return { ...report, message: `${message} ${advice}`, guess, ...(goal && { goal }) };
}
