import type { Size } from "../../../puzzle/board.js";
import { isLabelledGrid } from "../axes.js";
import { MAX_BOARD_TEXT } from "../limits.js";
import type { Line } from "./lines.js";
import { couldBeRow, isBoard, type Scanned, textOf } from "./scan.js";

/** The text of one board, or a title that was passed over. */
export interface Block extends Line {
  readonly isTitle?: boolean;
}

/** The largest board at one cell a line, with room for brackets. */
const MOST_LINES = 200;
const SIZE_LINE = /^\s*\d{1,2}(?:x\d{1,2})?\s*$/;
/** Such as `Start:`, `board = [` or `Puzzle 2`. */
const LABEL = /[:=]|^\W{0,9}\p{L}{1,20} #?\d{1,9}\W{0,9}$/u;
const NAMED_GOAL = /goal ?[:=] ?\p{L}/iu;

/**
 * Gathers lines into boards. The rows of one grid share no tile, while any two boards share most of theirs: that is
 * what tells a grid from one board a line, even where a row such as `1 2 3 4` would be a board by itself.
 */
export class Blocks {
  private readonly size: Size | undefined;
  private readonly held: Scanned[] = [];
  private readonly rows: Scanned[] = [];
  private readonly tiles = new Set<number>();
  private heldLength = 0;
  private rowsSinceEmptyLine = 0;
  private openBraces = 0;
  /** Until the next empty line. */
  private isOneALine = false;
  private hasBegun = false;

  constructor(size?: Size) {
    this.size = size;
  }

