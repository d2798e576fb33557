import { readGoal } from "../src/notation/read/index.js";
import type { Size } from "../src/puzzle/board.js";
import { undo } from "../src/puzzle/game.js";
import { namedGoal } from "../src/puzzle/goals.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import { beginTyped, dealGame, restartGame, type Setup } from "../src/session/begin.js";
import { currentGame, type Found, ownGame, quitGame, resumeGame, turnTo } from "../src/session/games.js";
import { DIFFICULTIES } from "../src/solver/types.js";
import { fetchPhoto } from "../src/uploads/index.js";
import type { Problem } from "../src/view/problems.js";
import { quitScreen, wholePhotoScreen } from "../src/view/screens/game.js";
import type { Command, Context, Handled, Handler } from "./command.js";
import { audienceOf, newBoard, playPressed, playTyped } from "./game-reply.js";
import { BOARD, choiceOption, flagOption, GOAL, SIZE, subcommand, uploadOption } from "./options.js";
import { typedPuzzle } from "./typed-board.js";

const SUBCOMMANDS: Record<string, Handler> = {
  new: (context) => (context.request.options.text("board") === undefined ? deal(context) : playOwnBoard(context)),
  show: async (context) => show(context, await currentGame(context.session)),
  undo: (context) => playTyped(context, undo),
  restart,
  resume: async (context) => show(context, await resumeGame(context.session)),
  quit,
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
      subcommand("resume", "Return to your last unfinished game"),
      subcommand("quit", "End your game"),
    ],
  },
  usuallyPublic: true,
  costly: ({ options }) => options.upload("picture") !== undefined,
  run: async (context) => SUBCOMMANDS[context.request.args[0]]?.(context) ?? fail({ code: "unknown-request" }),
  buttons: {
    undo: (context) => playPressed(context, undo),
    new: firstGame,
    another,
    resume: goBack,
    photo: wholePhoto,
  },
};

function show(context: Context, game: Found): Handled {
  return game.ok ? newBoard(context, { game: game.value }) : game;
}

async function deal(context: Context): Promise<Handled> {
  const { options } = context.request;
  const goal = readGoal({ goal: options.text("goal"), size: options.text("size") });
  if (!goal.ok) return goal;
  const setup = await setupFor(context, goal.value);
  if (!setup.ok) return setup;
  return newBoard(
    context,
    await dealGame(context.session, goal.value, options.choice("difficulty", DIFFICULTIES), setup.value),
  );
}

async function playOwnBoard(context: Context): Promise<Handled> {
  const { options } = context.request;
  if (options.text("difficulty")) return fail({ code: "board-and-difficulty" });
  const typed = typedPuzzle(options, options.text("board") ?? "");
  if (!typed.ok) return typed;
  const setup = await setupFor(context, typed.value.board);
  if (!setup.ok) return setup;
  const begun = await beginTyped(context.session, typed.value, setup.value);
  return begun.ok ? newBoard(context, begun.value) : begun;
}

/** The photo is fetched before anything is saved, so a bad one leaves the current game as it is. */
async function setupFor({ request, settings }: Context, size: Size): Promise<Result<Setup, Problem>> {
  const hidden = request.options.flag("private") || !request.guildId;
  const upload = request.options.upload("picture");
  if (!upload) return ok({ private: hidden });
  if (settings.PICTURES === "off") return fail({ code: "pictures-off" });
  const photo = await fetchPhoto(upload, size, { apiUrl: settings.DISCORD_API_URL });
  return photo.ok ? ok({ private: hidden, photo: photo.value }) : photo;
}

async function restart(context: Context): Promise<Handled> {
  const game = await currentGame(context.session);
  return show(context, game.ok ? await restartGame(context.session, game.value) : game);
}

async function quit({ session, viewer }: Context): Promise<Handled> {
  const game = await quitGame(session);
  if (!game.ok) return game;
  return ok({
    audience: audienceOf(game.value),
    gameId: game.value.id,
    draw: async () => ok(quitScreen(viewer, game.value)),
  });
}

async function firstGame(context: Context): Promise<Handled> {
  const goal = namedGoal("standard", { width: 3, height: 3 });
  return newBoard(context, await dealGame(context.session, goal, undefined, { private: !context.request.guildId }));
}

/** A new board like the one just played. */
async function another(context: Context): Promise<Handled> {
  const game = await ownGame(context.session, context.request.args[0]);
  if (!game.ok) return game;
  const { goal, photoId, difficulty } = game.value;
  const setup = { private: game.value.private || !context.request.guildId, photo: photoId };
  const level = DIFFICULTIES.find((name) => name === difficulty);
  return newBoard(context, await dealGame(context.session, goal, level, setup));
}

async function goBack(context: Context): Promise<Handled> {
  const game = await ownGame(context.session, context.request.args[0]);
  if (game.ok) await turnTo(context.session, game.value);
  return show(context, game);
}

async function wholePhoto({ session, request, viewer }: Context): Promise<Handled> {
  const game = await ownGame(session, request.args[0]);
  if (!game.ok) return game;
  return ok({
    audience: "private",
    draw: async () => {
      const screen = await wholePhotoScreen(viewer, game.value);
      return screen ? ok(screen) : fail({ code: "no-photo" });
    },
  });
}
