import type { LessonModel } from "../../app/lessons.js";
import type { GameModel } from "../../app/play.js";
import type { Game } from "../../modes/mode.js";
import { formatMoves } from "../../notation/write.js";
import {
  type Aim,
  aimIn,
  awayFromHome,
  drillsToPass,
  exampleOf,
  isPassed,
  isTechnique,
  LESSONS,
  type Lesson,
  nextLesson,
  parOf,
  stepIn,
  stepsOfDrill,
} from "../../puzzle/method/course.js";
import { movesOf } from "../../puzzle/method/pair.js";
import { after, type Move, positionsAlong, tileMovedBy, translate } from "../../puzzle/moves.js";
import { buttonId, menuId } from "../buttons.js";
import { bold, grid, small } from "../markup.js";
import { type Button, dotted, lines, type Menu, present, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import type { Look } from "./game.js";
import { techniqueInShort, techniqueName, textGuide } from "./method.js";
import { boardFiles, textBoard } from "./parts.js";
import { animation } from "./replay.js";

/** A lesson explains, shows its example, and offers a drill. */
export async function lessonScreen(viewer: Viewer, { lesson, progress }: LessonModel): Promise<Screen> {
  const { words, convention, theme } = viewer;
  const example = exampleOf(lesson);
  const steps = stepsOfDrill(lesson, example);
  const moves = movesOf(steps);
  const guide = isTechnique(lesson) ? { ...steps[0], route: moves } : {};
  const { files } = await animation(viewer, { ...example, moves, guide }, false);
  const text = lines(
    dotted(numberOf(viewer, lesson), bold(words.course.title(lesson))),
    words.course.text(lesson),
    lesson === "moves" && `${words.course.controls[convention]} ${words.method.letters}`,
    bold(words.course.example),
    textBoard(viewer, example.board),
    exampleLines(viewer, lesson),
    small(
      present(
        words.convention[convention],
        theme !== "text" && isTechnique(lesson) && `${words.method.key} ${words.method.routeKey}`,
      ).join(" "),
    ),
    small(`${words.course.drills} ${progressLine(viewer, { lesson, progress })}`),
    nextLesson(progress) === undefined && words.course.complete,
  );
  return {
    text,
    // If too many replays are being drawn, the first position still shows what the words are about.
    files: files.length > 0 ? files : await boardFiles(viewer, { ...example, guide }),
    rows: [
      ...row(drillButton(lesson, words.course.buttons.practise, "primary")),
      lessonMenu(viewer, { lesson, progress }),
    ],
  };
}

/** The example in beats that suit the lesson: moves, the parts of one step, or whole steps. */
function exampleLines(viewer: Viewer, lesson: Lesson): string {
  const { words, convention } = viewer;
  const example = exampleOf(lesson);
  const steps = stepsOfDrill(lesson, example);
  const boards = positionsAlong(example.board, movesOf(steps));
  const ofMove = (move: Move, index: number): string =>
    words.course.move(tileMovedBy(boards[index], move) ?? 0, translate(move, convention), convention);
  const beats =
    lesson === "moves"
      ? movesOf(steps).map((move, index) => ({ says: ofMove(move, index), moves: [move] }))
      : isTechnique(lesson)
        ? steps[0].parts.map((part) => ({ says: words.method.part(part), moves: part.moves }))
        : steps.map((step) => ({ says: words.method.aim(step.tiles), moves: step.moves }));
  return lines(
    ...beats.flatMap(({ says, moves }, index) => [
      `- ${says}: ${words.literal(formatMoves(moves, convention))}`,
      viewer.theme === "text" && grid(after(example.board, movesOf(beats.slice(0, index + 1)))),
    ]),
  );
}

function numberOf({ words }: Viewer, lesson: Lesson): string {
  return words.course.number(LESSONS.indexOf(lesson) + 1, LESSONS.length);
}

function progressLine({ words: { course } }: Viewer, { lesson, progress }: LessonModel): string {
  return isPassed(progress, lesson)
    ? `✅ ${course.passed}`
    : course.progress(progress[lesson] ?? 0, drillsToPass(lesson));
}

function lessonMenu(viewer: Viewer, { lesson: shown, progress }: LessonModel): Menu {
  const choices = LESSONS.map((lesson) => ({
    value: lesson,
    label: viewer.words.course.title(lesson),
    description: progressLine(viewer, { lesson, progress }),
    isChosen: lesson === shown,
  }));
  return { id: menuId("lessons"), placeholder: viewer.words.course.choose, choices };
}

function drillButton(lesson: Lesson, label: string, style?: Button["style"]): Button {
  return { id: buttonId("drill", { lesson }), emoji: "🎯", label, style };
}

/** Without a lesson, it opens the player's next. */
export function lessonButton(lesson: Lesson | undefined, label: string, style?: Button["style"]): Button {
  return { id: buttonId("lesson", { lesson }), emoji: "🎓", label, style };
}

export function offerScreen({ words: { course } }: Viewer, { id: gameId }: Game): Screen {
  const hint = { id: buttonId("hint", { gameId, level: "method" }), label: course.buttons.showStep };
  return { text: course.offer, rows: row(lessonButton(undefined, course.buttons.learn, "primary"), hint) };
}

function lessonOf({ lesson }: Game): Lesson {
  if (!lesson) throw new Error("A drill was stored without its lesson");
  return lesson;
}

function parIn(game: Game): number {
  return parOf(lessonOf(game), { board: game.start, goal: game.goal });
}

/** What to mark: a technique's aim, or on a whole board the step that has come up. The first lesson has no marks. */
function guideIn(game: Game): Aim | undefined {
  const lesson = lessonOf(game);
  return lesson === "moves" ? undefined : isTechnique(lesson) ? aimIn(game) : stepIn(game, game.standing.board);
}

export const lessonLook: Partial<Look> = {
  title: (viewer, game) => dotted(bold(numberOf(viewer, lessonOf(game))), viewer.words.course.par(parIn(game))),
  aim({ words }, game) {
    return `🎯 ${isTechnique(lessonOf(game)) ? words.method.aim(aimIn(game).tiles) : words.course.solveAll}.`;
  },
  lead(viewer, { game }) {
    const { course, method } = viewer.words;
    const lesson = lessonOf(game);
    const [guide, step] = [guideIn(game), stepIn(game, game.standing.board)];
    if (!guide || !step) return undefined;
    const displaced = awayFromHome(guide.finished, { board: game.standing.board, goal: game.goal });
    return (
      lines(
        !isTechnique(lesson) && course.upNext(method.aim(step.tiles), techniqueName(viewer, step)),
        displaced.length > 0
          ? course.displaced(displaced)
          : isTechnique(lesson) && small(techniqueInShort(viewer, step)),
        textGuide(viewer, game, guide),
      ) || undefined
    );
  },
  notes: ({ words }, { interruptedId }) => (interruptedId === undefined ? undefined : small(words.course.kept)),
  guide: guideIn,
  buttons: ({ words: { course } }, game) => [
    { id: buttonId("leave", { gameId: game.id }), emoji: "🚪", label: course.buttons.leave },
    lessonButton(lessonOf(game), course.buttons.lesson),
  ],
  ending: endOfDrill,
};

async function endOfDrill(viewer: Viewer, { game, progress = {}, interruptedId }: GameModel): Promise<Screen> {
  const { words } = viewer;
  const { course } = words;
  const lesson = lessonOf(game);
  const { board, status, helped } = game.standing;
  const heading = dotted(numberOf(viewer, lesson), bold(course.title(lesson)));
  const returned = interruptedId !== undefined && small(course.returned);
  const back = interruptedId !== undefined && {
    id: buttonId("resume", { gameId: interruptedId }),
    label: words.buttons.back,
  };
  if (status === "quit") {
    return {
      text: lines(heading, course.left, returned),
      rows: row(back, lessonButton(lesson, course.buttons.lesson)),
    };
  }
  const [par, next, passed] = [parIn(game), nextLesson(progress, lesson), isPassed(progress, lesson)];
  const text = lines(
    heading,
    `🎉 ${bold(course.done(game.moveCount))} ${course.againstPar(par, game.moveCount - par)}`,
    dotted(progressLine(viewer, { lesson, progress }), helped && words.finish.helped),
    next === undefined && course.complete,
    textBoard(viewer, board),
    returned,
  );
  const isWhole = !isTechnique(lesson) && lesson !== "moves";
  const rows = row(
    passed && next && lessonButton(next, course.buttons.nextLesson, "primary"),
    passed ? drillButton(lesson, course.buttons.oneMore) : drillButton(lesson, course.buttons.nextDrill, "primary"),
    isWhole && { id: buttonId("review", { gameId: game.id }), emoji: "🔍", label: words.buttons.review },
    back,
  );
  return { text, files: await boardFiles(viewer, { board, goal: game.goal }), rows };
}
