import { withDirection } from "./markup.js";
import type { Words } from "./words/index.js";

const MESSAGE_LENGTH = 2_000;
/** Discord's longest name, and the lengths that names are cut to when a message is too long. */
const ROOMS = [32, 20, 12, 6, 2];
/** Line ends, and the controls that would reorder the rest of the line. Joiners stay: Persian and emoji need them. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** A longer stack of accents would spill over the lines around it. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const VISIBLE = /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u;
/** All that can begin Markdown, a link, an invite, an emoji or a mention; then what begins a list, as a line's start. */
const MARKUP = /[\\*_~|`<>[\]#:/]|^-|(?<=^\d+)\./g;

/** For a place that has no markup. Undefined if nothing of it would show. */
export function plainName(name: string | null | undefined): string | undefined {
  const text = (name ?? "").replace(CONTROLS, "").replace(STACKED_MARKS, "$1").trim();
  return VISIBLE.test(text) ? text : undefined;
}

/** A player's name as inert text: it reads as they wrote it, and formats, links and pings nothing. */
export function shownName(words: Words, name: string | null | undefined, room = ROOMS[0]): string {
  const letters = [...(plainName(name) ?? "")];
  if (letters.length === 0) return words.leaderboard.unnamed;
  const cut = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : letters.join("");
  // A backslash does not stop @everyone, but a space of no width does.
  return words.name(cut.replace(MARKUP, "\\$&").replaceAll("@", "@\u200b"));
}

export type ShowName = (name: string | null | undefined) => string;

/** For a text that lists many players. It cuts their names only as far as it must to fit one message. */
export function withNames(words: Words, write: (show: ShowName) => string): string {
  let text = "";
  for (const room of ROOMS) {
    text = write((name) => shownName(words, name, room));
    if (withDirection(text).length <= MESSAGE_LENGTH) break;
  }
  return text;
}
