import { isWhole } from "../board.js";
import { withoutComments } from "../comments.js";
import { isAside, isBoard, looksLikeBoard, NEARLY_A_PAIR, readEntry } from "../entry.js";
import { BLANK_WORD, goalWordIn, leftRoleOf, partsOf, type Role, roleOf } from "../labels.js";
import { hasLink } from "../link.js";
import { MARGINS, type Margins, within } from "../margins.js";
import { withoutMarkup } from "../markup.js";
import { isScramble } from "../moves.js";
import { MAX_BOARD_TEXT } from "../problems.js";
import { readSize } from "../size.js";
import { plainText } from "../text.js";
import type { FileItem, FileOptions, Layout } from "./layout.js";
import { type Line, textOf } from "./lines.js";

/* Each line is scanned for its kind. Rows gather in a run, which is cut into blocks, and a block is an entry. */

interface Scanned extends Line {
  /** A `frame` is a border or a bracket, a `row` may be part of a board, and an `entry` is one by itself. */
  readonly kind: "empty" | "frame" | "words" | "row" | "entry";
  /** With digits that were run together taken one by one. */
  readonly numbers: readonly number[];
  readonly role?: Role;
}

type Block = readonly Scanned[];

const ARROW_LINE = /^\s*(?:[-=]{1,3}>|[→↓])\s*$/;
const ANSWER = /solution|path|answer|moves/i;
/** A row of three with no spaces and a sign for the blank. `3x3` is left, for it may be a size. */
const TIGHT_ROW = /^(?:[^\d\s]\d\d|\d[^\d\sx]\d|\d\d[^\d\s:])$/;
const MARKS_OWN_ROWS = /\d ?\/ ?\S? ?\d|\d{6}|^\s*\{\s*".*\}\W{0,3}$|^\s*\[\[.*\]\]\W{0,3}$|0x\w{9}/;
/** A row such as `1 2`, or a board such as `1 2/3 0`. Most lines of a large file are, and need none of the other tests. */
const PLAIN_LINE = /^\d\d?(?: \d\d?)+(?:\/\d\d?(?:[ /]\d\d?)+)?$/;
/** The largest board at one cell a line, with room for brackets. */
const MOST_LINES = 128;
const NUMBER_LINE = /^\W{0,9}(?:\d{1,7}|\d{1,2}[ ,x]+\d{1,2})\W{0,9}$/;
/** Such as `Start:`, `board = [` or `Puzzle 2`. */
const LABEL = /[:=([]|\dx\d|^\W{0,9}\p{L}{1,20} #?\d{1,9}\W{0,9}$/u;

/** For boards one a line or as grids, with titles, sizes, counts and goals among them. */
export function listLayout(head: readonly Line[], options: FileOptions): Layout {
  const margins = marginsOf(head, options);
  const rows = head.filter((line) => scan(line).kind === "row");
  const isDoubleSpaced = rows.filter(({ line }, at) => rows[at + 1]?.line === line + 1).length * 4 <= rows.length;
  /** Rows that may still go on, and the words and lone numbers above them. */
  const run: Scanned[] = [];
  const headings: Scanned[] = [];
  let last: Block = [];

  /** A heading over no board is a title, a count or an id. Among boards, words or two numbers are a bad entry. */
  function passOver(heading: Scanned, isOver = false): FileItem[] {
    const { line, text, kind, role } = heading;
    const isTitle = kind === "words" ? LABEL.test(text) || last.length === 0 || isOver : !/\d[ ,]+\d/.test(text);
    const isEmptyGoal = role === "goal" && text.endsWith(":");
    if (isTitle && !isEmptyGoal) return [{ kind: "title", line, text }];
    return [...asRemark(heading), { kind: "entry", line, board: text }];
  }

  /** A board takes the nearest words above it for its label, and the nearest number for its size if that fits. */
  function* take(block: Block): Generator<FileItem | "end"> {
    const [row = block[0], nextRow] = rowsOf(block);
    const isHeading = row.kind === "words" || (!nextRow && NUMBER_LINE.test(row.text) && !isBoard(row.text));
    if (isHeading && headings.push(row) > 3) yield* passOver(headings.splice(0, 1)[0]);
    if (isHeading || row.kind === "frame") return;
    const words = headings.findLast(({ kind }) => kind === "words");
    const number = headings.findLast(({ kind }) => kind !== "words");
    // Words among one-line boards are a title only after an empty line.
    const over = nextRow ? headings.at(-1) : last.at(-1)?.line === block[0].line - 2 ? undefined : words;
    const isOver = over?.line === block[0].line - 1;
    const sized = number && readSize(number.text).ok ? textOf([number, ...block]) : "";
    const hasSize = number && (isBoard(sized) || isScramble(sized));
    if (last.length === 0 && !hasSize && !options.hasGoal && isPlaceOfBlank(headings, block))
      return yield* [{ kind: "fault", fault: "blank-place", line: number?.line }, "end"] as const;
    const hasLabel = words && !row.role && (words.role || LABEL.test(words.text) || (isOver && !words.numbers[0]));
    const own = [...(hasLabel ? [words] : []), ...(hasSize ? [number] : [])];
    for (const heading of headings.splice(0)) if (!own.includes(heading)) yield* passOver(heading, isOver);
    last = block;
    if (row.kind === "row" && !nextRow) yield* asRemark(row);
    yield { kind: "entry", line: (hasSize && nextRow ? number : row).line, board: textOf([...own, ...block]) };
  }

  function* endRun(): Generator<FileItem | "end"> {
    for (const block of blocksOf(run.splice(0), headings.at(-1)?.text, options.pairs)) yield* take(block);
  }

  function* add(line: Scanned): Generator<FileItem | "end"> {
    // Words with numbers beside them, right under a row, are more likely a row with a slip than a title.
    const kind = line.kind === "words" && line.numbers.length > 1 && run.length > 0 ? "row" : line.kind;
    const isAlone = kind === "words" || kind === "entry";
    if (isAlone || line.role || (kind === "empty" && !isDoubleSpaced)) yield* endRun();
    if (isAlone) yield* take([line]);
    else if (kind !== "empty" && run.push({ ...line, kind }) > MOST_LINES) {
      const blocks = byTiles(run.splice(0));
      if (blocks.length > 1) run.push(...blocks.splice(-1)[0]);
      for (const block of blocks) yield* take(block);
    }
  }

  return function* (arrival) {
    if (typeof arrival === "object") return yield* arrival.isRest ? [] : add(scan(arrival, margins));
    // Someone who types a grid pauses after every row. A row has fewer numbers than a board, or higher ones.
    const numbers = run.at(-1)?.numbers ?? [];
    const isOneALine =
      rowsOf(last).length === 1 || numbers.length > 10 || (numbers.length > 7 && Math.max(...numbers) <= 9);
    const isLabelled = headings.some(({ role, text }) => role || LABEL.test(text));
    if (arrival === "pause" && (!isOneALine || isLabelled)) return;
    yield* endRun();
    yield* [...headings.splice(0).flatMap((heading) => passOver(heading)), arrival];
  };
}

/** A line of words that will be refused as an entry may still be about the board above it. */
function asRemark({ line, text, role }: Scanned): FileItem[] {
  const isProse = !role && /\p{L}{3}/u.test(text) && !isBoard(text) && !partsOf(text).some(looksLikeBoard);
  return isProse ? [{ kind: "comment", line, text }] : [];
}

/** A course's format: the number of tiles, then the blank's place in the goal, then the board. The last place is ours. */
function isPlaceOfBlank(headings: Block, block: Block): boolean {
  const [tiles, place] = headings.slice(-2).map(({ text }) => Number(text));
  const { reading } = place < tiles && place >= 0 ? readEntry(textOf(block)) : { reading: undefined };
  return reading?.ok === true && reading.value.cells.length === tiles + 1;
}

/** The margins that leave most lines of the head a board, if two lines or more agree and nothing else does as well. */
function marginsOf(head: readonly Line[], { size, pairs }: FileOptions): Margins | undefined {
  const lines = head.filter(({ text }) => text.length < 999 && /(?:\d\D*){7}/.test(text)).slice(0, 12);
  const plain = lines.map(({ text }) => readEntry(text, size, pairs));
  const whole = plain.filter(
    ({ reading, goal }) => isWhole(reading) && (typeof goal !== "object" || isWhole(goal)),
  ).length;
  if (whole === lines.length) return undefined;
  const fits = (line: string, margins: Margins): boolean => {
    const text = within(line, margins)?.text ?? "";
    const { reading, goal } = readEntry(text, size, pairs);
    const cells = [reading, goal].flatMap((read) =>
      typeof read === "object" && read.ok ? read.value.cells : [],
    ).length;
    return cells > 2 * (margins.before + margins.after) && cells >= text.split(/\d+/).length - 1;
  };
  const counts = MARGINS.map((margins) => lines.filter(({ text }) => fits(text, margins)).length);
  const [most, nextMost] = counts.toSorted((a, b) => b - a);
  return most > Math.max(1, lines.length / 2, whole - 1, nextMost) ? MARGINS[counts.indexOf(most)] : undefined;
}

function scan({ line, text: typed }: Line, margins?: Margins): Scanned {
  if (typed.length > MAX_BOARD_TEXT || hasLink(typed)) return { line, text: typed, kind: "entry", numbers: [] };
  if (!margins && PLAIN_LINE.test(typed))
    return { line, text: typed, kind: typed.includes("/") ? "entry" : "row", numbers: typed.split(/[ /]/).map(Number) };
  const text = plainText(typed).replace(ARROW_LINE, "Goal:");
  // A goal from a comment comes on a line of its own.
  const [uncommented] = withoutComments(text)[0].text.split("\n");
  const bare = withoutMarkup(uncommented)
    .replace(TIGHT_ROW, (row) => row.replace(/\D/, "_"))
    .replace(/\p{L}[\p{L}-]*(?: \p{L}|\W?[:=])?/gu, (word) => (BLANK_WORD.test(word) ? "_" : word));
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
  return inner ? { ...as("entry"), text: inner.text } : as(MARKS_OWN_ROWS.test(uncommented) ? "entry" : "row");
}

function rowsOf(block: Block): Scanned[] {
  return block.filter(({ kind }) => kind === "row" || kind === "entry");
}

/** A run of rows is cut where the tiles begin again, unless it is no list of boards and reads as one entry whole. */
function blocksOf(run: Block, heading = "", pairs = false): Block[] {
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

function byTiles(run: Block): Block[] {
  const blocks: Scanned[][] = [[]];
  for (const line of run) {
    if (line.kind === "row" && !continues(rowsOf(blocks[blocks.length - 1]), line)) blocks.push([]);
    blocks[blocks.length - 1].push(line);
  }
  // A count, an id and a size may each have a line above the same board.
  const areNumbers = (block: Block): boolean =>
    block.length <= 3 && block.every(({ numbers, text }) => numbers.length === 1 || text.trim() === "-1");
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
