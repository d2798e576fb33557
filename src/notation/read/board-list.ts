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
const EMPTY_LINE_OR_ARROW = new RegExp(`\\n[ \\t]*\\n|${ARROW.source}`);
/** Room for the first board, drawn and with a title. */
const HEAD = 4000;

type List = { readonly boards: readonly Board[]; readonly fault?: Attempt };

/** Undefined if the text does not begin with something like a board of this size. */
export function readBoardList(
  typed: string,
  size: Size,
): Result<TypedMoves & { kind: "boards" }, InputProblem> | undefined {
  const text = plainText(typed);
  const head = listIn(text.slice(0, HEAD), size);
  if (head.boards.length === 0 && (head.fault?.misfit ?? 1) >= NEARLY_A_BOARD) return undefined;
  // Bare cells can be counted without reading them.
  const digits = /\p{L}/u.test(text) ? 0 : text.replace(/\D/g, "").length;
  const digitsEach = [...new Array(cellCount(size)).keys()].join("").length;
  if (digits > (MAX_MOVES + 1) * digitsEach) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  const { boards, fault } = text.length > HEAD ? listIn(text, size) : head;
  if (boards.length > MAX_MOVES + 1) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  return fault ? fail({ code: "bad-listed-board", at: boards.length + 1, size }) : ok({ kind: "boards", boards });
}

/** Empty lines part the boards, unless the rows have them too. */
function listIn(text: string, size: Size): List {
  const list = boardsIn(text.split(EMPTY_LINE_OR_ARROW), size);
  const other = list.fault && list.boards.length === 0 ? boardsIn(text.split(ARROW), size) : list;
  return other.boards.length > 0 ? other : list;
}

/** Up to the first that is no board. */
function boardsIn(pieces: readonly string[], size: Size): List {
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
