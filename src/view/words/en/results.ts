import { count, number } from "./phrases.js";

export const leaderboard = {
  week: (size: string): string => `Daily ${size}, the last 7 days`,
  streaks: "Daily streaks",
  place: (place: number): string => `${place}.`,
  empty: "No results yet. `/daily` deals today's board.",
  days: (days: number): string => count(days, "day"),
  extra: (moves: number): string => (moves === 0 ? "optimal" : `${number(moves)} extra`),
  todayRule: "Fewest moves, then time. Helped games are not ranked.",
  weekRule: "Most days, then fewest extra moves, then time. Helped games are not ranked.",
  streakRule: "Days in a row with a finished daily, for those who played here today or yesterday.",
};

export const stats = {
  title: "Your results",
  none: "You have not played yet. `/puzzle new` deals a board.",
  solved: (solved: number, played: number): string => `${number(solved)} of ${count(played, "game")} solved`,
  perfect: (games: number): string => `${number(games)} optimal`,
  bests: (moves: number, time: string): string => `best ${count(moves, "move")}, fastest ${time}`,
  moreSizes: (sizes: number): string => `And ${count(sizes, "more size")}.`,
  streak: (days: number, best: number): string => `Daily streak: ${count(days, "day")} (best ${number(best)})`,
  efficiency: (percent: number, games: number): string =>
    `Efficiency: ${percent}% over the last ${games === 1 ? "game" : count(games, "game")}`,
  rule: "Efficiency is optimal moves over yours. Bests count dealt boards solved without help.",
  chart: {
    title: "Efficiency over time",
    unhelped: "On your own",
    helped: "With help",
    average: "Recent average",
    date: (at: number): string =>
      new Date(at).toLocaleDateString("en", { day: "numeric", month: "short", timeZone: "UTC" }),
  },
};
