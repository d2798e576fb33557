import type { Answer } from "../../app/help/answers.js";
import { formatBoard } from "../../notation/write.js";
import type { Board } from "../../puzzle/board.js";
import { buttonId } from "../buttons.js";
import { bold, grid } from "../markup.js";
import { describeProblem, type Problem } from "../problems.js";
import { type Button, lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { boardFiles, puzzleLines } from "./parts.js";
import { problemScreen } from "./problem.js";

// A board that was read from a picture, and waits for the player's word.

export function correctButton({ words }: Viewer, answerId: string): Button {
  return { id: buttonId("correct", { answerId }), emoji: "✏️", label: words.reading.correct };
}

export function guessScreen(viewer: Viewer, guess: Answer<"reading">, doubt: Problem): Promise<Screen> {
  const { words } = viewer;
  const text = lines(bold(words.reading.isThisIt), describeProblem(words.problems, doubt, words.literal));
  const id = buttonId("solveRead", { answerId: guess.id });
  return asRead(viewer, guess, text, { id, emoji: "✅", label: words.reading.confirm, style: "primary" });
}

/** Picture tiles have no goal but their whole. */
export function misreadScreen(
  viewer: Viewer,
  reading: Answer<"reading">,
  { reachable, swap }: Problem & { code: "unsolvable" },
): Promise<Screen> {
  const { words } = viewer;
  const answerId = reading.id;
  const text = lines(bold(words.reading.unsolvable), reading.pictured ? words.reading.misread : words.reading.mistyped);
  if (reading.pictured === "pieces") return asRead(viewer, reading, lines(text, words.reading.likePieces));
  const goals = reachable.map((goal) => ({
    id: buttonId("solveRead", { answerId, goal }),
    label: words.buttons.useGoal(goal),
  }));
  const swapped = {
    id: buttonId("solveRead", { answerId, goal: "swapped" }),
    label: words.buttons.useSwappedGoal(...swap),
  };
  return asRead(viewer, reading, lines(text, words.reading.otherGoals), ...goals, swapped);
}

async function asRead(viewer: Viewer, reading: Answer<"reading">, text: string, ...ways: Button[]): Promise<Screen> {
  return {
    text: lines(text, puzzleLines(viewer, reading), viewer.theme === "text" && grid(reading.board)),
    files: await boardFiles(viewer, reading),
    rows: row(correctButton(viewer, reading.id), ...ways),
  };
}

/** `draft` is what was typed in it last time, and refused. */
export function boardForm({ words }: Viewer, answerId: string, board: Board, draft?: string): Screen {
  const { tooLate, ...labels } = words.reading.form;
  const value = draft ?? formatBoard(board).replaceAll("/", "\n");
  const id = buttonId("corrected", { answerId });
  return { text: tooLate, form: { ...labels, id, field: "board", placeholder: "4 1 3/7 2 6/0 5 8", value } };
}

export function retypeBoardScreen(viewer: Viewer, problem: Problem, draftId: string): Screen {
  return {
    ...problemScreen(viewer.words, problem),
    rows: row({ ...correctButton(viewer, draftId), style: "primary" }),
  };
}
