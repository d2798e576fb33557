import { sameBoard } from "../../src/puzzle/board.js";
import { methodSteps, nextStep } from "../../src/puzzle/method/steps.js";
import { after } from "../../src/puzzle/moves.js";
import { freshBoards, sum, timed } from "../boards.js";
import { figure, heading, target } from "../report.js";

const SIZES = [
  { side: 3, count: 10_000, most: 38 },
  { side: 4, count: 5_000, most: 115 },
  { side: 5, count: 2_000, most: 240 },
  { side: 10, count: 50 },
];

export async function run(): Promise<void> {
  heading("The method, on random boards with the standard goal");
  for (const { side, count, most } of SIZES) {
    const lengths = freshBoards(side, side, count).map((puzzle) => {
      const moves = methodSteps(puzzle).flatMap((step) => step.moves);
      if (!sameBoard(after(puzzle.board, moves), puzzle.goal)) throw new Error("The method missed the goal");
      return moves.length;
    });
    const [label, mean] = [`${side}x${side}, ${count} boards: mean moves`, sum(lengths) / count];
    if (most) target(label, mean.toFixed(1), `at most ${most}`, mean <= most);
    else figure(label, mean.toFixed(0));
  }
  const largest = freshBoards(10, 10, 200);
  const { ms } = timed(() => largest.map((puzzle) => nextStep(puzzle)));
  figure("10x10, 200 boards: mean processor time of the first step", `${(ms / largest.length).toFixed(1)} ms`);
}
