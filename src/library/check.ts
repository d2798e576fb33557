import { type Playback, playBack } from "../notation/playback.js";
import { requireSolvable, type Solution, solutionOf, type TypedMoves } from "../notation/read/index.js";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { stagesOf } from "../puzzle/method/stages.js";
import { type Convention, lengthIn, type Metric, type Move, otherConvention, translate } from "../puzzle/moves.js";
import { type Pace, paceOf, pacesOf } from "../puzzle/pace.js";
import { yieldThread } from "../runtime/yield.js";
import { type Check, check, checkMulti, withoutSearch } from "../solver/check.js";
import type { Job, Solver } from "../solver/solver.js";
import { type CheckReport, invalid, type PaceReport } from "./reports.js";
import { counted, countedMoves, explain } from "./words.js";

type CheckChoices = { readonly convention?: Convention; readonly metric?: Metric; readonly seconds: number };

export async function checkPuzzle(
  solver: Solver,
  puzzle: Puzzle,
  moves: string,
  choices: CheckChoices,
  job?: Job,
): Promise<CheckReport> {
  const solution = solutionOf(puzzle, moves);
  return solution.ok ? checkSolution(solver, solution.value, choices, job) : invalid(solution.problem);
}

export async function checkSolution(
  solver: Solver,
  { puzzle, moves, times, isUndone }: Solution,
  choices: CheckChoices,
  job?: Job,
): Promise<CheckReport> {
  const { metric } = choices;
  const isMulti = metric === "multi";
  await yieldThread();
  const played = playBack(puzzle, moves, { given: choices.convention });
  const playback = isMulti ? { ...played, length: multiTileLength(played, moves) } : played;
  await yieldThread();
  const checked = await (isMulti ? checkMulti : check)(solver, puzzle, playback, choices.seconds, job);
  // The playback needs no search, so it stands even if the search's thread dies.
  const verdict = checked.ok ? checked.value : withoutSearch(playback);
  const { legal, solves, length, optimalLength, firstBadMove, convention, switched, detour } = verdict;
  const pace =
    legal && typeof times === "object"
      ? paceReport(times, solves ? stagesOf(puzzle, verdict.moves) : undefined)
      : undefined;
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
    typedMove: verdict.problem?.at ?? detour?.typed?.at ?? null,
    ...(pace && { pace }),
    end: formatBoard(verdict.end),
    otherGoal: verdict.otherGoal?.name ?? null,
    message: [
      isUndone && "The start is what undoing the moves from the goal leaves.",
      outcomeOf(verdict, metric),
      legal && !solves && verdict.numbers && `The numbers were read as ${verdict.numbers}.`,
      otherGoalOf(verdict),
      conventionOf(verdict),
      shortestOf(verdict, puzzle, metric),
      detourOf(verdict),
      pace && paceText(pace),
      times === "unfit" && "The link's times do not fit its moves, so they are left out.",
    ]
      .filter(Boolean)
      .join(" "),
  };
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

function conventionOf({ convention, switched, preferredFailsAt, solvesOtherWay, problem }: Check): string {
  const other = otherConvention(convention);
  if (preferredFailsAt)
    return `They were read as moves of the ${convention}, which goes further: as moves of the ${other} they fail at move ${preferredFailsAt}.`;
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
  const { typed, betterTile, cells } = detour;
  const which = detour.provenFirst ? "the first to leave an optimal path" : "the first proven to lose ground";
  const named = `Move ${typed?.at ?? detour.at}, "${typed?.text ?? slideText(detour.move, convention, cells?.move)}"`;
  const part = typed?.earlier ? `, after ${counted(typed.earlier, "cell")}` : "";
  const slide = detour.better && `"${slideText(detour.better, convention, cells?.better)}"`;
  const better = betterTile ? `tile ${betterTile}` : slide;
  return `${named}, is ${which}${part}${better ? `; ${better} is better there` : ""}.`;
}

function paceReport(times: readonly number[], stages?: ReturnType<typeof stagesOf>): PaceReport {
  const figures = ({ ms, movesPerSecond, pauses }: Pace): PaceReport => ({
    ms,
    movesPerSecond: movesPerSecond && Number(movesPerSecond.toFixed(3)),
    pauses,
  });
  if (!stages) return figures(paceOf(times));
  const paces = pacesOf(
    times,
    stages.map(({ played }) => played),
  );
  return {
    ...figures(paceOf(times)),
    stages: stages.map(({ line, played }, at) => ({
      stage: line ? `${line.axis} ${line.index + 1}` : "final turn",
      length: played,
      ...figures(paces[at]),
    })),
  };
}

function paceText({ ms, movesPerSecond, pauses }: PaceReport): string {
  return `It took ${(ms / 1000).toFixed(3)} s, at ${movesPerSecond?.toFixed(2)} moves a second, with ${counted(pauses.length, "pause")}.`;
}

function slideText(move: Move, convention: Convention, cells = 1): string {
  return translate(move, convention).repeat(cells);
}
