import { LRUCache } from "lru-cache";
import { formatBoard } from "../notation/write.js";
import type { Puzzle } from "../puzzle/board.js";
import { fail, ok, type Result } from "../puzzle/result.js";
import type { HeuristicName, Trace } from "../solver/types.js";
import { type Answer, keepAnswer } from "./answers.js";
import type { AppProblem } from "./problems.js";
import { type Question, reveal } from "./reveal.js";
import type { Session } from "./turn.js";

export type ExplainProblem = AppProblem | { readonly code: "too-big-to-explain" | "no-patterns" };

export const MAX_EXPLAINED_CELLS = 16;
const TRACED_STEPS = 200;

/** Stepping through a search should not run it again at each press. A miss only costs that search. */
const traces = new LRUCache<string, Trace>({ max: 50, ttl: 15 * 60_000, ttlAutopurge: true });

/** The trace and the comparison share one request's budget. */
function halfBudget(session: Session): number {
  return session.solveSeconds / 2;
}

export async function traceOf(
  session: Session,
  { board, goal, heuristic }: Puzzle & { heuristic: HeuristicName },
): Promise<Result<Trace, ExplainProblem>> {
  const key = [formatBoard(board), formatBoard(goal), heuristic].join();
  const known = traces.get(key);
  if (known) return ok(known);
  const request = { board, goal, heuristic, steps: TRACED_STEPS, seconds: halfBudget(session) };
  const trace = await session.solver.trace(request, session.job);
  if (!trace.ok) return trace;
  if ("status" in trace.value)
    return fail({ code: trace.value.what === "patterns" ? "no-patterns" : "too-big-to-explain" });
  traces.set(key, trace.value);
  return ok(trace.value);
}

export async function answerExplain(
  question: Question,
  heuristic: HeuristicName,
): Promise<Result<{ answer: Answer<"search">; trace: Trace }, ExplainProblem>> {
  const { board, goal, session } = question;
  const trace = await traceOf(session, { board, goal, heuristic });
  if (!trace.ok) return trace;
  const scores = await session.solver.compare({ board, goal, seconds: halfBudget(session) }, session.job);
  if (!scores.ok) return scores;
  return reveal(question, async (turn, about) => {
    const answer = await keepAnswer(turn, "search", { ...about, heuristic, scores: scores.value });
    return ok({ answer, trace: trace.value });
  });
}
