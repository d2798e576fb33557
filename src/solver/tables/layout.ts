import { columnOf, rowOf, type Size } from "../../puzzle/board.js";
import { type Grid, gridOf, OFF_BOARD } from "../position.js";

/** Tiles whose moves one table counts. Its entry for an arrangement is at `offset + Σ cell × stride`. */
export interface Group {
  readonly tiles: readonly number[];
  readonly offset: number;
  readonly size: number;
}

/** How one set of tables splits the tiles, on a board turned upright with the blank's home as late as it can be. */
export interface Layout {
  /** Such as `4x4-15`: the size and the blank's home. Goals with the same name share tables. */
  readonly name: string;
  readonly grid: Grid;
  readonly home: number;
  readonly groups: readonly Group[];
  /** By tile. */
  readonly groupOf: Uint8Array;
  readonly strides: Int32Array;
  /** By cell: which bit of an entry is for a blank there. Two neighbouring cells share each. */
  readonly slots: Uint8Array;
  /** By cell: the set of cells next to it. */
  readonly adjacent: Int32Array;
  /** Bytes in all of the tables. */
  readonly size: number;
}

/**
 * The group of each tile on 4x4, by the blank's home. The split matters: a poor one searches three times as long.
 * A group of six takes 17 MB, and one of five 1 MB. Round a home in the middle, three of five do nearly as well.
 */
const FIFTEEN_SPLITS: Readonly<Record<number, string>> = {
  15: "0222 0011 0011 011.",
  14: "0222 0011 0011 01.1",
  10: "0001 2001 22.1 2211",
};

const layouts = new Map<string, Layout>();
const views = new Map<string, Uint8Array[]>();

export function layoutOf(size: Size, blankHome: number): Layout {
  const grid = gridOf({ width: Math.min(size.width, size.height), height: Math.max(size.width, size.height) });
  const home = viewsOf(size, blankHome)[0][blankHome];
  const name = nameOf(grid, home);
  const layout = layouts.get(name) ?? createLayout(grid, home);
  layouts.set(name, layout);
  return layout;
}

/**
 * One or two ways to lay a board on its layout, each a map from cell to cell, and so from tile to tile.
 * There is a second where the goal is its own mirror image, and it gives a second estimate from the same tables.
 */
export function viewsOf(size: Size, blankHome: number): readonly Uint8Array[] {
  const name = nameOf(size, blankHome);
  let found = views.get(name);
  if (!found) {
    const all = uprightSymmetries(size);
    const latest = Math.max(...all.map((view) => view[blankHome]));
    found = all.filter((view) => view[blankHome] === latest).slice(0, 2);
    views.set(name, found);
  }
  return found;
}

function nameOf({ width, height }: Size, home: number): string {
  return `${width}x${height}-${home}`;
}

function uprightSymmetries(size: Size): Uint8Array[] {
  const { width, height } = size;
  const transposes = width === height ? [false, true] : [width > height];
  return [0, 1, 2, 3].flatMap((flips) =>
    transposes.map((transposed) =>
      new Uint8Array(width * height).map((_, cell) => {
        const x = flips & 1 ? width - 1 - columnOf(size, cell) : columnOf(size, cell);
        const y = flips & 2 ? height - 1 - rowOf(size, cell) : rowOf(size, cell);
        return transposed ? x * height + y : y * width + x;
      }),
    ),
  );
}

function createLayout(grid: Grid, home: number): Layout {
  const groupOf = new Uint8Array(grid.count);
  const strides = new Int32Array(grid.count);
  const groups: Group[] = [];
  let size = 0;
  for (const tiles of split(grid, home)) {
    for (const [digit, tile] of tiles.entries()) {
      groupOf[tile] = groups.length;
      strides[tile] = grid.count ** digit;
    }
    groups.push({ tiles, offset: size, size: wholeWords(grid.count ** tiles.length) });
    size += groups[groups.length - 1].size;
  }
  return {
    name: nameOf(grid, home),
    grid,
    home,
    groups,
    groupOf,
    strides,
    slots: dominoes(grid),
    adjacent: adjacentCells(grid),
    size,
  };
}

function wholeWords(bytes: number): number {
  return (bytes + 3) & ~3;
}

function split({ count }: Grid, home: number): number[][] {
  const tiles = [...Array(count).keys()].filter((tile) => tile !== home);
  if (count < 16) return [tiles.slice(0, count >> 1), tiles.slice(count >> 1)];
  const marks = FIFTEEN_SPLITS[home].replaceAll(" ", "");
  return ["0", "1", "2"].map((mark) => tiles.filter((tile) => marks[tile] === mark));
}

/** Pairs the cells along a path that snakes through the rows. */
function dominoes({ width, rows, columns }: Grid): Uint8Array {
  return rows.map((row, cell) => (row * width + (row % 2 === 0 ? columns[cell] : width - 1 - columns[cell])) >> 1);
}

// A set of cells is a number with one bit a cell.

/** By cell: the set of cells next to it. */
function adjacentCells({ count, neighbours }: Grid): Int32Array {
  const sets = new Int32Array(count);
  for (const [at, cell] of neighbours.entries()) if (cell !== OFF_BOARD) sets[at >> 2] |= 1 << cell;
  return sets;
}

export function lowestCell(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The cells that a blank can reach without moving a tile in `taken`. */
export function regionOf(adjacent: Int32Array, blank: number, taken: number): number {
  let region = 1 << blank;
  for (let unvisited = region; unvisited !== 0; ) {
    const fresh = adjacent[lowestCell(unvisited)] & ~taken & ~region;
    region |= fresh;
    unvisited = (unvisited & (unvisited - 1)) | fresh;
  }
  return region;
}
