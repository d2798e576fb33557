import { describe, expect, it } from "vitest";
import { formatBoard, formatMoves, restoreBoard } from "../../../src/notation/write.js";
import { namedGoal } from "../../../src/puzzle/goals.js";
import { restOfStep, stepToFollow } from "../../../src/puzzle/method/coach.js";
import { aimIn, dealDrill, isReached, LESSONS } from "../../../src/puzzle/method/course.js";
import { TECHNIQUES } from "../../../src/puzzle/method/steps.js";
import { after, legalMoves, tileMovedBy } from "../../../src/puzzle/moves.js";
import { scramble } from "../../../src/puzzle/scramble.js";
import { seededRandom } from "../../support/random.js";
import { fullRun } from "../../support/requirements.js";

const SCALE = fullRun ? 5 : 1;

/** A player at a board, with the coach's memory of them. */
function pupil(task) {
  return {
    board: task.start,
    ask() {
      this.given = stepToFollow(task, this.board, this.given);
      return this.given && restOfStep(this.given, this.board);
    },
    play(moves) {
      return moves.map((move) => {
        const tile = tileMovedBy(this.board, move);
        this.board = after(this.board, [move]);
        return tile;
      });
    },
    slip(random, spared = []) {
      const moves = legalMoves(this.board).filter((move) => !spared.includes(tileMovedBy(this.board, move)));
      this.play([moves[random(moves.length)]]);
    },
  };
}

const standard = (text) => ({ start: restoreBoard(text), goal: namedGoal("standard", restoreBoard(text)) });
const isHome = (tile, board, goal) => board.cells.indexOf(tile) === goal.cells.indexOf(tile);

/** Whether each part does what its sentence says, by the cells of the tiles that it names. */
function falseParts({ parts }, start, goal) {
  const player = pupil({ start, goal });
  const stride = { U: -goal.width, D: goal.width, L: -1, R: 1 };
  return parts.filter(({ kind, tile, other, inward, moves }) => {
    const slid = player.play(moves);
    const [at, home] = [player.board, goal].map(
      ({ cells }) =>
        (piece) =>
          cells.indexOf(piece),
    );
    const isBehind = () => at(tile) === at(other) + stride[inward] && at(0) === home(other);
    const truths = {
      home: () => slid.length > 1 && slid.at(-1) === tile && at(tile) === home(tile),
      slide: () => slid.join() === String(tile) && at(tile) === home(tile),
      away: () => slid.includes(tile) && [tile, other].some((piece) => at(tile) === home(piece) + 2 * stride[inward]),
      park: () => slid.includes(tile) && at(tile) === home(other),
      behind: () => slid.includes(tile) && isBehind(),
      blank: () => !slid.includes(tile) && isBehind(),
      turn: () => slid.join() === `${other},${tile}` && [tile, other].every((piece) => at(piece) === home(piece)),
      round: () => slid.length > 1 && formatBoard(player.board) === formatBoard(goal),
    };
    return !truths[kind]();
  });
}

