import { findUnfinishedGame } from "../src/app/games/perform.js";
import { keepAnswer, ownAnswer } from "../src/app/help/answers.js";
import type { Intent } from "../src/modes/mode.js";
import { followMoves } from "../src/notation/playback.js";
import { readMoves } from "../src/notation/read/index.js";
import { MAX_SIDE } from "../src/puzzle/board.js";
import { CONVENTIONS, MOVES as DIRECTIONS, otherConvention, translate } from "../src/puzzle/moves.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { movesForm } from "../src/view/screens/asking.js";
import { MOVE_COMMANDS } from "../src/view/screens/hint.js";
import { otherWayScreen, retypeScreen } from "../src/view/screens/problem.js";
import { playAsShown, playTyped, redraw } from "./board.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { nextHint, slidePressed } from "./hint.js";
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
    tile: (context, fields) => slidePressed(context, { kind: "tile", tile: fields.tile }, fields),
    offer: acceptOffer,
    type: openForm,
    typed: sendForm,
  },
};

async function run(context: Context): Promise<Handled> {
  const { subcommand, options } = context.input;
  if (subcommand === "path") return path(context, options.text("moves") ?? "", (intent) => playTyped(context, intent));
  if (subcommand === "tile") return playTyped(context, { kind: "tile", tile: options.integer("number") ?? 0 });
  const direction = DIRECTIONS.find((each) => MOVE_COMMANDS[each] === subcommand);
  if (!direction) return fail({ code: "unknown-request" });
  const { convention } = context.viewer;
  const times = options.integer("times");
  return playTyped(context, { kind: "step", move: translate(direction, convention), convention, times });
}

function slide(context: Context, fields: Fields<"slide">): Promise<Handled> {
  return slidePressed(context, { kind: "step", move: fields.move, convention: context.viewer.convention }, fields);
}

/** `answer` plays an intent. A path that is legal only in the other convention is refused, with a button for that. */
async function path(
  context: Context,
  text: string,
  answer: (intent: Intent) => Promise<Handled>,
  gameId?: string,
): Promise<Handled> {
  const { input, tx, viewer } = context;
  const typed = readMoves(text);
  const convention = input.options.choice("convention", CONVENTIONS) ?? viewer.convention;
  const played = typed.ok ? await answer({ kind: "path", typed: typed.value, convention }) : typed;
  if (played.ok) return played;
  const { problem } = played;
  const game = await findUnfinishedGame(tx, gameId);
  if (!game.ok) return played;
  const { id, state } = game.value;
  if (typed.ok && problem.code === "move-off-board") {
    const other = otherConvention(problem.convention);
    const followed = followMoves(state.board, typed.value, other);
    if (followed.ok) {
      const offer = await keepAnswer(tx, "offer", {
        gameId: id,
        turn: state.version,
        moves: followed.value.moves,
      });
      return showing("private", () => otherWayScreen(viewer.words, problem, offer.id, other));
    }
  }
  if (!input.press) return played;
  // Discord forgets a form once it is sent.
  const draft = await keepAnswer(tx, "draft", { text });
  return showing("private", () => retypeScreen(viewer.words, problem, id, draft.id));
}

async function openForm({ tx, viewer }: Context, { gameId, answerId, ...from }: Fields<"type">): Promise<Handled> {
  const game = await findUnfinishedGame(tx, gameId);
  if (!game.ok) return game;
  const draft = answerId === undefined ? undefined : await ownAnswer(tx, answerId, "draft");
  return showing("private", () => movesForm(viewer, { gameId, ...from }, draft?.ok ? draft.value.text : undefined));
}

function sendForm(context: Context, { gameId, post, hint }: Fields<"typed">): Promise<Handled> {
  const answer = async (intent: Intent): Promise<Handled> => {
    if (post) return playTyped(context, intent, gameId);
    const played = await playAsShown(context, intent, gameId);
    return hint && played.ok ? nextHint(context, played.value, hint) : redraw(context, played);
  };
  return path(context, context.input.options.text("moves") ?? "", answer, gameId);
}

async function acceptOffer(context: Context, { answerId }: Fields<"offer">): Promise<Handled> {
  const offer = await ownAnswer(context.tx, answerId, "offer");
  if (!offer.ok) return offer;
  const { gameId, turn: version, moves } = offer.value;
  return playTyped(context, { kind: "move", moves, version }, gameId);
}
