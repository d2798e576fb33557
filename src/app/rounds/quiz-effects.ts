import { fitsQuiz, withNeighbours } from "../../modes/quiz.js";
import type { Puzzle } from "../../puzzle/board.js";
import { loadEntry, openOnBoards } from "../../store/rounds.js";
import type { Effects, Stake } from "../games/effects.js";
import type { Transaction } from "../request.js";
import { isHere, markEntry } from "./rounds.js";

export const quizEffects: Effects = { stakes };

/** Any open quiz on this board, or on one a move away. Help voids the player's answer, given or yet to come. */
async function stakes(tx: Transaction, asked: Puzzle): Promise<Stake[]> {
  if (!fitsQuiz(asked.board)) return [];
  const { db, request } = tx;
  const near = withNeighbours(asked.board);
  const puzzles = [
    ...near.map((board) => ({ board, goal: asked.goal })),
    ...withNeighbours(asked.goal).map((goal) => ({ board: asked.board, goal })),
  ];
  const found: Stake[] = [];
  for (const quiz of await openOnBoards(db, "quiz", { boards: [...near, asked.goal], puzzles }, request.at)) {
    const { helped, move } = await loadEntry(db, quiz.id, request.playerId);
    const isAtRisk = !helped && (move !== undefined || isHere(tx, quiz));
    found.push({
      sealedUntil: quiz.closesAt,
      losesRank: isAtRisk ? "quiz" : undefined,
      // Nobody expects that checking an answer afterwards takes it back.
      insists: move !== undefined,
      mark: (late) => markEntry(late, "quiz", quiz.id).then(() => []),
    });
  }
  return found;
}
