import type { Period } from "../../../puzzle/days.js";
import { count, number } from "./phrases.js";

type Title = (from: string, to: string) => string;

export const leaderboard = {
  title: {
    today: (day) => `Today, ${day}`,
    yesterday: (day) => `Yesterday, ${day}`,
    week: () => "The last 7 days",
    "last-week": (from, to) => `Last week, ${from} to ${to}`,
  } as Record<Period, Title>,
  size: (size: string): string => `Daily ${size}`,
  streaks: "Daily streaks",
  place: (place: number): string => `${number(place)}.`,
  /** Stands for the places that are left out. */
  gap: "⋮",
  unnamed: "Unnamed player",
  empty: "No results yet. `/daily` deals today's board.",
  noWinner: "Nobody here was ranked. `/daily` deals today's board.",
  days: (days: number): string => count(days, "day"),
  extra: (moves: number): string => (moves === 0 ? "optimal" : `${number(moves)} extra`),
  dayRule: "Fewest moves, then time.",
  weekRule: "Most days, then fewest extra moves, then time.",
  helpedOrLate: "Helped games are not ranked, nor those finished after their day.",
  elsewhere: "Played elsewhere? Open that `/daily` here on the same day, and it counts here too.",
  streakRule:
    "Days in a row with a finished daily, played anywhere. It lists those who ran `/daily` here today or yesterday.",
};

export const stats = {
  title: "Your results",
  none: "No game of yours counts here yet: lessons and quizzes never do. `/puzzle new` deals a board.",
  solved: (solved: number, played: number): string => `${number(solved)} of ${count(played, "game")} solved`,
  perfect: (games: number): string => `${number(games)} optimal`,
  bests: (moves: number, time: string): string => `best ${count(moves, "move")}, fastest ${time}`,
  moreSizes: (sizes: number): string => `And ${count(sizes, "more size")}.`,
  streak: (days: number, best: number): string => `Daily streak: ${count(days, "day")} (best ${number(best)})`,
  efficiency: (percent: number, games: number): string =>
    `Efficiency: ${percent}% over the last ${games === 1 ? "game" : count(games, "game")}`,
  bestsRule:
    "Optimal games and bests leave out help and second tries, also in a race. Bests also leave out typed boards.",
  efficiencyRule:
    "Efficiency is optimal moves over yours. It leaves out second tries, and boards whose optimum is unproven.",
  leftOut: (days: number): string =>
    `Lessons, quizzes and practice from a review count nowhere. An unsolved game drops out after ${days} idle days.`,
  chart: {
    title: "Efficiency over time",
    unhelped: "On your own",
    helped: "With help",
    average: "Recent average",
    date: (at: number): string =>
      new Date(at).toLocaleDateString("en", { day: "numeric", month: "short", timeZone: "UTC" }),
  },
};
