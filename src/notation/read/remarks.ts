import { BLANK, type Board, blankCell, columnOf, type Puzzle, rowOf, sameBoard } from "../../puzzle/board.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import { type Convention, otherConvention } from "../../puzzle/moves.js";
import { boardIn } from "./board.js";
import { GOAL_NAME, goalCalled, isNear, ORDINARY_WORD, partsOf, speaksOfGoal } from "./labels.js";
import type { RemarkProblem, Topic } from "./problems.js";
import { shownToken } from "./text.js";

/*
 * A remark is whatever a reading left out: a comment, a title, a label, words in brackets. It may be dropped only if
 * it is harmless. One that holds a board, names a tile or an option, or speaks of the blank, the goal or the order of
 * the cells must agree with the puzzle as read. If that cannot be shown, the text is refused.
 */

/** What the remarks are held against. */
export interface Understanding extends Puzzle {
  /** The goal was stated, so nothing that is said in passing changes it. */
  readonly hasGoal: boolean;
  /** No blank was written, and the highest number was taken for it. */
  readonly isBlankGuessed: boolean;
  readonly convention: Convention;
}

const LONGEST_QUOTE = 48;
const HALF_CLAUSE = 100;
const CLAUSE_END = /[\n;]|[.!?](?!\S)|,(?= ?\p{L})/u;
/** Numbers that count or name something other than a tile: `Puzzle 9`, `20 moves`, `1 to 8`, `3x3`. */
const NO_TILES = new RegExp(
  `\\b(?:${ORDINARY_WORD})s? ?#?\\d+|\\b\\d+[ -]?(?:${ORDINARY_WORD}|tile|row|column|cell)s?\\b|\\b\\d+(?:-|\\.\\.| to | ?x ?)\\d+`,
  "giu",
);

const ORDINARY = new RegExp(`(?<!\\p{L})(?:${ORDINARY_WORD})s?(?!\\p{L})`, "iu");
/** What programs print beside a board. */
const MEASURE = /manhattan|dist|solution|heuristic|misplaced|inversion|node|expan|expect|seed|size|time|difficulty/i;

