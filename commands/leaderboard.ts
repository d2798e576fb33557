import { dailyRankings, streakRanking } from "../src/app/results.js";
import { dayOf } from "../src/puzzle/days.js";
import { fail, ok } from "../src/puzzle/result.js";
import { streaksScreen, todayScreen, weekScreen } from "../src/view/screens/leaderboard.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { choiceOption } from "./options.js";

const PERIODS = ["today", "week", "streaks"] as const;
const WEEK_DAYS = 7;

export const leaderboard: Command = {
  definition: {
    name: "leaderboard",
    description: "This server's daily results",
    options: [choiceOption("period", "Today unless you say; the last 7 days; or streaks", PERIODS)],
  },
  usuallyPublic: true,
  costly: () => true,
  run,
};

async function run({ request, turn: { session, actor }, viewer }: Context): Promise<Handled> {
  const { guildId } = actor;
  if (!guildId) return fail({ code: "needs-server" });
  const today = dayOf(viewer.now);
  const period = request.options.choice("period", PERIODS);
  if (period === "streaks") {
    return answering(
      "channel",
      async () => ok(await streakRanking(session, guildId)),
      (ranks) => streaksScreen(viewer, ranks),
    );
  }
  return answering(
    "channel",
    async () => ok(await dailyRankings(session, guildId, period === "week" ? today - WEEK_DAYS + 1 : today, today)),
    (rankings) => (period === "week" ? weekScreen(viewer, rankings) : todayScreen(viewer, today, rankings)),
  );
}
