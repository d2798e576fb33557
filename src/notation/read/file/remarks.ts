import { sameBoard } from "../../../puzzle/board.js";
import { formatSize } from "../../write.js";
import { goalLabelIn } from "../comments.js";
import { isBoard } from "../entry.js";
import { isPlainly, partsOf } from "../labels.js";
import type { RemarkProblem } from "../problems.js";
import { readPuzzle } from "../puzzle.js";
import { doubtAbout } from "../remarks.js";
import { plainText } from "../text.js";
import type { FileEntry, FileItem, FileOptions, Layout } from "./layout.js";
import type { Line } from "./lines.js";

/** More lines than this between two boards are no comments on either. The nearest are still weighed, and the first. */
const MOST_PENDING = 2000;

/**
 * Weighs each title and comment as a remark on the boards beside it. One that agrees with neither could be about every
 * board below it too, so the file ends there.
 */
export function withRemarks(layout: Layout, options: FileOptions): Layout {
  let pending: Line[] = [];
  let last: FileEntry | undefined;
  /** Whether `last` waits, because a remark below it is harmless only if it is about the next board. */
  let isHeld = false;
  const doubtOf = (remark: Line, entry: FileEntry): RemarkProblem | "unread" | undefined =>
    doubtOn(entry, remark.text, options);

  /** Ends the file at the first of the remarks that none of the boards bears out. */
  function* settle(remarks: readonly Line[], boards: readonly FileEntry[]): Generator<FileItem | "end"> {
    for (const remark of remarks) {
      const doubts = boards.map((entry) => doubtOf(remark, entry));
      const problem = doubts.find((doubt) => typeof doubt === "object");
      // A bad entry shows nothing, so its remarks wait for the next.
      if (doubts.every((doubt) => doubt === "unread")) pending.push(remark);
      else if (problem && !doubts.includes(undefined))
        return yield* [{ kind: "fault", fault: problem, line: remark.line } as const, "end" as const];
    }
    if (isHeld && last) yield last;
    isHeld = false;
  }

  function* add(entry: FileEntry): Generator<FileItem | "end"> {
    const above = pending.filter(({ line }) => line <= entry.line);
    pending = pending.filter(({ line }) => line > entry.line);
    yield* settle(above, last && isHeld ? [entry, last] : [entry]);
    isHeld = pending.some((remark) => typeof doubtOf(remark, entry) === "object");
    last = entry;
    if (!isHeld) yield entry;
  }

  return function* (arrival) {
    for (const item of layout(arrival)) {
      if (typeof item === "object" && item.kind === "entry") yield* add(item);
      else if (typeof item === "object" && item.kind !== "fault") {
        if (isRemark(item) && pending.push(item) > MOST_PENDING) pending.splice(MOST_PENDING / 2, 1);
        yield item;
      } else yield* [...(last && (item === "end" || isHeld) ? settle(pending.splice(0), [last]) : []), item];
    }
    if (arrival === "pause" && last && isHeld) yield* settle(pending.splice(0), [last]);
  };
}

/** A board that is commented out is a puzzle that was switched off, unless a label makes it something else. */
function isRemark({ text }: Line): boolean {
  if (!/\p{L}|\d\W+\d/u.test(text)) return false;
  const said = plainText(text).replace(/^[\s#/%]+/, "");
  const label = partsOf(said)[0]?.label;
  return !(
    (label === "" || isPlainly("start", label ?? "")) &&
    /^[^\p{L}]*$/u.test(said.slice(label?.length)) &&
    isBoard(said)
  );
}

function doubtOn(entry: FileEntry, text: string, options: FileOptions): RemarkProblem | "unread" | undefined {
  const { pairs, hasGoal, conventions, size } = options;
  const typed = { ...entry, size: size ? formatSize(size) : entry.size, pairs, conventions };
  const remarks = [plainText(text)];
  // What the goal option names is not known here. That there is one is all that matters.
  const read = readPuzzle(hasGoal ? { ...typed, goal: "standard", remarks } : { ...typed, remarks });
  if (!read.ok) return read.problem.code === "doubtful-remark" && readPuzzle(typed).ok ? read.problem : "unread";
  const goal = hasGoal ? undefined : goalLabelIn(remarks[0]);
  const named = goal && readPuzzle({ ...typed, goal });
  return named && !(named.ok && sameBoard(named.value.goal, read.value.goal))
    ? doubtAbout("goal", remarks[0])
    : undefined;
}
