import type { Answer } from "../../app/answers.js";
import { translate } from "../../puzzle/moves.js";
import { type FirstMistake, firstMistake, gradeMoves, isExact } from "../../puzzle/review.js";
import { buttonId } from "../buttons.js";
import { bold, small } from "../markup.js";
import { drawReview } from "../pictures/index.js";
import { type File, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, pictureFile, puzzleLines, replayButton, withButtons } from "./parts.js";

const LISTED_MOVES = 25;

async function chart({ words, theme }: Viewer, answer: Answer<"review">, first?: FirstMistake): Promise<File[]> {
  if (theme === "text") return [];
  const { convention, goal, analysis } = answer;
  const labels = {
    ...words.review.chart,
    mistake: first ? words.review.mistake(first.at, translate(first.played, convention)) : "",
    better: first ? words.review.better(translate(first.better, convention)) : "",
  };
  const picture = await drawReview({
    distances: analysis.distances,
    theme,
    labels,
    mistake: first && { ...first, goal },
  });
  return [pictureFile("review", picture, first?.board ?? answer.board, words.review.alt)];
}

export async function reviewScreen(viewer: Viewer, answer: Answer<"review">, shared = false): Promise<Screen> {
  const { words } = viewer;
  const { moves, analysis, convention } = answer;
  const grades = gradeMoves(analysis.distances);
  const lost = grades.flatMap((grade, index) => (grade === "lost" ? [index + 1] : []));
  const unproven = grades.filter((grade) => grade === "unproven").length;
  const first = firstMistake(answer.board, moves, analysis);
  const [shortest] = analysis.distances;
  const listed = words.review.list(lost.slice(0, LISTED_MOVES), lost.length - LISTED_MOVES);
  const text = lines(
    bold(words.review.title(moves.length)),
    isExact(shortest) ? words.check.shortest(shortest.lower) : words.finish.between(shortest),
    lost.length + unproven === 0 && words.review.flawless,
    lost.length > 0 && `${words.review.lost(lost.length)} ${listed}`,
    first && words.review.first(first.at, translate(first.played, convention), translate(first.better, convention)),
    unproven > 0 && words.review.unproven(unproven),
    answer.restarted && words.review.restarted,
    answer.switched && words.check.switched(convention),
    puzzleLines(viewer, answer),
    first && small(words.convention[convention]),
  );
  const screen = { text, files: await chart(viewer, answer, first) };
  if (shared) return asShared(viewer, screen);
  return withButtons(
    viewer,
    screen,
    answer,
    first && { id: buttonId("retry", { answerId: answer.id }), label: words.buttons.retry, style: "primary" },
    moves.length > 0 && replayButton(viewer, buttonId("watch", { answerId: answer.id })),
  );
}
