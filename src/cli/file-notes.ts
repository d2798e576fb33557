import type { FileEntry } from "../notation/read/file/layout.js";
import type { Line } from "../notation/read/file/lines.js";
import { readBoard } from "../notation/read/index.js";
import { WIDTH_BY_HEIGHT } from "../notation/read/size.js";
import { formatSize } from "../notation/write.js";
import { type Board, type Puzzle, sameBoard, sameSize } from "../puzzle/board.js";
import { nameOfGoal } from "../puzzle/goals.js";

const TITLES_NOTED = 3;

/** Points out what a file's reading passed over, or may have taken otherwise than its writer meant. */
export class FileNotes {
  private titles = 0;
  private entries = 0;
  /** The first four boards, as long as none has a goal and no later one is called a start. */
  private bare: Board[] | undefined = [];
  private hasGoals = false;
  private hasNotedSize = false;
  private hasSuggestedPairs = false;

  constructor(
    private readonly flags: { readonly size?: string; readonly goal?: string; readonly pairs?: boolean },
    private readonly note: (text: string) => void,
  ) {}

  onTitle({ line, text }: Line): void {
    const taken = /^\W*\d+\W*$/.test(text) ? "a count, an id or a length" : "a title";
    if (++this.titles <= TITLES_NOTED) this.note(`Line ${line} holds no board, and is taken for ${taken}.`);
  }

  onEntry({ line, board, goal, isAgain }: FileEntry, puzzle?: Puzzle): void {
    if (isAgain)
      this.note(`The goal for line ${line} came late, so that board is answered again. "Start:" makes a board wait.`);
    if (puzzle && !this.flags.size) this.noteSize(line, board, puzzle.board);
    const hasGoal = goal !== undefined || (!!puzzle && nameOfGoal(puzzle.goal) !== "standard");
    if (hasGoal && !this.hasGoals && !this.flags.goal && this.entries > (isAgain ? 1 : 0))
      this.note(`The board on line ${line} has a goal, and those above it have none. To use one for all, add --goal`);
    this.hasGoals ||= hasGoal;
    if (++this.entries > 4) return;
    const isBare = puzzle && !hasGoal && !this.flags.goal && !(this.entries > 1 && /^\W*start/i.test(board));
    this.bare = isBare ? this.bare?.concat(puzzle.board) : undefined;
  }

  /** Many files give the rows first. That matters where the size alone shapes a plain list of cells. */
  private noteSize(line: number, text: string, { width, height }: Board): void {
    if (this.hasNotedSize || width === height || !WIDTH_BY_HEIGHT.test(text)) return;
    if (readBoard(text.replace(WIDTH_BY_HEIGHT, "")).ok) return;
    this.hasNotedSize = true;
    const turned = formatSize({ width: height, height: width });
    this.note(`The size for line ${line} is read width first. If it gives the rows first, add --size ${turned}`);
  }

  /** Boards look like starts and goals if there are just two, or if every second one is the same or a named goal. */
  onEnd(): void {
    const [start, goal, , nextGoal] = this.bare ?? [];
    if (!goal || this.entries % 2 === 1 || !sameSize(start, goal)) return;
    if (!nextGoal || sameBoard(goal, nextGoal) || (nameOfGoal(goal) && nameOfGoal(nextGoal))) this.suggestPairs();
  }

  suggestPairs(): void {
    if (this.flags.pairs || this.hasSuggestedPairs) return;
    this.hasSuggestedPairs = true;
    this.note("Boards with no goal label are separate puzzles. To read them as start, goal, start, goal, add --pairs");
  }
}