const BLANK_NAME = /\b(?:blank|empty|gap|hole|missing|removed)s?\b(?![ -](?:line|row|file|string))|خالی|空/iu;
/** From languages that need no word for "is", so that `빈칸은 8` has the shape of a title. */
const BLANK_ABROAD = /빈 ?칸|공백|пуст|порожн|(?<!\p{L})boş|kosong|فارغ|ריק|खाली|ว่าง|ブランク/iu;
const ORDER = new RegExp(
  [
    /\bcol(?:umn)?s?[-_ ]?(?:wise|major|first|order)|^\W*(?:order\W+)?columns?\W*$|transpos|ستونی|ستون به ستون/,
    /(?<!rows? )\b(?:by|p[oa]r|down|along) (?:the )?col(?:umn|onn)|\b(?:in|as|per) col(?:umns|onne)|spaltenweise/,
    /bottom[- ](?:to[- ]top|up|row first)|right[- ]to[- ]left|upside[- ]down|\b(?:read|listed|written) \w* ?(?:backward|reverse)/,
    /\b(?:position|place|cell|index)e?s? of (?:each|every|the) tiles?\b|inverse perm|vertically|snake[- ]?(?:order|wise)/,
    /\b(?:rotated|turned)(?: by)? (?:\d|a quarter|left|right|(?:anti|counter)?-?clockwise)|\bmirror image|چرخانده/,
    /\b(?:each|every) \w+ (?:is|=) (?:a|one) col|\bthen left[- ]to[- ]right/,
    /^\W*(?:col(?:umn)? ?[2-9]|(?:second|third) col(?:umn)?)\W*$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "iu",
);
const HIGHEST = /\b(?:eight|fifteen|(?:highest|largest|biggest|max\w*) (?:number|tile|value))\b/i;
const FROM_ZERO = /\b(?:tiles?|pieces?)\b.{0,20}\b(?:(?:0|zero)[- ](?:based|indexed)|(?:from|at) (?:0|zero)\b)/i;
/** The options that change the question, but say nothing of the puzzle. */
const OPTIONS = "algorithm animate heuristic order pairs picture private search seconds ties".split(" ");
const NEGATION = /\b(?:not?|non|isn"?'?t|instead)\b/i;

/** Each is given a clause, and says whether it is in doubt. The first that does names the cause. */
const DOUBTS: Readonly<Record<Exclude<Topic, "board" | "row">, (clause: string, read: Understanding) => boolean>> = {
  order: doubtsOrder,
  option: doubtsOption,
  blank: doubtsBlank,
  goal: doubtsGoal,
  tile: doubtsTile,
};

/** The first remark that could change the puzzle. */
export function doubtIn(remarks: readonly string[], read: Understanding): RemarkProblem | undefined {
  // A second grid may stand in the comments beside the rows of the first.
  const board = read.hasGoal ? undefined : [...remarks, remarks.join("\n")].find((text) => holdsBoard(text, read));
  if (board) return doubtAbout("board", board);
  const row = remarks.find((text) => holdsRow(text, read));
  if (row) return doubtAbout("row", row);
  for (const clause of new Set(remarks.flatMap(clausesOf))) {
    const found = /\p{L}/u.test(clause) && Object.entries(DOUBTS).find(([, doubts]) => doubts(clause, read));
    if (found) return doubtAbout(found[0] as Topic, clause);
  }
  return undefined;
}

export function doubtAbout(topic: Topic, remark: string): RemarkProblem {
  const said = remark
    .trim()
    .slice(0, LONGEST_QUOTE * 4)
    .replace(/^[\s#/%;,(*]+|[\s,)*/]+$/g, "");
  return { code: "doubtful-remark", topic, token: shownToken(said, LONGEST_QUOTE) };
}

/** A long clause is cut into pieces that overlap, so that no pattern takes quadratic time over it. */
function clausesOf(remark: string): string[] {
  const spaced = remark.replace(/(?<=[a-z])(?:_|(?=[A-Z](?![A-Z])))|(?<=[A-Z])_/g, " ");
  return spaced.split(CLAUSE_END).flatMap((clause) => {
    const pieces = Math.max(1, Math.ceil(clause.length / HALF_CLAUSE) - 1);
    return Array.from({ length: pieces }, (_, at) => clause.slice(at * HALF_CLAUSE, (at + 2) * HALF_CLAUSE));
  });
}

/** Another board of the same size, or nearly one. */
function holdsBoard(remark: string, { board, goal }: Puzzle): boolean {
  const hasDigitsEnough = (text: string): boolean =>
    text.replace(/\D/g, "").length >= Math.min(board.cells.length - 1, 10);
  const parts = hasDigitsEnough(remark) ? partsOf(remark.replace(/[#%]|\/\//g, " ")) : [];
  // Four digits in a row are a year or a count more often than a 2x2.
  return parts.some((part) => {
    if (!hasDigitsEnough(part.body) || !/\d\D+\d|\d{5}/.test(part.body)) return false;
    const { reading, misfit } = boardIn(part, { given: board });
    return reading.ok ? !sameBoard(reading.value, board) && !sameBoard(reading.value, goal) : misfit < 0.15;
  });
}

/** A board without one of its rows can be a smaller board. The row then holds just the tiles that it would add. */
function holdsRow(remark: string, { board, isBlankGuessed }: Understanding): boolean {
  const count = board.cells.length;
  const added = Array.from({ length: board.width }, (_, at) => (at === 0 && isBlankGuessed ? BLANK : count + at));
  const runs = remark.match(/\d+(?:[ ,\t|]{1,4}\d+)+/g)?.map((run) => run.split(/\D+/).map(Number)) ?? [];
  return runs.some((run) => added.every((tile) => run.includes(tile)));
}

function doubtsOrder(clause: string, { board }: Understanding): boolean {
  if (!/^\W*(?:reversed?|backwards?|flipped|mirrored)(?: order)?\W*$/i.test(clause)) return ORDER.test(clause);
  // The word is the title of a board whose tiles count down.
  return board.cells.filter((tile) => tile !== BLANK).some((tile, at, tiles) => tile > tiles[at - 1]);
}

function doubtsGoal(clause: string, { goal, hasGoal }: Understanding): boolean {
  if (hasGoal) return false;
  const name = GOAL_NAME.exec(clause)?.[0];
  const isOurs = name && goalCalled(name) === nameOfGoal(goal);
  if (name && !isOurs) return true;
  return speaksOfGoal(clause) && (!name || NEGATION.test(clause));
}

function doubtsBlank(text: string, read: Understanding): boolean {
  if (FROM_ZERO.test(text)) return true;
  const clause = text.replace(NO_TILES, " ").replace(GOAL_NAME, " ");
  const name = BLANK_NAME.exec(clause);
  const places =
    name || /\b(?:0|zero)(?: is| goes| comes)? (?:at|in|on|first|last)\b/i.test(clause) ? placesIn(clause) : [];
  // `The blank goes left` is a move. Any other place is where it stands, or else where the goal should have it.
  if (places.length > 0 && !read.hasGoal && !/\bmov(?:e|ing)|\bgo(?:es)? (?:left|right)/i.test(clause)) {
    const boards = /\b(?:should|must|ends?|go(?:es)?|belongs)\b/i.test(clause) ? [read.goal] : [read.board, read.goal];
    if (!boards.some((board) => places.every((holds) => holds(board)))) return true;
  }
  if (!name) return false;
  if (HIGHEST.test(clause)) return !read.isBlankGuessed;
  const numbers = [...clause.matchAll(/(?<![\p{L}\d]-?)\d+|(?<=\p{Script=Han})\d+/gu)];
  const distance = ({ 0: digits, index }: RegExpExecArray): number =>
    Math.max(index - name.index - name[0].length, name.index - index - digits.length);
  const named = Number(numbers.toSorted((a, b) => distance(a) - distance(b))[0]?.[0] ?? BLANK);
  return isTile(named, read.board) && !isPlaceOfBlank(clause, read.board);
}

/** A test of where a board has its blank, for each word that names a place. */
function placesIn(clause: string): ((board: Board) => boolean)[] {
  const top = (board: Board): boolean => rowOf(board, blankCell(board)) === 0;
  const bottom = (board: Board): boolean => rowOf(board, blankCell(board)) === board.height - 1;
  const left = (board: Board): boolean => columnOf(board, blankCell(board)) === 0;
  const right = (board: Board): boolean => columnOf(board, blankCell(board)) === board.width - 1;
  const places: [RegExp, (board: Board) => boolean][] = [
    [/\b(?:top|upper|first(?! col))|بالا|اول/i, top],
    [/\b(?:bottom|lower|last(?! col))|پایین|آخر/i, bottom],
    [/\b(?:left|first(?! row))|چپ/i, left],
    [/\b(?:right|last(?! row))|راست/i, right],
    [/\bcorner|گوشه/i, (board) => (top(board) || bottom(board)) && (left(board) || right(board))],
    [/\b(?:middle|cent[er])|وسط/i, (board) => ![top, bottom, left, right].some((side) => side(board))],
  ];
  return places.filter(([word]) => word.test(clause)).map(([, holds]) => holds);
}

/** As in `blank at 6` or `blank: (2, 0)`, counted from 0 or from 1. */
function isPlaceOfBlank(clause: string, board: Board): boolean {
  const numbers = clause.match(/\d+/g)?.map(Number) ?? [];
  const cell = blankCell(board);
  const [row, column] = [rowOf(board, cell), columnOf(board, cell)];
  const isIndex = /\bat\b|pos|ind?e?x|idx|cell \d/i.test(clause);
  const places = [[row, column], [column, row], ...(isIndex ? [[cell]] : [])];
  if (/row|\b[xy]\b/i.test(clause)) places.push([row], [board.height - 1 - row]);
  if (/col|\b[xy]\b/i.test(clause)) places.push([column]);
  return places.some((place) => [0, 1].some((first) => `${place.map((part) => part + first)}` === `${numbers}`));
}

/**
 * In any language, `8 là ô trống`, `el hueco es 8` and `leer: 8` have the shape of a statement about a tile. Most such numbers are
 * counts, so it matters only for a tile that could be the blank: the highest, or any if no blank was written.
 */
function doubtsTile(text: string, { board, isBlankGuessed }: Understanding): boolean {
  const held = /\b(?:tile|piece|the) (\d+) (?:can|must|may|does|stays|never)/i.exec(text);
  if (held) return isTile(Number(held[1]), board);
  if (BLANK_NAME.test(text) || ORDINARY.test(text)) return false;
  const clause = text.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
  const plainly = /^(?:tile |piece )?(\d+) ?(?:=|is\b) ?\D*\p{L}{2}/iu.exec(clause);
  if (plainly) return isTile(Number(plainly[1]), board);
  const labelled = /^\p{L}{3}[\p{L} ]*[:=] ?(\d+)$/u.exec(clause);
  if (labelled) return !MEASURE.test(clause) && Number(labelled[1]) === board.cells.length - 1;
  const subject = /^(?:\p{L}{1,6} )?(\d+) (?:[-=] |\p{L}+ )\p{L}\D*$/u.exec(clause);
  const object = /^\D*\p{L} \p{L}+ (?!(?:n[or]?|num|số|de|of|in|to) )\p{L}{1,3} (\d+)$/iu.exec(clause);
  const beside = BLANK_ABROAD.test(clause) ? /^\D*(\d+)\D*$/.exec(clause) : null;
  const tile = Number((subject ?? object ?? beside)?.[1]);
  return isTile(tile, board) && (isBlankGuessed || tile === board.cells.length - 1);
}

/** Options typed into the board's own text, as Discord or a shell would take them, even with one wrong letter. */
function doubtsOption(clause: string, { board, convention }: Understanding): boolean {
  const words: string[] = clause.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (words.some((word) => isNear(["convention"], word))) {
    const namesOurs = words.includes(convention);
    return words.includes(otherConvention(convention)) || (!namesOurs && /[:=]/.test(clause));
  }
  if (words.some((word) => isNear(["metric"], word))) return /multi|mtm/i.test(clause);
  const [, key = "", first, second] =
    /\b(\p{L}{4})(?:(?<=size) |[:=] ?| = )(\d+)(?: ?[x*,] ?(\d+))?/iu.exec(clause) ?? [];
  if (isNear(["size"], key)) {
    const { width, height, cells } = board;
    const number = Number(first) * Number(second ?? 1);
    return ![cells.length, ...(second ? [] : [width, height, cells.length - 1])].includes(number);
  }
  const keys = [...clause.matchAll(/^ *--(\p{L}+)|(?<!\S)(\p{L}+):\p{L}/gu)].map(([, flag, key]) => flag ?? key);
  return keys.some((key) => (key.length > 5 ? isNear(OPTIONS, key) : OPTIONS.includes(key)));
}

function isTile(number: number, board: Board): boolean {
  return number > BLANK && number < board.cells.length;
}
