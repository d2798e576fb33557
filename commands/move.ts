import { keepAnswer, ownAnswer } from "../src/app/answers.js";
import { findGame } from "../src/app/perform.js";
import { followMoves } from "../src/notation/playback.js";
import { readMoves } from "../src/notation/read/index.js";
import { MAX_SIDE } from "../src/puzzle/board.js";
import { CONVENTIONS, MOVES as DIRECTIONS, otherConvention, translate } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { MOVE_COMMANDS } from "../src/view/screens/hint.js";
import { otherWayScreen } from "../src/view/screens/problem.js";
import { playPressed, playTyped } from "./board.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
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
    slide,
    arrow,
    tile: (context, { gameId, tile, post }) => playPressed(context, { kind: "tile", tile }, gameId, Boolean(post)),
    offer: acceptOffer,
  },
};

async function run(context: Context): Promise<Handled> {
  const { subcommand, options } = context.request;
  if (subcommand === "path") return path(context, options.text("moves") ?? "");
  if (subcommand === "tile") return playTyped(context, { kind: "tile", tile: options.integer("number") ?? 0 });
  const direction = DIRECTIONS.find((each) => MOVE_COMMANDS[each] === subcommand);
  if (!direction) return fail({ code: "unknown-request" });
  const { convention } = context.viewer;
  const times = options.integer("times");
  return playTyped(context, { kind: "step", move: translate(direction, convention), convention, times });
}

function slide(context: Context, { gameId, move, version }: Fields<"slide">): Promise<Handled> {
  const { convention } = context.viewer;
  const shown = version ?? context.request.shown ?? 0;
  return playPressed(context, { kind: "arrow", move, convention, shown }, gameId, version !== undefined);
}

function arrow(context: Context, { gameId, direction, post }: Fields<"arrow">): Promise<Handled> {
  const { convention } = context.viewer;
  return playPressed(
    context,
    { kind: "step", move: translate(direction, convention), convention },
    gameId,
    Boolean(post),
  );
}

/** A path that is legal only in the other convention is refused, with a button that plays it that way. */
async function path(context: Context, text: string, gameId?: string): Promise<Handled> {
  const { request, turn, viewer } = context;
  const typed = readMoves(text);
  if (!typed.ok) return typed;
  const convention = request.options.choice("convention", CONVENTIONS) ?? viewer.convention;
  const played = await playTyped(context, { kind: "path", typed: typed.value, convention }, gameId);
  if (played.ok || played.problem.code !== "move-off-board") return played;
  const game = await findGame(turn, gameId);
  if (!game.ok) return game;
  const { id, standing } = game.value;
  const other = otherConvention(played.problem.convention);
  const followed = followMoves(standing.board, typed.value, other);
  if (!followed.ok) return played;
  const offer = await keepAnswer(turn, "offer", { gameId: id, turn: standing.version, moves: followed.value.moves });
  return showing("private", () => otherWayScreen(viewer.words, played.problem, offer.id, other));
}

async function acceptOffer(context: Context, { answerId }: Fields<"offer">): Promise<Handled> {
  const offer = await ownAnswer(context.turn, answerId, "offer");
  if (!offer.ok) return offer;
  const { gameId, turn: version, moves } = offer.value;
  return playTyped(context, { kind: "offered", moves, version }, gameId);
}
