import type { GameModel } from "../../app/games/play.js";
import type { Game } from "../../modes/mode.js";
import { stepIn } from "../../puzzle/method/coach.js";
import {
  type Aim,
  aimIn,
  awayFromHome,
  isPassed,
  isTechnique,
  type Lesson,
  nextLesson,
  parOf,
  WHOLE_BOARDS,
} from "../../puzzle/method/course.js";
import type { Step } from "../../puzzle/method/steps.js";
import { buttonId } from "../buttons.js";
import { bold, small } from "../markup.js";
import { type Button, dotted, lines, present } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { drillButton, headingOf, lessonButton, numberOf, progressLine } from "./course.js";
import type { Ending, Look } from "./look.js";
import { techniqueInShort, techniqueName, textGuide } from "./method.js";

function lessonOf({ lesson }: Game): Lesson {
  if (!lesson) throw new Error("A drill was stored without its lesson");
  return lesson;
}

function parIn(game: Game): number {
  return parOf(lessonOf(game), { board: game.start, goal: game.goal });
}

/** The first lesson has taught no steps. */
function stepNow(game: Game): Step | undefined {
  return lessonOf(game) === "moves" ? undefined : stepIn(game, game.state.board, game.givenStep);
}

/** What to mark: a technique's aim, or on a whole board the step that has come up. Only what is safe is finished. */
function guideFor(game: Game, step: Step): Aim {
  return { tiles: isTechnique(game.lesson) ? aimIn(game).tiles : step.tiles, finished: step.finished };
}

export const lessonLook: Partial<Look> = {
  title: (viewer, game) => dotted(bold(numberOf(viewer, lessonOf(game))), viewer.words.course.par(parIn(game))),
  aim({ words }, game) {
    return `🎯 ${isTechnique(lessonOf(game)) ? words.method.aim(aimIn(game).tiles) : words.course.solveAll}.`;
  },
  lead(viewer, { game }) {
    const { course, method } = viewer.words;
    const lesson = lessonOf(game);
    const step = stepNow(game);
    if (!step) return small(course.drills);
    const displaced = awayFromHome(aimIn(game).finished, { board: game.state.board, goal: game.goal });
    return (
      lines(
        !isTechnique(lesson) && course.upNext(method.aim(step.tiles), techniqueName(viewer, step)),
        displaced.length > 0
          ? course.displaced(displaced)
          : isTechnique(lesson) && small(techniqueInShort(viewer, step)),
        textGuide(viewer, game, guideFor(game, step)),
      ) || undefined
    );
  },
  notes: realGameNote,
  guide(game) {
    const step = stepNow(game);
    return step && guideFor(game, step);
  },
  buttons: ({ words: { course } }, game) => [
    { id: buttonId("leave", { gameId: game.id }), emoji: "🚪", label: course.buttons.leave },
    lessonButton(lessonOf(game), course.buttons.lesson),
  ],
  // A search heads for the goal, which lies beyond most drills' aim.
  searchNote: ({ words }, game) => isTechnique(lessonOf(game)) && words.course.pastAim,
  stepButtons: () => [],
  ending: endOfDrill,
};

/** A drill from a review. */
export const retryLook: Partial<Look> = {
  lead: ({ words }, { game, optimal }) => {
    if (optimal !== undefined) return optimal ? words.game.optimalMove : words.game.lostMove;
    return game.state.undoStack ? undefined : words.game.retry;
  },
  notes: realGameNote,
  farewell: (viewer, model) => realGameNote(viewer, model) ?? viewer.words.game.quit,
  finishButtons: (viewer, model, usual) => present(backButton(viewer, model), ...usual),
};

function realGameNote({ words: { course } }: Viewer, { game, interruptedId }: GameModel): string | undefined {
  if (interruptedId === undefined) return undefined;
  return small(game.state.status === "playing" ? course.kept : course.returned);
}

function backButton({ words }: Viewer, { interruptedId: gameId }: GameModel): Button | false {
  return gameId !== undefined && { id: buttonId("resume", { gameId }), label: words.buttons.back };
}

function endOfDrill(viewer: Viewer, model: GameModel): Ending {
  const { game, progress = {} } = model;
  const { words } = viewer;
  const { course } = words;
  const lesson = lessonOf(game);
  const { status, helped } = game.state;
  const heading = headingOf(viewer, lesson);
  const [returned, back] = [realGameNote(viewer, model), backButton(viewer, model)];
  if (status === "quit") {
    const buttons = present<Button>(back, lessonButton(lesson, course.buttons.lesson));
    return { heading, summary: course.left, notes: returned, buttons };
  }
  const [par, next, passed] = [parIn(game), nextLesson(progress, lesson), isPassed(progress, lesson)];
  const result = { headline: course.done(game.moveCount), verdict: course.againstPar(par, game.moveCount - par) };
  const summary = lines(
    dotted(progressLine(viewer, { lesson, progress }), helped && words.finish.helped),
    next === undefined && course.complete,
  );
  const isWhole = WHOLE_BOARDS.some((each) => each === lesson);
  const buttons = present<Button>(
    passed && next && lessonButton(next, course.buttons.nextLesson, "primary"),
    passed ? drillButton(lesson, course.buttons.oneMore) : drillButton(lesson, course.buttons.nextDrill, "primary"),
    isWhole && { id: buttonId("review", { gameId: game.id }), emoji: "🔍", label: words.buttons.review },
    back,
  );
  return { heading, result, summary, notes: returned, buttons };
}
