import { type Board, cellCount, type Size } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { type Attempt, boardIn } from "./board.js";
import { cutsOf } from "./cells.js";
import { isAside } from "./entry.js";
import { type Part, partsOf } from "./labels.js";
import { withoutMarkup } from "./markup.js";
import type { TypedMoves } from "./moves.js";
import { type InputProblem, MAX_MOVES } from "./problems.js";
import { plainText } from "./text.js";

/* A solution as many programs print it: one board after another, with words and figures between them. */

/** The misfit of a board with a slip or two in it. */
const NEARLY_A_BOARD = 0.3;
const ARROW = /[-=]{1,3}>|[→⇒⟶➡↓⬇]/;
/** Empty lines part the boards, unless the rows have them too. */
const BREAKS = [new RegExp(`\\n[ \\t]*\\n|${ARROW.source}`), ARROW];

/** Undefined if the text does not begin with something like a board of this size. */
export function readBoardList(
  typed: string,
  size: Size,
): Result<TypedMoves & { kind: "boards" }, InputProblem> | undefined {
  const text = plainText(typed);
  const lists = BREAKS.map((sign) => boardsIn(text.split(sign), size));
  const boards = lists.find(({ fault }) => !fault)?.boards;
  if (boards && boards.length > MAX_MOVES + 1) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  if (boards) return boards.length > 0 ? ok({ kind: "boards", boards }) : undefined;
  const { boards: sound, fault } = lists.reduce((best, next) =>
    next.boards.length > best.boards.length ? next : best,
  );
  const isList = sound.length > 0 || (fault && fault.misfit < NEARLY_A_BOARD);
  return isList ? fail({ code: "bad-listed-board", at: sound.length + 1, size }) : undefined;
}

/** Up to the first that is no board. */
function boardsIn(pieces: readonly string[], size: Size): { boards: Board[]; fault?: Attempt } {
  const boards: Board[] = [];
  for (const piece of pieces) {
    for (const part of partsOf(withoutMarkup(piece))) {
      for (const attempt of attemptsIn(part, size)) {
        if (attempt.reading.ok) boards.push(attempt.reading.value);
        else if (!isAside(part)) return { boards, fault: attempt };
      }
    }
  }
  return { boards };
}

/** With nothing between them, as when Discord has flattened the lines, boards are parted by counting cells. */
function* attemptsIn(part: Part, given: Size): Generator<Attempt> {
  const count = cellCount(given);
  const inText = (body: string): Attempt => boardIn({ ...part, body }, { given });
  // A few numbers more are a step's number or its cost.
  const mayBeOne = (part.body.match(/\d+/g)?.length ?? 0) < count * 2;
  const whole = mayBeOne ? inText(part.body) : undefined;
  if (whole?.reading.ok) return yield whole;
  const { body } = part;
  for (const { cells } of cutsOf(body, part.isHex)) {
    const boardFrom = (first: number): Attempt => {
      const last = cells[Math.min(first + count, cells.length) - 1];
      return inText(body.slice(cells[first].index, last.index + last.text.length));
    };
    if (cells.length <= count || !boardFrom(0).reading.ok) continue;
    for (let first = 0; first < cells.length; first += count) yield boardFrom(first);
    return;
  }
  yield whole ?? inText(body.slice(0, count * 2));
}
