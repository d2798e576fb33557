import { LRUCache } from "lru-cache";
import { formatBoard, restoreMoves } from "../../notation/write.js";
import type { Puzzle } from "../../puzzle/board.js";
import { ok } from "../../puzzle/result.js";
import {
  type QueueSearchName,
  SEARCHES,
  type SearchOption,
  usesHeuristic,
  type Variant,
  variantOf,
} from "../../solver/search/rules.js";
import { bytesOf, Trace } from "../../solver/search/trace.js";
import type { HeuristicName } from "../../solver/types.js";
import type { Done } from "../problems.js";
import type { Session } from "../request.js";
import { type Answer, keepAnswer } from "./answers.js";
import { type Question, reveal, tell } from "./stakes.js";

// The two questions about searching itself, for a board of up to 16 cells: /explain and /compare.

export interface SearchChoices {
  readonly heuristic: HeuristicName;
  readonly variant: Variant;
}

/** A* with Manhattan distance takes about a quarter as many on the hardest 3x3. That many weigh 3.4 MB. */
export const SHOWN_STEPS = 60_000;

/** Depth-first search finds paths of thousands of moves, which help nobody to a rank. */
const LONGEST_TOLD = 200;

/** Stepping through a search should not run it again at each press. A miss only costs that search. */
const traces = new LRUCache<string, Trace>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: (trace) => bytesOf(trace.recording),
  ttl: 15 * 60_000,
  ttlAutopurge: true,
});

type Traced = Puzzle & Pick<Answer<"search">, "search" | "heuristic" | "variant">;

/** The trace and the table of heuristics share one request's budget. */
function halfBudget(session: Session): number {
  return session.solveSeconds / 2;
}

/** A new question takes no trace that ran out of time, since its search may have had to share the worker. */
export async function traceOf(session: Session, traced: Traced, isNew = false): Promise<Done<Trace>> {
  const { board, goal, heuristic, search = "astar", variant = variantOf() } = traced;
  const key = JSON.stringify([formatBoard(board), formatBoard(goal), search, heuristic, variant]);
  const known = traces.get(key);
  if (known && !(isNew && known.run.limit === "time")) return ok(known);
  const request = { board, goal, search, heuristic, variant, steps: SHOWN_STEPS, seconds: halfBudget(session) };
  const recording = await session.solver.record(request, session.job);
  if (!recording.ok) return recording;
  const trace = new Trace(recording.value);
  traces.set(key, trace);
  return ok(trace);
}

export async function answerExplain(
  question: Question,
  search: QueueSearchName,
  { heuristic, variant }: SearchChoices,
  ignored: readonly SearchOption[],
): Promise<Done<{ answer: Answer<"search">; trace: Trace }>> {
  const { board, goal, session } = question;
  const request = { board, goal, search, heuristic, variant, seconds: halfBudget(session) };
  const trace = await traceOf(session, request, true);
  if (!trace.ok) return trace;
  const scores = usesHeuristic(search) ? await session.solver.compareHeuristics(request, session.job) : ok([]);
  if (!scores.ok) return scores;
  return reveal(question, async (tx, about) => {
    const { moves = "" } = trace.value.run;
    if (moves.length <= LONGEST_TOLD) await tell(tx, question, restoreMoves(moves));
    const answer = await keepAnswer(tx, "search", {
      ...about,
      search,
      heuristic,
      variant,
      scores: scores.value,
      ignored,
    });
    return ok({ answer, trace: trace.value });
  });
}

/** The seven searches share one request's budget. */
export async function answerCompare(question: Question, choices: SearchChoices): Promise<Done<Answer<"comparison">>> {
  const { board, goal, session } = question;
  const request = { board, goal, ...choices, searches: SEARCHES, seconds: session.solveSeconds };
  const found = await session.solver.compareSearches(request, session.job);
  if (!found.ok) return found;
  const runs = found.value.map(({ moves, ...run }) => run);
  return reveal(question, async (tx, about) => ok(await keepAnswer(tx, "comparison", { ...about, ...choices, runs })));
}
