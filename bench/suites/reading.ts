import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_BOARD_TEXT, MAX_MOVES } from "../../src/notation/read/problems.js";
import { formatBoard } from "../../src/notation/write.js";
import { leaderboardLink, linkOf } from "../../test/support/links.js";
import { freshBoards } from "../boards.js";
import { HEAP_MB, type Run, runCommand } from "../command.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, median, target } from "../report.js";

/** Enough for the heap to reach its working size, and for start-up to matter little. */
const BOARDS = 10_000;

const LAYOUTS: Record<string, (boards: readonly string[]) => string> = {
  "One a line": (boards) => boards.join("\n"),
  Grids: (boards) => boards.join("\n\n").replaceAll("/", "\n"),
  CSV: (boards) => ["id,board", ...boards.map((board, id) => `${id},${board}`)].join("\n"),
};

export async function run(options: BenchOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-bench-"));
  const solveFile = (content: string): Run => {
    writeFileSync(join(folder, "boards.txt"), content);
    return slidewise("solve", join(folder, "boards.txt"));
  };
  try {
    heading(`slidewise solve and check: processor time, in a ${HEAP_MB} MB heap`);
    const startUp = median([1, 2, 3].map(() => solveFile("1 2/0 3").seconds));
    figure("Start-up, left out of the times below", `${startUp.toFixed(2)} s`);
    scaling(solveFile, options.long ? BOARDS * 5 : BOARDS, startUp);
    refusals(solveFile, startUp);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The boards are 3x2, so that reading and printing take the time, and searching does not. */
function scaling(solveFile: (content: string) => Run, count: number, startUp: number): void {
  heading(`${count} and ${count * 10} boards`);
  const boards = freshBoards(3, 2, count * 10).map(({ board }) => formatBoard(board));
  for (const [name, write] of Object.entries(LAYOUTS)) {
    const [few, many] = [count, count * 10].map((length) => {
      const solved = solveFile(write(boards.slice(0, length)));
      const answers = solved.output.split("\n").length - 1;
      if (solved.status !== 0 || answers !== length) throw new Error(`${name}: ${answers} answers to ${length} boards`);
      return { ...solved, seconds: solved.seconds - startUp };
    });
    const time = many.seconds / few.seconds;
    const memory = many.megabytes / few.megabytes;
    const times = `${few.seconds.toFixed(2)} s, ${many.seconds.toFixed(2)} s (${time.toFixed(1)}x)`;
    const peaks = `${few.megabytes.toFixed(0)} MB, ${many.megabytes.toFixed(0)} MB (${memory.toFixed(2)}x)`;
    target(`${name}: processor time`, times, "at most 12x", time <= 12);
    target(`${name}: peak memory of the process`, peaks, "at most 1.2x", memory <= 1.2);
  }
}

function refusals(solveFile: (content: string) => Run, startUp: number): void {
  heading("Refusing input past the limits");
  const bomb = linkOf(" ".repeat(50_000_000));
  const cases: Record<string, () => Run> = {
    "A line of 200 MB": () => solveFile("1 ".repeat(100_000_000)),
    "Brackets nested to the end of a line": () => solveFile(`${"[".repeat(MAX_BOARD_TEXT - 1)}1`),
    "A binary file of 200 MB": () => solveFile("\0\u0001".repeat(100_000_000)),
    "One move too many": () => slidewise("check", "123456708", `${"RL".repeat(MAX_MOVES / 2)}R`),
    "A repeat count of a billion": () => slidewise("check", "123456708", "R1000000000"),
    "A link that inflates to 50 MB": () => slidewise("check", bomb),
    "A link to a board of 9999x9999": () => slidewise("check", leaderboardLink("L;1;1;1", 9999, 9999)),
    "A link cut short": () => slidewise("check", linkOf(["L", 1000, "1 2/0 3", -1]).slice(0, -12)),
  };
  for (const [name, refuse] of Object.entries(cases)) {
    const { status, output, seconds: total } = refuse();
    const seconds = Math.max(0, total - startUp);
    const value = `${seconds.toFixed(2)} s, status ${status}, ${output.length} characters`;
    target(name, value, "2 s, status 2, a short message", seconds <= 2 && status === 2 && output.length < 400);
  }
}

function slidewise(...args: string[]): Run {
  return runCommand(...args, "--json");
}
