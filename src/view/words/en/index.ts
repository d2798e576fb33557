import type { Convention } from "../../../puzzle/moves.js";
import { code, hasRightToLeft } from "../../markup.js";
import { data, help, settings } from "./account.js";
import { check, replay, solution } from "./answers.js";
import { course } from "./course.js";
import { daily } from "./daily.js";
import { method } from "./method.js";
import { count, DIRECTION } from "./phrases.js";
import { follow, reading } from "./pictures.js";
import { buttons, finish, game, hint } from "./play.js";
import { problems } from "./problems.js";
import { leaderboard, stats } from "./results.js";
import { review } from "./review.js";
import { comparison, search } from "./search.js";
import { link, pace } from "./speed.js";
import { quiz, race, server } from "./together.js";
import { web } from "./web.js";

export const en = {
  /** Points speakers of this language to it, in every other language's `/help`. */
  invitation: "For English: `/settings language:en`",
  /** A code span that keeps its direction in this language's text. */
  literal: code,
  /** The same without the span, for boards, sizes and times. */
  plain: (text: string): string => text,
  /** Sets off a name in a right-to-left script. The mark before it keeps the line aligned as this language's. */
  name: (name: string): string => (hasRightToLeft(name) ? `\u200e\u2068${name}\u2069` : name),
  moves: (moves: number): string => count(moves, "move"),
  direction: DIRECTION,
  convention: {
    blank: "Directions name where the blank goes.",
    tile: "Directions name where the tile goes.",
  } as Record<Convention, string>,
  buildingTables: (percent: number): string => `Building the solver's tables, which happens only once: ${percent}%`,
  searchCut: (seconds: number): string =>
    `Others were searching too, so this search had only ${seconds} s. Asking later may give a better answer.`,
  filesRefused: "Discord refused the picture or file here, so this is text only. Try my DM for the whole reply.",
  tooBusyToDraw: "The bot is very busy, so this board is in text. Pictures come back by themselves.",
  exportParts: {
    first: "This file holds what we store about you, up to the upload limit. Its moves name where the blank goes.",
    next: "This file holds your next games.",
    more: "Your later games did not fit. The button sends them.",
    button: "Next file",
  },
  goal: (goal: string): string => `Goal: ${goal}`,
  position: (board: string): string => `Board: ${board}`,
  sharedBy: (player: string): string => `Shared by ${player}`,
  problems,
  buttons,
  game,
  finish,
  hint,
  solution,
  reading,
  follow,
  replay,
  check,
  review,
  pace,
  link,
  method,
  course,
  search,
  comparison,
  daily,
  leaderboard,
  race,
  quiz,
  server,
  web,
  stats,
  settings,
  data,
  help,
};

/** English sets the shape, so the type checker refuses a language that lacks a string. */
export type Words = typeof en;
