import type { Move } from "../../../puzzle/moves.js";
import { bold } from "../../markup.js";
import { count, DIRECTION, number } from "./phrases.js";

export const review = {
  title: (moves: number): string => `Review of ${count(moves, "move")}`,
  restarted: "The game was restarted; this is its last attempt.",
  flawless: "Every move was optimal.",
  lost: (moves: number): string =>
    `${count(moves, "move")} lost ground, at a cost of two${moves === 1 ? "" : " each"}:`,
  list: (moves: readonly number[], more: number): string =>
    `${moves.length === 1 ? "move" : "moves"} ${moves.join(", ")}${more > 0 ? ` and ${number(more)} more` : ""}.`,
  which: (mistake: number, mistakes: number): string => `Mistake ${number(mistake)} of ${number(mistakes)}:`,
  went: (at: number, played: Move, better?: Move): string =>
    `Move ${at} went ${DIRECTION[played]}${better ? `; ${DIRECTION[better]} was better` : ""}.`,
  before: "The position before that move:",
  previous: "Previous mistake",
  next: "Next mistake",
  skip: (mistakes: number): string => `${mistakes > 0 ? "+" : "−"}${Math.abs(mistakes)}`,
  judged: (judged: number, moves: number): string =>
    `The search could judge ${number(judged)} of the ${count(moves, "move")} exactly.`,
  byStage: "By stage:",
  stageKey: "your moves, against the method's from the same position.",
  stage: (name: string, played: number, method: number, lost: boolean): string =>
    `${name}: ${lost ? bold(number(played)) : number(played)} against ${number(method)}`,
  stagesAttached: "The stages are in the attached file.",
  broke: (line: string, at: number, mendedAt: number): string =>
    `${line} was finished, but move ${at} broke it up, until move ${mendedAt}.`,
  brokeAgain: (times: number): string => `Finished work was broken up ${count(times, "more time")}.`,
  advice: (lesson: string, saves: number, command: string): string =>
    `🎓 The lesson "${lesson}" would save the most, about ${count(saves, "move")}: ${command}`,
  asShort: (method: number): string =>
    `As a whole, the game is as short as the method or shorter: that takes ${count(method, "move")}.`,
  longer: (method: number): string => `For the whole game the method takes ${count(method, "move")}.`,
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
