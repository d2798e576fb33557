import { type Answer, keepAnswer, ownAnswer } from "../src/app/answers.js";
import { formatBoard } from "../src/notation/write.js";
import { swapCells } from "../src/puzzle/board.js";
import { fail } from "../src/puzzle/result.js";
import { buttonId, readButtonId } from "../src/view/buttons.js";
import type { Problem } from "../src/view/problems.js";
import { otherGoalScreen, warningScreen } from "../src/view/screens/problem.js";
import { type Context, type Handled, type Handler, type Request, showing } from "./command.js";
import { Options } from "./options.js";

// A request that would cost a rank, or whose board cannot reach its goal, is held, with a button that goes on with it.

export function holding(run: Handler): Handler {
  return async (context) => {
    const handled = await run(context);
    if (handled.ok) return handled;
    const { problem } = handled;
    const { words } = context.viewer;
    if (problem.code === "costs-rank") {
      const { id } = await hold(context, context.request.options.plain());
      return showing("private", () => warningScreen(words, problem, id));
    }
    // A picture cannot be held, and going on without it would be a surprise.
    if (problem.code !== "unsolvable" || context.request.options.upload("picture")) return handled;
    const changed = new Map(context.request.options.plain());
    changed.set("board", formatBoard(problem.board)).set("goal", reachableGoal(problem)).delete("size");
    const { id } = await hold(context, [...changed]);
    return showing("private", () => otherGoalScreen(words, problem, id));
  };
}

/** Where no named goal will do, the one asked for with two tiles exchanged. */
function reachableGoal({ reachable, goal, swap }: Problem & { code: "unsolvable" }): string {
  return reachable[0] ?? formatBoard(swapCells(goal, goal.cells.indexOf(swap[0]), goal.cells.indexOf(swap[1])));
}

function hold({ turn, request }: Context, options: Answer<"request">["options"]): Promise<Answer<"request">> {
  const { command, subcommand, press } = request;
  const isBare = command !== undefined && !options.some(([name]) => name === "board");
  return keepAnswer(turn, "request", {
    command,
    subcommand,
    options,
    buttonId: press && buttonId(press.name, press.fields),
    gameId: isBare ? turn.player.currentGameId : undefined,
  });
}

export async function goOn(
  context: Context,
  answerId: string,
  handlerOf: (request: Request) => Handler,
): Promise<Handled> {
  const held = await ownAnswer(context.turn, answerId, "request");
  if (!held.ok) return held;
  const { command, subcommand, options, buttonId, gameId } = held.value;
  // The warning was about that game, and the command would now reach another.
  if (gameId && gameId !== context.turn.player.currentGameId) return fail({ code: "moved-on" });
  const request = { command, subcommand, options: new Options(new Map(options)), press: readButtonId(buttonId ?? "") };
  return handlerOf(request)({ ...context, request });
}
