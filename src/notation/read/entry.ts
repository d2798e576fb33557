import { type Board, rowsOf, type Size, sameSize } from "../../puzzle/board.js";
import { fail, ok } from "../../puzzle/result.js";
import { formatBoard, restoreBoard } from "../write.js";
import { type Attempt, best, boardIn, isWhole, oneOf, type Reading, type SizeHints } from "./board.js";
import { cutsOf } from "./cells.js";
import { withoutComments } from "./comments.js";
import { goalWordIn, isPlainly, leftRoleOf, type Part, partsOf, type Role, roleOf } from "./labels.js";
import { foreignFormOf, MAY_REMARK, unwrapped } from "./markup.js";
import { type BoardFault, MAX_BOARD_TEXT, MAX_NESTING } from "./problems.js";
import { declaredSize, isPlayable, readSize, sizesWith, WIDTH_BY_HEIGHT } from "./size.js";
import { plainText, shownToken } from "./text.js";

/*
 * Weighs the text of one entry whole. Comments and markup go, and words cut the rest into parts. Each part must then
 * be the board, its goal, or an aside such as an id or a length. A part that is none of these refuses the entry.
 * All but the cells is kept as remarks, for remarks.ts to judge.
 */

/** The `reading` and `role` are the board's. A `goal` beside it is cells, or a word that should be its name. */
export interface Entry extends Attempt {
  readonly role?: Role;
  readonly goal?: Reading | string;
  /** All that was not read as cells. */
  readonly remarks?: readonly string[];
}

