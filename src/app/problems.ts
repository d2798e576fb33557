import type { Contest, GameProblem } from "../modes/mode.js";
import type { QuizProblem } from "../modes/quiz.js";
import type { RaceProblem } from "../modes/race.js";
import type { RoundProblem } from "../modes/round.js";
import type { Result } from "../puzzle/result.js";
import type { PoolProblem } from "../solver/types.js";

type PlainCode =
  | "no-game"
  | "given-back"
  | "not-yours"
  | "game-gone"
  | "nothing-to-resume"
  | "nothing-to-review"
  | "already-solved"
  | "answer-gone"
  | "sealed"
  | "export-busy"
  | "export-too-large"
  | "deleted-meanwhile";

type CapProblem = { readonly code: "too-many-unfinished" | "too-many-games"; readonly limit: number };

export type TogetherProblem =
  | RoundProblem
  | RaceProblem
  | QuizProblem
  | { readonly code: "photos-barred" | "needs-manage-server" | "not-your-photo" };

export type DailyProblem =
  { readonly code: "replay-sealed"; readonly until: number } | { readonly code: "winner-gone" };

export type AppProblem =
  | DailyProblem
  | GameProblem
  | PoolProblem
  | TogetherProblem
  | CapProblem
  | { readonly code: "costs-rank"; readonly contest: Contest }
  | { readonly code: "near-ranked-board"; readonly contest: Exclude<Contest, "quiz"> }
  | { readonly code: PlainCode };

/** What a call into the app comes to. */
export type Done<Value> = Result<Value, AppProblem>;

/** True of a refusal that the player may overrule, by asking again with their consent. */
export function isWarning({ code }: { readonly code: string }): boolean {
  return code === "costs-rank" || code === "near-ranked-board";
}
