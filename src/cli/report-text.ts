import type { CheckedReport, SolvedReport, SolveReport, StagePace, StepReport } from "../library/reports.js";
import { ALGORITHM_NAMES } from "../library/solve.js";
import { counted, countedMoves } from "../library/words.js";
import { formatShortMoves, formatSize, restoreBoard, restoreMoves } from "../notation/write.js";
import { BLANK, type Board, blankCell, rowsOf } from "../puzzle/board.js";
import { nameOfGoal } from "../puzzle/goals.js";

/** The board and goal as read, side by side, and then the answer. */
export function solveText(report: Exclude<SolveReport, { status: "invalid" }>, line?: number): string {
  const answer = report.status === "solved" ? solutionLines(report) : [report.message];
  return [...puzzleLines(report, line), ...answer].join("\n");
}

export function checkText(report: CheckedReport): string {
  const sentences = report.message.replace(/(?<=\.) (?=[A-Z"])/g, "\n");
  return [...puzzleLines(report), sentences, ...(report.pace?.stages ?? []).map(stageLine)].join("\n");
}

function stageLine({ stage, length, ms, pauses }: StagePace): string {
  const time = `${(ms / 1000).toFixed(3)} s`;
  const paused = pauses.length > 0 ? `  ${counted(pauses.length, "pause")}` : "";
  return `  ${stage.padEnd(10)}  ${counted(length, "move").padStart(9)}  ${time.padStart(9)}${paused}`;
}

export function puzzleLines(about: { board: string; goal: string }, line?: number): string[] {
  const board = restoreBoard(about.board);
  const goal = restoreBoard(about.goal);
  const where = line === undefined ? "" : `, line ${line}`;
  const left = [`Board (${formatSize(board)}${where})`, ...gridLines(board)];
  const right = [`Goal (${nameOfGoal(goal) ?? "as given"})`, ...gridLines(goal)];
  return sideBySide(left, right);
}

export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const width = Math.max(...left.map((text) => text.length)) + 4;
  return left.map((text, row) => text.padEnd(width) + right[row]);
}

export function gridLines(board: Board): string[] {
  const width = String(board.cells.length - 1).length;
  return rowsOf(board).map(
    (row) => `  ${row.map((tile) => String(tile === BLANK ? "_" : tile).padStart(width)).join(" ")}`,
  );
}

function solutionLines(report: SolvedReport): string[] {
  const { moves, length, convention, expanded, generated } = report;
  if (length === 0) return ["0 moves: the board is already solved."];
  const proof = report.optimal ? ", proven optimal." : `; none is shorter than ${report.lowerBound}.`;
  const short = formatShortMoves(restoreMoves(moves));
  const name = ALGORITHM_NAMES[report.algorithm];
  const effort = `${expanded.toLocaleString("en")} expanded, ${generated.toLocaleString("en")} generated`;
  return [
    `${countedMoves(length, report.metric)}${proof} Letters name where the ${convention} goes.`,
    `Moves: ${moves}`,
    ...(short === moves ? [] : [`Short: ${short}`]),
    ...(report.taps ? [`Taps: ${report.taps.join(" ")}`] : []),
    ...(report.link === undefined ? [] : [`Link: ${report.link ?? "none, since Slidysim has only the standard goal"}`]),
    ...(report.steps
      ? [`${name}, in ${counted(report.steps.length, "step")}:`, ...report.steps.map(stepLine)]
      : [`${name}: ${effort}, ${report.ms.toFixed(1)} ms`]),
    ...countLines(report),
    ...positionLines(report),
  ];
}

/** The start is shown already. */
function positionLines({ boards = [] }: SolvedReport): string[] {
  const positions = boards.map(restoreBoard);
  return positions.slice(1).flatMap((board, at) => {
    const tapped = positions[at].cells[blankCell(board)];
    return ["", `${at + 1}. Tap ${tapped}`, ...gridLines(board)];
  });
}

function stepLine({ tiles, technique, moves }: StepReport): string {
  return `  ${tiles.join(" ").padEnd(8)}  ${technique.padEnd(15)}  ${moves}`;
}

function countLines({ count, solutions, optimal }: SolvedReport): string[] {
  if (!solutions) return [];
  if (!optimal) return ["Shortest solutions cannot be counted until their length is proven. Allow more seconds."];
  const listed = solutions.length.toLocaleString("en");
  const heading =
    typeof count === "number"
      ? `${counted(count, "shortest solution")}${count > solutions.length ? `, of which these are the first ${listed}` : ""}:`
      : `The budget ran out before all shortest solutions were counted. Here ${solutions.length === 1 ? "is one" : `are ${listed}`}:`;
  return [heading, ...solutions.map((moves) => `  ${moves}`)];
}
