import { keepAnswer, ownAnswer } from "../src/app/help/answers.js";
import { isWarning } from "../src/app/problems.js";
import { hasLink } from "../src/notation/read/index.js";
import { formatBoard } from "../src/notation/write.js";
import { swapCells } from "../src/puzzle/board.js";
import { fail } from "../src/puzzle/result.js";
import { buttonId, type Fields, type Press, readButtonId } from "../src/view/buttons.js";
import type { Problem } from "../src/view/problems.js";
import { otherGoalScreen, warningScreen } from "../src/view/screens/problem.js";
import { playTyped } from "./board.js";
import { type Context, type Handled, type Handler, type Input, showing, withReply } from "./command.js";
import { Options } from "./options.js";

/** A typed command as it is stored. `gameId` was the player's current game, which a bare command is about. */
interface Held extends Pick<Input, "command" | "subcommand"> {
  readonly options: ReturnType<Options["plain"]>;
  readonly gameId?: string;
}

// A request that would cost a rank, or whose board cannot reach its goal, is held, with a button that goes on with it.

export function offeringWayOn(run: Handler): Handler {
  return async (context) => {
    const handled = await run(context);
    if (handled.ok) return handled;
    const { problem } = handled;
    const { words } = context.viewer;
    if (problem.code === "given-back") {
      // The board may be public, and the drill was not.
      return withReply(await playTyped(context, { kind: "show" }), { postscript: { text: words.course.spared } });
    }
    if (isWarning(problem)) {
      const held = await hold(context, context.input.options.plain());
      return showing("private", () => warningScreen(words, problem, held));
    }
    // A picture cannot be held, and going on without it would be a surprise.
    if (problem.code !== "unsolvable" || context.input.options.upload("picture")) return handled;
    const changed = new Map(context.input.options.plain());
    // A link in the board's place may hold the moves as well.
    const typed = context.input.options.text("board") ?? "";
    if (hasLink(typed) && !changed.has("moves")) changed.set("moves", typed);
    changed.set("board", formatBoard(problem.board)).set("goal", reachableGoal(problem)).delete("size");
    const held = await hold(context, [...changed]);
    return showing("private", () => otherGoalScreen(words, problem, held));
  };
}

/** Where no named goal will do, the one asked for with two tiles exchanged. */
function reachableGoal({ reachable, goal, swap }: Problem & { code: "unsolvable" }): string {
  return reachable[0] ?? formatBoard(swapCells(goal, goal.cells.indexOf(swap[0]), goal.cells.indexOf(swap[1])));
}

export function heldPress({ name, fields }: Press): string {
  return buttonId(name, fields).replaceAll(":", "|");
}

/** A press needs no storing: the button that goes on with it can carry its id. */
async function hold({ tx, input }: Context, options: Held["options"]): Promise<Fields<"anyway">> {
  const { command, subcommand, press } = input;
  const pressed = press && heldPress(press);
  if (pressed && options.length === 0) return { pressed };
  const isBare = command !== undefined && !options.some(([name]) => name === "board");
  const request: Held = { command, subcommand, options, gameId: isBare ? tx.player.currentGameId : undefined };
  const { id } = await keepAnswer(tx, "held", { request });
  return { answerId: id, pressed };
}

export async function goOn(
  context: Context,
  { answerId, pressed = "" }: Fields<"anyway">,
  handlerOf: (input: Input) => Handler,
): Promise<Handled> {
  const held = answerId === undefined ? undefined : await ownAnswer(context.tx, answerId, "held");
  if (held && !held.ok) return held;
  const { command, subcommand, options = [], gameId } = (held?.value.request ?? {}) as Partial<Held>;
  // The warning was about that game, and the command would now reach another.
  if (gameId && gameId !== context.tx.player.currentGameId) return fail({ code: "moved-on" });
  const press = readButtonId(pressed.replaceAll("|", ":"));
  const input = { command, subcommand, options: new Options(new Map(options)), press };
  return handlerOf(input)({ ...context, input });
}
