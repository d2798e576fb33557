import type { Game } from "../../modes/mode.js";
import type { Playback } from "../../notation/playback.js";
import { sameBoard } from "../../puzzle/board.js";
import type { Metric, Move } from "../../puzzle/moves.js";
import { ok } from "../../puzzle/result.js";
import { type Check, check } from "../../solver/check.js";
import { hasPatterns } from "../../solver/sizes.js";
import { isOptimal } from "../../solver/types.js";
import { perform } from "../games/perform.js";
import { planFor, search } from "../games/plans.js";
import type { Done } from "../problems.js";
import { type Answer, keepAnswer, type Provenance } from "./answers.js";
import { type Question, reveal, tell } from "./stakes.js";

/** So brief that the pool never puts it behind a long search. */
const COUNTING_SECONDS = 0.25;

export type Style = Pick<Answer<"solution">, "convention" | "typed" | "animate" | "pictured" | "photoId">;

export async function answerSolve(question: Question, style: Style): Promise<Done<Answer<"solution">>> {
  const game = gameStandingAt(question);
  const plan = await (game ? planFor(question.session, game) : search(question.session, question));
  if (!plan.ok) return plan;
  const { moves, lowerBound } = plan.value;
  const count = isOptimal(plan.value) ? await countIfQuick(question, lowerBound) : undefined;
  return reveal(question, async (tx, about) => {
    if (game) await perform(tx, game.id, { kind: "record-search", plan: plan.value });
    await tell(tx, question, moves);
    return ok(await keepAnswer(tx, "solution", { ...about, ...style, moves, lowerBound, count }));
  });
}

/** Games count single moves, so this answer neither comes from a game's plan nor becomes one. */
export async function answerSolveMulti(question: Question, style: Style): Promise<Done<Answer<"solution">>> {
  const { board, goal, session } = question;
  const found = await session.solver.solve(
    { board, goal, metric: "multi", seconds: session.solveSeconds },
    session.job,
  );
  if (!found.ok) return found;
  if (found.value.status !== "solved") throw new Error(`A solvable board came back ${found.value.status}`);
  const { moves, metric, lowerBound } = found.value;
  const count = isOptimal(found.value) ? await countIfQuick(question, lowerBound, metric) : undefined;
  return reveal(question, async (tx, about) => {
    await tell(tx, question, moves);
    return ok(await keepAnswer(tx, "solution", { ...about, ...style, moves, metric, lowerBound, count }));
  });
}

export async function answerCheck(
  question: Question,
  playback: Playback,
  provenance: Provenance,
): Promise<Done<Answer<"check">>> {
  const { solver, solveSeconds, job } = question.session;
  const checked = await check(solver, question, playback, solveSeconds, job);
  if (!checked.ok) return checked;
  const verdict = checked.value;
  const count = verdict.optimalLength === null ? undefined : await countIfQuick(question, verdict.optimalLength);
  return reveal(question, async (tx, about) => {
    await tell(tx, question, vouchedFor(verdict));
    return ok(await keepAnswer(tx, "check", { ...about, ...provenance, verdict, count }));
  });
}

/** The moves that a verdict calls good. One that mends a detour at a time would lead to a shortest solution. */
function vouchedFor({ solves, moves, detour }: Check): readonly Move[] {
  if (!detour) return solves ? moves : [];
  return [...moves.slice(0, detour.at - 1), ...(detour.better ? [detour.better] : [])];
}

/** The number of shortest solutions is an extra: the answer goes without it sooner than wait or fail. */
async function countIfQuick(
  { board, goal, session }: Question,
  length: number,
  metric?: Metric,
): Promise<number | undefined> {
  const { solver, solveSeconds, job } = session;
  // Without tables it might have to queue for a worker.
  if (length === 0 || (!hasPatterns(board) && solver.load.running > 0)) return undefined;
  const seconds = Math.min(COUNTING_SECONDS, solveSeconds);
  const counted = await solver.count({ board, goal, metric, length, seconds }, job);
  return counted.ok ? (counted.value.count ?? undefined) : undefined;
}

function gameStandingAt({ game, board, goal }: Question): Game | undefined {
  return game && sameBoard(game.state.board, board) && sameBoard(game.goal, goal) ? game : undefined;
}
