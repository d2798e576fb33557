import type { Convention } from "../../puzzle/moves.js";
import { buttonId, type Fields } from "../buttons.js";
import { typeButton } from "../controls.js";
import { describeProblem, type Problem } from "../problems.js";
import { type Button, row, type Screen } from "../screen.js";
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

function withWayOut(words: Words, problem: Problem, button: Button): Screen {
  return { ...problemScreen(words, problem), rows: row({ style: "primary", ...button }) };
}

export function otherWayScreen(words: Words, problem: Problem, answerId: string, convention: Convention): Screen {
  return withWayOut(words, problem, {
    id: buttonId("offer", { answerId }),
    label: words.buttons.playOtherWay(convention),
  });
}

export function retypeScreen(words: Words, problem: Problem, gameId: string, draftId: string): Screen {
  return withWayOut(words, problem, typeButton(words, { gameId, post: "post", answerId: draftId }));
}

export function warningScreen(words: Words, problem: Problem, held: Fields<"anyway">): Screen {
  const label = anywayLabel(words, problem);
  return withWayOut(words, problem, { id: buttonId("anyway", held), emoji: "⚠️", label, style: "danger" });
}

export function anywayLabel({ buttons }: Words, { code }: Problem): string {
  return code === "costs-rank" ? buttons.anyway : buttons.showAnyway;
}

export function otherGoalScreen(
  words: Words,
  problem: Problem & { code: "unsolvable" },
  held: Fields<"instead">,
): Screen {
  const [name] = problem.reachable;
  const label = name ? words.buttons.useGoal(name) : words.buttons.useSwappedGoal(...problem.swap);
  return withWayOut(words, problem, { id: buttonId("instead", held), label });
}
