import type { SearchChoices } from "../src/app/help/explain.js";
import { ask, type Question } from "../src/app/help/stakes.js";
import { cellCount, PLAYABLE_SIZES } from "../src/puzzle/board.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import { type GivenOptions, GOAL_TESTS, readOrder, TIES, variantOf } from "../src/solver/search/rules.js";
import { ASTAR_MAX_CELLS, hasPatterns } from "../src/solver/sizes.js";
import { HEURISTICS } from "../src/solver/types.js";
import type { Problem } from "../src/view/problems.js";
import type { Context } from "./command.js";
import { choiceOption, textOption } from "./options.js";
import { askedPuzzle } from "./typed-board.js";

// What /explain and /compare share.

export const HEURISTIC = choiceOption(
  "heuristic",
  "The estimate of the moves left; manhattan unless you say",
  HEURISTICS,
);

export const VARIANTS = [
  textOption("order", "The order in which moves are tried, such as LRUD; the blank's UDLR unless you say"),
  choiceOption("ties", "Who goes first at equal priority: the deeper node (the default), first in or last in", TIES),
  choiceOption("goal-test", "Test a node for the goal when it is expanded (the default) or generated", GOAL_TESTS),
];

export const SEARCHED_SIZES = PLAYABLE_SIZES.filter((size) => cellCount(size) <= ASTAR_MAX_CELLS);

/** Every mistake is found before the question is put, so that none costs the player anything. */
export async function askAboutSearch(
  context: Context,
  needsHeuristic = true,
): Promise<Result<{ question: Question; choices: SearchChoices; given: GivenOptions }, Problem>> {
  const { input, tx, viewer } = context;
  const { options } = input;
  const puzzle = await askedPuzzle(context);
  if (!puzzle.ok) return puzzle;
  if (cellCount(puzzle.value.board) > ASTAR_MAX_CELLS) return fail({ code: "too-big-to-search" });
  const given = {
    heuristic: options.choice("heuristic", HEURISTICS),
    ties: options.choice("ties", TIES),
    goalTest: options.choice("goal-test", GOAL_TESTS),
  };
  const heuristic = needsHeuristic ? (given.heuristic ?? "manhattan") : "none";
  if (heuristic === "patterns" && !hasPatterns(puzzle.value.board)) return fail({ code: "no-patterns" });
  const typedOrder = options.text("order");
  const order = typedOrder === undefined ? undefined : readOrder(typedOrder, viewer.convention);
  if (typedOrder !== undefined && !order) return fail({ code: "bad-order" });
  const choices = { heuristic, variant: variantOf({ ...given, order }) };
  const question = await ask(tx, puzzle.value);
  return question.ok ? ok({ question: question.value, choices, given }) : question;
}
