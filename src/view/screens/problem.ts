import type { Convention } from "../../puzzle/moves.js";
import { buttonId } from "../buttons.js";
import { describeProblem, type Problem } from "../problems.js";
import { row, type Screen } from "../screen.js";
import type { Words } from "../words/index.js";

/** Where a new game is the way out, a button offers one. */
const OFFERS_A_GAME: readonly Problem["code"][] = [
  "no-game",
  "not-yours",
  "game-gone",
  "game-over",
  "nothing-to-resume",
];

export function problemScreen(words: Words, problem: Problem): Screen {
  return {
    text: describeProblem(words.problems, problem, words.literal),
    rows: row(
      OFFERS_A_GAME.includes(problem.code) && {
        id: buttonId("new", {}),
        label: words.buttons.newGame,
        style: "primary",
      },
    ),
  };
}

export function otherWayScreen(words: Words, problem: Problem, offerId: string, convention: Convention): Screen {
  const offer = { id: buttonId("offer", { answerId: offerId }), label: words.buttons.playOtherWay(convention) };
  return { ...problemScreen(words, problem), rows: row({ ...offer, style: "primary" }) };
}
