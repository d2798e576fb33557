import type { Move } from "../../../puzzle/moves.js";
import { count, DIRECTION, number } from "./phrases.js";

export const review = {
  title: (moves: number): string => `Review of ${count(moves, "move")}`,
  restarted: "The game was restarted; this is its last attempt.",
  flawless: "Every move was optimal.",
  lost: (moves: number): string => `${count(moves, "move")} lost ground, at a cost of two each:`,
  list: (moves: readonly number[], more: number): string =>
    `${moves.length === 1 ? "move" : "moves"} ${moves.join(", ")}${more > 0 ? ` and ${number(more)} more` : ""}.`,
  first: (at: number, played: Move, better: Move): string =>
    `Move ${at} went ${DIRECTION[played]}; ${DIRECTION[better]} was better.`,
  unproven: (moves: number): string => `${count(moves, "move")} could not be judged within the search budget.`,
  alt: "A chart of the distance to the goal after each move.",
  chart: {
    title: "Distance to the goal",
    moves: "Moves played",
    played: "Played",
    optimal: "Optimal",
    lost: "Lost ground",
    unproven: "Not proven",
  },
  mistake: (at: number, played: Move): string => `Move ${at}: ${DIRECTION[played]}`,
  better: (move: Move): string => `Better: ${DIRECTION[move]}`,
};
