import { isAside, looksLikeBoard, readEntry } from "../entry.js";
import { goalWordIn, leftRoleOf, partsOf, type Role, roleOf } from "../labels.js";
import { MAX_BOARD_TEXT } from "../limits.js";
import { type Margins, within } from "../margins.js";
import { withoutComments, withoutMarkup } from "../markup.js";
import { isScramble } from "../moves.js";
import { NEARLY_A_PAIR } from "../pair.js";
import { plainText } from "../text.js";
import { type Line, textOf } from "./lines.js";

/* Tells which lines of a list belong together. */

export interface Scanned extends Line {
  /** A `frame` is a border or a bracket, a `row` may be part of a board, and an `entry` is one by itself. */
  readonly kind: "empty" | "frame" | "words" | "row" | "entry";
  /** With digits that were run together taken one by one. */
  readonly numbers: readonly number[];
  readonly role?: Role;
}

export type Block = readonly Scanned[];

const ARROW_LINE = /^\s*(?:[-=]{1,3}>|[→↓])\s*$/;
const ANSWER = /solution|path|answer|moves/i;
const MARKS_OWN_ROWS = /\d ?\/ ?\S? ?\d|\d{6}|^\s*\{\s*".*\}\W{0,3}$|^\s*\[\[.*\]\]\W{0,3}$|0x\w{9}/;

export function scan({ line, text: typed }: Line, margins?: Margins): Scanned {
  if (typed.length > MAX_BOARD_TEXT) return { line, text: typed, kind: "entry", numbers: [] };
  const text = plainText(typed).replace(ARROW_LINE, "Goal:");
  const bare = withoutMarkup(withoutComments(text)[0]);
  const hasWords = /\p{L}{2}|\p{L} ?[:=]|: *$/u.test(bare) && !/^\s*[\da-f_]{4}\s*$/i.test(bare);
  const all = partsOf(bare);
  const parts = all[0]?.label === "" ? all : all.filter((part) => !isAside(part));
  const runs = parts.flatMap(({ body }) => body.match(/[\d_]+/g) ?? []);
  const numbers = runs.flatMap((run) => (run.length > 2 ? [...run] : run)).map((digits) => Number(digits) || 0);
  const role = hasWords ? roleOf(parts[0]?.label ?? bare) : undefined;
  const as = (kind: Scanned["kind"]): Scanned => ({ line, text, kind, numbers, role });

  // A spreadsheet saves an empty row as its delimiters alone.
  if (/^[\s,;"]*$/.test(text)) return as("empty");
  if ((hasWords && goalWordIn(bare)) || (isScramble(text) && !ANSWER.test(text))) return as("entry");
  // A title may have a number or two, as `Assignment 2, 2024` does.
  if (hasWords && runs.length <= (role ? 0 : 2) && !parts.some(looksLikeBoard)) return as("words");
  // One sign alone may be the blank, in a board of one cell a line.
  if (/^[\s,;:|+=`"$()[\]{}]*$/.test(bare) || /^[\s:|+=*#_.'~/\\-]{5,}$/.test(text.trim())) return as("frame");
  const inner = margins && role !== "goal" && within(text, margins);
  return inner ? { ...as("entry"), text: inner.text } : as(MARKS_OWN_ROWS.test(text) ? "entry" : "row");
}

export function rowsOf(block: Block): Scanned[] {
  return block.filter(({ kind }) => kind === "row" || kind === "entry");
}

/** A run of rows is cut where the tiles begin again, unless it is no list of boards and reads as one entry whole. */
export function blocksOf(run: Block, heading = "", pairs = false): Block[] {
  const blocks = byTiles(run);
  if (blocks.length < 2) return run.length > 0 ? blocks : [];
  const isSideBySide = leftRoleOf(heading) !== undefined;
  const boards = blocks.filter((block) => /\d/.test(textOf(block)) && readEntry(textOf(block)).misfit === 0);
  // One row may be a 2x2 by chance.
  const sure = boards.filter((block) => block.length > 1 || block[0].numbers.length > 4);
  const isList = boards.length === blocks.length || sure.length > 1 || sure[0]?.length === 1;
  if (isList !== isSideBySide) return isList ? blocks : [run];
  const { misfit, goal } = readEntry(`${isSideBySide ? heading : ""}\n${textOf(run)}`, undefined, pairs);
  return misfit === 0 || (goal && misfit < NEARLY_A_PAIR) ? [run] : blocks;
}

export function byTiles(run: Block): Block[] {
  const blocks: Scanned[][] = [[]];
  for (const line of run) {
    if (line.kind === "row" && !continues(rowsOf(blocks[blocks.length - 1]), line)) blocks.push([]);
    blocks[blocks.length - 1].push(line);
  }
  // A count, an id and a size may each have a line above the same board.
  const areNumbers = (block: Block): boolean => block.length <= 3 && block.every(({ numbers }) => numbers.length === 1);
  return blocks.flatMap((block) => (areNumbers(block) ? block.map((line) => [line]) : [block]));
}

/** The rows of a grid share no tile and two boards share most, even where a row such as `1 2 3 0` is a board too. */
function continues(rows: Block, next: Scanned): boolean {
  const last = rows.at(-1);
  if (!last) return true;
  const [shorter, longer] = [last, next].sort((a, b) => a.numbers.length - b.numbers.length);
  const isFarShorter = 2 * (shorter.numbers.length || 1) < longer.numbers.length && !shorter.text.includes("|");
  const isCount =
    [last, next].some(({ text }) => /^\s*\d{3,}\s*$/.test(text)) && /\d[ ,]+\d/.test(textOf([last, next]));
  if (isFarShorter || isCount) return false;
  const all = rows.flatMap((row) => row.numbers);
  const isFull = (rows.length > 2 || all.length === 4) && all.length >= Math.max(...all);
  // Until then, two numbers over wider rows may be the size.
  const tiles = new Set(!isFull && rows[0].numbers.length === 2 && last.numbers.length > 2 ? all.slice(2) : all);
  const own = new Set(next.numbers);
  const shared = [...own].filter((tile) => tiles.has(tile)).length;
  return shared * 2 <= own.size || (shared < 2 && !isFull);
}
