import type { Command } from "commander";
import { distancesTo, surveyableGoal } from "../library/distances.js";
import type { AuditOptions } from "../library/options.js";
import { formatBoard } from "../notation/write.js";
import type { Board } from "../puzzle/board.js";
import { refusingBadChoices, withGoalFlags } from "./options.js";
import { Terminal } from "./terminal.js";

const ROWS_A_WRITE = 2000;

export function addDistancesCommand(program: Command): void {
  const command = program
    .command("distances")
    .description("print every solvable board of up to 10 cells and its true distance, as CSV");
  withGoalFlags(command).action((flags: AuditOptions) =>
    printDistances(refusingBadChoices(command, () => surveyableGoal(flags))),
  );
}

async function printDistances(goal: Board): Promise<void> {
  const terminal = new Terminal();
  const progress = { label: "Searching from the goal", done: 0 };
  terminal.follow(() => progress);
  try {
    const distances = await distancesTo(goal, (done) => (progress.done = done));
    await terminal.print("board,distance");
    progress.label = "Writing the boards";
    for (let first = 0; first < distances.count && !terminal.isClosed; first += ROWS_A_WRITE) {
      progress.done = first / distances.count;
      const rows = Array.from({ length: Math.min(ROWS_A_WRITE, distances.count - first) }, (_, row) => {
        const { board, distance } = distances.at(first + row);
        return `${formatBoard(board)},${distance}`;
      });
      await terminal.print(rows.join("\n"));
    }
  } finally {
    terminal.close();
  }
}