/** R's `matrix`, and `reshape` in MATLAB and Julia, fill a column at a time, which their users often forget. MATLAB's `'` transposes. */
const FILLS_BY_COLUMN = /\bmatrix\(c\((?!.*byrow ?= ?T)|(?<!\.)\breshape\(\[|order ?= ?["']F|^[^']*\]'[^']*$/s;
const LAST_ROW_FIRST = /\brow ?[2-9] ?[:=].{0,400}\brow ?[01] ?[:=]|\bbottom(?: row)?\W{1,3}\d.{0,400}\btop\b/is;
const OUR_FORM = /^\d[\d /]{6,289}$/;
const NO_TILE = /(?<![\d.])\d{1,3}\.\d{1,2}(?![\d.])|(?<![^\s,[(])-\d{1,3}\b/;
const ARROW = /[-=]{1,2}>|[→⇒⟶➡↓⬇]/;
/** The misfit of two boards with a slip or two in them. */
export const NEARLY_A_PAIR = 0.6;

/** With `pairs`, the second of two boards is the goal, even with no label. */
export function readEntry(typed: string, size?: Size, pairs = false): Entry {
  const text = typed.length > MAX_BOARD_TEXT ? typed : plainText(typed);
  if (text.length > MAX_BOARD_TEXT) return refused({ code: "board-too-long", limit: MAX_BOARD_TEXT });
  if (nestingOf(text) > MAX_NESTING) return refused({ code: "board-too-deep", limit: MAX_NESTING });
  const written = asWeWrite(text.replaceAll("\n", "/"), size);
  if (written) return { reading: ok(written), misfit: 0 };
  const entries = withoutComments(text).map(({ text: rest, comments }): Entry => {
    const weighed = best(weighings(rest, size, pairs));
    return { ...weighed, remarks: [...comments, ...(weighed.remarks ?? [])] };
  });
  const entry = best(entries);
  const reordered = FILLS_BY_COLUMN.test(text) ? byColumns : LAST_ROW_FIRST.test(text) ? upsideDown : undefined;
  const rival = reordered?.(entry.reading) ?? entries[entries.length - 1].reading;
  return { ...entry, reading: oneOf(entry.reading, rival) };
}

/** Most boards in a large file are in our own form or a bare grid, which has one reading and needs no weighing. */
function asWeWrite(text: string, size?: Size): Board | undefined {
  if (!OUR_FORM.test(text)) return undefined;
  const board = restoreBoard(text);
  const hasEachTile = isPlayable(board) && board.cells.every((_, tile) => board.cells.includes(tile));
  return hasEachTile && formatBoard(board) === text && sameSize(board, size ?? board) ? board : undefined;
}

/** Whether the text holds one whole board, and no other but its goal. */
export function isBoard(text: string): boolean {
  return isWhole(readEntry(text).reading);
}

/** A number or a pair beside the board, such as an id, a date, a length, or where the blank is. */
export function isAside(part: Part): boolean {
  const numbers = part.body.match(/\d+(?:(?:[-.:]| ?x ?)\d+){0,2}/g)?.length ?? 0;
  return numbers <= (/[([]/.test(part.body) ? 2 : 1) && !looksLikeBoard(part);
}

/** Even a wrong one. Four digits, as in a year or a count, are a 2x2 too often by chance, unless their label says so. */
export function looksLikeBoard(part: Part): boolean {
  const { label, role, body } = part;
  const isAnnounced = role !== undefined || (/[:=]$/.test(label) && isPlainly("start", label));
  if (isAnnounced && /^\W{0,9}(?:[\d_]\W{0,9}){4}/.test(body) && !/\d[-:]\d\d[-:]\d\d\b/.test(body)) return true;
  // Nor are three digits with no blank written, as in `HW 12 3`.
  if (label && !isAnnounced && /^[ :]*\d(?:[ .]?\d){2}[\s:]*$/.test(body)) return false;
  const attempt = /\d\D+\d|\d{5}/.test(body) && boardIn(part);
  return attempt && (isWhole(attempt.reading) || (attempt.misfit < 0.2 && /(?:\d\D*){8}/.test(body)));
}

/** `4x5` is a size, unless it turns out to be two tiles with the blank between them. */
function* weighings(text: string, given: Size | undefined, pairs: boolean): Generator<Entry> {
  const form = foreignFormOf(text);
  if (form) return yield refused({ code: "foreign-form", form });
  const hasWords = MAY_REMARK.test(text);
  const weighAs = (rest: string, stated?: Size): Entry => {
    const { bare, dropped } = unwrapped(rest);
    const entry = weigh(bare, { given, stated: stated && [stated] }, pairs);
    if (!hasWords) return entry;
    const around = (entry.cells ?? []).reduce((text, cells) => text.replace(cells.trim(), "\n"), bare);
    return { ...entry, goal: entry.goal ?? goalWordIn(bare), remarks: [...dropped, around] };
  };
  const written = WIDTH_BY_HEIGHT.exec(text)?.[0];
  const size = written ? readSize(written) : undefined;
  if (size?.ok) yield weighAs(text.replace(new RegExp(`\\(?\\b${written}\\b\\)? ?`, "g"), ""), size.value);
  yield weighAs(text, hasWords ? declaredSize(text) : undefined);
}

function weigh(text: string, hints: SizeHints, pairs: boolean): Entry {
  const parts = partsOf(text);
  if (parts.length === 0) return { reading: fail({ code: "no-board" }), misfit: 1, role: roleOf(text) };
  const weighty = parts.filter((part) => parts.length === 1 || !isAside(part));
  const goals = weighty.filter((part) => part.role === "goal");
  const starts = weighty.filter((part) => part.role !== "goal");
  // A 2x2 in four digits passes for an aside; and `Final board:` over the only board is no goal.
  if (starts.length === 0) {
    const small = parts.find((part) => !goals.includes(part) && boardIn(part).reading.ok);
    starts.push(small ?? goals.shift() ?? parts.reduce((a, b) => (b.body.length > a.body.length ? b : a)));
  }
  if (pairs && goals.length === 0 && starts.length === 2 && starts.every(looksLikeBoard))
    goals.push(...starts.splice(1));

  const left = leftRoleOf(starts[0].label);
  const board = { ...onlyBoard(starts, parts, hints), role: left ? undefined : starts[0].role };
  if (goals.length > 0) {
    const goal = onlyBoard(goals, parts, hints);
    return { ...board, goal: goal.reading, cells: [...(board.cells ?? []), ...(goal.cells ?? [])] };
  }
  const isOne = starts.length > 1 || isWhole(board.reading) || (board.misfit > 0 && board.misfit < 0.3);
  const mayBePair = !isOne && (left || pairs || ARROW.test(starts[0].body));
  const pair = mayBePair && pairIn(starts[0], hints, left);
  if (pair && (isWhole(pair.reading) || !left || starts[0].body.trim().includes("\n")))
    return { ...pair, cells: [starts[0].body] };
  // Gaps and columns cannot be told apart once the lines are joined.
  return mayBePair && left && !starts[0].body.trim().includes("\n") ? refused({ code: "flattened-pair" }) : board;
}

/** The board in the parts that have one role: one part, or one a row, as in `top: 4 1 3 middle: 7 2 6 ...`. */
function onlyBoard(own: readonly Part[], all: readonly Part[], hints: SizeHints): Attempt {
  const [first, second] = own;
  const attempt = boardIn(second ? { ...first, body: own.map(({ body }) => body.trim()).join("/") } : first, hints);
  if (!second && isWhole(attempt.reading)) return attempt;
  if (second && attempt.reading.ok && !/\n/.test(first.body.trim()))
    return { ...attempt, cells: own.map(({ body }) => body) };
  // Among the asides, one that a lone word cuts off from the cells is more of them.
  const neighbours = [all[all.indexOf(first) + 1], all[all.indexOf(first) - 1]?.label === "" ? first : undefined];
  const cutOff = second ?? neighbours.find((part) => part && !part.role && /^[\p{L}\d]+$/u.test(part.label));
  const stray = cutOff ? cutOff.label.replace(/^\P{L}+|\W{1,9}$/gu, "") : NO_TILE.exec(first.body)?.[0];
  if (stray === undefined) return attempt;
  const token = shownToken(stray);
  if (own.filter(looksLikeBoard).length < 2) return { ...attempt, reading: fail({ code: "stray-text", token }) };
  const mayBeGoal = own.length === 2 && first.role === "start" && !second.role;
  return refused(mayBeGoal ? { code: "unclear-label", token } : { code: "many-boards" });
}

/** Two boards, or nearly, with no word between them. `left` is what a heading over both says of the first. */
function pairIn(part: Part, hints: SizeHints, left?: Role): (Attempt & { goal: Reading }) | undefined {
  const body = part.body.replace(ARROW, (arrow) => " ".repeat(arrow.length));
  const isGrid = body.trim().includes("\n");
  const [turns, sides] = [inTurn(body, part.isHex), isGrid || left ? sideBySide(body) : []];
  const pairs = (isGrid ? [...sides, ...turns] : [...turns, ...sides]).map((halves) => {
    const attempts = halves.map((half) => boardIn({ ...part, body: half }, hints));
    const [board, goal] = left === "goal" ? attempts.reverse() : attempts;
    return { reading: board.reading, goal: goal.reading, misfit: board.misfit + goal.misfit };
  });
  const [pair, other = pair] = pairs.filter(({ reading, goal }) => isWhole(reading) && isWhole(goal));
  if (!pair) return pairs.filter(({ misfit }) => misfit < NEARLY_A_PAIR).sort((a, b) => a.misfit - b.misfit)[0];
  // One line under a heading may have been two columns before Discord joined them.
  return left && !isGrid ? { ...pair, reading: oneOf(pair.reading, other.reading) } : pair;
}

/** An even number of cells comes first: with an odd one, a closing full stop can pass for the second board's blank. */
function* inTurn(body: string, hex: boolean): Generator<string[]> {
  for (const { cells } of [...cutsOf(body, hex)].sort((a, b) => (a.cells.length % 2) - (b.cells.length % 2))) {
    const [last, next] = cells.slice(Math.ceil(cells.length / 2) - 1);
    if (next) yield [body.slice(0, last.index + last.text.length), body.slice(next.index)];
  }
}

/** Parted by the widest stripe of spaces that runs down the lines, which keeps any gaps; or else by counting cells. */
function* sideBySide(body: string): Generator<string[]> {
  const lines = body.split("\n").filter((line) => /\d/.test(line));
  const column = (from: number, to?: number): string => lines.map((line) => line.slice(from, to)).join("\n");
  const ink = Array.from({ length: 200 }, (_, at) => (lines.some((line) => /\S/.test(line.charAt(at))) ? "#" : " "));
  const [stripe] = [...ink.join("").matchAll(/(?<=#) +(?=#)/g)].sort((a, b) => b[0].length - a[0].length);
  if (stripe && lines.length > 1) yield [column(0, stripe.index), column(stripe.index)];
  const [{ cells }] = cutsOf(body, false);
  for (const { width, height } of sizesWith(cells.length / 2)) {
    const texts = cells.map((cell, place) => (place % width === 0 ? `/${cell.text}` : ` ${cell.text}`));
    const sides = [0, 1].map((side) => texts.filter((_, place) => Math.floor(place / width) % 2 === side).join(""));
    if (lines.length === 1 || lines.length === height) yield sides;
  }
}

function byColumns(reading: Reading): Reading {
  if (!reading.ok) return reading;
  const { width, height, cells } = reading.value;
  const turned = cells.map((_, cell) => cells[(cell % width) * height + Math.floor(cell / width)]);
  return ok({ width, height, cells: turned });
}

function upsideDown(reading: Reading): Reading {
  return reading.ok ? ok({ ...reading.value, cells: rowsOf(reading.value).reverse().flat() }) : reading;
}

function refused(fault: BoardFault): Entry {
  return { reading: fail(fault), misfit: 0 };
}

function nestingOf(text: string): number {
  let depth = 0;
  const steps = (text.match(/[()[\]{}]/g) ?? []).map((bracket) => ("([{".includes(bracket) ? 1 : -1));
  return Math.max(0, ...steps.map((step) => (depth = Math.max(0, depth + step))));
}
