import { type Board, type Puzzle, sameBoard } from "../../src/puzzle/board.js";
import {
  type Contested,
  followedIn,
  isBeside,
  isWithinReach,
  type Reading,
  readingsOf,
} from "../../src/puzzle/following.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { movesOf } from "../../src/puzzle/method/parts.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { after, legalMoves, type Move, positionsAlong } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { puzzleKey } from "../../src/puzzle/symmetry.js";
import { deal } from "../../src/solver/deal.js";
import { distancesTo, keyOf } from "../../test/support/breadth-first.js";
import { seededRandom } from "../../test/support/random.js";
import { figure, heading, target } from "../report.js";

const GAMES = 1_000;
const DAYS_A_GAME = 100;
const QUESTIONS = 10;
const ANSWERS = 30_000;

const random = seededRandom(1);
const goal = namedGoal("standard", { width: 3, height: 3 });
const distances: Map<string, number> = distancesTo(goal);
const distanceOf = (board: Board): number => distances.get(keyOf(board)) ?? 0;
const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)];

/** Takes any of the best moves, but for `slips` in a hundred, which are any move at all. */
function player(slips: number): (start: Board) => Move[] {
  return (start) => {
    const moves: Move[] = [];
    for (let board = start; !sameBoard(board, goal); board = after(board, moves.slice(-1))) {
      const legal = legalMoves(board);
      const best = legal.filter((move) => distanceOf(after(board, [move])) < distanceOf(board));
      moves.push(pick(random(100) < slips ? legal : best));
    }
    return moves;
  };
}

const PLAYERS = {
  flawless: player(0),
  "a random move in three": player(33),
  "by the method": (board: Board): Move[] => movesOf(methodSteps({ board, goal })),
};

interface Asked extends Puzzle {
  readonly key: string;
  readonly readings: readonly Reading[];
}

function asked(): Asked {
  const board = scramble(goal, random);
  const told = { board, goal, moves: PLAYERS.flawless(board) };
  return { ...told, key: puzzleKey(told), readings: readingsOf(told, goal) };
}

/** Whether a question, asked at a random moment of this game, marks it: as being about it, or as being followed. */
function judgeOf(contested: Contested, moves: readonly Move[]): (answer: Asked) => boolean {
  const followed = followedIn(contested, moves);
  const positions = positionsAlong(contested.board, moves).slice(0, -1);
  const moments = positions.map((board) => ({ board, goal, key: puzzleKey({ board, goal }) }));
  return (answer) => {
    const now = pick(moments);
    if (answer.key === moments[0].key || answer.key === now.key) return true;
    // The first test is the widest, and saves the others' time.
    return followed(answer.readings, true) > 0 && followed(answer.readings, isBeside(answer, now)) > 0;
  };
}

/**
 * A 3x3 is the hardest case: on a larger board, chance hardly ever shares a long run. So is asking in the middle of the
 * game, since its position counts then too. Every warning is ignored.
 */
export async function run(): Promise<void> {
  heading(`Honest players marked as helped, of 1,000 who ask about ${QUESTIONS} random 3x3 boards as they play`);
  const answers = Array.from({ length: ANSWERS }, asked);
  const questions = (): Asked[] => Array.from({ length: QUESTIONS }, () => pick(answers));
  for (const [contest, difficulty] of [
    ["daily", "hard"],
    ["race", "medium"],
  ] as const) {
    const boards = Array.from({ length: GAMES }, () => {
      const { board, lowerBound } = deal(goal, difficulty, random);
      return { board, goal, shortest: lowerBound };
    });
    for (const [name, play] of Object.entries(PLAYERS)) {
      let marked = 0;
      for (const contested of boards) {
        const marks = judgeOf(contested, play(contested.board));
        for (let day = 0; day < DAYS_A_GAME; day++) if (questions().some(marks)) marked++;
      }
      const rate = (1000 * marked) / (GAMES * DAYS_A_GAME);
      target(`${contest}, ${name}`, rate.toFixed(2), "under 1", rate < 1);
    }
    const warned = boards.filter((contested) => questions().some((answer) => isWithinReach(answer, contested)));
    figure(`${contest}, warned`, ((1000 * warned.length) / GAMES).toFixed(0));
  }
}
