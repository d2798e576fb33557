import { type Command, Option } from "commander";
import { type Dealt, dealer } from "../library/deal.js";
import type { DealOptions } from "../library/options.js";
import { figure } from "../notation/table.js";
import { formatBoard } from "../notation/write.js";
import { nameOfGoal } from "../puzzle/goals.js";
import { DIFFICULTIES } from "../solver/types.js";
import { refuseBadChoice, wholeNumber, withGoalFlags } from "./options.js";
import { withSolver } from "./solver.js";
import { Terminal } from "./terminal.js";

interface DealFlags extends DealOptions {
  readonly count: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addDealCommand(program: Command): void {
  const command = program.command("deal").description("deal different boards, of an exact depth or a difficulty");
  withGoalFlags(command)
    .option("--depth <moves>", "the length of a shortest solution, proven", wholeNumber(1000, 0))
    .addOption(new Option("--difficulty <name>", "a band of depths").choices(DIFFICULTIES).conflicts("depth"))
    .option("--count <count>", "how many boards", wholeNumber(10_000_000), 1)
    .option("--seed <text>", "gives the same boards again, on any machine")
    .option("--json", "print JSON, one line a board")
    .addOption(new Option("--csv", "print CSV, one line a board").conflicts("json"))
    .action((flags: DealFlags) => dealAll(command, flags));
}

async function dealAll(command: Command, flags: DealFlags): Promise<void> {
  const terminal = new Terminal();
  const { count } = flags;
  let dealt = 0;
  terminal.follow(() => ({ label: `Dealing, ${figure(dealt)} of ${figure(count)}`, done: dealt / count }));
  await withSolver(terminal, async (solver) => {
    const next = await dealer(solver, flags, count).catch((error) => {
      terminal.close();
      return refuseBadChoice(command, error);
    });
    for (; dealt < count && !terminal.isClosed; dealt++)
      await terminal.printSoon(textOf(await next(), flags, dealt === 0));
    await terminal.flush();
  });
}

/** Each form is one that `solve` and `compare` read back, goal and all. */
function textOf(dealt: Dealt, { json, csv }: DealFlags, isFirst: boolean): string {
  const [board, goal, depth] = [formatBoard(dealt.board), formatBoard(dealt.goal), dealt.depth];
  if (json) return JSON.stringify({ board, goal, depth });
  if (csv) return `${isFirst ? "board,goal,depth\n" : ""}${board},${goal},${depth ?? ""}`;
  return isFirst && nameOfGoal(dealt.goal) !== "standard" ? `Goal: ${goal}\n${board}` : board;
}
