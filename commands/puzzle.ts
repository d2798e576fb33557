import {
  anotherGame,
  beginAnswered,
  beginTyped,
  dealGame,
  otherGames,
  restartGame,
  resumeGame,
  type Setup,
  weighRestart,
} from "../src/app/games/begin.js";
import { findGame } from "../src/app/games/perform.js";
import { type GameModel, play } from "../src/app/games/play.js";
import type { Done } from "../src/app/problems.js";
import { suspend, type Transaction } from "../src/app/request.js";
import { readGoal } from "../src/notation/read/index.js";
import type { Size } from "../src/puzzle/board.js";
import { namedGoal } from "../src/puzzle/goals.js";
import { fail, ok } from "../src/puzzle/result.js";
import { DIFFICULTIES } from "../src/solver/types.js";
import { fetchPhoto } from "../src/uploads/index.js";
import type { Fields } from "../src/view/buttons.js";
import { MAX_CHOICES } from "../src/view/screen.js";
import { otherGamesScreen, restartScreen } from "../src/view/screens/asking.js";
import { endScreen, wholePhotoScreen } from "../src/view/screens/game.js";
import { boardAudience, newBoard, playPressed, playTyped } from "./board.js";
import { type Command, type Context, type Handled, type Handler, showing, withReply } from "./command.js";
import { slidePressed } from "./hint.js";
import { BOARD, choiceOption, flagOption, GOAL, SIZE, subcommand, uploadOption } from "./options.js";
import { typedPuzzle } from "./typed-board.js";
import { linkFromButton, webLink } from "./web.js";

const SUBCOMMANDS: Record<string, Handler> = {
  new: newGame,
  show: (context) => playTyped(context, { kind: "show" }),
  undo: (context) => playTyped(context, { kind: "undo" }),
  restart: async (context) => newBoard(context, await restartGame(context.tx)),
  resume,
  web: (context) => webLink(context),
  quit: async (context) => newBoard(context, await play(context.tx, undefined, { kind: "quit" }), endScreen),
};

export const puzzle: Command = {
  definition: {
    name: "puzzle",
    description: "Start and manage your sliding puzzle",
    options: [
      subcommand(
        "new",
        "Deal a board, 3x3 unless you say otherwise",
        SIZE,
        choiceOption("difficulty", "How far the board is from its goal", DIFFICULTIES),
        BOARD,
        GOAL,
        uploadOption("picture", "A photo to cut into tiles: JPEG, PNG, WebP or GIF"),
        flagOption("private", "Play where only you can see"),
      ),
      subcommand("show", "Bring your board back down the channel"),
      subcommand("undo", "Take back your last move"),
      subcommand("restart", "Start the same board again"),
      subcommand("resume", "Return to the unfinished game that you played last, and list the rest"),
      subcommand("web", "Get a private link to play in your browser, where tiles move at once"),
      subcommand("quit", "End your game"),
    ],
  },
  usuallyPublic: true,
  costly: ({ options, subcommand }) => subcommand === "resume" || options.upload("picture") !== undefined,
  run: async (context) => SUBCOMMANDS[context.input.subcommand ?? ""]?.(context) ?? fail({ code: "unknown-request" }),
  buttons: {
    undo: (context, fields) => slidePressed(context, { kind: "undo" }, fields),
    new: firstGame,
    another: async (context, { gameId }) => newBoard(context, await anotherGame(context.tx, gameId)),
    resume: (context, { gameId }) => playTyped(context, { kind: "show" }, gameId),
    restart,
    begin: async (context, { answerId }) => newBoard(context, await beginAnswered(context.tx, answerId)),
    photo: wholePhoto,
    web: linkFromButton,
  },
  once: ["new", "another", "begin"],
};

async function newGame(context: Context): Promise<Handled> {
  const { options } = context.input;
  const board = options.text("board");
  const difficulty = options.choice("difficulty", DIFFICULTIES);
  if (board === undefined) {
    const goal = readGoal({ goal: options.text("goal"), size: options.text("size") });
    return goal.ok ? setUp(context, goal.value, (tx, setup) => dealGame(tx, goal.value, setup, difficulty)) : goal;
  }
  if (difficulty) return fail({ code: "board-and-difficulty" });
  const typed = typedPuzzle(context, board);
  if (!typed.ok) return typed;
  return setUp(context, typed.value.board, (tx, setup) => beginTyped(tx, typed.value, setup));
}

/** A photo is fetched before anything is saved, so a bad one leaves the current game as it is. */
async function setUp(
  context: Context,
  size: Size,
  begin: (tx: Transaction, setup: Setup) => Promise<Done<GameModel>>,
): Promise<Handled> {
  const { input, settings, tx } = context;
  const hidden = input.options.flag("private") || !tx.request.serverId;
  const upload = input.options.upload("picture");
  if (!upload) return newBoard(context, await begin(tx, { private: hidden }));
  if (settings.PICTURES === "off") return fail({ code: "pictures-off" });
  if (context.viewer.photosBarred) return fail({ code: "photos-barred" });
  const afterFetch = await suspend(tx);
  const finish = async (): Promise<Handled> => {
    const options = { apiUrl: settings.DISCORD_API_URL, owner: tx.player.id, memory: tx.memory };
    const photo = await fetchPhoto(upload, size, options);
    if (!photo.ok) return photo;
    return newBoard(context, await afterFetch((late) => begin(late, { private: hidden, photo: photo.value })));
  };
  return ok({ audience: boardAudience(context, hidden ? "private" : "channel"), finish });
}

async function firstGame(context: Context): Promise<Handled> {
  const goal = namedGoal("standard", { width: 3, height: 3 });
  return newBoard(context, await dealGame(context.tx, goal, { private: !context.tx.request.serverId }));
}

async function resume(context: Context): Promise<Handled> {
  const model = await resumeGame(context.tx);
  const others = model.ok ? await otherGames(context.tx, model.value.game.id, MAX_CHOICES) : [];
  const postscript = others.length > 0 ? otherGamesScreen(context.viewer, others) : undefined;
  return withReply(newBoard(context, model), { postscript });
}

async function restart(context: Context, { gameId, version }: Fields<"restart">): Promise<Handled> {
  const weighed = await weighRestart(context.tx, gameId, version);
  if (!weighed.ok) return weighed;
  if (weighed.value.cost) return showing("private", () => restartScreen(context.viewer, weighed.value));
  // The button that confirms is under the question, not under a board.
  return (version === undefined ? playPressed : playTyped)(context, { kind: "restart" }, gameId);
}

async function wholePhoto({ tx, viewer }: Context, { gameId }: Fields<"photo">): Promise<Handled> {
  const game = await findGame(tx, gameId);
  if (!game.ok) return game;
  if (viewer.photosBarred) return fail({ code: "photos-barred" });
  if (game.value.photoId === undefined || viewer.theme === "text") return fail({ code: "no-photo" });
  return showing("private", () => wholePhotoScreen(viewer, game.value));
}
