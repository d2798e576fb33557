import { BLANK, type Board, rowsOf } from "../puzzle/board.js";
import { DAY_MS } from "../puzzle/days.js";

/** Only for a ping: without one, most readers see "@unknown-user". To name a player, use `shownName`. */
export function mention(playerId: string): string {
  return `<@${playerId}>`;
}

/** The role of all members has its server's id, and a form of its own. */
export function roleMention(roleId: string, serverId: string): string {
  return roleId === serverId ? "@everyone" : `<@&${roleId}>`;
}

export function channelMention(channelId: string): string {
  return `<#${channelId}>`;
}

/** Shown in the reader's own zone: `t` as a time of day, `T` with seconds, `f` with the date, `R` as "in 3 hours". */
export function timestamp(ms: number, style: "t" | "T" | "f" | "R"): string {
  return `<t:${Math.floor(ms / 1000)}:${style}>`;
}

/** The time, with its date if that is far off, and a countdown. On a phone the countdown alone can freeze. */
export function deadline(ms: number, now: number): [time: string, wait: string] {
  return [timestamp(ms, ms - now > DAY_MS / 2 ? "f" : "T"), timestamp(ms, "R")];
}

export function small(text: string): string {
  return `-# ${text}`;
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function spoiler(text: string): string {
  return `||${text}||`;
}

/** A backtick or a line end would let text out of the span. */
export function code(text: string): string {
  return `\`${text.replace(/[`\r\n]/g, " ") || " "}\``;
}

export function codeBlock(rows: readonly string[]): string {
  return ["```", ...rows, "```"].join("\n");
}

export function grid(board: Board): string {
  return codeBlock(gridRows(board));
}

export function gridRows(board: Board): string[] {
  const width = String(board.cells.length - 1).length;
  const cell = (tile: number): string => (tile === BLANK ? "_" : String(tile)).padStart(width);
  return rowsOf(board).map((row) => row.map(cell).join(" "));
}

/** `0:42`, `12:03`, `1:02:03` */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** `0:42.070`: as fine as a race is ranked, so that two times which look equal are. */
export function stopwatch(ms: number): string {
  return `${clock(ms - (ms % 1000))}.${String(ms % 1000).padStart(3, "0")}`;
}

const RIGHT_TO_LEFT_LETTER = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** An isolate (U+2068 to U+2069) takes its direction from its own text, and keeps it from the text around it. */
const NAME_ISOLATE = /\u2068.*?\u2069/g;
const LINE_MARKER = /^(?:-# |#{1,3} |- |> )?/;

/** A player's name does not count: one Persian name must not turn an English line around. */
export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT_LETTER.test(text.replace(NAME_ISOLATE, ""));
}

/**
 * Discord may lay any line out left to right, which scrambles the order of mixed text. Each right-to-left line is
 * embedded as such (U+202B to U+202C), after its Markdown marker, which only works at the very start.
 */
export function withDirection(text: string): string {
  if (!RIGHT_TO_LEFT_LETTER.test(text)) return text;
  // Beside Persian digits a raised dot reads as a zero, so a comma takes its place.
  const embed = (line: string): string => `${line.replace(LINE_MARKER, "$&\u202b").replaceAll(" · ", "، ")}\u202c`;
  return text.replace(/^.+$/gm, (line) => (hasRightToLeft(line) ? embed(line) : line));
}
