import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { restoreBoard } from "../../src/notation/write.js";
import { manhattanDistance } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { boardOf, distancesTo, keyOf } from "../../test/support/breadth-first.js";
import { HEAP_MB, type Run, runCommand } from "../command.js";
import { heading, target } from "../report.js";

type Timed = Run & { readonly clock: number };
type OnFile = (command: string, rows: readonly string[]) => Timed;

const GOAL = namedGoal("standard", { width: 3, height: 3 });
/** Enough for the heap to reach its working size. */
const SHEET_ROWS = 3000;

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-bench-"));
  const onFile: OnFile = (command, rows) => {
    writeFileSync(join(folder, "rows.csv"), rows.join("\n"));
    return timed(command, join(folder, "rows.csv"), "--json");
  };
  try {
    heading(`The classroom: whole commands by the clock, in a ${HEAP_MB} MB heap`);
    const truth: Map<string, number> = distancesTo(GOAL);
    dealing(onFile);
    grading(onFile, truth);
    auditing(onFile, truth);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function dealing(onFile: OnFile): void {
  const flags = ["--size", "4", "--depth", "40", "--csv"];
  // This builds the tables, if they are not there yet.
  runCommand("deal", ...flags);
  const dealt = timed("deal", ...flags, "--count", "60");
  const rows = [...new Set(dealt.output.trim().split("\n"))];
  const proven = reportsOf(onFile("solve", rows)).filter(({ length, optimal }) => optimal && length === 40);
  if (proven.length !== 60) throw new Error(`Only ${proven.length} boards are different and 40 moves deep`);
  within("Deal sixty 4x4 boards at depth 40", dealt, 10);
}

/** The boards are 22 moves deep, which is the mean. A third of the answers are shortest, a third take a detour, and a third stop short. */
function grading(onFile: OnFile, truth: Map<string, number>): void {
  const boards = runCommand("deal", "--depth", "22", "--count", "1000").output.trim().split("\n");
  const answers = reportsOf(onFile("solve", boards)).map(({ board, moves }, row) => {
    const back = { U: "D", D: "U", L: "R", R: "L" }[moves[0] as "U"];
    const [typed, verdict] = [
      [moves, "optimal"],
      [moves[0] + back + moves, "longer"],
      [moves.slice(0, -1), "unsolved"],
    ][row % 3];
    return { text: `Student ${row},${board},${typed}`, verdict, distance: truth.get(keyOf(restoreBoard(board))) };
  });
  const grade = (count: number): Timed => {
    const sheet = Array.from({ length: count }, (_, row) => answers[row % answers.length]);
    const graded = onFile("check", ["name,board,moves", ...sheet.map(({ text }) => text)]);
    const right = reportsOf(graded).filter(
      ({ verdict, optimalLength }, row) => verdict === sheet[row].verdict && optimalLength === sheet[row].distance,
    );
    if (right.length !== count) throw new Error(`Only ${right.length} of ${count} verdicts are right`);
    return graded;
  };
  within("Grade 1,000 3x3 answers", grade(1000), 5);
  scaling(`Grade ${SHEET_ROWS} and ${SHEET_ROWS * 10} rows`, grade(SHEET_ROWS), grade(SHEET_ROWS * 10));
}

/** The heuristic is twice Manhattan distance, with boards as Python prints a list. */
function auditing(onFile: OnFile, truth: Map<string, number>): void {
  const values = [...truth].map(([key, distance]) => {
    const board = boardOf(key, GOAL);
    return { board, distance, h: 2 * manhattanDistance(board, GOAL) };
  });
  const audit = (count: number): Timed => {
    const some = values.slice(0, count);
    const audited = onFile("audit", ["board,h", ...some.map(({ board, h }) => `"[${board.cells.join(", ")}]",${h}`)]);
    const [{ boards, overestimates }] = reportsOf(audited);
    if (boards !== count || overestimates !== some.filter(({ h, distance }) => h > distance).length)
      throw new Error(`The audit is wrong: ${audited.output}`);
    return audited;
  };
  const all = audit(values.length);
  within("Audit all 181,440 boards", all, 10);
  scaling("Audit a tenth of them, and all", audit(values.length / 10), all);
}

function within(label: string, { clock, megabytes }: Timed, seconds: number): void {
  target(label, `${clock.toFixed(1)} s, ${megabytes.toFixed(0)} MB`, `at most ${seconds} s`, clock <= seconds);
}

function scaling(label: string, few: Run, many: Run): void {
  const [time, memory] = [many.seconds / few.seconds, many.megabytes / few.megabytes];
  const times = `${few.seconds.toFixed(1)} s, ${many.seconds.toFixed(1)} s (${time.toFixed(1)}x)`;
  const peaks = `${few.megabytes.toFixed(0)} MB, ${many.megabytes.toFixed(0)} MB (${memory.toFixed(2)}x)`;
  target(`${label}: processor time`, times, "at most 10x", time <= 10);
  target(`${label}: peak memory`, peaks, "at most 1.2x", memory <= 1.2);
}

function timed(...args: string[]): Timed {
  const began = performance.now();
  return { ...runCommand(...args), clock: (performance.now() - began) / 1000 };
}

function reportsOf({ output }: Run) {
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
