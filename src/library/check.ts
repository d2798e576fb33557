import { type Playback, playBack } from "../notation/playback.js";
import { type InputProblem, readMoves, requireSolvable, type TypedMoves } from "../notation/read/index.js";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { lengthIn, type Metric } from "../puzzle/metric.js";
import { type Convention, type Move, otherConvention, translate } from "../puzzle/moves.js";
import { ok, type Result } from "../puzzle/result.js";
import { yieldThread } from "../runtime/yield.js";
import { type Check, check, checkMulti, withoutSearch } from "../solver/check.js";
import type { Job, Solver } from "../solver/solver.js";
import { type CheckReport, invalid } from "./reports.js";
import { countedMoves, explain } from "./words.js";

export async function checkPuzzle(
  solver: Solver,
  puzzle: Puzzle,
  moves: string,
  choices: { readonly convention?: Convention; readonly metric?: Metric; readonly seconds: number },
  job?: Job,
): Promise<CheckReport> {
  const { metric } = choices;
  const isMulti = metric === "multi";
  const typed = readSolution(moves);
  if (!typed.ok) return invalid(typed.problem);
  await yieldThread();
  const played = playBack(puzzle, typed.value, { given: choices.convention });
  const playback = isMulti ? { ...played, length: multiTileLength(played, typed.value) } : played;
  await yieldThread();
  const checked = await (isMulti ? checkMulti : check)(solver, puzzle, playback, choices.seconds, job);
  // The playback needs no search, so it stands even if the search's thread dies.
  const verdict = checked.ok ? checked.value : withoutSearch(playback);
  const { legal, solves, length, optimalLength, firstBadMove, convention, switched, detour } = verdict;
  return {
    board: formatBoard(puzzle.board),
    goal: formatBoard(puzzle.goal),
    status: "checked",
    legal,
    solves,
    ...(isMulti && { metric }),
    length,
    optimalLength,
    firstBadMove,
    convention,
    switched,
    lowerBound: verdict.lowerBound,
    bestLength: verdict.bestLength,
    firstDetour: detour?.at ?? null,
    betterMove: detour?.better ? translate(detour.better, convention) : null,
    ...(isMulti && { betterSlide: detour?.better ? slideText(detour.better, convention, detour.cells?.better) : null }),
    end: formatBoard(verdict.end),
    otherGoal: verdict.otherGoal?.name ?? null,
    message: [
      outcomeOf(verdict, metric),
      otherGoalOf(verdict),
      conventionOf(verdict),
      shortestOf(verdict, puzzle, metric),
      detourOf(verdict),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

/** No moves at all are the right answer to a solved board. */
export function readSolution(text: string): Result<TypedMoves, InputProblem> {
  const typed = readMoves(text);
  return !typed.ok && typed.problem.code === "no-moves" ? ok({ kind: "directions", directions: [] }) : typed;
}

/** As in single moves, an illegal sequence is counted as it was typed. */
function multiTileLength({ legal, moves, length }: Playback, typed: TypedMoves): number {
  if (legal) return lengthIn("multi", moves);
  return typed.kind === "directions" ? lengthIn("multi", typed.directions) : length;
}

function outcomeOf({ problem, solves, length, end }: Check, metric?: Metric): string {
  if (problem) return explain(problem);
  return solves
    ? `The moves are legal and solve the board in ${countedMoves(length, metric)}.`
    : `The moves are legal, but they end at "${formatBoard(end)}", which is not the goal.`;
}

function otherGoalOf({ otherGoal, convention }: Check): string {
  if (!otherGoal) return "";
  const they = otherGoal.convention === convention ? "They" : `As moves of the ${otherGoal.convention} they`;
  return `${they} reach another goal, "${otherGoal.name}". If you meant that one, give it as the goal.`;
}

function conventionOf({ convention, switched, solvesOtherWay, problem }: Check): string {
  const other = otherConvention(convention);
  if (switched)
    return `They work only as moves of the ${convention}, so they were judged by the convention "${convention}".`;
  if (solvesOtherWay) return `In the convention "${other}" they would solve the board.`;
  return problem ? "" : `Directions name where the ${convention} goes.`;
}

function shortestOf(
  { solves, length, optimalLength, lowerBound, bestLength }: Check,
  puzzle: Puzzle,
  metric?: Metric,
): string {
  const solvable = requireSolvable(puzzle);
  if (!solvable.ok) return explain(solvable.problem);
  if (solves && optimalLength === length) return "No solution is shorter.";
  if (optimalLength !== null) return `A shortest solution has ${countedMoves(optimalLength, metric)}.`;
  if (bestLength === null) return "The search for a shortest solution ended early.";
  return solves && bestLength === length
    ? `No shorter solution was found in the time allowed, and none is shorter than ${lowerBound}.`
    : `There is a solution of ${countedMoves(bestLength, metric)}, and none is shorter than ${lowerBound}.`;
}

function detourOf({ detour, convention }: Check): string {
  if (!detour) return "";
  const which = detour.provenFirst ? "the first to leave an optimal path" : "the first proven to lose ground";
  const better = detour.better
    ? `; "${slideText(detour.better, convention, detour.cells?.better)}" is better there`
    : "";
  return `Move ${detour.at}, "${slideText(detour.move, convention, detour.cells?.move)}", is ${which}${better}.`;
}

function slideText(move: Move, convention: Convention, cells = 1): string {
  return translate(move, convention).repeat(cells);
}
