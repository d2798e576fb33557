import { findLesson, openDrill } from "../src/app/lessons.js";
import { LESSONS, type Lesson } from "../src/puzzle/method/course.js";
import { exampleScreen, lessonScreen } from "../src/view/screens/course.js";
import { newBoard, playPressed } from "./board.js";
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
  run: (context) => teach(context, "private", context.request.options.choice("lesson", LESSONS)),
  buttons: {
    lesson: (context, { lesson }) => teach(context, "private", lesson),
    lessons: (context, { lesson }) => teach(context, "in-place", lesson),
    example: async ({ viewer }, { lesson, page }) => showing("in-place", () => exampleScreen(viewer, lesson, page)),
    drill: async (context, { lesson }) => newBoard(context, await openDrill(context.turn, lesson)),
    leave: (context, { gameId }) => playPressed(context, { kind: "quit" }, gameId, false),
  },
  once: ["lesson", "drill"],
};

async function teach({ turn, viewer }: Context, audience: Audience, asked?: Lesson): Promise<Handled> {
  const model = await findLesson(turn, asked);
  return showing(audience, () => lessonScreen(viewer, model));
}
