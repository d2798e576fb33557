import { readEntry } from "../entry.js";
import { goalCalled, leftRoleOf, type Role, roleOf } from "../labels.js";
import type { FileEntry, FileItem, Layout } from "./layout.js";

/** A goal belongs to the board above it. If the file begins with one, each holds for the boards below it instead. */
export function withGoals(layout: Layout, pairs = false): Layout {
  /** The last board, while its goal may still follow. */
  let open: { entry: FileEntry; role?: Role; isAnswered?: boolean } | undefined;
  let above: { entry: FileEntry; isUsed?: boolean } | undefined;
  let hasBoards = false;
  let doGoalsFollow = pairs;

  function* close(): Generator<FileItem> {
    if (above && !above.isUsed) yield { kind: "fault", fault: "lone-goal", line: above.entry.line };
    if (open && pairs) yield { kind: "fault", fault: "lone-start", line: open.entry.line };
    else if (open && !open.isAnswered) yield open.entry;
    open = undefined;
  }

  function* add(entry: FileEntry): Generator<FileItem> {
    const role = entry.role ?? roleIn(entry, pairs);
    const isGoal = role === "goal" || (pairs && open && !role);
    // After `Start:`, other words may mean the goal. The two go together, to be refused by that name.
    const isUnclear = open?.role === "start" && !role && /^\W*\p{L}(?:\p{L}[^\d\n]*\n|[^\d\n]*[:=])/u.test(entry.board);
    if (open && (isGoal || isUnclear)) {
      const joined = isGoal ? { goal: entry.board } : { board: `${open.entry.board}\n${entry.board}` };
      yield { ...open.entry, ...joined, isAgain: open.isAnswered };
      [open, doGoalsFollow] = [undefined, true];
    } else if (isGoal) {
      yield* close();
      if (above || !hasBoards) above = { entry };
      else yield { kind: "fault", fault: "lone-goal", line: entry.line };
    } else {
      if (above && role !== "both") above.isUsed = true;
      yield* close();
      hasBoards = true;
      if (role === "both") yield entry;
      else if (above) yield { ...entry, goal: above.entry.board };
      else open = { entry, role };
    }
  }

  return function* (arrival) {
    for (const item of layout(arrival)) {
      if (item === "pause") {
        // A program may send a bare line and wait for its answer. It gets one, unless a goal is known to be due.
        if (!open || open.isAnswered || open.role || doGoalsFollow || open.entry.board.includes("\n")) continue;
        open.isAnswered = true;
        yield open.entry;
      } else if (item === "end" || item.kind === "fault") yield* [...close(), item];
      else yield* item.kind === "entry" ? add(item) : [item];
    }
  };
}

function roleIn({ board, goal }: FileEntry, pairs: boolean): Role | "both" | undefined {
  if (goal !== undefined) return "both";
  if (!pairs && !/[\p{L}>→]/u.test(board)) return undefined;
  const entry = readEntry(board, undefined, pairs);
  const beginsAsGoal = roleOf(board.split(/[\d:=\n]/)[0]) === "goal" && !leftRoleOf(board.split(/\d/)[0]);
  if (!entry.reading.ok && entry.role !== "start" && (beginsAsGoal || goalCalled(board))) return "goal";
  return entry.goal === undefined ? entry.role : "both";
}
