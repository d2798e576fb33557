import { followMoves } from "../src/notation/playback.js";
import { type PathProblem, readMoves, type TypedMoves } from "../src/notation/read/index.js";
import { MAX_SIDE } from "../src/puzzle/board.js";
import { slide, slideOffered, slideTile, step } from "../src/puzzle/game.js";
import { CONVENTIONS, MOVES as DIRECTIONS, otherConvention } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import { keepAnswer, ownAnswer } from "../src/session/answers.js";
import { act, currentGame } from "../src/session/games.js";
import type { SavedGame } from "../src/store/games.js";
import type { Problem } from "../src/view/problems.js";
import { MOVE_COMMANDS } from "../src/view/screens/hint.js";
import { otherWayScreen } from "../src/view/screens/problem.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { newBoard, playOffered, playPressed, playTyped } from "./game-reply.js";
import { CONVENTION, integerOption, MOVES, required, subcommand } from "./options.js";

const TIMES = integerOption("times", "How many cells; 1 unless you say", MAX_SIDE - 1);

export const move: Command = {
  definition: {
    name: "move",
    description: "Slide on your board",
    options: [
      ...Object.values(MOVE_COMMANDS).map((name) =>
        subcommand(name, `Move the blank ${name} (or a tile ${name}, if that is your convention)`, TIMES),
      ),
      subcommand(
        "tile",
        "Slide a tile, and any between it and the blank",
        required(integerOption("number", "The number on the tile", MAX_SIDE ** 2 - 1)),
      ),
      subcommand("path", "Play a sequence of moves: all of it, or none", required(MOVES), CONVENTION),
    ],
  },
  usuallyPublic: true,
  run,
  buttons: {
    arrow,
    tile: (context) => playPressed(context, (standing) => slideTile(standing, Number(context.request.args[1]))),
    offer: acceptOffer,
  },
};

async function run(context: Context): Promise<Handled> {
  const { args, options } = context.request;
  if (args[0] === "path") return path(context);
  if (args[0] === "tile") return playTyped(context, (standing) => slideTile(standing, options.integer("number") ?? 0));
  const direction = DIRECTIONS.find((each) => MOVE_COMMANDS[each] === args[0]);
  if (!direction) return fail({ code: "unknown-request" });
  return playTyped(context, (standing) =>
    step(standing, direction, context.viewer.convention, options.integer("times")),
  );
}

async function arrow(context: Context): Promise<Handled> {
  const direction = DIRECTIONS.find((each) => each === context.request.args[1]);
  if (!direction) return fail({ code: "unknown-request" });
  return playPressed(context, (standing) => step(standing, direction, context.viewer.convention));
}

async function path(context: Context): Promise<Handled> {
  const { request, session, viewer } = context;
  const typed = readMoves(request.options.text("moves") ?? "");
  if (!typed.ok) return typed;
  const current = await currentGame(session);
  if (!current.ok) return current;
  const convention = request.options.choice("convention", CONVENTIONS) ?? viewer.convention;
  const game = await act<Problem>(session, current.value, (standing) => {
    const followed = followMoves(standing.board, typed.value, convention);
    return followed.ok ? slide(standing, followed.value.moves) : followed;
  });
  if (game.ok) return newBoard(context, { game: game.value });
  return game.problem.code === "move-off-board"
    ? offerOtherWay(context, current.value, typed.value, game.problem)
    : game;
}

async function offerOtherWay(
  { session, viewer }: Context,
  { id: gameId, standing }: SavedGame,
  typed: TypedMoves,
  problem: PathProblem & { code: "move-off-board" },
): Promise<Handled> {
  const other = otherConvention(problem.convention);
  const followed = followMoves(standing.board, typed, other);
  if (!followed.ok) return fail(problem);
  const offer = await keepAnswer(session, "offer", { gameId, turn: standing.turn, moves: followed.value.moves });
  return showing("private", () => otherWayScreen(viewer.words, problem, offer.id, other));
}

async function acceptOffer(context: Context): Promise<Handled> {
  const offer = await ownAnswer(context.session, context.request.args[0], "offer");
  if (!offer.ok) return offer;
  const { gameId, turn, moves } = offer.value;
  return playOffered(context, gameId, (standing) => slideOffered(standing, turn, moves));
}
