import type { Convention, Move } from "../../../puzzle/moves.js";
import { count, DIRECTION } from "./phrases.js";

const NEW_LINK = "For a new link, type `/puzzle web` in the chat, or press 🎮 under your board.";

export const page = {
  name: "English",
  direction: "ltr",
  /** By the `data-word` of the element that shows them. */
  labels: {
    moves: "Moves",
    time: "Time",
    pace: "Moves a second",
    undo: "Undo",
    restart: "Restart",
    newGame: "New game",
    otherSize: "Other size",
    goal: "Goal",
    hints: "Hints",
    hintMove: "Hint",
    hintMethod: "Method",
    hintDistance: "Distance",
    playHint: "Play it",
    replay: "Replay",
    position: "Position in the replay",
    close: "Close",
    cancel: "Cancel",
    deal: "Deal",
    width: "Columns",
    height: "Rows",
    difficulty: "Difficulty",
    random: "Any",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    standard: "Blank last",
    "blank-first": "Blank first",
    spiral: "Spiral",
    kept: "An unfinished game is kept for /puzzle resume.",
    settings: "Settings and keys",
    convention: "Arrow keys move",
    blank: "The blank",
    tile: "A tile",
    theme: "Theme",
    dark: "Dark",
    light: "Light",
    contrast: "High contrast",
    rows: "A colour a row",
    text: "Text",
    language: "Language",
    hover: "Slide on hover, with no click",
    slideKeys: "Slide",
    readBoard: "Read the board aloud",
    standings: "Standings",
    board: "Sliding puzzle",
    details: "About this game",
    noGame: "You have no game going. Choose a board:",
    connecting: "Connecting…",
  },
  howToPlay: {
    blank: "Arrow keys or WASD move the blank. Or tap a tile in its row or column, or swipe.",
    tile: "Arrow keys or WASD slide a tile into the blank. Or tap a tile in its row or column, or swipe.",
  } as Record<Convention, string>,
  boardKey: "Rows are split by slashes, and 0 is the blank.",
  tileAt: (tile: number, row: number, column: number): string => `Tile ${tile}, row ${row}, column ${column}`,
  /** `direction` is the tile's. */
  slid: (tile: number, direction: Move, row: number, column: number): string =>
    `${tile} ${DIRECTION[direction]}. Blank at row ${row}, column ${column}.`,
  blocked: "Nothing can slide that way.",
  row: (row: number, tiles: readonly number[]): string =>
    `Row ${row}: ${tiles.map((tile) => tile || "blank").join(", ")}.`,
  solved: "Solved!",
  thinking: "Looking for a hint…",
  play: "Play",
  pause: "Pause",
  offline: (unsent: number): string =>
    unsent === 0
      ? "Offline. Reconnecting; you can play on."
      : `Offline. Play on: ${count(unsent, "move")} will be sent when the connection is back.`,
  unreachable: "Offline: the bot does not answer. Still trying.",
  needsServer: "That needs the connection. Sliding and undo work without it.",
  movedOn: "The game has moved on elsewhere, so your last moves here may not have counted. This is the true board.",
  /** The page has stopped. */
  ended: {
    "bad-link": `**This link has been used, or is more than 10 minutes old.**\n${NEW_LINK}`,
    "no-session": `**This page has no session, or it has expired.** Your game is safe.\n${NEW_LINK}`,
    deleted: `**You have deleted your data, so this session has ended.**\n${NEW_LINK}`,
    "too-many-tabs": "**You have this page open in too many tabs, so this one has stopped.**\nReload to play here.",
    malformed: "**The bot did not understand this page.**\nReload it. Your unsent moves are kept.",
    outdated: "**The bot has been updated.**\nReload this page. Your unsent moves are kept.",
  },
  /** The page tries again by itself. */
  delayed: {
    "too-fast": "That was too fast for the bot. Your moves are kept, and will be sent in a moment.",
    full: "Offline: the bot has no room for another page just now. Still trying.",
  },
};
