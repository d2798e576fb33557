import { play, viewGame } from "../src/app/games/play.js";
import { findLesson, openDrill } from "../src/app/lessons/lessons.js";
import { LESSONS, type Lesson } from "../src/puzzle/method/course.js";
import type { Fields } from "../src/view/buttons.js";
import { exampleScreen, lessonScreen } from "../src/view/screens/course.js";
import { newBoard, redraw } from "./board.js";
import { type Audience, type Command, type Context, type Handled, showing } from "./command.js";
import { choiceOption } from "./options.js";

export const learn: Command = {
  definition: {
    name: "learn",
    description: "A short course in solving any board, shown only to you",
    options: [choiceOption("lesson", "Which lesson; your next one unless you say", LESSONS)],
  },
  // A lesson opens with an animation.
  costly: ({ press }) => !press || press.name === "lesson" || press.name === "lessons",
  run: (context) => teach(context, "private", context.input.options.choice("lesson", LESSONS)),
  buttons: {
    lesson: (context, { lesson }) => teach(context, "private", lesson),
    lessons: (context, { lesson }) => teach(context, "in-place", lesson),
    example: async ({ viewer }, { lesson, page }) => showing("in-place", () => exampleScreen(viewer, lesson, page)),
    drill: async (context, { lesson }) => newBoard(context, await openDrill(context.tx, lesson)),
    leave,
  },
  once: ["lesson", "drill"],
};

async function teach({ tx, viewer }: Context, audience: Audience, asked?: Lesson): Promise<Handled> {
  const model = await findLesson(tx, asked);
  return showing(audience, () => lessonScreen(viewer, model));
}

/** A drill that is over already is only brought up to date. */
async function leave(context: Context, { gameId }: Fields<"leave">): Promise<Handled> {
  const left = await play(context.tx, gameId, { kind: "quit" });
  return redraw(context, left.ok ? left : await viewGame(context.tx, gameId));
}
