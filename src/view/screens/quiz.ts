import type { GuessModel, Judged, QuizModel } from "../../app/rounds/quizzes.js";
import type { Quiz } from "../../modes/quiz.js";
import { formatSize } from "../../notation/write.js";
import { namedGoal } from "../../puzzle/goals.js";
import { type Convention, type Move, tileMovedBy, translate } from "../../puzzle/moves.js";
import { buttonId } from "../buttons.js";
import { ARROWS } from "../controls.js";
import { bold, deadline, small } from "../markup.js";
import { type ShowName, withNames } from "../names.js";
import { type Button, dotted, lines, row, type Screen } from "../screen.js";
import { preferencesOf, type Viewer } from "../viewer.js";
import { boardFiles, textBoard } from "./parts.js";

/** As on a keyboard. */
const ARROW_ORDER: readonly Move[] = ["L", "U", "D", "R"];
const MOST_NAMED = 10;

/** The card's holds for everyone, whatever their own, since they all press the same arrows. */
function conventionOf({ choices }: Quiz): Convention {
  return preferencesOf(choices).convention;
}

export async function quizCard(viewer: Viewer, model: QuizModel): Promise<Screen> {
  const { words } = viewer;
  const { quiz, isOpen } = model;
  const { board } = quiz;
  const text = withNames(words, (show) =>
    lines(
      `### ❓ ${words.quiz.question(words.plain(formatSize(board)))}`,
      textBoard(viewer, board),
      isOpen ? progress(viewer, model, show) : results(viewer, model, show),
      small(words.quiz.arrows[conventionOf(quiz)]),
      isOpen && small(words.quiz.noHelp),
      isOpen && quiz.unseen && `⚠️ ${words.race.unseen}`,
    ),
  );
  const tally = { id: buttonId("tally", { quizId: quiz.id }), emoji: "📊" };
  const next: Button = {
    id: buttonId("next-quiz", { quizId: quiz.id }),
    emoji: "❓",
    label: words.quiz.next,
    style: "primary",
  };
  const hint = isOpen ? undefined : model.options.find(({ isRight }) => isRight)?.move;
  return {
    text,
    files: await boardFiles(viewer, { board, goal: namedGoal("standard", board), hint }),
    rows: isOpen ? row(...ARROW_ORDER.map((direction) => arrow(quiz, direction)), tally) : row(next, tally),
  };
}

/** The reply to 📊 from anyone but the opener, and after the close. */
export function tallyScreen(viewer: Viewer, model: QuizModel): Screen {
  const { words } = viewer;
  const text = withNames(words, (show) =>
    model.isOpen
      ? progress(viewer, model, show)
      : lines(results(viewer, model, show), small(words.quiz.arrows[conventionOf(model.quiz)])),
  );
  return { text };
}

export function guessScreen(viewer: Viewer, { quiz, options, move, isVoid, isRepeat }: GuessModel): Screen {
  const words = viewer.words.quiz;
  const isRight = options.some((option) => option.move === move && option.isRight);
  const tile = tileMovedBy(quiz.board, move) ?? 0;
  return {
    text: lines(
      isRepeat && words.answeredAlready,
      isVoid ? words.void : isRight ? `✅ ${bold(words.right(tile))}` : `❌ ${bold(words.wrong(tile))}`,
      distances(viewer, quiz, options, (option) => option.move === move && words.yours),
      small(words.arrows[conventionOf(quiz)]),
    ),
  };
}

function arrow(quiz: Quiz, direction: Move): Button {
  const move = translate(direction, conventionOf(quiz));
  const tile = tileMovedBy(quiz.board, move);
  const id = buttonId("guess", { quizId: quiz.id, move });
  return { id, emoji: ARROWS[direction], ...(tile ? { label: String(tile), style: "primary" } : { disabled: true }) };
}

/** It gives nothing away, not even how many were right. */
function progress({ words, now }: Viewer, { quiz, guesses, openerName }: QuizModel, show: ShowName): string {
  const answers = guesses.filter(({ isVoid }) => !isVoid).length;
  const opener = quiz.openerId && show(openerName);
  return `${bold(words.quiz.answers(answers))} ${words.quiz.reveals(...deadline(quiz.closesAt, now), opener)}`;
}

function results(viewer: Viewer, { quiz, options, guesses }: QuizModel, show: ShowName): string {
  const words = viewer.words.quiz;
  const counted = guesses.filter(({ isVoid }) => !isVoid);
  const right = counted.filter((guess) => options.some(({ move, isRight }) => isRight && move === guess.move));
  const names = right.slice(0, MOST_NAMED).map(({ name }) => show(name));
  const votesFor = ({ move }: Judged): string => words.votes(counted.filter((guess) => guess.move === move).length);
  return lines(
    distances(viewer, quiz, options, votesFor),
    words.score(right.length, counted.length, names, right.length - names.length),
    counted.length < guesses.length && small(words.voided(guesses.length - counted.length)),
  );
}

/** The true distance after each move, the right ones first. */
function distances(
  { words }: Viewer,
  quiz: Quiz,
  options: readonly Judged[],
  note: (option: Judged) => string | false,
): string {
  const tileOf = ({ move }: Judged): number => tileMovedBy(quiz.board, move) ?? 0;
  const line = (option: Judged): string => {
    const emoji = ARROWS[translate(option.move, conventionOf(quiz))];
    return `${option.isRight ? "✅" : "▫️"} ${emoji} ${dotted(words.quiz.after(tileOf(option), option.distance), note(option))}`;
  };
  const trap = options.find(({ looksBest, isRight }) => looksBest && !isRight);
  return lines(
    ...options.toSorted((a, b) => a.distance - b.distance).map(line),
    trap && small(words.quiz.trap(tileOf(trap))),
  );
}
