import type { LessonModel } from "../../app/lessons/lessons.js";
import type { Game } from "../../modes/mode.js";
import { formatMoves } from "../../notation/write.js";
import {
  type Beat,
  beatsOf,
  drillsToPass,
  exampleOf,
  isPassed,
  isTechnique,
  LESSONS,
  type Lesson,
  nextLesson,
} from "../../puzzle/method/course.js";
import { movesOf } from "../../puzzle/method/parts.js";
import { after, tileMovedBy, translate } from "../../puzzle/moves.js";
import { buttonId, menuId } from "../buttons.js";
import { bold, small } from "../markup.js";
import { type Button, dotted, lines, type Menu, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { keyLine, textGuide } from "./method.js";
import { boardFiles, textBoard } from "./parts.js";
import { animation } from "./replay.js";

/** A lesson explains, plays its example, and offers a drill. It is short, so that a phone shows all three at once. */
export async function lessonScreen(viewer: Viewer, { lesson, progress }: LessonModel): Promise<Screen> {
  const { course } = viewer.words;
  const [example, beats] = [exampleOf(lesson), beatsOf(lesson)];
  const guide = isTechnique(lesson) ? { ...beats[0].step, route: beats[0].part.moves } : {};
  const { files } = await animation(viewer, { ...example, moves: movesOf(beats), guide }, false);
  const text = lines(
    headingOf(viewer, lesson),
    course.text(lesson),
    lesson === "moves" && course.controls[viewer.convention],
    textBoard(viewer, example.board),
    lesson === "moves" && small(viewer.theme === "text" ? course.blankInText : course.ticks),
    small(progressLine(viewer, { lesson, progress })),
    nextLesson(progress) === undefined && course.complete,
  );
  const stepThrough = { id: buttonId("example", { lesson, page: 0 }), emoji: "👣", label: course.buttons.example };
  return {
    text,
    // If too many replays are being drawn, the first position still shows what the words are about.
    files: files.length > 0 ? files : await boardFiles(viewer, { ...example, guide }),
    rows: [
      ...row(drillButton(lesson, course.buttons.practise, "primary"), stepThrough),
      lessonMenu(viewer, { lesson, progress }),
    ],
  };
}

/** The example at the reader's own pace: a page for each beat, and one for where they end. */
export async function exampleScreen(viewer: Viewer, lesson: Lesson, page: number): Promise<Screen> {
  const { words, convention } = viewer;
  const { course, method } = words;
  const [example, beats] = [exampleOf(lesson), beatsOf(lesson)];
  const beat = beats.at(page);
  const board = beat?.board ?? after(example.board, movesOf(beats));
  const aim = lesson === "moves" ? undefined : beat?.step;
  const text = lines(
    dotted(numberOf(viewer, lesson), course.example(Math.min(page, beats.length) + 1, beats.length + 1)),
    aim && aim.parts.length > 1 && `🎯 ${method.aim(aim.tiles)}.`,
    bold(beat ? describeBeat(viewer, lesson, beat) : course.done(movesOf(beats).length)),
    beat && method.moves(beat.moves.length, words.literal(formatMoves(beat.moves, convention))),
    aim && textGuide(viewer, example, aim),
    textBoard(viewer, board),
    beat && (aim ? keyLine(viewer, method.routeKey) : small(`${words.convention[convention]} ${method.letters}`)),
  );
  const back = page > 0 ? buttonId("example", { lesson, page: page - 1 }) : buttonId("lessons", { lesson });
  return {
    text,
    files: await boardFiles(viewer, { board, goal: example.goal, guide: { ...aim, route: beat?.moves } }),
    rows: row(
      { id: back, label: course.buttons.previous },
      beat && { id: buttonId("example", { lesson, page: page + 1 }), label: course.buttons.next, style: "primary" },
      drillButton(lesson, course.buttons.practise, beat ? undefined : "primary"),
    ),
  };
}

function describeBeat({ words, convention }: Viewer, lesson: Lesson, { board, part, moves }: Beat): string {
  const last = moves[moves.length - 1];
  if (lesson === "moves")
    return words.course.move(tileMovedBy(board, last) ?? 0, translate(last, convention), convention);
  return lesson === "one-tile" ? words.course.nudge(part.tile, translate(last, "tile")) : words.method.part(part);
}

export function numberOf({ words }: Viewer, lesson: Lesson): string {
  return words.course.number(LESSONS.indexOf(lesson) + 1, LESSONS.length);
}

export function headingOf(viewer: Viewer, lesson: Lesson): string {
  return dotted(numberOf(viewer, lesson), bold(viewer.words.course.title(lesson)));
}

export function progressLine({ words: { course } }: Viewer, { lesson, progress }: LessonModel): string {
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

export function drillButton(lesson: Lesson, label: string, style?: Button["style"]): Button {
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
