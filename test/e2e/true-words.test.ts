import fc from "fast-check";
import { expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { ARROWS, buttonOn, lettersIn } from "../support/chat.js";
import { fullRun } from "../support/requirements.js";

// People play by hand here, in the text theme, and each fact that a reply states is checked against `Reckoning`.

const GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const DISTANCES = distancesTo({ width: 3, height: 3, cells: GOAL });
const STARTS = [...DISTANCES].filter(([, far]) => far >= 12).map(([key]) => Array.from(key, (c) => c.charCodeAt(0)));
const NAMES = { U: "up", D: "down", L: "left", R: "right" };
const BACK = { U: "D", D: "U", L: "R", R: "L" };

const distanceOf = (cells) => DISTANCES.get(keyOf({ cells }));
const written = (cells) => [0, 3, 6].map((at) => cells.slice(at, at + 3).join(" ")).join("/");
const numbersIn = (text, pattern) => (pattern.exec(text)?.[1].match(/\d+/g) ?? []).map(Number);

/** Undefined off the board. */
function slid(cells, move) {
  const blank = cells.indexOf(0);
  const from = { U: blank - 3, D: blank + 3, L: blank % 3 > 0 ? blank - 1 : -1, R: blank % 3 < 2 ? blank + 1 : -1 }[
    move
  ];
  return cells[from] === undefined || from < 0 ? undefined : cells.with(blank, cells[from]).with(from, 0);
}

/** A game, by the docs' rules. It shares no code with the product. */
class Reckoning {
  helped = false;
  restarted = false;
  commands = [];

  constructor(start) {
    this.positions = [start];
  }

  get cells() {
    return this.positions.at(-1);
  }

  get moves() {
    return this.positions.length - 1;
  }

  get distance() {
    return distanceOf(this.cells);
  }

  get legal() {
    return [..."UDLR"].filter((move) => slid(this.cells, move));
  }

  get best() {
    return this.legal.filter((move) => distanceOf(slid(this.cells, move)) < this.distance);
  }

  /** The numbers of the moves that led away from the goal. */
  get mistakes() {
    const distances = this.positions.map(distanceOf);
    return distances.flatMap((distance, at) => (distance > distances[at - 1] ? [at] : []));
  }

  play(moves) {
    for (const move of moves) this.positions.push(slid(this.cells, move));
    this.commands.push(moves);
  }

  undo() {
    for (const move of [...this.commands.pop()].reverse()) this.positions.push(slid(this.cells, BACK[move]));
  }

  restart() {
    this.restarted ||= this.moves > 0;
    [this.positions, this.commands] = [this.positions.slice(0, 1), []];
  }
}

/** What a person does between the deal and the finish. `luck` makes each one's choices. */
function habitsOf(player, game, convention) {
  const own = (moves) => [...moves].map((move) => (convention === "tile" ? BACK[move] : move)).join("");
  const shows = ({ content }) => expect(content).toContain(`Board: ${written(game.cells)}`);
  const counts = (reply) => {
    shows(reply);
    expect(numbersIn(reply.content, /(?:· |Solved in )(\d+) move/)).toEqual([game.moves]);
    return reply;
  };
  const arrow = (message, move) => {
    const button = ARROWS[NAMES[own(move)]];
    expect(buttonOn(message, button).label).toBe(String(slid(game.cells, move)[game.cells.indexOf(0)]));
    game.play(move);
    return player.tap(message, button);
  };
  const type = async (moves) => {
    game.play(moves);
    return counts(await player.say(`/move path moves:${own(moves)}`));
  };
  const hintIn = (hint) => {
    shows(hint);
    const named = /`\/move (\w+)`/.exec(hint.content)[1];
    const move = own(named[0].toUpperCase());
    const tile = slid(game.cells, move)[game.cells.indexOf(0)];
    expect(game.best).toContain(move);
    expect(hint.content).toContain(`Slide tile ${tile} ${NAMES[BACK[move]]} into the gap`);
    expect(numbersIn(hint.content, /(\d+) moves? to go/)).toEqual([game.distance]);
    return move;
  };
  const stepIn = (hint) => {
    shows(hint);
    const moves = own(lettersIn(hint));
    const aim = numbersIn(hint.content, /^\*\*Bring tiles? (.*?) home/);
    const finished = (/leave alone: (.*)\./.exec(hint.content)?.[1].split(", ") ?? []).flatMap((range) => {
      const [first, last = first] = range.split("–").map(Number);
      return GOAL.slice(first - 1, last);
    });
    let cells = game.cells;
    const away = (tiles) => tiles.filter((tile) => cells[tile - 1] !== tile);
    for (const move of moves) {
      expect(away(finished)).toEqual([]);
      cells = slid(cells, move);
    }
    expect([aim.length > 0, away([...aim, ...finished])]).toEqual([true, []]);
    expect(numbersIn(hint.content, /(\d+) moves?: `/)).toEqual([moves.length]);
    return { aim, moves };
  };
  const pick = (moves, luck) => moves[luck % moves.length];
  return {
    type,
    slip: (luck) => type(pick(game.legal, luck)),
    press: async (luck) => counts(await arrow(await player.say("/puzzle show"), pick(game.best, luck))),
    async undo() {
      if (game.commands.length === 0) return expect((await player.say("/puzzle undo")).content).toContain("no move");
      game.undo();
      return counts(await player.say("/puzzle undo"));
    },
    async restart() {
      game.restart();
      return counts(await player.say("/puzzle restart"));
    },
    async distance() {
      game.helped = true;
      const { content } = await player.say("/hint level:distance");
      expect(numbersIn(content, /exactly (\d+) move/)).toEqual([game.distance]);
    },
    async hints(luck) {
      game.helped = true;
      let hint = await player.say("/hint");
      for (let press = 0; press <= luck % 3 && game.distance > 0; press++) hint = await arrow(hint, hintIn(hint));
      return hint;
    },
    async halfStep(luck) {
      game.helped = true;
      let hint = await player.say("/hint level:method");
      const { aim, moves } = stepIn(hint);
      for (let done = 1; done <= luck % moves.length; done++) {
        const next = await arrow(hint, moves[done - 1]);
        expect([next.id, stepIn(next)]).toEqual([hint.id, { aim, moves: moves.slice(done) }]);
        hint = next;
      }
    },
    async drill(luck) {
      await player.tap(await player.say("/learn lesson:one-tile"), "🎯");
      await player.say("/puzzle quit");
      return counts(await player.say(pick(["/puzzle restart", "/puzzle quit", "/puzzle undo", "/move up"], luck)));
    },
  };
}

function checkFinish({ content }, game) {
  const optimal = distanceOf(game.positions[0]);
  const over = game.moves - optimal;
  const shortest = game.restarted ? "this was a second try" : "That is optimal";
  expect(content).toContain(`Solved in ${game.moves} moves`);
  expect(content).toContain(over > 0 ? `That is ${over} over the optimal ${optimal}.` : shortest);
  expect(content).toContain(game.helped ? "with help" : "no help");
}

/** Gives the saving that it promises. */
function checkReview({ content }, game) {
  const optimal = distanceOf(game.positions[0]);
  expect(numbersIn(content, /shortest solution takes (\d+)/)).toEqual([optimal]);
  expect(numbersIn(content, /two(?: each)?: moves? ([\d, ]+)/)).toEqual(game.mistakes.slice(0, 20));
  expect(content.includes("Every move was optimal")).toBe(game.moves === optimal);
  const stages = [...content.matchAll(/: \**(\d+)\** against/g)];
  expect(stages.reduce((sum, [, played]) => sum + Number(played), 0)).toBe(game.moves);
  const [method] = numbersIn(content, /(?:that|the method) takes (\d+)/);
  const [saves = 0] = numbersIn(content, /about (\d+) move/);
  expect([method >= optimal, content.includes("as short as the method")]).toEqual([true, game.moves <= method]);
  expect(saves).toBeLessThanOrEqual(Math.max(0, game.moves - method));
  return saves;
}

function checkStats({ content }, games) {
  const solved = games.filter(({ distance }) => distance === 0);
  const firstTries = solved.filter(({ restarted }) => !restarted);
  const shares = firstTries.map(({ positions, moves }) => distanceOf(positions[0]) / moves);
  const [perfect = 0] = numbersIn(content, /· (\d+) optimal/);
  expect(content).toContain(`${solved.length} of ${games.length} games solved`);
  expect(perfect).toBe(firstTries.filter(({ helped, mistakes }) => !helped && mistakes.length === 0).length);
  expect(content).toContain(`Efficiency: ${Math.round((100 * shares.reduce((a, b) => a + b)) / shares.length)}%`);
}

const HABITS = [
  "slip",
  "slip",
  "slip",
  "press",
  "undo",
  "restart",
  "distance",
  "hints",
  "halfStep",
  "halfStep",
  "drill",
];
const script = fc.record({
  start: fc.noBias(fc.nat(STARTS.length - 1)),
  steps: fc.array(fc.tuple(fc.constantFrom(...HABITS), fc.nat(11)), { maxLength: 10 }),
  ending: fc.constantFrom("best", "best", "method", "method", "quit"),
});

it.each([
  ["blank", 1],
  ["tile", 2],
])("every board, count and saving that a player is told is true, by the %s", async (convention, seed) => {
  const { player } = await startWorld();
  await player.say(`/settings theme:text convention:${convention}`);
  const [games, savings] = [[], []];
  const check = async ({ start, steps, ending }) => {
    const game = new Reckoning(STARTS[start]);
    const habits = habitsOf(player, game, convention);
    games.push(game);
    let last = await player.say(`/puzzle new board:${written(game.cells)}`);
    for (const [habit, luck] of steps) if (game.distance > 0) last = await habits[habit](luck);
    if (game.distance > 0 && ending === "quit") return void (await player.say("/puzzle quit"));
    while (game.distance > 0 && ending === "method") {
      const hint = await player.say("/hint level:method");
      game.helped = true;
      game.play([...lettersIn(hint)].map((move) => (convention === "tile" ? BACK[move] : move)).join(""));
      last = await player.tap(hint, "▶️");
    }
    if (game.distance > 0) {
      const rest = new Reckoning(game.cells);
      while (rest.distance > 0) rest.play(rest.best[0]);
      last = await habits.type(rest.commands.join(""));
    }
    checkFinish(last, game);
    savings.push(checkReview(await player.say("/review"), game));
    if (steps.length === 0) expect(savings.at(-1)).toBe(0);
  };
  const examples = ["best", "method"].map((ending) => [{ start: 100_000 + seed, steps: [], ending }]);
  await fc.assert(fc.asyncProperty(script, check), { seed, examples, numRuns: fullRun ? 60 : 12, endOnFailure: true });
  checkStats(await player.say("/stats"), games);
  expect(savings.some((saves) => saves > 0)).toBe(true);
});