  *add(line: Scanned): Generator<Block> {
    if (this.openBraces > 0 || /^[\s[]{0,40}\{\s{0,40}$/.test(line.text)) yield* this.addInObject(line);
    else if (line.kind === "empty") yield* this.addEmpty(line);
    else if (line.kind === "heading") yield* this.addHeading(line);
    else if (line.kind === "cells") yield* this.addCells(line);
    else if (!this.isOneALine) this.hold(line);
    if (this.heldLength > MAX_BOARD_TEXT || this.held.length > MOST_LINES) yield* this.release();
  }

  /** Gives up the lines held so far. */
  *release(): Generator<Block> {
    const held = this.take();
    const start = held.findIndex((line) => line.kind === "cells");
    const above = start < 0 ? held : held.slice(0, start);
    // The nearest heading may name the board, give its size, or begin its literal.
    const nearest = start < 0 ? undefined : above.findLast((line) => line.kind === "heading");
    const isLabel =
      nearest && !NAMED_GOAL.test(nearest.text) && (LABEL.test(nearest.text) || /goal|\dx\d/i.test(nearest.text));
    const passed = above.filter((line) => line.kind === "heading" && !(isLabel && line === nearest));
    const lastEmpty = above.findLast((line) => line.kind === "empty")?.line ?? 0;
    for (const line of passed)
      yield start >= 0 && line.line > lastEmpty ? { ...line, isTitle: true } : this.titleOrEntry(line);
    if (start < 0) return;
    this.hasBegun = true;
    yield* this.boardsIn(held.filter((line) => !passed.includes(line)));
  }

  /** An indented JSON object is one entry, whatever other numbers it holds. */
  private *addInObject(line: Scanned): Generator<Block> {
    if (this.openBraces === 0) yield* this.release();
    this.hold(line);
    this.openBraces += line.text.split("{").length - line.text.split("}").length;
    if (this.openBraces > 0) return;
    const held = this.take();
    this.hasBegun = true;
    yield { line: held[0].line, text: textOf(held) };
  }

  /** A grid may have an empty line after its title, and after each row. */
  private *addEmpty(line: Scanned): Generator<Block> {
    if (this.rowsSinceEmptyLine > 1) yield* this.release();
    this.isOneALine = false;
    this.rowsSinceEmptyLine = 0;
    if (this.held.length > 0 && this.held.at(-1)?.kind !== "empty") this.hold(line);
  }

  private *addHeading(line: Scanned): Generator<Block> {
    if (this.tiles.size >= 3) {
      this.isOneALine ||= this.rowsSinceEmptyLine === 1 && isBoard(this.held, this.size);
      yield* this.release();
    }
    if (this.isOneALine && !LABEL.test(line.text)) yield line;
    else this.hold(line);
  }

  private *addCells(line: Scanned): Generator<Block> {
    // A label under a list of boards may begin a grid.
    if (this.held.length > 0) this.isOneALine = false;
    const isWhole = !this.isOneALine && line.numbers.length >= 3 && isBoard([line], this.size);
    const standsAlone = line.text.length > MAX_BOARD_TEXT || (isWhole && !couldBeRow(line));
    if (this.rows.length > 0 && (standsAlone || !this.continuesGrid(line, isWhole))) {
      const holdsBoard = isBoard(this.held, this.size);
      const isList = holdsBoard ? this.rows.length === 1 : isWhole || standsAlone;
      this.isOneALine = isList && this.rowsSinceEmptyLine > 0;
      yield* this.isOneALine && !holdsBoard ? this.releaseSingly() : this.release();
    }
    this.hold(line);
    this.isOneALine ||= standsAlone;
    if (this.isOneALine) yield* this.release();
  }

  private continuesGrid({ numbers }: Scanned, isWhole: boolean): boolean {
    if (isLabelledGrid([...this.rows.map((row) => row.numbers), numbers])) return true;
    const distinct = new Set(numbers);
    const shared = [...distinct].filter((tile) => this.tiles.has(tile)).length;
    if (this.tiles.size >= 3 && shared >= 2 && shared * 2 > Math.min(this.tiles.size, distinct.size)) return false;
    const above = this.rows[this.rows.length - 1].numbers.length;
    if (isWhole && numbers.length > above + 2) return false;
    // What follows a whole board is more of a larger one only if it looks like another row.
    const isLikeRow = numbers.length * 2 >= above && (shared === 0 || this.rows.length === 1);
    return isLikeRow || this.tiles.size < 3 || !isBoard(this.held, this.size);
  }

  /** What stood right above a list of boards and is no grid: bad entries, or the boards' size or count. */
  private *releaseSingly(): Generator<Block> {
    for (const line of this.take()) {
      if (line.kind === "heading") yield this.titleOrEntry(line);
      if (line.kind === "cells") yield { ...line, isTitle: !this.hasBegun && SIZE_LINE.test(line.text) };
    }
  }

  /** Words that head no grid are a title above the first board. Further down they are a bad entry. */
  private titleOrEntry(heading: Scanned): Block {
    return { ...heading, isTitle: !this.hasBegun || LABEL.test(heading.text) };
  }

  /** Mostly one. Lines that were held together across an empty line part again if the last of them are a board. */
  private *boardsIn(lines: readonly Scanned[]): Generator<Block> {
    const last = lines.findLastIndex((line) => line.kind === "cells");
    const split = lines.findLastIndex((line, index) => line.kind === "empty" && index < last);
    const parts = [lines.slice(0, Math.max(0, split)), lines.slice(split)];
    const areTwo =
      parts[0].some((line) => line.kind === "cells") && !isBoard(lines, this.size) && isBoard(parts[1], this.size);
    for (const part of areTwo ? parts : [lines]) {
      yield { line: (part.find((line) => line.kind === "cells") ?? part[0]).line, text: textOf(part) };
    }
  }

  private hold(line: Scanned): void {
    this.held.push(line);
    this.heldLength += line.text.length + 1;
    if (line.kind !== "cells") return;
    this.rows.push(line);
    this.rowsSinceEmptyLine++;
    for (const tile of line.numbers) this.tiles.add(tile);
  }

  private take(): Scanned[] {
    this.heldLength = this.rowsSinceEmptyLine = this.openBraces = this.rows.length = 0;
    this.tiles.clear();
    return this.held.splice(0);
  }
}
