import type { DailiesModel, Placed, Rank, StreakRank, TryRank } from "../../app/daily/rankings.js";
import { formatSize } from "../../notation/write.js";
import { formatDay } from "../../puzzle/days.js";
import { bold, clock, small } from "../markup.js";
import { withNames } from "../names.js";
import { dotted, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

export interface Leaderboard<Entry extends Placed> {
  readonly title: string;
  /** One without entries is left out. */
  readonly tables: readonly { readonly heading?: string; readonly entries: readonly Entry[] }[];
  describe(entry: Entry): string;
  /** Whether the order can no longer change, so that the first has won. */
  readonly isFinal?: boolean;
  /** In place of the tables, if all are empty. */
  readonly empty: string;
  /** The rules, in small print. */
  readonly notes: readonly (string | false)[];
}

export function leaderboardScreen<Entry extends Placed>({ words }: Viewer, board: Leaderboard<Entry>): Screen {
  const tables = board.tables.filter(({ entries }) => entries.length > 0);
  const text = withNames(words, (show) => {
    const line = (entry: Entry, index: number): string => {
      const crown = board.isFinal && entry.place === 1 ? "🏆 " : "";
      const result = dotted(crown + show(entry.name), board.describe(entry));
      // The asker's own place may lie far below the line before it.
      return lines(
        entry.place > index + 1 && words.leaderboard.gap,
        `${bold(words.leaderboard.place(entry.place))} ${result}`,
      );
    };
    return lines(
      `### ${board.title}`,
      ...tables.flatMap(({ heading, entries }) => [heading && bold(heading), ...entries.map(line), ""]),
      tables.length === 0 && board.empty,
      ...board.notes.map((note) => note && small(note)),
    );
  });
  return { text };
}

export function dailiesScreen(viewer: Viewer, { period, days, isOver, zone, rankings }: DailiesModel): Screen {
  const { leaderboard: words, daily, plain, moves } = viewer.words;
  const isOneDay = days.from === days.to;
  const describe = (rank: Rank | TryRank): string => {
    if ("tries" in rank) return moves(rank.moves);
    return dotted(
      isOneDay ? moves(rank.moves) : dotted(words.days(rank.days), words.extra(rank.extra)),
      clock(rank.ms),
    );
  };
  return leaderboardScreen<Rank | TryRank>(viewer, {
    title: words.title[period](plain(formatDay(days.from)), plain(formatDay(days.to))),
    tables: rankings.flatMap(({ size, ranks, tries }) => [
      { heading: words.size(plain(formatSize(size))), entries: ranks },
      { heading: daily.bestTries(plain(formatSize(size))), entries: tries },
    ]),
    describe,
    isFinal: isOver,
    empty: isOver ? words.noWinner : words.empty,
    notes: [
      `${isOneDay ? words.dayRule : words.weekRule} ${daily.midnight(plain(zone))}`,
      words.helpedOrLate,
      words.elsewhere,
    ],
  });
}

export function streaksScreen(viewer: Viewer, ranks: readonly StreakRank[]): Screen {
  const words = viewer.words.leaderboard;
  return leaderboardScreen(viewer, {
    title: words.streaks,
    tables: [{ entries: ranks }],
    describe: ({ streak }) => words.days(streak),
    empty: words.empty,
    notes: [words.streakRule],
  });
}
