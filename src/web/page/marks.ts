// What a hint or a lesson draws over the tiles, in the same shapes as the chat's pictures.
import { blankCell, columnOf, type Puzzle, rowOf, type Size } from "../../puzzle/board.js";
import { type Gate, type Leg, legsOf, placeOfGate } from "../../view/pictures/board/legs.js";
import type { Marks } from "../protocol.js";
import { make, setVariables } from "./dom.js";

const DEGREES = { R: 0, D: 90, L: 180, U: 270 };
/** How far into a cell the route keeps straight on, as a share of the cell. */
const BEND = 0.22;
/** On a board with a longer side than this, lines stop shrinking with the cells. */
const FINE_SIDE = 5;

export function drawMarks({ board, goal }: Puzzle, { tiles = [], route = [], distance }: Marks): Element[] {
  const strays = tiles.filter((tile) => board.cells.indexOf(tile) !== goal.cells.indexOf(tile));
  const marks: Element[] = strays.map((tile) => inCell(board, goal.cells.indexOf(tile), "awaits", String(tile)));
  if (distance) marks.push(inCell(board, blankCell(board), "distance", distance));
  if (route.length > 0) marks.push(drawRoute(board, legsOf(board, route)));
  return marks;
}

function inCell(size: Size, cell: number, kind: string, text: string): HTMLElement {
  const mark = make("div", `cell ${kind}`, make("span", "", text));
  mark.style.transform = `translate(${columnOf(size, cell) * 100}%, ${rowOf(size, cell) * 100}%)`;
  return mark;
}

function shape(tag: string, attributes: Readonly<Record<string, string>>, ...children: Element[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** One cell is one unit. A single move gets a head at each end: one alone would contradict one of the conventions. */
function drawRoute(size: Size, legs: readonly Leg[]): Element {
  const point = (cell: number, gate?: Gate, depth = 0): string => {
    const { x, y } = gate ? placeOfGate(gate, depth) : { x: 0.5, y: 0.5 };
    return `${columnOf(size, cell) + x} ${rowOf(size, cell) + y}`;
  };
  const weight = Math.max(1, size.width / FINE_SIDE, size.height / FINE_SIDE);
  const onExit = (cell: number, exit: Gate): string =>
    `translate(${point(cell, exit)}) rotate(${DEGREES[exit.side]}) scale(${weight})`;
  const canvas = (...shapes: Element[]): Element => {
    const svg = shape("svg", { viewBox: `0 0 ${size.width} ${size.height}` }, ...shapes);
    setVariables(svg, { weight: `${weight}px` });
    return svg;
  };
  const crossings = legs.flatMap(({ exit, ...leg }) => (exit ? [{ ...leg, exit }] : []));
  if (crossings.length === 1) {
    const [{ cell, exit }] = crossings;
    const arrow = shape("path", { d: "M-.1 0h.2M-.055-.055-.11 0l.055.055M.055-.055.11 0 .055.055" });
    return canvas(shape("g", { class: "swap", transform: onExit(cell, exit) }, shape("circle", { r: ".18" }), arrow));
  }
  const [solid, dotted] = [true, false].map((isSolid) => crossings.filter(({ exit }) => exit.isSolid === isSolid));
  const [d, later] = [solid, dotted].map((some) =>
    some
      .map(({ cell, entry, exit }) => {
        return `M${point(cell, entry)}C${point(cell, entry, BEND)} ${point(cell, exit, BEND)} ${point(cell, exit)}`;
      })
      .join(""),
  );
  const heads = solid.map(({ cell, exit }) =>
    shape("path", { class: "head", d: "M.08 0-.056.076v-.152z", transform: onExit(cell, exit) }),
  );
  const layers = Object.entries({ rims: later, dots: later, outline: d, line: d });
  const strokes = layers.map(([name, path]) => shape("path", { class: name, d: path }));
  return canvas(...strokes, ...heads);
}
