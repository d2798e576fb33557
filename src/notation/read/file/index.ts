import { isBoard } from "../entry.js";
import { foreignFormOf } from "../markup.js";
import { MAX_BOARD_TEXT } from "../problems.js";
import { commentLabels, isComment, withComments } from "./comments.js";
import { withGoals } from "./goals.js";
import { jsonLayout } from "./json.js";
import { withLabelPairs } from "./label-pairs.js";
import type { FileItem, FileOptions, Layout } from "./layout.js";
import { type Arrival, arrivalsOf, type Line, textOf } from "./lines.js";
import { listLayout } from "./list.js";
import { withRemarks } from "./remarks.js";
import { tableLayout } from "./table.js";

/* Cuts a file into entries, and leaves each to be read as if it were typed. The head of the file sets its layout. */

const HEAD_LINES = 300;
/** So many comments do not count towards the head. */
const HEAD_COMMENTS = 1000;

/** `chunks` is the file's text, with an empty chunk wherever a pipe has paused. */
export async function* readFile(chunks: AsyncIterable<string>, options: FileOptions = {}): AsyncGenerator<FileItem> {
  const head: Line[] = [];
  let layout: Layout | undefined;
  let comments = 0;
  const labelled = commentLabels(options);
  const isEntry = (item: FileItem | string): boolean => typeof item === "object" && item.kind === "entry";
  for await (const arrived of arrivalsOf(chunks)) {
    if (arrived === "not-text") return yield { kind: "fault", fault: arrived };
    for (const arrival of labelled(arrived)) {
      const isInHead = head.length - Math.min(comments, HEAD_COMMENTS) < HEAD_LINES;
      if (!layout && typeof arrival === "object" && !arrival.isRest && isInHead) {
        head.push(arrival);
        if (isComment(arrival)) comments++;
        // A pause ends the head only once there is something to answer.
      } else if (layout || arrival !== "pause" || feed(readerOf(head, options), [...head, arrival]).some(isEntry)) {
        layout ??= readerOf(head, options);
        for (const item of feed(layout, [...head.splice(0), arrival])) {
          if (item === "end") return;
          if (item !== "pause") yield item;
        }
      }
    }
  }
}

/** Each stage takes what the one before it gives. */
function readerOf(head: readonly Line[], options: FileOptions): Layout {
  const entries = withComments(layoutOf(head, options));
  const labelled = options.pairs || options.hasGoal ? entries : withLabelPairs(entries);
  return withRemarks(withGoals(labelled, options.pairs), options);
}

function feed(layout: Layout, arrivals: readonly Arrival[]): (FileItem | "pause" | "end")[] {
  return arrivals.flatMap((arrival) => [...layout(arrival)]);
}

function layoutOf(head: readonly Line[], options: FileOptions): Layout {
  const filled = head.filter((line) => line.text.trim() !== "" && !isComment(line));
  const board = textOf(filled).slice(0, MAX_BOARD_TEXT);
  // A form that is not read is one entry, to be refused once and by its name.
  if (foreignFormOf(board) && !filled.some(({ text }) => isBoard(text)))
    return () => [{ kind: "entry", line: filled[0].line, board }, "end"];
  return jsonLayout(filled) ?? tableLayout(filled, options) ?? listLayout(filled, options);
}
