import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { restoreBoard } from "../../src/notation/write.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { gridOf, OFF_BOARD } from "../../src/solver/position.js";
import { QUEUE_SEARCHES } from "../../src/solver/search/rules.js";
import { solveAndReplay } from "../boards.js";
import { figure, heading, median, milliseconds, target } from "../report.js";

const board = restoreBoard("8 6 7/2 5 4/3 0 1");
const goal = namedGoal("standard", board);
const grid = gridOf(board);
const OPTIMAL = 31;
const ROUNDS = 7;
const OUR_RUNS_A_ROUND = 50;

export async function run(): Promise<void> {
  heading("A* on a 31-move 3x3 board, with Manhattan distance");
  const ours: number[] = [];
  const theirs: number[] = [];
  // The first round only warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (let run = 0; run < OUR_RUNS_A_ROUND; run++) ours.push(await milliseconds(solveWithOurs));
    theirs.push(await milliseconds(solveWithPackage));
  }
  const [ourMs, theirMs] = [median(ours.slice(OUR_RUNS_A_ROUND)), median(theirs.slice(1))];
  figure("Ours", `${ourMs.toFixed(2)} ms, ${solveWithOurs()} nodes expanded`);
  figure("The npm package a-star", `${theirMs.toFixed(0)} ms, ${solveWithPackage()} nodes expanded`);
  target("Times as fast", (theirMs / ourMs).toFixed(0), "at least 20", theirMs >= ourMs * 20);
  const weighed = weighNodes();
  const bytes = Math.max(...weighed.map(({ bytes, nodes }) => bytes / nodes));
  for (const { search, bytes, nodes } of weighed) {
    figure(`Bytes for a node, ${search} of a 4x4`, `${(bytes / nodes).toFixed(1)}, over ${nodes} nodes`);
  }
  target("Bytes for a node, at worst", bytes.toFixed(1), "at most 32", bytes <= 32);
}

function solveWithOurs(): number {
  const { moves, expanded } = solveAndReplay({ board, goal, algorithm: "astar", heuristic: "manhattan", seconds: 60 });
  if (moves.length !== OPTIMAL) throw new Error(`Our A* took ${moves.length} moves`);
  return expanded;
}

const packageAStar = createRequire(import.meta.url)("a-star");

/** The package gets the cheapest states that it can take: strings, which are their own hash. */
function solveWithPackage(): number {
  const end = goal.cells.join("");
  let expanded = 0;
  const { cost } = packageAStar({
    start: board.cells.join(""),
    isEnd: (state: string) => state === end,
    neighbor: (state: string) => {
      expanded++;
      return successors(state);
    },
    distance: () => 1,
    heuristic: manhattan,
    hash: (state: string) => state,
  });
  if (cost !== OPTIMAL) throw new Error(`The package took ${cost} moves`);
  return expanded;
}

function successors(state: string): string[] {
  const blank = state.indexOf("0");
  const states: string[] = [];
  for (let move = 0; move < 4; move++) {
    const cell = grid.neighbours[blank * 4 + move];
    if (cell === OFF_BOARD) continue;
    const [low, high] = [Math.min(blank, cell), Math.max(blank, cell)];
    states.push(state.slice(0, low) + state[high] + state.slice(low + 1, high) + state[low] + state.slice(high + 1));
  }
  return states;
}

function manhattan(state: string): number {
  let distance = 0;
  for (let cell = 0; cell < grid.count; cell++) {
    const tile = state.charCodeAt(cell) - 48;
    if (tile !== 0) distance += grid.distances[(tile - 1) * grid.count + cell];
  }
  return distance;
}

/** Each search runs in a process of its own. Greedy search ends too soon to be weighed. */
function weighNodes(): { search: string; bytes: number; nodes: number }[] {
  const script = fileURLToPath(new URL("../weigh-nodes.ts", import.meta.url));
  return QUEUE_SEARCHES.filter((search) => search !== "greedy").map((search) => {
    const output = execFileSync(process.execPath, ["--import", "tsx", script, search], { encoding: "utf8" });
    return { search, ...JSON.parse(output) };
  });
}
