import { readSize } from "../src/notation/read/index.js";
import { formatSize } from "../src/notation/write.js";
import { sameSize } from "../src/puzzle/board.js";
import { fail, ok } from "../src/puzzle/result.js";
import { currentStreak, DAILY_SIZES, freshDaily, gradeDaily, openDaily, storedDaily } from "../src/session/daily.js";
import { ownGame } from "../src/session/games.js";
import { resultScreen } from "../src/view/screens/result.js";
import { answering, type Command, type Context, type Drawn, type Handled } from "./command.js";
import { drawGame, newBoard } from "./game-reply.js";
import { textOption } from "./options.js";

export const daily: Command = {
  definition: {
    name: "daily",
    description: "Today's board, the same for everyone, played in private",
    options: [textOption("size", `${DAILY_SIZES.map(formatSize).join(" or ")}; the first unless you say`)],
  },
  costly: ({ name }) => name === "result",
  run: (context) => open(context, context.request.options.text("size")),
  buttons: { daily: (context) => open(context, context.request.args[0]), result },
};

async function open(context: Context, typedSize = formatSize(DAILY_SIZES[0])): Promise<Handled> {
  const asked = readSize(typedSize);
  const size = DAILY_SIZES.find((each) => asked.ok && sameSize(each, asked.value));
  if (!size) return fail({ code: "daily-size" });
  const { session, request } = context;
  const stored = await storedDaily(session, size);
  if (stored) return newBoard(context, await openDaily(session, stored, request.guildId));
  // Dealing searches, so it belongs to the slow part, which the player's moves in another game do not wait for.
  const draw = async (): Promise<Drawn> => {
    const dealt = await freshDaily(session, size);
    return dealt.ok ? drawGame(context, await openDaily(session, dealt.value, request.guildId)) : dealt;
  };
  return ok({ audience: "private", gameId: session.requestId, draw });
}

async function result({ session, request, viewer }: Context): Promise<Handled> {
  const game = await ownGame(session, request.args[0]);
  if (!game.ok) return game;
  if (game.value.standing.status !== "solved") return fail({ code: "unknown-request" });
  return answering(
    "channel",
    () => gradeDaily(session, game.value),
    async (grades) => resultScreen(viewer, game.value, grades, await currentStreak(session)),
  );
}