describe("the coach", () => {
  it("keeps to tile 2 when its first move brings tile 5 home by luck", () => {
    const player = pupil(standard("1 7 2 3/0 5 9 14/4 15 12 10/11 13 6 8"));
    expect(player.ask()).toMatchObject({ tiles: [2], moves: [..."RUR"] });
    player.play(["R"]);
    expect(player.ask()).toMatchObject({ tiles: [2], moves: [..."UR"], finished: [1] });
    player.play(["R"]);
    expect(player.ask().tiles).toEqual([2]);
  });

  it("speaks only of the last move when one is left", () => {
    const player = pupil(standard("1 2 4 3/14 6 0 9/8 12 11 5/13 7 15 10"));
    player.play(player.ask().moves.slice(0, -1));
    expect(player.ask().parts).toEqual([{ kind: "slide", tile: 4, moves: ["D"] }]);
  });

  const games = [
    ["standard", 3, 3],
    ["standard", 4, 4],
    ["standard", 5, 3],
    ["blank-first", 4, 5],
    ["spiral", 3, 3],
    ["spiral", 4, 4],
    ["spiral", 5, 5],
  ];

  function* dealt(name, width, height) {
    const random = seededRandom(width * height);
    const goal = namedGoal(name, { width, height });
    for (let game = 0; game < (SCALE * 3000) / (width * height) ** 2; game++) {
      yield { player: pupil({ start: scramble(goal, random), goal }), goal, random };
    }
  }

  it.each(games)("gives the rest of the same route, in true words: %s %ix%i", (...game) => {
    for (const { player, goal, random } of dealt(...game)) {
      for (let step = player.ask(); step; step = player.ask()) {
        const { tiles, finished } = step;
        for (let left = step.moves; left.length > 0; ) {
          const rest = player.ask();
          const where = formatBoard(player.board);
          expect([where, rest.tiles, rest.finished, rest.moves]).toEqual([where, tiles, finished, left]);
          expect([where, falseParts(rest, player.board, goal)]).toEqual([where, []]);
          left = left.slice(player.play(left.slice(0, 1 + random(4))).length);
        }
      }
    }
  });

  it.each(games)("keeps its aim through slips, and never moves a tile that it has dimmed: %s %ix%i", (...game) => {
    for (const { player, goal, random } of dealt(...game)) {
      const dimmed = new Set();
      let aim = [];
      for (let step = player.ask(), asks = 0; step; step = player.ask()) {
        const where = `${formatBoard(player.board)}: ${formatMoves(step.moves)}`;
        expect(++asks).toBeLessThan(2000);
        if (!aim.some((tile) => isHome(tile, player.board, goal)) && aim.length > 0) {
          expect([where, step.tiles.some((tile) => aim.includes(tile))]).toEqual([where, true]);
        }
        aim = step.tiles;
        for (const tile of step.finished) dimmed.add(tile);
        const slid = pupil({ start: player.board, goal }).play(step.moves);
        expect([where, slid.filter((tile) => dimmed.has(tile))]).toEqual([where, []]);
        player.play(step.moves.slice(0, 1 + random(8)));
        if (random(3) === 0 && dimmed.size < goal.cells.length - 4) player.slip(random, [...dimmed]);
      }
    }
  });
});

describe.each(LESSONS.slice(1))("a drill of %s", (lesson) => {
  /** The groups of tiles in the order of the lessons' words. */
  function orderOf({ board }) {
    if (board.width === 3) return [[1], [2, 3], [4, 7], [5, 6, 8]];
    if (lesson === "last-two" && board.cells[1] !== 2) return [[1], [5], [9, 13]];
    return [[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]];
  }

  it("keeps to the order taught, and calls finished only what is home, whatever the learner does", () => {
    const random = seededRandom(11);
    for (let done = 0; done < 12 * SCALE; done++) {
      const drill = dealDrill(lesson, done, random);
      const { board: start, goal } = drill;
      const [player, order] = [pupil({ lesson, start, goal }), orderOf(drill)];
      const aim = aimIn({ lesson, start, goal });
      for (let slips = 40; !isReached(aim, { board: player.board, goal }); ) {
        const step = player.ask();
        const next = order.findIndex((tiles) => !tiles.every((tile) => isHome(tile, player.board, goal)));
        expect([step.tiles, step.finished]).toEqual([order[next], order.slice(0, next).flat()]);
        expect(step.technique === "one-tile").toBe(step.tiles.length === 1);
        expect(falseParts(step, player.board, goal)).toEqual([]);
        expect(step.parts.filter(({ kind, tile }) => kind === "park" && tile !== step.tiles[0])).toEqual([]);
        if (TECHNIQUES.includes(lesson)) expect([...aim.finished, ...aim.tiles]).toContain(step.tiles[0]);
        player.play(step.moves.slice(0, random(12)));
        for (let count = random(6); count > 0 && slips > 0; count--, slips--) player.slip(random);
      }
    }
  });
});

it("a one-tile drill stays one tile when its row's last tile is home", () => {
  const { start, goal } = standard("1 7 9 4/0 5 2 14/3 15 12 10/11 13 6 8");
  expect(pupil({ lesson: "one-tile", start, goal }).ask()).toMatchObject({ technique: "one-tile", tiles: [2] });
});
