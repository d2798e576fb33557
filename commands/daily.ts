import { todayHere } from "../src/app/daily/calendar.js";
import { readWinner } from "../src/app/daily/card.js";
import { freshDaily, openDaily, resultOf, storedDaily } from "../src/app/daily/daily.js";
import { restartGame } from "../src/app/games/begin.js";
import { findSolvedGame } from "../src/app/help/review.js";
import { suspend } from "../src/app/request.js";
import { DAILY_SIZES } from "../src/modes/daily.js";
import { readSize } from "../src/notation/read/index.js";
import { formatSize } from "../src/notation/write.js";
import { type Size, sameSize } from "../src/puzzle/board.js";
import { fail, ok } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { resultScreen } from "../src/view/screens/daily.js";
import { winnerScreen } from "../src/view/screens/day-card.js";
import { boardAudience, newBoard } from "./board.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { suggestedOption } from "./options.js";

export const daily: Command = {
  definition: {
    name: "daily",
    description: "Today's board, the same for everyone, played in private",
    options: [suggestedOption("size", `${DAILY_SIZES.map(formatSize).join(" or ")}; the first unless you say`)],
  },
  sizes: DAILY_SIZES,
  costly: ({ press }) => press?.name === "result" || press?.name === "winner",
  run: (context) => open(context, context.input.options.text("size")),
  buttons: {
    daily: (context, { size }) => open(context, size),
    "try-again": async (context, { gameId }) => newBoard(context, await restartGame(context.tx, gameId)),
    result,
    winner,
  },
  once: ["result", "try-again"],
};

function dailySize(typed: string): Size | undefined {
  const asked = readSize(typed);
  return DAILY_SIZES.find((each) => asked.ok && sameSize(each, asked.value));
}

async function open(context: Context, typedSize = formatSize(DAILY_SIZES[0])): Promise<Handled> {
  const size = dailySize(typedSize);
  if (!size) return fail({ code: "daily-size" });
  const { tx } = context;
  const today = await todayHere(tx);
  const stored = await storedDaily(tx, today, size);
  if (stored) return newBoard(context, await openDaily(tx, stored));
  const resume = await suspend(tx);
  const finish = async (): Promise<Handled> => {
    const dealt = await freshDaily(tx.session, today, size);
    return dealt.ok ? newBoard(context, await resume((late) => openDaily(late, dealt.value))) : dealt;
  };
  return ok({ audience: boardAudience(context, "private"), finish });
}

async function result({ tx, viewer }: Context, { gameId }: Fields<"result">): Promise<Handled> {
  const game = await findSolvedGame(tx, gameId);
  if (!game.ok) return game;
  return answering(
    "channel",
    () => resultOf(tx.session, game.value),
    (model) => resultScreen(viewer, model),
  );
}

async function winner({ tx, viewer }: Context, fields: Fields<"winner">): Promise<Handled> {
  const { serverId, at } = tx.request;
  const size = dailySize(fields.size);
  if (!serverId || !size) return fail({ code: "winner-gone" });
  return answering(
    "private",
    () => readWinner(tx.session, serverId, fields.day, size, at),
    (model) => winnerScreen(viewer, model),
  );
}
