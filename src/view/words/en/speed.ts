import { count, number } from "./phrases.js";

function seconds(ms: number, digits = 2): string {
  return `${(ms / 1000).toFixed(digits)} s`;
}

export const pace = {
  whole: (ms: number, movesPerSecond: number): string =>
    `⏱️ ${seconds(ms, 3)} from the first move, at ${movesPerSecond.toFixed(2)} moves a second.`,
  noPause: (least: number): string => `No wait was as long as ${seconds(least)}, which counts as a pause here.`,
  pauses: (pauses: number, least: number, longest: number, before: number): string =>
    `${count(pauses, "pause")} of ${seconds(least)} or more: ${pauses > 1 ? "the longest " : ""}${seconds(longest)}, before move ${number(before)}.`,
  stage: (ms: number): string => seconds(ms),
  stagePauses: (pauses: number, ms: number): string => `${count(pauses, "pause")} (${seconds(ms)})`,
  unfit: "The link's times do not fit its moves, so they are left out.",
};

export const link = {
  button: "Slidysim",
  attached: "The link to its replay on Slidysim is too long for a button, so it is attached.",
};
