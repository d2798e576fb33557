import type { Board, Size } from "../../../puzzle/board.js";
import { readBoard } from "../board.js";
import { readGoal } from "../puzzle.js";
import { plainText } from "../text.js";
import { type Block, Blocks } from "./blocks.js";
import { decode, NotText } from "./decode.js";
import { type Line, linesOf } from "./lines.js";
import { scan } from "./scan.js";
import { type Entry, isOtherTable, Table } from "./table.js";

export type FileFault = "not-text" | "no-boards" | "no-board-column";

/** A `fault` ends the file. Neither a title nor a comment has any effect, but the user may want to know that. */
export type FileItem =
  | ({ readonly kind: "entry" } & Entry)
  | { readonly kind: "title"; readonly line: number }
  | { readonly kind: "goal-comment"; readonly line: number; readonly goal: Board }
  | { readonly kind: "fault"; readonly fault: FileFault };

const GOAL_LABEL = /^\W{0,9}(?:goal|target|final|هدف)[^:=\n\d]{0,30}[:=\n]?/iu;

/** The boards in a file, one at a time and still as text: one a line, grids, or a table with a `board` column. */
export async function* readFile(bytes: AsyncIterable<Uint8Array>, size?: Size): AsyncGenerator<FileItem> {
  const file = new BoardFile(size);
  try {
    for await (const line of linesOf(decode(bytes))) {
      for (const item of file.add(line)) {
        yield item;
        if (item.kind === "fault") return;
      }
    }
    yield* file.end();
  } catch (error) {
    if (!(error instanceof NotText)) throw error;
    yield { kind: "fault", fault: "not-text" };
  }
}

class BoardFile {
  private readonly blocks: Blocks;
  private table: Table | undefined;
  private hasEntries = false;
  private hasCells = false;
  private lineAbove = "";
  /** A board that a `Goal:` may still follow. */
  private waiting: Entry | undefined;
  /** A `Goal:` that came before any board holds for those below it. */
  private goalAbove: string | undefined;

  constructor(size?: Size) {
    this.blocks = new Blocks(size);
  }

  *add(line: Line): Generator<FileItem> {
    if (this.table && (this.table.isInField || !/^\s*"?#/.test(line.text))) {
      for (const entry of this.table.add(line)) yield this.entry(entry);
      return;
    }
    const scanned = scan(line);
    if (scanned.kind === "comment") return yield* goalComment(line);
    if (scanned.kind === "heading") {
      if (/^\W{0,2}sep=.\W*$/i.test(line.text)) return;
      this.table = Table.withHeader(line.text);
      // Above a header, what is no board is a title, though it be all digits like a date.
      const above = this.table ? [...this.blocks.release()] : [];
      yield* this.pair(above.map((block) => ({ ...block, isTitle: !readBoard(block.text).ok })));
      if (this.table) return;
    } else if (scanned.kind === "cells" && !this.hasCells) {
      this.hasCells = true;
      const isTable = isOtherTable(this.lineAbove, line.text) && !readBoard(line.text).ok;
      if (isTable) return yield { kind: "fault", fault: "no-board-column" };
    }
    this.lineAbove = line.text;
    yield* this.pair(this.blocks.add(scanned));
  }

  *end(): Generator<FileItem> {
    for (const entry of this.table?.end() ?? []) yield this.entry(entry);
    yield* this.pair(this.blocks.release());
    if (this.waiting) yield this.entry(this.waiting);
    if (!this.hasEntries) yield { kind: "fault", fault: "no-boards" };
  }

  /** Joins each board to the goal that the file labels as such. */
  private *pair(blocks: Iterable<Block>): Generator<FileItem> {
    for (const { line, text, isTitle } of blocks) {
      const goal = goalIn(text);
      const waiting = this.waiting;
      if (isTitle && goal === undefined) {
        yield { kind: "title", line };
        continue;
      }
      this.waiting = undefined;
      if (waiting) yield this.entry({ ...waiting, goal });
      if (goal === undefined) yield* this.boardsIn(line, text);
      else if (!waiting) this.goalAbove = goal;
    }
  }

  private *boardsIn(line: number, text: string): Generator<FileItem> {
    const boards = listedIn(text) ?? [text];
    // A bare line is answered at once, so that a program can feed boards through a pipe and wait for each.
    const mayGetGoal =
      boards.length === 1 && this.goalAbove === undefined && /\n|^\W{0,2}(?:start|initial|board)\b[^"]/i.test(text);
    if (mayGetGoal) this.waiting = { line, board: text };
    else for (const board of boards) yield this.entry({ line, board });
  }

  private entry(entry: Entry): FileItem {
    this.hasEntries = true;
    return { kind: "entry", ...entry, goal: entry.goal ?? this.goalAbove };
  }
}

/** What follows a goal's label, if the text is a goal and nothing more. */
function goalIn(text: string): string | undefined {
  const label = GOAL_LABEL.exec(text);
  if (!label || /\b(?:board|start|initial)\b/i.test(text.slice(label[0].length))) return undefined;
  const goal = text.slice(label[0].length);
  return /[\p{L}\p{N}]/u.test(goal) ? goal : undefined;
}

function* goalComment({ line, text }: Line): Generator<FileItem> {
  const named = /^\W{1,9}goal\b[^:]{0,80}:(.{1,500})/i.exec(plainText(text));
  const goal = named && readGoal({ goal: named[1] });
  if (goal?.ok) yield { kind: "goal-comment", line, goal: goal.value };
}

/** The boards in a JSON list of them. */
function listedIn(text: string): string[] | undefined {
  if (!/^\s*\[\s*[[{"]/.test(text) || readBoard(text).ok) return undefined;
  try {
    const boards = (JSON.parse(text) as unknown[]).map((item) => JSON.stringify(item));
    return boards.filter((board) => readBoard(board).ok).length > 1 ? boards : undefined;
  } catch {
    return undefined;
  }
}
