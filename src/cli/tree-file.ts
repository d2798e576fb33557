import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { SEARCH_DIED, type SearchChoices } from "../library/solve.js";
import { FILE_TREE_STEPS, type TreeFormat, treeText } from "../library/tree.js";
import { counted } from "../library/words.js";
import { cellCount, isSolvable, type Puzzle } from "../puzzle/board.js";
import { messageOf } from "../runtime/errors.js";
import { Trace } from "../solver/search/trace.js";
import { treeOf } from "../solver/search/tree.js";
import { ASTAR_MAX_CELLS } from "../solver/sizes.js";
import type { Solver } from "../solver/solver.js";
import { unsupported } from "../solver/strategy.js";
import { searchHeading, searchOf, type TraceFlags } from "./trace-text.js";

const MOST_STEPS = 1000;
const FORMATS: Readonly<Record<string, TreeFormat>> = { ".dot": "dot", ".gv": "dot", ".svg": "svg" };

export function treeFormatOf(path: string): TreeFormat | undefined {
  return FORMATS[extname(path).toLowerCase()];
}

/** `solve --tree FILE`. A file holds one tree, so it is that of the first board. */
export class TreeFile {
  /** A tree was asked for, and the board or the file would not have it. */
  isRefused = false;
  private boards = 0;

  constructor(
    private readonly path: string,
    private readonly flags: TraceFlags,
    private readonly note: (text: string) => void,
  ) {}

  async add(solver: Solver, puzzle: Puzzle, choices: SearchChoices): Promise<void> {
    if (++this.boards === 2) this.note("--tree draws only the first board. For another, give that board alone.");
    if (this.boards > 1) return;
    if (!isSolvable(puzzle.board, puzzle.goal)) return this.note("No tree is drawn of a board that cannot be solved.");
    if (cellCount(puzzle.board) > ASTAR_MAX_CELLS) return this.refuse(`it takes up to ${ASTAR_MAX_CELLS} cells.`);
    const request = searchOf(puzzle, choices, this.flags);
    if (unsupported(request)) return this.refuse("this size has no pattern tables.");
    const steps = Math.min(this.flags.steps ?? FILE_TREE_STEPS, MOST_STEPS);
    const recording = await solver.record({ ...request, steps });
    if (!recording.ok) return this.refuse(SEARCH_DIED);
    await this.write(new Trace(recording.value), choices);
  }

  private async write(trace: Trace, { convention = "blank" }: SearchChoices): Promise<void> {
    const tree = treeOf(trace);
    const text = treeText(tree, treeFormatOf(this.path) ?? "dot", convention, searchHeading(trace, convention));
    try {
      await writeFile(this.path, text);
    } catch (error) {
      return this.refuse(`the file cannot be written (${messageOf(error)}).`);
    }
    const more = tree.steps < MOST_STEPS ? ` --steps draws more, up to ${counted(MOST_STEPS, "step")}.` : "";
    const cut = tree.isCut ? ` It is cut after ${tree.steps} of ${counted(trace.allSteps, "step")}.${more}` : "";
    this.note(`Wrote a tree of ${counted(tree.nodes.length, "node")} to ${this.path}.${cut}`);
  }

  private refuse(reason: string): void {
    this.isRefused = true;
    this.note(`No tree is drawn: ${reason}`);
  }
}
