import type { Rank, Ranking, StreakRank } from "../../app/results.js";
import { formatSize } from "../../notation/write.js";
import type { Size } from "../../puzzle/board.js";
import { type Day, formatDay } from "../../puzzle/days.js";
import { bold, clock, mention, small } from "../markup.js";
import { dotted, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

function table<Entry extends { playerId: string }>(
  { words }: Viewer,
  title: string,
  entries: readonly Entry[],
  describe: (entry: Entry) => string,
): string {
  const line = (entry: Entry, index: number): string =>
    `${bold(words.leaderboard.place(index + 1))} ${dotted(words.plain(mention(entry.playerId)), describe(entry))}`;
  return lines(`### ${title}`, ...entries.map(line), entries.length === 0 && words.leaderboard.empty);
}

export function todayScreen(viewer: Viewer, day: Day, rankings: readonly Ranking[]): Screen {
  const { words } = viewer;
  const describe = ({ moves, ms }: Rank): string => dotted(words.moves(moves), clock(ms));
  const title = (size: Size): string => words.game.daily(words.plain(formatSize(size)), words.plain(formatDay(day)));
  const tables = rankings.map(({ size, ranks }) => table(viewer, title(size), ranks, describe));
  return { text: lines(...tables, small(words.leaderboard.todayRule)) };
}

export function weekScreen(viewer: Viewer, rankings: readonly Ranking[]): Screen {
  const { leaderboard, plain } = viewer.words;
  const describe = ({ days, extra, ms }: Rank): string =>
    dotted(leaderboard.days(days), leaderboard.extra(extra), clock(ms));
  const tables = rankings.map(({ size, ranks }) =>
    table(viewer, leaderboard.week(plain(formatSize(size))), ranks, describe),
  );
  return { text: lines(...tables, small(leaderboard.weekRule)) };
}

export function streaksScreen(viewer: Viewer, ranks: readonly StreakRank[]): Screen {
  const { leaderboard } = viewer.words;
  const streaks = table(viewer, leaderboard.streaks, ranks, ({ streak }) => leaderboard.days(streak));
  return { text: lines(streaks, small(leaderboard.streakRule)) };
}
