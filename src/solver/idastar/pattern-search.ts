import type { Move } from "../../puzzle/moves.js";
import { movesThrough, OFF_BOARD, type Position } from "../position.js";
import { type Layout, viewsOf } from "../tables/layout.js";
import { entryIndex, groupDistance, placesIn, residue } from "../tables/lookup.js";
import type { Tables } from "../tables/tables.js";
import type { Counters } from "../types.js";
import { expandBatch, memory } from "./batch.js";
import type { BoundedSearch, Branch } from "./branch.js";

const { NODE_WORDS, EDGE, PARENT, FIRST_VIEW, VIEW_WORDS, SLACK, BATCH, DEPTHS, LAYER_WORDS, nodes, slides } = memory;
const BATCHES_PER_SLICE = 16;

/** The start as the tables see it, straight or mirrored. */
interface Sighting {
  readonly view: Uint8Array;
  readonly places: Uint8Array;
  readonly estimate: number;
}

/**
 * Depth-first search with pattern tables, a batch of nodes at a time, on the board as its layout turns it.
 * All of a thread's searches share the memory in batch.ts, so beginning a round ends any other.
 */
export class PatternSearch implements BoundedSearch {
  readonly estimate: number;
  private readonly start: Position;
  private readonly tables: Tables;
  private readonly counters: Counters;
  private readonly sightings: readonly Sighting[];
  private bound = 0;
  private depth = 0;
  /** By depth: where the layer's unexpanded nodes begin and end. */
  private readonly firsts = new Int32Array(DEPTHS);
  private readonly ends = new Int32Array(DEPTHS);

  constructor(start: Position, tables: Tables, counters: Counters) {
    this.start = start;
    this.tables = tables;
    this.counters = counters;
    this.sightings = viewsOf(start.grid, start.home).map((view) => {
      const places = placesIn(view, start.tiles);
      const estimate = tables.layout.groups.reduce((sum, group) => sum + groupDistance(tables, group, places), 0);
      return { view, places, estimate };
    });
    this.estimate = Math.max(...this.sightings.map(({ estimate }) => estimate));
  }

  begin(bound: number, branch: Branch): void {
    const { layout, automaton } = this.tables;
    const [straight] = this.sightings;
    nodes.fill(0, 0, NODE_WORDS);
    for (let tile = 0; tile < layout.grid.count; tile++) {
      const cell = straight.places[tile];
      if (tile === layout.home) nodes[EDGE] = automaton[cell];
      else nodes[cell >> 3] |= tile << (cell * 4);
    }
    for (const [number, { view, places, estimate }] of this.sightings.entries()) {
      const words = FIRST_VIEW + number * VIEW_WORDS;
      for (const [at, group] of layout.groups.entries()) {
        nodes[words + at] = entryIndex(layout, group, places) | (residue(this.tables, group, places) << 30);
      }
      nodes[words + SLACK] = (bound - estimate) >> 1;
      describeSlides(layout, number, straight.view, view);
    }
    this.bound = bound;
    this.depth = 0;
    this.firsts[0] = 0;
    this.ends[0] = NODE_WORDS;
    this.enter(branch);
  }

  advance(): Move[] | "exhausted" | "unfinished" {
    const { firsts, ends, tables, counters } = this;
    for (let batch = 0; batch < BATCHES_PER_SLICE; batch++) {
      while (firsts[this.depth] === ends[this.depth]) if (--this.depth < 0) return "exhausted";
      const first = firsts[this.depth];
      // Within the bound and as deep as the bound, h can only be 0.
      if (this.depth === this.bound) {
        firsts[this.depth] += NODE_WORDS;
        return this.movesTo(first);
      }
      const end = Math.min(first + BATCH * NODE_WORDS, ends[this.depth]);
      firsts[this.depth++] = end;
      firsts[this.depth] = this.depth * LAYER_WORDS;
      ends[this.depth] = expandBatch(tables, this.sightings.length, first, end, firsts[this.depth], counters);
    }
    return "unfinished";
  }

  /** Goes down the branch's path, and leaves no other node on the way. The bound or the automaton may end it early. */
  private enter({ path, shared }: Branch): void {
    const { firsts, ends, counters, sightings } = this;
    for (const cell of path.slice(0, this.bound)) {
      const parent = firsts[this.depth];
      if (this.depth >= shared) counters.expanded++;
      firsts[this.depth++] += NODE_WORDS;
      if (this.depth >= shared) counters.generated++;
      let child = this.depth * LAYER_WORDS;
      const uncounted = { expanded: 0, generated: 0 };
      const end = expandBatch(this.tables, sightings.length, parent, parent + NODE_WORDS, child, uncounted);
      while (child < end && (nodes[child + EDGE] & 15) !== sightings[0].view[cell]) child += NODE_WORDS;
      firsts[this.depth] = child;
      ends[this.depth] = Math.min(child + NODE_WORDS, end);
      if (child === end) return;
    }
  }

  private movesTo(goal: number): Move[] {
    const cells: number[] = [];
    for (let node = goal; cells.length <= this.bound; node = nodes[node + PARENT]) {
      cells.push(this.sightings[0].view.indexOf(nodes[node + EDGE] & 15));
    }
    return movesThrough(this.start.grid, cells.reverse());
  }
}

/** Fills in one view's part of `slides`. Its keys name cells and tiles as the `straight` view does. */
function describeSlides(layout: Layout, number: number, straight: Uint8Array, view: Uint8Array): void {
  const { grid, groupOf, strides, slots } = layout;
  const turn = new Uint8Array(grid.count);
  for (let cell = 0; cell < grid.count; cell++) turn[straight[cell]] = view[cell];
  for (let at = 0; at < grid.neighbours.length; at++) {
    const blank = at >> 2;
    const cell = grid.neighbours[at];
    if (cell === OFF_BOARD) continue;
    for (let tile = 0; tile < grid.count; tile++) {
      const change = Math.imul(turn[blank] - turn[cell], strides[turn[tile]]);
      slides[(number << 12) | (blank << 8) | (cell << 4) | tile] =
        (change << 5) | (slots[turn[cell]] << 2) | groupOf[turn[tile]];
    }
  }
}
