import { MAX_SIDE } from "../../puzzle/board.js";
import { lowest, ratio } from "../numbers.js";
import type { Point } from "../pixels.js";
import type { Label } from "./labels.js";

export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Node extends Place {
  readonly label: Label;
}

/** Where a place lies in the picture, and the steps from there to the next column and the next row. */
export interface Spot extends Point {
  readonly across: Point;
  readonly down: Point;
}

/** A step that was seen between two neighbours, and where. */
type Step = Place & Point;

/** How far from its spot a label may lie, in steps. */
const TOLERANCE = 0.27;
/** Labels of one board differ in height by less than this, even if a tile that is home has a larger one. */
export const HEIGHT_RATIO = 1.75;
/** Bounds the time that a page full of numbers takes. */
const MOST_LATTICES = 300;

/** Labels in rows and columns. The steps are estimated near each place, so it may be turned or seen at a slant. */
export class Lattice {
  readonly nodes: Node[] = [];
  /** How far its labels lay from where they were expected, in steps, added up. */
  roughness = 0;
  private readonly byPlace = new Map<number, Node>();
  private readonly acrossSteps: Step[];
  private readonly downSteps: Step[];

  /** Grows from one label, to all the others that fit. */
  constructor(first: Label, across: Point, down: Point, others: readonly Label[]) {
    this.acrossSteps = [{ column: 0, row: 0, x: across.x, y: across.y }];
    this.downSteps = [{ column: 0, row: 0, x: down.x, y: down.y }];
    this.add({ column: 0, row: 0, label: first });
    const free = new Set(others);
    for (const node of this.nodes) {
      for (const [right, below] of NEIGHBOURS) {
        const place = { column: node.column + right, row: node.row + below };
        if (this.at(place) || Math.max(Math.abs(place.column), Math.abs(place.row)) > MAX_SIDE) continue;
        const spot = this.spotOf(place);
        const label = lowest(free, (other) => stepsFrom(spot, other));
        if (!label || stepsFrom(spot, label) > TOLERANCE) continue;
        free.delete(label);
        this.roughness += stepsFrom(spot, label);
        this.add({ column: place.column, row: place.row, label });
      }
    }
  }

  at(place: Place): Node | undefined {
    return this.byPlace.get(keyOf(place));
  }

  spotOf(place: Place): Spot {
    const across = meanNear(place, this.acrossSteps, (step) => step);
    const down = meanNear(place, this.downSteps, (step) => step);
    const { x, y } = meanNear(place, this.nodes, ({ column, row, label }) => ({
      x: label.x + (place.column - column) * across.x + (place.row - row) * down.x,
      y: label.y + (place.column - column) * across.y + (place.row - row) * down.y,
    }));
    return { x, y, across, down };
  }

  private add(node: Node): void {
    const { column, row, label } = node;
    this.nodes.push(node);
    this.byPlace.set(keyOf(node), node);
    for (const way of [-1, 1]) {
      const beside = this.at({ column: column + way, row })?.label;
      const under = this.at({ column, row: row + way })?.label;
      if (beside) this.acrossSteps.push({ column: column + way / 2, row, ...stepTo(label, beside, way) });
      if (under) this.downSteps.push({ column, row: row + way / 2, ...stepTo(label, under, way) });
    }
  }
}

/** Straight neighbours first. The diagonal ones lead round the blank. */
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** Every lattice that starts from a label, one beside it, and one above or below it. */
export function findLattices(labels: readonly Label[]): Lattice[] {
  const lattices: Lattice[] = [];
  const known = new Map<Label, { across: Point; down: Point }[]>(labels.map((label) => [label, []]));
  for (const label of labels) {
    if (lattices.length >= MOST_LATTICES) break;
    const peers = labels.filter((other) => other !== label && ratio(other.height, label.height) < HEIGHT_RATIO);
    for (const [across, down] of firstSteps(label, peers)) {
      const isKnown = known.get(label)?.some((old) => isNear(old.across, across) && isNear(old.down, down));
      if (isKnown) continue;
      const lattice = new Lattice(label, across, down, peers);
      const steps = lattice.spotOf({ column: 0, row: 0 });
      for (const node of lattice.nodes) known.get(node.label)?.push(steps);
      lattices.push(lattice);
    }
  }
  return lattices;
}

/** Where a point lies from a spot, in steps across and down. */
export function offsetFrom({ x, y, across, down }: Spot, point: Point): Point {
  const area = across.x * down.y - across.y * down.x;
  return {
    x: ((point.x - x) * down.y - (point.y - y) * down.x) / area,
    y: ((point.y - y) * across.x - (point.x - x) * across.y) / area,
  };
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** The cosine of the angle between two steps: 0 if they are square. */
export function skewOf(across: Point, down: Point): number {
  return Math.abs(across.x * down.x + across.y * down.y) / lengthOf(across) / lengthOf(down);
}

function firstSteps(label: Label, peers: readonly Label[]): [Point, Point][] {
  const nearest = (way: number, isAcross: boolean, count: number): Point[] =>
    peers
      .map((other) => stepTo(label, other, way))
      .filter(({ x, y }) => (isAcross ? Math.abs(y) < 0.5 * x : Math.abs(x) < 0.6 * y && y > label.height))
      .sort((a, b) => lengthOf(a) - lengthOf(b))
      .slice(0, count);
  // The nearest label in a row may be the bar of a text table, so the next is tried too.
  const acrosses = [...nearest(1, true, 2), ...nearest(-1, true, 1)];
  const downs = [...nearest(1, false, 1), ...nearest(-1, false, 1)];
  return acrosses
    .flatMap((across) => downs.map((down): [Point, Point] => [across, down]))
    .filter(([across, down]) => skewOf(across, down) < 0.4 && ratio(lengthOf(across), lengthOf(down)) < 6)
    .filter(([, down]) => lengthOf(down) < 20 * label.height);
}

function stepsFrom(spot: Spot, point: Point): number {
  const { x, y } = offsetFrom(spot, point);
  return Math.max(Math.abs(x), Math.abs(y));
}

function stepTo(from: Point, to: Point, way: number): Point {
  return { x: (to.x - from.x) * way, y: (to.y - from.y) * way };
}

function isNear(a: Point, b: Point): boolean {
  return lengthOf(stepTo(a, b, 1)) < 0.15 * lengthOf(a);
}

function meanNear<Item extends Place>(place: Place, items: readonly Item[], pointOf: (item: Item) => Point): Point {
  let [x, y, total] = [0, 0, 0];
  for (const item of items) {
    const weight = 1 / (1 + (item.column - place.column) ** 2 + (item.row - place.row) ** 2) ** 2;
    const point = pointOf(item);
    x += weight * point.x;
    y += weight * point.y;
    total += weight;
  }
  return { x: x / total, y: y / total };
}

function keyOf({ column, row }: Place): number {
  return 100 * row + column;
}
