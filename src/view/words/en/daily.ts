import { count, number } from "./phrases.js";

export const daily = {
  par: (moves: number): string => `Par: ${number(moves)}`,
  againstPar: (moves: number, par: number): string =>
    moves === par
      ? `Level with par (${number(par)})`
      : `${number(Math.abs(moves - par))} ${moves < par ? "under" : "over"} par (${number(par)})`,
  late: "Its day is over, so it is not ranked.",
  onCard: "Your name and result will show on this server's card of the day, and a winner's moves on the next.",
  anotherTry: "another try",
  triesUntil: (time: string): string => `You may try again for fewer moves until ${time}. A review ends that.`,
  helpedTry: "You have had help with this board, so this try is not ranked.",
  best: (moves: number): string => `Your best: ${count(moves, "move")}`,
  shortest: "No solution is shorter.",
  bestTries: (size: string): string => `Best tries, ${size}`,
  midnight: (zone: string): string => `Days end at midnight ${zone}.`,
  buttons: {
    tryAgain: "Try again",
  },
};
