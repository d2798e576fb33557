import type { AppProblem } from "../app/problems.js";
import type { ClockProblem } from "../notation/read/clock.js";
import type { InputProblem } from "../notation/read/index.js";
import type { ScreenshotProblem } from "../uploads/screenshot.js";

type CommandProblem =
  | { readonly code: "rate-limited"; readonly seconds: number }
  | {
      readonly code:
        | "restarting"
        | "overloaded"
        | "pressed-twice"
        | "outdated"
        | "unknown-request"
        | "board-and-difficulty"
        | "pictures-off"
        | "web-off"
        | "picture-and-board"
        | "picture-missing"
        | "picture-has-goal"
        | "picture-reading-off"
        | "picture-or-text"
        | "picture-tiles-barred"
        | "no-photo"
        | "needs-board"
        | "needs-board-and-moves"
        | "not-a-solution"
        | "too-big-to-search"
        | "no-patterns"
        | "bad-order"
        | "bad-step"
        | "needs-server"
        | "daily-size"
        /** Something failed before the request was known to be saved. */
        | "not-done"
        /** It was saved, but its reply could not be made or sent. */
        | "not-shown";
    };

/** All that a player can be refused for. */
export type Problem = InputProblem | ClockProblem | AppProblem | ScreenshotProblem | CommandProblem;

/** Sets off a board, a size, a move or someone's own text: a code span in Discord, quotes in a terminal. */
export type Literal = (text: string) => string;

export type ProblemWords = {
  readonly [Code in Problem["code"]]: (problem: Problem & { readonly code: Code }, literal: Literal) => string;
};

export type ReadingWords = Pick<ProblemWords, Problem["code"] & `picture-${string}`>;

export function describeProblem(words: ProblemWords, problem: Problem, literal: Literal): string {
  // The table's type pairs each code with its problem, which an index by a union cannot show.
  return (words[problem.code] as (problem: Problem, literal: Literal) => string)(problem, literal);
}
