import { type Board, type Puzzle, sameBoard } from "../../src/puzzle/board.js";
import {
  type Contested,
  followedIn,
  isBeside,
  isWithinReach,
  type Reading,
  readingsOf,
  stepKeys,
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
const QUESTIONS = 10;
const ANSWERS = 20_000;
/** On a 3x3, a game that shares none of an answer's first moves is not marked by it. The rule asks for fewer than these. */
const FIRST_MOVES = 6;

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

/** The answers by each key that could tie one to a game, which saves judging every other pair. */
function indexOf(answers: readonly Asked[]): Map<string | number, Asked[]> {
  const index = new Map<string | number, Asked[]>();
  for (const answer of answers) {
    for (const key of [answer.key, ...answer.readings.flatMap(({ keys }) => keys.slice(0, FIRST_MOVES))]) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(answer);
    }
  }
  return index;
}

/** How many of the answers mark this game, if asked for before it, or at a random moment of it. */
function marksOn(contested: Contested, moves: readonly Move[], index: Map<string | number, Asked[]>): number[] {
  const followed = followedIn(contested, moves);
  const positions = positionsAlong(contested.board, moves).slice(0, -1);
  const now = { board: pick(positions), goal };
  const [startKey, nowKey] = [puzzleKey(contested), puzzleKey(now)];
  const steps = stepKeys(contested.board, moves);
  const answers = [...new Set([startKey, nowKey, ...steps].flatMap((key) => index.get(key) ?? []))];
  const before = answers.filter(({ key, readings }) => key === startKey || followed(readings) > 0);
  const during = answers.filter(
    (answer) =>
      before.includes(answer) ||
      answer.key === nowKey ||
      (followed(answer.readings, true) > 0 && isBeside(answer, now)),
  );
  return [before.length, during.length];
}

/** Of 1,000 players, how many have at least one such question, if `count` of all pairs of game and answer are such. */
function inThousand(count: number): number {
  return 1000 * (1 - (1 - count / (GAMES * ANSWERS)) ** QUESTIONS);
}

/** A 3x3 is the hardest case: on a larger board, chance hardly ever shares a long run. Every warning is ignored. */
export async function run(): Promise<void> {
  heading(`Honest players marked as helped, of 1,000 who ask about ${QUESTIONS} random 3x3 boards that day`);
  const answers = Array.from({ length: ANSWERS }, asked);
  const index = indexOf(answers);
  for (const [contest, difficulty] of [
    ["daily", "hard"],
    ["race", "medium"],
  ] as const) {
    const boards = Array.from({ length: GAMES }, () => {
      const { board, lowerBound } = deal(goal, difficulty, random);
      return { board, goal, shortest: lowerBound };
    });
    for (const [name, play] of Object.entries(PLAYERS)) {
      const marks = boards.map((contested) => marksOn(contested, play(contested.board), index));
      const [before, during] = [0, 1].map((when) => inThousand(marks.reduce((sum, each) => sum + each[when], 0)));
      target(`${contest}, ${name}`, before.toFixed(2), "under 1", before < 1);
      figure("  if all are asked in the middle of the game", during.toFixed(2));
    }
    const warns = (contested: Contested): boolean => isWithinReach(pick(answers), contested);
    const warned = boards.filter((contested) => Array.from({ length: QUESTIONS }, () => contested).some(warns));
    figure(`${contest}, warned`, ((1000 * warned.length) / GAMES).toFixed(0));
  }
}
