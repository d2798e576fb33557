import type { Size } from "../../../puzzle/board.js";
import { isBoard } from "../entry.js";
import { foreignFormOf } from "../markup.js";
import { MAX_BOARD_TEXT } from "../problems.js";
import type { Texts } from "../record.js";
import { withGoals } from "./goals.js";
import { jsonLayout } from "./json.js";
import { type Arrival, arrivalsOf, isComment, type Line, textOf } from "./lines.js";
import { listLayout } from "./list.js";
import { tableLayout } from "./table.js";

/* Cuts a file into entries, and leaves each to be read as if it were typed. The head of the file sets its layout. */

/** With `hasGoal`, the goal was given apart from the file. */
export type FileOptions = { readonly size?: Size; readonly pairs?: boolean; readonly hasGoal?: boolean };

/** A row of a table keeps its other cells, by their headers. */
export type Row = Texts & { readonly columns?: Readonly<Record<string, string>> };

/** It comes `again` if a pause had it answered before its goal arrived. */
export type FileEntry = { readonly kind: "entry"; readonly line: number; readonly isAgain?: boolean } & Row;
export type FileFault = "not-text" | "no-board-column" | "bad-json" | "lone-goal" | "lone-start";

/** Every line with something on it ends up in one of these. */
export type FileItem =
  | FileEntry
  | ({ readonly kind: "title" | "comment" } & Line)
  | { readonly kind: "fault"; readonly fault: FileFault; readonly line?: number };

/** Takes a file line by line, and passes on a pause if it holds nothing back. It gives `end` when it has had enough. */
export type Layout = (arrival: Arrival) => Iterable<FileItem | "pause" | "end">;

const HEAD_LINES = 300;

/** `chunks` is the file's text, with an empty chunk wherever a pipe has paused. */
export async function* readFile(chunks: AsyncIterable<string>, options: FileOptions = {}): AsyncGenerator<FileItem> {
  const head: Line[] = [];
  let layout: Layout | undefined;
  const start = (): Layout => withGoals(layoutOf(head, options), options.pairs);
  const isEntry = (item: FileItem | string): boolean => typeof item === "object" && item.kind === "entry";
  for await (const arrival of arrivalsOf(chunks)) {
    if (arrival === "not-text") return yield { kind: "fault", fault: arrival };
    const isLine = typeof arrival === "object";
    if (isLine && isComment(arrival)) yield { kind: "comment", ...arrival };
    else if (!layout && isLine && !arrival.isRest && head.length < HEAD_LINES) head.push(arrival);
    // A pause ends the head only once there is something to answer.
    else if (layout || arrival !== "pause" || feed(start(), [...head, arrival]).some(isEntry)) {
      layout ??= start();
      for (const item of feed(layout, [...head.splice(0), arrival])) {
        if (item === "end") return;
        if (item !== "pause") yield item;
      }
    }
  }
}

function feed(layout: Layout, arrivals: readonly Arrival[]): (FileItem | "pause" | "end")[] {
  return arrivals.flatMap((arrival) => [...layout(arrival)]);
}

function layoutOf(head: readonly Line[], options: FileOptions): Layout {
  const filled = head.filter(({ text }) => text.trim() !== "");
  const board = textOf(filled).slice(0, MAX_BOARD_TEXT);
  // A form that is not read is one entry, to be refused once and by its name.
  if (foreignFormOf(board) && !filled.some(({ text }) => isBoard(text)))
    return () => [{ kind: "entry", line: filled[0].line, board }, "end"];
  return jsonLayout(filled) ?? tableLayout(filled, options) ?? listLayout(filled, options);
}
