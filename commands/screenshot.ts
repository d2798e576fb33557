import { keepAnswer, type Reading } from "../src/app/help/answers.js";
import { keepPieces, ownPieces, ownReading } from "../src/app/help/readings.js";
import { ask } from "../src/app/help/stakes.js";
import { isWarning } from "../src/app/problems.js";
import { suspend } from "../src/app/request.js";
import { readGoal, readPuzzle, requireSolvable } from "../src/notation/read/index.js";
import { formatBoard } from "../src/notation/write.js";
import { type Board, type Puzzle, sameSize, swapCells } from "../src/puzzle/board.js";
import { namedGoal, nameOfGoal } from "../src/puzzle/goals.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import { fetchScreenshot } from "../src/uploads/index.js";
import type { Sighting } from "../src/uploads/screenshot.js";
import type { Fields } from "../src/view/buttons.js";
import type { Problem } from "../src/view/problems.js";
import { warningScreen } from "../src/view/screens/problem.js";
import { boardForm, guessScreen, misreadScreen, retypeBoardScreen } from "../src/view/screens/reading.js";
import { type Context, type Handled, showing } from "./command.js";
import { positionOnPage } from "./follow.js";
import { heldPress } from "./held.js";
import type { Upload } from "./options.js";
import { solving, wishesOf } from "./solving.js";

// A board that was read from a picture is solved at once if it is sure and solvable. Otherwise it is kept as a
// `reading`, whose buttons confirm it, correct it or choose another goal.

export async function solvePicture(context: Context, picture: Upload): Promise<Handled> {
  const { input, settings, tx } = context;
  const [whole, goal] = [input.options.upload("whole"), input.options.text("goal")];
  if (settings.PICTURES === "off") return fail({ code: "picture-reading-off" });
  if (input.options.text("board") !== undefined) return fail({ code: "picture-and-board" });
  if (whole && goal !== undefined) return fail({ code: "picture-has-goal" });
  const named = readGoal({ goal, size: input.options.text("size") });
  if (!named.ok) return named;
  // So that someone who has slipped need only send the new screenshot.
  const earlierWhole = whole || goal !== undefined ? undefined : (await ownPieces(tx))?.bytes;
  const afterReading = await suspend(tx);
  const finish = async (): Promise<Handled> => {
    const options = { apiUrl: settings.DISCORD_API_URL, owner: tx.player.id, memory: tx.memory, earlierWhole };
    const read = await fetchScreenshot(whole ? [picture, whole] : [picture], options);
    if (read.ok) return afterReading((late) => takeUp({ ...context, tx: late }, read.value));
    const { problem } = read;
    if (!("guess" in problem)) return read;
    return afterReading((late) => takeUp({ ...context, tx: late }, problem.guess, problem));
  };
  return ok({ audience: "private", finish });
}

async function takeUp(context: Context, { board, pieces }: Sighting, doubt?: Problem): Promise<Handled> {
  const { input, tx, viewer } = context;
  if (pieces && viewer.photosBarred) return fail({ code: "picture-tiles-barred" });
  const goal = pieces ? formatBoard(pieces.goal) : input.options.text("goal");
  const puzzle = readPuzzle({ board: formatBoard(board), goal, size: input.options.text("size") });
  if (!puzzle.ok) return puzzle;
  const photoId = pieces && (await keepPieces(tx, pieces.photo));
  const reading: Reading = { ...puzzle.value, ...wishesOf(context), photoId, pictured: pieces ? "pieces" : "numbers" };
  if (!doubt) return solveReading(context, reading);
  const guess = await keepAnswer(tx, "reading", reading);
  return showing("private", () => guessScreen(viewer, guess, doubt));
}

async function solveReading(context: Context, { draft, ...reading }: Reading): Promise<Handled> {
  const { input, tx, viewer } = context;
  const { board, goal, ...style } = reading;
  const solvable = requireSolvable({ board, goal });
  const question = solvable.ok ? await ask(tx, solvable.value) : solvable;
  if (question.ok)
    return solving(context, question.value, { ...style, typed: true }, input.press ? "in-place" : "private");
  const { problem } = question;
  const kept = await keepAnswer(tx, "reading", reading);
  if (problem.code === "unsolvable") return showing("private", () => misreadScreen(viewer, kept, problem));
  const wayOn = { pressed: heldPress({ name: "solveRead", fields: { answerId: kept.id } }) };
  return isWarning(problem) ? showing("private", () => warningScreen(viewer.words, problem, wayOn)) : question;
}

export async function confirm(context: Context, fields: Fields<"solveRead">): Promise<Handled> {
  const reading = await ownReading(context.tx, fields.answerId);
  if (!reading.ok) return reading;
  const metric = fields.metric ?? reading.value.metric;
  return solveReading(context, { ...reading.value, metric, goal: chosenGoal(reading.value, fields.goal) });
}

function chosenGoal({ board, goal }: Puzzle, choice: Fields<"solveRead">["goal"]): Board {
  if (choice !== "swapped") return choice ? namedGoal(choice, board) : goal;
  const solvable = requireSolvable({ board, goal });
  if (solvable.ok || solvable.problem.code !== "unsolvable") return goal;
  const [first, second] = solvable.problem.swap.map((tile) => goal.cells.indexOf(tile));
  return swapCells(goal, first, second);
}

export async function openCorrection(context: Context, { answerId, page }: Fields<"correct">): Promise<Handled> {
  const reading = await ownReading(context.tx, answerId);
  if (!reading.ok) return reading;
  const board = page === undefined ? ok(reading.value.board) : await positionOnPage(context.tx, answerId, page);
  if (!board.ok) return board;
  return showing("private", () => boardForm(context.viewer, answerId, board.value, reading.value.draft));
}

export async function correct(context: Context, { answerId }: Fields<"corrected">): Promise<Handled> {
  const { input, tx, viewer } = context;
  const reading = await ownReading(tx, answerId);
  if (!reading.ok) return reading;
  const text = input.options.text("board") ?? "";
  const corrected = withBoard(reading.value, text);
  if (corrected.ok) return solveReading(context, corrected.value);
  // Discord forgets a form once it is sent.
  const { id } = await keepAnswer(tx, "reading", { ...reading.value, draft: text });
  return showing("private", () => retypeBoardScreen(viewer, corrected.problem, id));
}

/** At another size, pieces no longer fit, and only a goal with a name does. */
function withBoard(reading: Reading, text: string): Result<Reading, Problem> {
  const fitting = readPuzzle({ board: text, goal: formatBoard(reading.goal) });
  const typed = fitting.ok ? fitting : readPuzzle({ board: text, goal: nameOfGoal(reading.goal) });
  if (!typed.ok) return typed;
  if (sameSize(typed.value.board, reading.board)) return ok({ ...reading, ...typed.value });
  return ok({ ...reading, ...typed.value, photoId: undefined, pictured: reading.pictured && "numbers" });
}
