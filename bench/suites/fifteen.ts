import type { Board, Puzzle } from "../../src/puzzle/board.js";
import { after, legalMoves, type Move, opposite } from "../../src/puzzle/moves.js";
import { isExact } from "../../src/puzzle/review.js";
import { analyse } from "../../src/solver/analyse.js";
import { construct } from "../../src/solver/inexact/constructive.js";
import { positionOf } from "../../src/solver/position.js";
import { layoutOf } from "../../src/solver/tables/layout.js";
import { buildTables, type Tables } from "../../src/solver/tables/tables.js";
import { isOptimal } from "../../src/solver/types.js";
import { runBaseline } from "../baseline.js";
import { freshBoards, type Published, publishedBoards, solveAndReplay, sum, timed } from "../boards.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, skipped, target } from "../report.js";

const ROUNDS = 5;
/** The bot's default budget. */
const DEFAULT_SECONDS = 5;
const AMPLE_SECONDS = 3600;
const GAME_MOVES = 200;
const MEAN_DISTANCE = 52;

export async function run(options: BenchOptions): Promise<void> {
  heading("4x4 against the C baseline (one thread, processor time)");
  const { value: tables, ms: buildMs } = timed(() => buildTables(layoutOf({ width: 4, height: 4 }, 15)));
  const megabytes = tables.entries.buffer.byteLength / 1e6;
  target("Tables in memory", `${megabytes.toFixed(1)} MB`, "at most 64", megabytes <= 64);
  const baseline = runBaseline([]);
  if (baseline) ratio("Cold build of the tables", buildMs, baseline.buildMs, 2);
  else skipped("Cold build against the baseline", "gcc is not installed");

  race("Korf's 100", publishedBoards(options, "korf100.tsv", "blank-first"), tables, 1);
  // A few hard boards among fresh ones can move the ratio a long way.
  race("200 fresh random boards", freshBoards(4, 4, 200), tables, 1.25);
  const games = options.long ? 100 : 10;
  reviews("random walk", (puzzle) => aimlessGame(puzzle, tables), games, tables);
  reviews("line by line", lineByLineGame, games, tables);
  hardest(options, tables);
}

function ratio(label: string, ms: number, baselineMs: number, most: number): void {
  const value = `${(ms / baselineMs).toFixed(2)}x: ${ms.toFixed(0)} ms against ${baselineMs.toFixed(0)} ms`;
  target(label, value, `at most ${most}x`, ms <= baselineMs * most);
}

/** The two take turns, so that a change in the machine's load falls on both. */
function race(label: string, puzzles: readonly (Puzzle & Partial<Published>)[], tables: Tables, most: number): void {
  if (puzzles.length === 0) return;
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: timed(() => puzzles.map((puzzle) => solveAndReplay({ ...puzzle, seconds: AMPLE_SECONDS }, tables))),
    theirs: runBaseline(puzzles),
  }));
  const { ours, theirs } = rounds[0];
  const expected = puzzles.map(({ length }, index) => length ?? theirs?.lengths[index]);
  if (!expected.includes(undefined)) {
    const right = ours.value.filter((solved, at) => isOptimal(solved) && solved.moves.length === expected[at]).length;
    target(`${label}: proven, with the right length`, `${right}`, "all", right === puzzles.length);
  }
  figure(`${label}: nodes generated`, `${(sum(ours.value.map(({ generated }) => generated)) / 1e6).toFixed(1)} M`);
  figure(`${label}: median board`, `${median(ours.value.map(({ ms }) => ms)).toFixed(2)} ms`);
  const baselineTimes = rounds.flatMap((round) => round.theirs?.searchMs ?? []);
  if (theirs) ratio(`${label}: search`, median(rounds.map((round) => round.ours.ms)), median(baselineTimes), most);
  else skipped(`${label}: search against the baseline`, "gcc is not installed");
}

function reviews(kind: string, play: (puzzle: Puzzle) => Move[], count: number, tables: Tables): void {
  const runs = freshBoards(4, 4, count).map((puzzle) => {
    const moves = play(puzzle);
    return timed(() => analyse({ ...puzzle, moves, seconds: DEFAULT_SECONDS }, tables));
  });
  const exact = runs.filter(({ value }) => value.distances.every(isExact)).length;
  const times = runs.map(({ ms }) => ms);
  const label = `${GAME_MOVES}-move reviews, ${kind}`;
  target(`${label}: exact within ${DEFAULT_SECONDS} s`, `${exact}`, `all ${count}`, exact === count);
  figure(`${label}: median, slowest`, `${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms`);
}

/** Stays far from the goal for as long as it can, which is the most work for a review. */
function aimlessGame({ board, goal }: Puzzle, tables: Tables): Move[] {
  const opening = wander(board, GAME_MOVES - MEAN_DISTANCE);
  return [...opening, ...solveAndReplay({ board: after(board, opening), goal, seconds: AMPLE_SECONDS }, tables).moves];
}

/** Solves a line at a time, as people do, with a few stray moves now and then until the game is long enough. */
function lineByLineGame({ board, goal }: Puzzle): Move[] {
  const moves: Move[] = [];
  for (;;) {
    const plan = construct(positionOf({ board: after(board, moves), goal }));
    if (moves.length + plan.length >= GAME_MOVES) return [...moves, ...plan];
    moves.push(...plan.slice(0, 10));
    moves.push(...wander(after(board, moves), 4));
  }
}

function wander(start: Board, length: number): Move[] {
  const moves: Move[] = [];
  for (let board = start; moves.length < length; board = after(board, moves.slice(-1))) {
    const choices = legalMoves(board).filter((move) => opposite(move) !== moves.at(-1));
    moves.push(choices[Math.floor(Math.random() * choices.length)]);
  }
  return moves;
}

function hardest(options: BenchOptions, tables: Tables): void {
  const boards = publishedBoards(options, "hardest-4x4.tsv", "standard");
  if (boards.length === 0) return;
  const tried = options.long ? boards : boards.slice(0, 2);
  const answers = tried.map((puzzle) => solveAndReplay({ ...puzzle, seconds: DEFAULT_SECONDS }, tables));
  const sound = answers.every(({ moves, lowerBound }) => lowerBound <= 80 && moves.length >= 80);
  const shown = new Set(answers.map(({ moves, lowerBound }) => `${moves.length}/${lowerBound}`));
  target(
    `${tried.length} 80-move boards, ${DEFAULT_SECONDS} s: length/bound`,
    [...shown].join(" "),
    "true bounds",
    sound,
  );
}
