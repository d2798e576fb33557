import type { Group, Layout } from "./layout.js";
import { lowestCell, regionOf } from "./layout.js";

/*
 * A table holds the fewest moves of a group's own tiles that bring the group home, for each arrangement of the group
 * and each region that the blank may be shut in. A slide changes that number by exactly one, and its parity follows
 * from the tiles' cells, so a search needs only the number's second-lowest bit to tell up from down.
 *
 * An arrangement has one byte, with that bit for each of up to eight dominoes (`Layout.slots`). Two free cells of one
 * domino are always in the same region, so they can share it. The working arrays below use the same slots.
 */

/** Fills in one group's table, breadth first from the goal, and reports how many arrangements each depth visited. */
export function buildGroup(
  layout: Layout,
  group: Group,
  entries: Uint8Array,
  onVisited: (count: number) => void,
): void {
  const search = new GroupSearch(layout, group, entries.subarray(group.offset, group.offset + group.size));
  for (let depth = 1; ; depth++) {
    const visited = search.reach(depth);
    if (visited === 0) return;
    onVisited(visited);
  }
}

export function arrangementCount({ grid }: Layout, { tiles }: Group): number {
  return tiles.reduce((product, _, placed) => product * (grid.count - placed), 1);
}

class GroupSearch {
  private readonly table: Uint8Array;
  private readonly seen: Uint8Array;
  private frontier: Uint8Array;
  private next: Uint8Array;
  private readonly strides: Int32Array;
  private readonly adjacent: Int32Array;
  /** By a byte of slots: their cells. */
  private readonly slotCells: Int32Array;
  /** At `taken << 4 | blank`: the slots of the blank's region. */
  private readonly regionSlots: Uint8Array;
  /** The cells of three tiles, a nibble each, by their part of an index. It saves a division for each tile. */
  private readonly triples: Uint16Array;

  constructor(layout: Layout, { tiles }: Group, table: Uint8Array) {
    const { count } = layout.grid;
    this.table = table;
    this.seen = new Uint8Array(table.length);
    this.frontier = new Uint8Array(table.length);
    this.next = new Uint8Array(table.length);
    this.strides = Int32Array.from(tiles, (tile) => layout.strides[tile]);
    this.adjacent = layout.adjacent;
    this.slotCells = new Int32Array(256).map((_, byte) =>
      layout.slots.reduce((cells, slot, cell) => cells | (((byte >> slot) & 1) << cell), 0),
    );
    this.regionSlots = regionSlotsOf(layout, tiles.length);
    this.triples = new Uint16Array(count ** 3).map(
      (_, part) => (part % count) | (((part / count) % count) << 4) | ((part / count ** 2) << 8),
    );
    const goal = tiles.reduce((index, tile) => index + tile * layout.strides[tile], 0);
    const taken = tiles.reduce((cells, tile) => cells | (1 << tile), 0);
    this.seen[goal] = this.frontier[goal] = this.regionSlots[(taken << 4) | layout.home];
  }

  /** Scanning in the order of the index, with no queue, makes the look-ups run through memory in order too. */
  reach(depth: number): number {
    const { frontier } = this;
    const words = new Int32Array(frontier.buffer);
    let visited = 0;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === 0) continue;
      for (let index = word * 4; index < word * 4 + 4; index++) {
        if (frontier[index] === 0) continue;
        this.expand(index, frontier[index], depth & 2 ? 255 : 0);
        visited++;
      }
      words[word] = 0;
    }
    this.frontier = this.next;
    this.next = frontier;
    return visited;
  }

  private expand(index: number, blankSlots: number, depthBits: number): void {
    const { table, seen, next, strides, adjacent, regionSlots, triples } = this;
    const upper = (index / triples.length) | 0;
    const cells = triples[index - upper * triples.length] | (triples[upper] << 12);
    let taken = 0;
    for (let digit = 0; digit < strides.length; digit++) taken |= 1 << ((cells >> (digit * 4)) & 15);
    const blanks = this.slotCells[blankSlots] & ~taken;
    for (let digit = 0; digit < strides.length; digit++) {
      const from = (cells >> (digit * 4)) & 15;
      for (let targets = adjacent[from] & blanks; targets !== 0; targets &= targets - 1) {
        const to = lowestCell(targets);
        const child = index + Math.imul(to - from, strides[digit]);
        const fresh = regionSlots[((taken ^ (1 << from) ^ (1 << to)) << 4) | from] & ~seen[child];
        seen[child] |= fresh;
        next[child] |= fresh;
        table[child] |= fresh & depthBits;
      }
    }
  }
}

function regionSlotsOf({ grid, slots, adjacent }: Layout, tileCount: number): Uint8Array {
  const regionSlots = new Uint8Array(16 << grid.count);
  for (let taken = 0; taken < 1 << grid.count; taken++) {
    if (sizeOf(taken) !== tileCount) continue;
    for (let blank = 0; blank < grid.count; blank++) {
      for (let region = regionOf(adjacent, blank, taken); region !== 0; region &= region - 1) {
        regionSlots[(taken << 4) | blank] |= 1 << slots[lowestCell(region)];
      }
    }
  }
  return regionSlots;
}

function sizeOf(set: number): number {
  return set === 0 ? 0 : 1 + sizeOf(set & (set - 1));
}
