import { createHash, randomInt } from "node:crypto";
import { readGoal } from "../notation/read/index.js";
import { figure } from "../notation/table.js";
import { formatBoard, formatSize } from "../notation/write.js";
import type { Board } from "../puzzle/board.js";
import type { Random } from "../puzzle/scramble.js";
import { yieldThread } from "../runtime/yield.js";
import { type Band, band, deal as dealFrom } from "../solver/deal.js";
import { climb, deepestClimb, drawing, type Pack, packNear, packOf } from "../solver/deal-depth.js";
import { canSurvey } from "../solver/distances.js";
import type { Solver } from "../solver/solver.js";
import { DIFFICULTIES } from "../solver/types.js";
import { searching } from "./calls.js";
import { distancesTo, inTurns } from "./distances.js";
import { goalAndSize, orThrow, requireChoices } from "./input.js";
import type { DealOptions } from "./options.js";
import { SEARCH_DIED } from "./solve.js";
import { counted } from "./words.js";

export interface Dealt {
  readonly board: Board;
  readonly goal: Board;
  /** The length of a shortest solution, where that is proven. */
  readonly depth?: number;
}

/** Of a size whose boards cannot all be listed. */
const MOST_LARGE_BOARDS = 100_000;
/** Walks can find a quarter of the boards at a distance, but the last few would take them for ever. */
const BOARDS_FOR_EACH_WANTED = 4;
/** Up to this many are listed whatever the count, so that a larger deal begins with the boards of a smaller one. */
const ALWAYS_LISTED = 20_000;

/** A board that can reach the goal. It is 3x3 unless the size or the goal says otherwise. */
export function deal(options: DealOptions = {}): Promise<Board> {
  return searching(options, async (solver, choices) => {
    const next = await dealer(solver, choices, 1);
    return (await next()).board;
  });
}

/** Gives the function that deals `count` different boards, one a call. What cannot be dealt raises a `RangeError`. */
export async function dealer(solver: Solver, options: DealOptions, count: number): Promise<() => Promise<Dealt>> {
  const { difficulty, depth, seed } = options;
  const goal = goalToDeal(options, count);
  const random: Random = seed === undefined ? (limit) => randomInt(limit) : seeded(String(seed));
  const pack = depth !== undefined || count > 1 ? await packFor(goal, options, count) : undefined;
  const draw = pack && drawing(pack, random);

  const candidate = async (isRetry: boolean): Promise<Omit<Dealt, "goal">> => {
    if (draw && (depth !== undefined || isRetry)) {
      const { board, distance } = draw();
      return { board, depth: distance };
    }
    if (depth !== undefined) {
      return { board: await climb(goal, depth, random, (board) => provenDistance(solver, board, goal)), depth };
    }
    await yieldThread();
    const { board, solution } = dealFrom(goal, difficulty, random);
    return { board, depth: solution?.length };
  };
  const seen = new Set<string>();
  return async () => {
    let dealt = await candidate(false);
    while (seen.has(formatBoard(dealt.board))) dealt = await candidate(true);
    seen.add(formatBoard(dealt.board));
    return { ...dealt, goal };
  };
}

/** With no time limit, so that the answer is the same on a slow machine. */
export async function provenDistance(solver: Solver, board: Board, goal: Board): Promise<number> {
  const outcome = await solver.solve({ board, goal, algorithm: "idastar", seconds: Infinity });
  if (!outcome.ok || outcome.value.status !== "solved") throw new Error(SEARCH_DIED);
  return outcome.value.lowerBound;
}

function goalToDeal(options: DealOptions, count: number): Board {
  const { difficulty, depth } = options;
  requireChoices(options, { difficulty: DIFFICULTIES });
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 0))
    throw new RangeError("depth must be a whole number of moves");
  if (depth !== undefined && difficulty) throw new RangeError("give a depth or a difficulty, but not both");
  const goal = orThrow(readGoal(goalAndSize(options)));
  if (canSurvey(goal)) return goal;
  const size = formatSize(goal);
  if (count > MOST_LARGE_BOARDS)
    throw new RangeError(`One deal gives up to ${figure(MOST_LARGE_BOARDS)} boards of ${size}. Ask for fewer.`);
  if (depth === undefined || depth <= deepestClimb(goal)) return goal;
  throw new RangeError(`A ${size} is dealt up to depth ${deepestClimb(goal)}. Choose less, or the difficulty "hard".`);
}

/** All the boards that were asked for, if they are few enough to list. Too few for the count are refused. */
async function packFor(goal: Board, { difficulty, depth }: DealOptions, count: number): Promise<Pack | undefined> {
  const anyBand: Band = difficulty ? band(goal, difficulty) : { min: 1, max: Infinity };
  const wanted = depth === undefined ? anyBand : { min: depth, max: depth };
  const distances = canSurvey(goal) ? await distancesTo(goal) : undefined;
  if (!distances && wanted.max === Infinity) return undefined;
  const most = Math.max(ALWAYS_LISTED, BOARDS_FOR_EACH_WANTED * count);
  const pack = distances ? packOf(distances, wanted) : await inTurns(packNear(goal, wanted, most));
  if (!pack || pack.count >= count) return pack;

  const subject = `With this goal, a ${formatSize(goal)} has`;
  if (distances && pack.count === 0)
    throw new RangeError(`${subject} no board at depth ${depth}. The deepest are at ${distances.deepest}.`);
  const boards = counted(pack.count, depth === undefined ? `${difficulty ?? "solvable, unsolved"} board` : "board");
  const where = depth === undefined ? "" : ` at depth ${depth}`;
  throw new RangeError(`${subject} only ${boards}${where}. Ask for no more than that.`);
}

/** Draws from the hashes of the seed and a counter, so that seeds which are alike give boards which are not. */
function seeded(seed: string): Random {
  const key = createHash("sha256").update(seed).digest();
  let block = Buffer.alloc(0);
  let drawn = 0;
  return (limit) => {
    const at = (drawn++ * 4) % 64;
    if (at === 0) block = createHash("sha512").update(key).update(String(drawn)).digest();
    return block.readUInt32BE(at) % limit;
  };
}
