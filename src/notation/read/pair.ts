import { type Attempt, boardIn, isWhole, oneOf, type Reading, type SizeHints } from "./board.js";
import { cutsOf } from "./cells.js";
import type { Part, Role } from "./labels.js";
import { sizesWith } from "./size.js";

/* A start and its goal with no word between them: one after the other, or side by side as in a book. */

export const ARROW = /[-=]{1,2}>|[→⇒⟶➡↓⬇]/;
/** The misfit of two boards with a slip or two in them. */
export const NEARLY_A_PAIR = 0.6;

/** `left` is what a heading over both says of the first. Gives nothing unless they are two boards, or nearly. */
export function pairIn(part: Part, hints: SizeHints, left?: Role): (Attempt & { goal: Reading }) | undefined {
  const body = part.body.replace(ARROW, (arrow) => " ".repeat(arrow.length));
  const isGrid = body.trim().includes("\n");
  const [turns, sides] = [inTurn(body, part.isHex), isGrid || left ? sideBySide(body) : []];
  const pairs = (isGrid ? [...sides, ...turns] : [...turns, ...sides]).map((halves) => {
    const attempts = halves.map((half) => boardIn({ ...part, body: half }, hints));
    const [board, goal] = left === "goal" ? attempts.reverse() : attempts;
    return { reading: board.reading, goal: goal.reading, misfit: board.misfit + goal.misfit };
  });
  const [pair, other = pair] = pairs.filter(({ reading, goal }) => isWhole(reading) && isWhole(goal));
  if (!pair) return pairs.filter(({ misfit }) => misfit < NEARLY_A_PAIR).sort((a, b) => a.misfit - b.misfit)[0];
  // One line under a heading may have been two columns before Discord joined them.
  return left && !isGrid ? { ...pair, reading: oneOf(pair.reading, other.reading) } : pair;
}

function* inTurn(body: string, hex: boolean): Generator<string[]> {
  for (const { cells } of cutsOf(body, hex)) {
    const [last, next] = cells.slice(Math.ceil(cells.length / 2) - 1);
    if (next) yield [body.slice(0, last.index + last.text.length), body.slice(next.index)];
  }
}

/** Parted by the widest stripe of spaces that runs down the lines, which keeps any gaps; or else by counting cells. */
function* sideBySide(body: string): Generator<string[]> {
  const lines = body.split("\n").filter((line) => /\d/.test(line));
  const column = (from: number, to?: number): string => lines.map((line) => line.slice(from, to)).join("\n");
  const ink = Array.from({ length: 200 }, (_, at) => (lines.some((line) => /\S/.test(line.charAt(at))) ? "#" : " "));
  const [stripe] = [...ink.join("").matchAll(/(?<=#) +(?=#)/g)].sort((a, b) => b[0].length - a[0].length);
  if (stripe && lines.length > 1) yield [column(0, stripe.index), column(stripe.index)];
  const [{ cells }] = cutsOf(body, false);
  for (const { width, height } of sizesWith(cells.length / 2)) {
    const texts = cells.map((cell, place) => (place % width === 0 ? `/${cell.text}` : ` ${cell.text}`));
    const sides = [0, 1].map((side) => texts.filter((_, place) => Math.floor(place / width) % 2 === side).join(""));
    if (lines.length === 1 || lines.length === height) yield sides;
  }
}
