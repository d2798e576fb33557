import { describe, expect, it } from "vitest";
import { formatBoard } from "../../src/notation/write.js";
import { followedIn, isWithinReach, readingsOf } from "../../src/puzzle/following.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { methodSteps } from "../../src/puzzle/method/steps.js";
import { after, legalMoves, opposite, reversed } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { deal } from "../../src/solver/deal.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";

const goal = namedGoal("standard", { width: 3, height: 3 });
const distances = distancesTo(goal);
const distanceOf = (board) => distances.get(keyOf(board));
const followed = (contested, told, moves) => followedIn(contested, moves)(readingsOf(told, contested.goal));

function solution(start) {
  const moves = [];
  for (let board = start; distanceOf(board) > 0; board = after(board, moves.slice(-1))) {
    moves.push(legalMoves(board).find((move) => distanceOf(after(board, [move])) < distanceOf(board)));
  }
  return moves;
}
const answerAbout = (board) => ({ board, goal, moves: solution(board) });

function walk(board, length, random) {
  const moves = [];
  while (moves.length < length) {
    const onward = legalMoves(after(board, moves)).filter((move) => opposite(move) !== moves.at(-1));
    moves.push(onward[random(onward.length)]);
  }
  return moves;
}

const each = (change) => (told) => ({ ...told, board: change(told.board), goal: change(told.goal) });
const withCells = (change) => each((board) => ({ ...board, cells: change(board.cells, board.width) }));
const DISGUISES = {
  renamed: withCells((cells) => cells.map((tile) => tile && cells.length - tile)),
  backwards: ({ board, goal, moves }) => ({ board: goal, goal: board, moves: reversed(moves) }),
  "upside down": (told) => ({ ...withCells((cells) => cells.toReversed())(told), moves: told.moves.map(opposite) }),
  transposed: (told) => ({
    ...withCells((cells, side) => cells.map((_, cell) => cells[(cell % side) * side + Math.floor(cell / side)]))(told),
    moves: told.moves.map((move) => ({ U: "L", L: "U", D: "R", R: "D" })[move]),
  }),
};

describe.each(["medium", "hard"])("on a %s 3x3", (difficulty) => {
  const random = seededRandom(1);
  const games = Array.from({ length: 25 }, () => {
    const { board } = deal(goal, difficulty, random);
    return { contested: { board, goal, shortest: distanceOf(board) }, best: solution(board) };
  });

  it("an answer about any board in the first third of the way is seen coming, and is followed", () => {
    for (const { contested, best } of games) {
      for (let own = 1; own < best.length / 3; own++) {
        const told = answerAbout(after(contested.board, best.slice(0, own)));
        const where = `${formatBoard(contested.board)} after ${own}`;
        expect(isWithinReach(told, contested), where).toBe(true);
        expect(followed(contested, told, [...best.slice(0, own), ...told.moves]), where).toBe(best.length - own);
      }
    }
  });

  it("so is one about a board a few moves the wrong way, whether or not the game goes there", () => {
    for (const { contested } of games) {
      for (const away of [1, 2, 3]) {
        const own = walk(contested.board, away, random);
        const told = answerAbout(after(contested.board, own));
        expect(isWithinReach(told, contested)).toBe(true);
        expect(followed(contested, told, [...own, ...told.moves])).toBe(told.moves.length);
        const passesStart = told.moves.slice(0, away).join() === reversed(own).join();
        if (passesStart) expect(followed(contested, told, told.moves.slice(away))).toBe(contested.shortest);
      }
    }
  });

  it("detours and undos hide nothing", () => {
    for (const { contested, best } of games) {
      const told = answerAbout(after(contested.board, best.slice(0, 2)));
      const padded = best.flatMap((move, at) => {
        const detour = walk(after(contested.board, best.slice(0, at)), random(3), random);
        return [...detour, ...reversed(detour), move];
      });
      expect(followed(contested, told, padded)).toBe(told.moves.length);
    }
  });

  it.each(Object.keys(DISGUISES))("nor does asking about it %s", (name) => {
    for (const { contested, best } of games) {
      const told = DISGUISES[name](answerAbout(after(contested.board, best.slice(0, 2))));
      expect([isWithinReach(told, contested), followed(contested, told, best)]).toEqual([true, best.length - 2]);
    }
  });

  it("a shared ending is not following, nor is an answer that the game did not use", () => {
    for (const { contested, best } of games) {
      const ending = answerAbout(after(contested.board, best.slice(0, -8)));
      expect([isWithinReach(ending, contested), followed(contested, ending, best)]).toEqual([false, 0]);
      const told = answerAbout(after(contested.board, best.slice(0, 2)));
      expect(followed(contested, told, best.slice(0, 8))).toBe(0);
    }
  });

  // `npm run bench -- following` measures the rate itself. Ten times the limit would show here.
  it("answers about other boards hardly ever mark a flawless game", () => {
    const answers = Array.from({ length: 1000 }, () => readingsOf(answerAbout(scramble(goal, random)), goal));
    const marks = games.flatMap(({ contested, best }) => answers.filter(followedIn(contested, best)));
    expect(marks.length).toBeLessThan(8);
  });
});

describe.each([4, 6])("on side %i", (side) => {
  const random = seededRandom(side);
  const goal = namedGoal("standard", { width: side, height: side });
  const byMethod = (board) => methodSteps({ board, goal }).flatMap(({ moves }) => moves);
  const contested = { board: scramble(goal, random), goal, shortest: 50 };

  it.each(Object.keys(DISGUISES))("sixteen moves of an answer are enough, also %s", (name) => {
    const own = walk(contested.board, 12, random);
    const board = after(contested.board, own);
    const moves = byMethod(board);
    const told = DISGUISES[name]({ board, goal, moves });
    expect(isWithinReach(told, contested)).toBe(true);
    expect([15, 16].map((length) => followed(contested, told, [...own, ...moves.slice(0, length)]))).toEqual([0, 16]);
  });

  it("the same ending by the same method is not", () => {
    const game = byMethod(contested.board);
    const far = after(contested.board, game.slice(0, -24));
    const lead = walk(far, 30, random);
    const told = { board: after(far, lead), goal, moves: [...reversed(lead), ...game.slice(-24)] };
    expect([isWithinReach(told, contested), followed(contested, told, game)]).toEqual([false, 0]);
  });
});
