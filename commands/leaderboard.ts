import { dailyRankings, type Member, streakRanking } from "../src/app/daily/rankings.js";
import { KEEP_DAYS, refreshName } from "../src/app/players/account.js";
import { winsRanking } from "../src/app/rounds/standings.js";
import type { Period } from "../src/puzzle/days.js";
import { fail, ok } from "../src/puzzle/result.js";
import type { Screen } from "../src/view/screen.js";
import { dailiesScreen, streaksScreen } from "../src/view/screens/leaderboard.js";
import { winsScreen } from "../src/view/screens/race.js";
import { answering, type Command, type Context, type Handled } from "./command.js";
import { choiceOption } from "./options.js";

type Ranker = (context: Context, asker: Member) => Promise<Screen>;

function dailies(period: Period): Ranker {
  return async ({ tx, viewer }, asker) => dailiesScreen(viewer, await dailyRankings(tx.session, asker, period));
}

/** By the value of `period`. */
const RANKERS: Record<string, Ranker> = {
  today: dailies("today"),
  yesterday: dailies("yesterday"),
  week: dailies("week"),
  "last-week": dailies("last-week"),
  streaks: async ({ tx, viewer }, asker) => streaksScreen(viewer, await streakRanking(tx.session, asker)),
  races: async ({ tx, viewer }, asker) => winsScreen(viewer, await winsRanking(tx.session, asker), KEEP_DAYS.rounds),
};
const PERIODS = Object.keys(RANKERS);

export const leaderboard: Command = {
  definition: {
    name: "leaderboard",
    description: "This server's results",
    options: [
      choiceOption("period", "Today unless you say. week is the last 7 days; last-week is Monday to Sunday", PERIODS),
    ],
  },
  usuallyPublic: true,
  costly: () => true,
  run,
};

async function run(context: Context): Promise<Handled> {
  const { serverId, playerId } = context.tx.request;
  if (!serverId) return fail({ code: "needs-server" });
  await refreshName(context.tx);
  const rank = RANKERS[context.input.options.choice("period", PERIODS) ?? "today"];
  return answering(
    "channel",
    async () => ok(await rank(context, { serverId, playerId })),
    (screen) => screen,
  );
}
