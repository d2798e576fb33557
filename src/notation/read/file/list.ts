import { isWhole } from "../board.js";
import { isBoard, readEntry } from "../entry.js";
import { MARGINS, type Margins, within } from "../margins.js";
import { readSize } from "../size.js";
import { type Block, blocksOf, byTiles, rowsOf, type Scanned, scan } from "./blocks.js";
import type { FileItem, FileOptions, Layout } from "./index.js";
import { type Line, textOf } from "./lines.js";

/** The largest board at one cell a line, with room for brackets. */
const MOST_LINES = 128;
const NUMBER_LINE = /^\W{0,9}(?:\d{1,7}|\d{1,2}[ ,x]+\d{1,2})\W{0,9}$/;
/** Such as `Start:`, `board = [` or `Puzzle 2`. */
const LABEL = /[:=([]|\dx\d|^\W{0,9}\p{L}{1,20} #?\d{1,9}\W{0,9}$/u;

/** For boards one a line or as grids, with titles, sizes, counts and goals among them. */
export function listLayout(head: readonly Line[], options: FileOptions): Layout {
  const margins = marginsOf(head, options);
  const isDoubleSpaced = head.filter(({ line }, at) => head[at + 1]?.line === line + 1).length * 4 <= head.length;
  /** Rows that may still go on, and the words and lone numbers above them. */
  const run: Scanned[] = [];
  const headings: Scanned[] = [];
  let lastRows = 0;

  /** A heading over no board is a title, a count or an id. Among boards, words or two numbers are a bad entry. */
  function passOver({ line, text, kind, role }: Scanned, isOverGrid = false): FileItem {
    const isTitle = kind === "words" ? LABEL.test(text) || lastRows === 0 || isOverGrid : !/\d[ ,]+\d/.test(text);
    const isEmptyGoal = role === "goal" && text.endsWith(":");
    return isTitle && !isEmptyGoal ? { kind: "title", line, text } : { kind: "entry", line, board: text };
  }

  /** A board takes the nearest words above it for its label, and the nearest number for its size if that fits. */
  function* take(block: Block): Generator<FileItem> {
    const [row = block[0], nextRow] = rowsOf(block);
    const isHeading = row.kind === "words" || (!nextRow && NUMBER_LINE.test(row.text) && !isBoard(row.text));
    if (isHeading && headings.push(row) > 3) yield passOver(headings.splice(0, 1)[0]);
    if (isHeading || row.kind === "frame") return;
    const isOverGrid = nextRow && headings.at(-1)?.line === block[0].line - 1;
    const words = headings.findLast(({ kind }) => kind === "words");
    const number = headings.findLast(({ kind }) => kind !== "words");
    const hasLabel = words && !row.role && (words.role || LABEL.test(words.text) || (isOverGrid && !words.numbers[0]));
    const hasSize = number && readSize(number.text).ok && isBoard(textOf([number, ...block]));
    const own = [...(hasLabel ? [words] : []), ...(hasSize ? [number] : [])];
    for (const heading of headings.splice(0)) if (!own.includes(heading)) yield passOver(heading, isOverGrid);
    lastRows = rowsOf(block).length;
    yield { kind: "entry", line: (hasSize && nextRow ? number : row).line, board: textOf([...own, ...block]) };
  }

  function* endRun(): Generator<FileItem> {
    for (const block of blocksOf(run.splice(0), headings.at(-1)?.text, options.pairs)) yield* take(block);
  }

  function* add(line: Scanned): Generator<FileItem> {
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
    const isOneALine = lastRows === 1 || numbers.length > 10 || (numbers.length > 7 && Math.max(...numbers) <= 9);
    const isLabelled = headings.some(({ role, text }) => role || LABEL.test(text));
    if (arrival === "pause" && (!isOneALine || isLabelled)) return;
    yield* endRun();
    yield* [...headings.splice(0).map((heading) => passOver(heading)), arrival];
  };
}

/** The margins that leave most lines of the head a board, if two lines or more agree and nothing else does as well. */
function marginsOf(head: readonly Line[], { size, pairs }: FileOptions): Margins | undefined {
  const lines = head.filter(({ text }) => text.length < 999 && /(?:\d\D*){7}/.test(text)).slice(0, 12);
  const plain = lines.filter(({ text }) => isWhole(readEntry(text, size, pairs).reading)).length;
  if (plain === lines.length) return undefined;
  const fits = (line: string, margins: Margins): boolean => {
    const text = within(line, margins)?.text ?? "";
    const { reading, goal } = readEntry(text, size, pairs);
    const cells = reading.ok ? reading.value.cells.length * (goal ? 2 : 1) : 0;
    return cells > 2 * (margins.before + margins.after) && cells >= text.split(/\d+/).length - 1;
  };
  const counts = MARGINS.map((margins) => lines.filter(({ text }) => fits(text, margins)).length);
  const [most, nextMost] = counts.toSorted((a, b) => b - a);
  return most > Math.max(1, lines.length / 2, plain - 1, nextMost) ? MARGINS[counts.indexOf(most)] : undefined;
}
