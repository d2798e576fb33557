import { describeProblem, type ProblemWords } from "../../problems.js";
import { dailyProblems } from "./daily.js";
import { inputWords } from "./input.js";
import { count, DIRECTION } from "./phrases.js";
import { readingProblems } from "./pictures.js";
import { game } from "./play.js";
import { searchProblems } from "./search.js";
import { togetherProblems } from "./together.js";
import { web } from "./web.js";

export const problems: ProblemWords = {
  ...inputWords,
  ...readingProblems,
  ...togetherProblems,
  ...dailyProblems,

  edge: ({ direction, convention, room }) =>
    [
      convention === "blank"
        ? `The blank ${room === 0 ? "is at the edge and cannot go" : `can go only ${count(room, "cell")}`} ${DIRECTION[direction]}.`
        : `${room === 0 ? "No tile" : `Only ${count(room, "tile")}`} can slide ${DIRECTION[direction]}.`,
      `Nothing moved. Your directions name where the ${convention} goes; \`/settings convention\` changes that.`,
    ].join(" "),
  "no-such-tile": ({ tile, highest }) => `There is no tile ${tile}. Choose one from 1 to ${highest}.`,
  "tile-not-in-line": ({ tile }) => `Tile ${tile} cannot slide. Choose one in the blank's row or column.`,
  "nothing-to-undo": () => "There is no move to take back. Make one with the buttons or `/move`.",
  "moved-on": () => "The game has moved on since that was offered, so nothing moved. Ask again from where you are now.",
  outdated: () => "That message was out of date, so nothing moved. It now shows the board as it stands.",
  "game-over": () =>
    "That game is over. `/puzzle new` deals another, and `/puzzle resume` returns to an unfinished one.",
  "game-too-long": ({ limit }) =>
    `That would pass a game's limit of ${count(limit, "move")}. \`/puzzle new\` deals another.`,
  "no-game": () =>
    "You have no game going. `/puzzle new` deals one, and `/puzzle resume` returns to an unfinished one.",
  "given-back": () => "The drill is over, so nothing changed. `/puzzle show` brings back your earlier game.",
  "not-yours": () => "Those buttons belong to someone else's game. Would you like one of your own?",
  "game-gone": () => "That game is no longer stored. Would you like a new one?",
  "nothing-to-resume": () => "You have no unfinished game. `/puzzle new` deals one.",
  "nothing-to-review": () =>
    "You have no solved game to review yet. Solve one, or give `board` and `moves` to review a solution.",
  "already-solved": () =>
    "That board is already at its goal, so there is nothing to play. Give a mixed-up one, or none.",
  "answer-gone": () => "That answer is no longer stored. Run its command again.",
  "costs-rank": ({ contest }) => game.costsRank[contest],
  "near-ranked-board": ({ contest }) =>
    `That board is close enough to ${contest !== "race" ? "the daily's" : "an open race's"} to give it away. Asking costs nothing, but if your game there then follows the answer, it can be marked as helped, and not ranked.`,
  "deleted-meanwhile": () => "You deleted your data while this was under way, so it was dropped and nothing was saved.",
  sealed: () =>
    "That could give away today's board, or that of an open race or quiz. It can be shared when that is over.",

  "solver-busy": () => "Your last search is still running. Ask again once it has answered.",
  "solver-full": () => "The solver's queue is full. Try again in a few seconds; moves and 3x3 hints still work.",
  "solver-died": () =>
    "The solver crashed on that search, and has been restarted. Your game is safe. Please ask again.",
  ...searchProblems,

  "upload-foreign-host": () =>
    "That picture is not on Discord's attachment hosts, so I did not fetch it. Attach the file itself.",
  "upload-unavailable": () => "I could not download that picture. Attach it again.",
  "upload-too-slow": ({ seconds }) => `That picture took too long: the limit is ${seconds} seconds. Try a smaller one.`,
  "upload-too-large": ({ maxBytes }) =>
    `That file is too large: the limit is ${maxBytes / 2 ** 20} MB. Try a smaller copy.`,
  "upload-too-many-pixels": ({ maxPixels }) =>
    `That picture has too many pixels: the limit is ${maxPixels / 1e6} million. Try a smaller copy.`,
  "upload-unsupported-format": ({ format }) =>
    `That file is ${format}, which I cannot read. Save it as JPEG, PNG, WebP or GIF.`,
  "upload-not-a-picture": () => "That file is not a picture, whatever its name says. Attach a JPEG, PNG, WebP or GIF.",
  "upload-damaged": () => "That picture is cut short or damaged. Save it again, and attach the new copy.",
  "upload-busy": () => "Your last picture, or too many others, are still on the way. Try again in a moment.",
  "whole-refused": ({ cause }, literal) => `About ${literal("whole")}: ${describeProblem(problems, cause, literal)}`,
  "web-off": () => web.off,
  "pictures-off": () => "This bot's host has turned photo puzzles off. Leave out `picture` to play with numbers.",
  "no-photo": () => "That game's photo is no longer stored, or your theme is `text`, which sends no pictures.",

  "rate-limited": ({ seconds }) => `That was too fast, and did not count. Try again in ${count(seconds, "second")}.`,
  "pressed-twice": () => "You have just pressed that, so it counted only once.",
  restarting: () => "The bot is restarting, so that did not count. Your game is safe. Try again in a moment.",
  overloaded: () => "The bot has too much to do just now, so that did not count. Try again in a few seconds.",
  "unknown-request": () =>
    "I do not know that command or button, which may be from an older version. `/puzzle show` brings your board back, and `/help` lists what there is.",
  "board-and-difficulty": () => "A typed `board` has its own difficulty. Give `board` or `difficulty`, not both.",
  "needs-board": () =>
    "No game is in play. Give a `board`, such as `4 1 3/7 2 6/0 5 8`, deal one with `/puzzle new`, or return to one with `/puzzle resume`.",
  "needs-board-and-moves": () =>
    "Give a `board` and its `moves`, `moves` and a `size`, or a Slidysim replay link as the `board`. With no options, `/review` takes your last finished game.",
  "not-a-solution": () => "Those moves are legal but do not reach the goal. `/check` shows where they end.",
  "needs-server": () => "Leaderboards belong to servers, so ask in one. `/stats` shows your own results anywhere.",
  "daily-size": () => "There is a daily board for `3x3` and for `4x4`. Choose one of those.",
  "too-many-unfinished": ({ limit }) =>
    `You have ${count(limit, "unfinished game")}, which is the limit, so no new one was begun. Finish one, or end one with \`/puzzle quit\`; \`/puzzle resume\` brings back the next.`,
  "too-many-games": ({ limit }) =>
    `You have begun ${count(limit, "game")} in 24 hours, which is the limit. Try again later; your unfinished games and \`/daily\` still work.`,
  "export-busy": () => "Your last export, or too many others, are still being made. Ask again in a moment.",
  "export-too-large": () => "Your data is too large for one upload here. Ask this bot's host for it: `/help` says how.",
  "not-done": () =>
    "Sorry, something went wrong on our side, and that may not have counted. Your game is safe: `/puzzle show` shows where it stands.",
  "not-shown": () =>
    "Sorry, I could not show the answer. Any move that you made is saved: `/puzzle show` brings the board back.",
};
