import type { Answer } from "../../app/help/answers.js";
import { cellCount } from "../../puzzle/board.js";
import { stepperIn } from "../../puzzle/method/course.js";
import { reviewByStage, type Stage, type StageReview } from "../../puzzle/method/stages.js";
import { translate } from "../../puzzle/moves.js";
import { type Pace, pacesOf } from "../../puzzle/pace.js";
import { gradeMoves, isExact, lostMoves, type Mistake, mistakeAt } from "../../puzzle/review.js";
import { buttonId } from "../buttons.js";
import { bold, grid, small, withDirection } from "../markup.js";
import { drawReview } from "../pictures/index.js";
import { type Button, dotted, type File, lines, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { lessonButton } from "./course.js";
import { asShared, pictureFile, puzzleLines, replayButton, textBoard, withButtons } from "./parts.js";
import { paceLines, stagePace, withAnswerLink } from "./speed.js";

/** `step` says which mistake is in view, from 0. */
type Review = Answer<"review"> & { readonly step?: number };

interface Detail {
  readonly lostMoves: number;
  readonly breakages: number;
  readonly puzzle: boolean;
  /** Whether the text theme gives the mistake's position in a line too, besides its grid. */
  readonly positionLine: boolean;
  /** Whether the stages, with their times, go in a file. */
  readonly stagesAttached?: boolean;
}

/** The first that fits a message is used. The last fits for a timed 10x10 in Persian text. */
const DETAILS: readonly Detail[] = [
  { lostMoves: 20, breakages: 2, puzzle: true, positionLine: true },
  { lostMoves: 20, breakages: 2, puzzle: false, positionLine: true },
  { lostMoves: 5, breakages: 1, puzzle: false, positionLine: false },
  { lostMoves: 5, breakages: 1, puzzle: false, positionLine: false, stagesAttached: true },
];
/** On a larger board few moves can be judged exactly, so the stages lead. */
const MOST_EXACT_CELLS = 16;
const SKIP = 10;
/** Of Discord's 2,000 characters, some are left for the lines that sharing and help add. */
const ROOM = 1_800;

export async function reviewScreen(viewer: Viewer, review: Review, shared = false): Promise<Screen> {
  const { words } = viewer;
  const { id: answerId, board, moves, times, isUndone, analysis, convention, step = 0 } = review;
  const mistake = mistakeAt(board, moves, analysis, step);
  const byStage = reviewByStage(review, moves, stepperIn({ ...review, start: board }));
  const paces =
    typeof times === "object"
      ? pacesOf(
          times,
          byStage.stages.map(({ played }) => played),
        )
      : [];
  const stages = stageList(viewer, byStage, paces);
  const textAt = (detail: Detail): string => {
    const sections = present(exactLines(viewer, review, detail, mistake), stageLines(viewer, byStage, stages, detail));
    return lines(
      bold(words.review.title(moves.length)),
      paceLines(viewer, times),
      review.restarted && words.review.restarted,
      review.switched && words.check.switched(convention),
      (cellCount(board) > MOST_EXACT_CELLS ? sections.toReversed() : sections).join("\n\n"),
      isUndone && words.check.undone,
      detail.puzzle && puzzleLines(viewer, review),
      (mistake || isUndone) && small(words.convention[convention]),
    );
  };
  const detail = DETAILS.find((each) => withDirection(textAt(each)).length <= ROOM) ?? DETAILS[DETAILS.length - 1];
  const attached = detail.stagesAttached && { name: "stages.md", bytes: Buffer.from(`${stages}\n`) };
  const screen = { text: textAt(detail), files: present(...(await chart(viewer, review, mistake)), attached) };
  if (shared) return withAnswerLink(viewer, asShared(viewer, screen), review, true);
  const retry = { id: buttonId("retry", { answerId, step: step || undefined }), label: words.buttons.retry };
  const own = withButtons(
    viewer,
    { ...screen, rows: mistakeButtons(viewer, review) },
    review,
    mistake?.better && { ...retry, style: "primary" },
    byStage.advice && lessonButton(byStage.advice.technique, words.course.buttons.lesson),
    moves.length > 0 && replayButton(viewer, buttonId("watch", { answerId })),
  );
  return withAnswerLink(viewer, own, review, false);
}

function exactLines(viewer: Viewer, review: Review, detail: Detail, mistake?: Mistake): string {
  const { words } = viewer;
  const { moves, analysis, convention, step = 0 } = review;
  const lost = lostMoves(analysis);
  const unproven = gradeMoves(analysis.distances).filter((grade) => grade === "unproven").length;
  const [shortest] = analysis.distances;
  const listed = words.review.list(lost.slice(0, detail.lostMoves), lost.length - detail.lostMoves);
  const better = mistake?.better && translate(mistake.better, convention);
  return lines(
    isExact(shortest) ? words.check.shortest(shortest.lower) : words.finish.between(shortest),
    lost.length + unproven === 0 && words.review.flawless,
    unproven > 0 && words.review.judged(moves.length - unproven, moves.length),
    lost.length > 0 && `${words.review.lost(lost.length)} ${listed}`,
    mistake &&
      `${bold(words.review.which(step + 1, lost.length))} ${words.review.went(mistake.at, translate(mistake.played, convention), better)}`,
    mistake &&
      viewer.theme === "text" &&
      lines(words.review.before, detail.positionLine ? textBoard(viewer, mistake.board) : grid(mistake.board)),
  );
}

function isLonger({ stages, method }: StageReview): boolean {
  return stages.reduce((sum, { played }) => sum + played, 0) > method;
}

/** There are `paces` only for a solve with times. */
function stageList(viewer: Viewer, byStage: StageReview, paces: readonly Pace[]): string {
  const { review, method } = viewer.words;
  const describe = ({ line, played, method: par }: Stage, at: number): string => {
    const name = line ? method.line(line) : method.name("final-turn", "row");
    const moves = review.stage(name, played, par, isLonger(byStage) && played > par);
    return `- ${dotted(moves, paces[at] && stagePace(viewer, paces[at]))}`;
  };
  return lines(...byStage.stages.map(describe));
}

function stageLines({ words }: Viewer, byStage: StageReview, list: string, detail: Detail): string | undefined {
  const { stages, breakages, advice } = byStage;
  if (stages.length === 0) return undefined;
  const { review, method, course } = words;
  const more = breakages.length - detail.breakages;
  return lines(
    `${bold(review.byStage)} ${review.stageKey}`,
    detail.stagesAttached ? review.stagesAttached : list,
    ...breakages
      .slice(0, detail.breakages)
      .map(({ line, at, mendedAt }) => review.broke(method.line(line), at, mendedAt)),
    more > 0 && review.brokeAgain(more),
    isLonger(byStage) ? review.longer(byStage.method) : review.asShort(byStage.method),
    advice &&
      review.advice(course.title(advice.technique), advice.saves, words.literal(`/learn lesson:${advice.technique}`)),
  );
}

function mistakeButtons({ words }: Viewer, { id: answerId, analysis, step = 0 }: Review): Button[][] {
  const last = lostMoves(analysis).length - 1;
  const button = (by: number, label: string, place: number): Button => {
    const target = Math.min(Math.max(step + by, 0), last);
    return { id: buttonId("mistake", { answerId, step: target, place }), label, disabled: target === step };
  };
  return row(
    last > SKIP && button(-SKIP, words.review.skip(-SKIP), 0),
    last > 0 && button(-1, words.review.previous, 1),
    last > 0 && button(1, words.review.next, 2),
    last > SKIP && button(SKIP, words.review.skip(SKIP), 3),
  );
}

async function chart({ words, theme, playerId }: Viewer, review: Review, mistake?: Mistake): Promise<File[]> {
  if (theme === "text") return [];
  const { convention, goal, analysis } = review;
  const labels = {
    ...words.review.chart,
    mistake: mistake ? words.review.mistake(mistake.at, translate(mistake.played, convention)) : "",
    better: mistake?.better ? words.review.better(translate(mistake.better, convention)) : "",
  };
  const { distances } = analysis;
  const picture = await drawReview({
    distances,
    theme,
    labels,
    owner: playerId,
    mistake: mistake && { ...mistake, goal },
  });
  return [pictureFile("review", picture, mistake?.board ?? review.board, words.review.alt)];
}
