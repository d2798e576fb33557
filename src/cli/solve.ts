import { type Command, Option } from "commander";
import { variantFrom } from "../library/compare.js";
import { ALGORITHM_CHOICES, conflictIn, MOST_THREADS } from "../library/solve.js";
import { QUEUE_SEARCHES } from "../solver/search/rules.js";
import { WHOLE_SMALL_SEARCH } from "../solver/search/trace.js";
import { HEURISTICS } from "../solver/types.js";
import {
  boardArgument,
  metricOption,
  refuse,
  refusingBadChoices,
  wholeNumber,
  withPuzzleFlags,
  withVariantFlags,
} from "./options.js";
import { type SolveFlags, SolveRun } from "./solve-run.js";
import { treeFormatOf } from "./tree-file.js";

const MAX_JOBS = 64;

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .description("solve a board, a picture of one, or every board in a file")
    .argument(
      "[board...]",
      'a board such as "1 2 3/4 5 6/7 0 8", a file of boards, a picture, or - for standard input',
    );
  withPuzzleFlags(command)
    .addOption(
      new Option("--algorithm <name>", "force a search, which may then stop unsolved; or method, for a person's steps")
        .choices(ALGORITHM_CHOICES)
        .default("auto"),
    )
    .addOption(new Option("--heuristic <name>", "the estimate that guides the search").choices(HEURISTICS))
    .addOption(metricOption())
    .option("--all", "count the shortest solutions, and list the first 1,000")
    .option("--whole <file>", "the finished image, for a picture of a puzzle with picture tiles")
    .option("--taps", "list the tiles to tap, by number")
    .option("--boards", "show every position from the start to the goal")
    .option("--link", "add a link to the replay on Slidysim, for the standard goal")
    .option("--jobs <count>", "boards to search at once", wholeNumber(MAX_JOBS), 1)
    .option(
      "--threads <count>",
      "threads for each board (default: the cores, shared among the jobs)",
      wholeNumber(MOST_THREADS),
    )
    .option("--trace", "show A* step by step, and compare the heuristics")
    .option("--tree <file>", "draw the search's tree in a .svg file, or in a .dot file for Graphviz")
    .option(
      "--steps <count>",
      "how many steps to show (default: 20 for --trace, 60 for --tree)",
      wholeNumber(WHOLE_SMALL_SEARCH),
    )
    .addOption(
      new Option("--search <name>", "the search that --trace and --tree show (default: astar)").choices(QUEUE_SEARCHES),
    );
  withVariantFlags(command).action(async (words: string[], flags: SolveFlags) => {
    const argument = boardArgument(command, words);
    const conflict = conflictIn(flags) ?? traceConflictIn(flags);
    if (conflict) refuse(command, conflict);
    const variant = refusingBadChoices(command, () => variantFrom(flags));
    process.exitCode = await new SolveRun(argument, flags, variant).run();
  });
}

function traceConflictIn(flags: SolveFlags): string | undefined {
  const { trace, tree, algorithm, metric, search, order, ties, goalTest } = flags;
  const shown = trace ? "trace" : tree !== undefined && "tree";
  if (tree !== undefined && !treeFormatOf(tree)) return "--tree needs the name of a file that ends in .svg or .dot";
  if (shown && algorithm === "method") return `the method does not search, so it has no ${shown}; leave out --${shown}`;
  if (shown)
    return metric === "multi" ? `--${shown} shows A*, which counts single moves; leave out --metric` : undefined;
  if ((search ?? order ?? ties ?? goalTest) === undefined) return undefined;
  return "--search, --order, --ties and --goal-test shape a trace; add --trace or --tree, or use slidewise compare";
}
