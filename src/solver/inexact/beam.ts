import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { type Grid, isSolved, OFF_BOARD, type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { peel, withoutBacktracking } from "./constructive.js";
import { Ranking } from "./ranking.js";

/*
 * A node is a run of 32-bit words:
 *   0   its rank, counted from the start's
 *   1   a hash of its board
 *   2   the blank's cell in bits 0-7, the cell that it came from in bits 8-15, and the Manhattan distance above them
 *   3-  the board, as `Ranking` reads it
 * A child is only a rank, a hash and a link, `parent << 2 | move`, until it is chosen: most never need a board.
 * All that is left of an earlier layer is a byte a node, with a bit for each move that led to a chosen child.
 */
const HASH = 1;
const PLACES = 2;
const HEADER_WORDS = 3;
const GOAL_RANK = -(2 ** 29);
/** Children are counted by rank, up to this far above the best. */
const RANK_WINDOW = 1024;
const LEAST_SEEN = 2 ** 14;
/** About a millisecond's work. */
const NODES_PER_SLICE = 4096;
/** A beam that has come no closer in this many moves is stuck. */
const PATIENCE = 100;
const BITS_SET = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

export interface BeamOptions {
  /** The most nodes to keep at one depth. */
  readonly width: number;
  /** Only solutions shorter than this are of use. */
  readonly toBeat: number;
  /** Room for all of the beam's arrays. One beam after another uses the same, so they leave no garbage. */
  readonly memory: ArrayBuffer;
  readonly counters: Counters;
}

/**
 * A solution shorter than `toBeat`, if one beam finds it in time. A narrow beam may leave knots that it cannot see its
 * way out of. Then one line is finished by construction, and the beam starts afresh on the smaller board.
 */
export function solveByBeam(start: Position, options: BeamOptions, budget: Budget): Move[] | undefined {
  if (options.toBeat <= 0) return undefined;
  if (isSolved(start.tiles)) return [];
  const beam = new Beam(start, options);
  while (!beam.stuck) {
    if (!beam.advance(budget)) return undefined;
    if (beam.solved) return beam.movesToNearest();
  }
  const opening = beam.movesToNearest();
  const { moves, rest } = peel(positionAfter(start, opening));
  const ending = solveByBeam(rest, { ...options, toBeat: options.toBeat - opening.length - moves.length }, budget);
  return ending && withoutBacktracking([...opening, ...moves, ...ending]);
}

/** Breadth-first search that keeps only the best-ranked nodes at each depth. */
export class Beam {
  /** How many nodes there are at the present depth. */
  size = 1;
  /** The lowest rank among them. */
  private bestRank = 0;
  /** The node with the lowest rank at any depth. */
  private nearest = { depth: 0, node: 0, rank: 0 };
  private readonly grid: Grid;
  private readonly ranking: Ranking;
  private readonly options: BeamOptions;
  private readonly nodeWords: number;
  /** Room for two layers of nodes, which take turns as the present one. `bytes` is the same memory. */
  private readonly words: Int32Array;
  private readonly bytes: DataView;
  /** Where the present layer begins in `words`. */
  private present = 0;
  private children = 0;
  private readonly childRanks: Int32Array;
  private readonly childHashes: Int32Array;
  private readonly childLinks: Int32Array;
  private readonly rankCounts = new Int32Array(RANK_WINDOW);
  /** Recent hashes, each overwriting the last in its slot. A miss or a false match costs length, never soundness. */
  private readonly seen: Int32Array;
  private readonly history: Uint8Array;
  /** By depth, where the layer begins in `history`. */
  private readonly layers = [0];

  /** The widest beam that fits in so many bytes. */
  static widestIn(bytes: number, grid: Grid, toBeat: number): number {
    // Two nodes, three children of three words, and up to eight slots in `seen`.
    const words = 2 * nodeWordsOn(grid) + 9 + 8;
    return Math.floor((bytes - 4 * (LEAST_SEEN + 3)) / (4 * words + toBeat));
  }

  constructor(start: Position, options: BeamOptions, ranking = new Ranking(start)) {
    const { grid, tiles, blank, home } = start;
    const { width, memory, toBeat } = options;
    let used = 0;
    const take = (length: number): Int32Array => {
      used += length;
      return new Int32Array(memory, 4 * (used - length), length);
    };
    this.grid = grid;
    this.ranking = ranking;
    this.options = options;
    this.nodeWords = nodeWordsOn(grid);
    this.words = take(2 * width * this.nodeWords);
    this.bytes = new DataView(memory);
    this.childRanks = take(width * 3 + 1);
    this.childHashes = take(width * 3 + 1);
    this.childLinks = take(width * 3 + 1);
    this.seen = take(Math.max(LEAST_SEEN, 1 << (34 - Math.clz32(width)))).fill(0);
    this.history = new Uint8Array(memory, 4 * used, width * toBeat);
    const distance = tiles.reduce(
      (sum, tile, cell) => (tile === home ? sum : sum + grid.distances[tile * grid.count + cell]),
      0,
    );
    this.words.set([0, 1, blank | (blank << 8) | (distance << 16)]);
    ranking.write(this.bytes, HEADER_WORDS * 4, tiles);
  }

  get depth(): number {
    return this.layers.length - 1;
  }

  get solved(): boolean {
    return this.nearest.rank === GOAL_RANK;
  }

  get stuck(): boolean {
    return this.depth >= this.nearest.depth + PATIENCE;
  }

  /** Goes one move deeper. False if no node can beat `toBeat` any more, or if time ran out. */
  advance(budget: Budget): boolean {
    this.children = 0;
    for (let first = 0; first < this.size; first += NODES_PER_SLICE) {
      if (budget.isSpent()) return false;
      this.expand(first, Math.min(first + NODES_PER_SLICE, this.size));
    }
    this.dropRepeats();
    this.choose();
    this.descend();
    const { depth, bestRank: rank } = this;
    if (rank < this.nearest.rank) this.nearest = { depth, node: this.childRanks.indexOf(rank), rank };
    return this.size > 0;
  }

  tilesOf(node: number): Uint8Array {
    const board = (this.present + node * this.nodeWords + HEADER_WORDS) * 4;
    return new Uint8Array(this.options.memory, board, this.grid.count).slice();
  }

  /** Children are in their parents' order, so the nth bit that is set in a layer's history made the next one's node n. */
  movesToNearest(): Move[] {
    const { history, layers, nearest } = this;
    const moves: Move[] = [];
    for (let layer = nearest.depth - 1, child = nearest.node; layer >= 0; layer--) {
      let at = layers[layer];
      while (child >= BITS_SET[history[at]]) child -= BITS_SET[history[at++]];
      moves.push(MOVES.filter((_, move) => history[at] & (1 << move))[child]);
      child = at - layers[layer];
    }
    return moves.reverse();
  }

  private expand(first: number, end: number): void {
    const { words, bytes, present, nodeWords, ranking, childRanks, childHashes, childLinks } = this;
    const { neighbours, distances, count } = this.grid;
    const { toBeat, counters } = this.options;
    const movesLeft = toBeat - this.depth - 1;
    let child = this.children;
    for (let node = first; node < end; node++) {
      const at = present + node * nodeWords;
      const board = (at + HEADER_WORDS) * 4;
      const places = words[at + PLACES];
      const blank = places & 255;
      const earlier = (places >> 8) & 255;
      for (let move = 0; move < 4; move++) {
        const cell = neighbours[blank * 4 + move];
        if (cell === OFF_BOARD || cell === earlier) continue;
        const tile = bytes.getUint8(board + cell);
        const distance = (places >> 16) + distances[tile * count + blank] - distances[tile * count + cell];
        if (distance >= movesLeft) continue;
        childRanks[child] = distance === 0 ? GOAL_RANK : words[at] + ranking.change(bytes, board, cell, blank, move);
        childHashes[child] = words[at + HASH] ^ hashOf(tile, cell) ^ hashOf(tile, blank);
        childLinks[child++] = (node << 2) | move;
      }
    }
    counters.expanded += end - first;
    counters.generated += child - this.children;
    this.children = child;
  }

  private dropRepeats(): void {
    const { children, childRanks, childHashes, childLinks, seen } = this;
    let bestRank = -GOAL_RANK;
    let kept = 0;
    for (let child = 0; child < children; child++) {
      const hash = childHashes[child];
      const slot = hash & (seen.length - 1);
      if (seen[slot] === hash) continue;
      seen[slot] = hash;
      bestRank = Math.min(bestRank, childRanks[child]);
      childRanks[kept] = childRanks[child];
      childHashes[kept] = hash;
      childLinks[kept++] = childLinks[child];
    }
    this.bestRank = bestRank;
    this.children = kept;
  }

  /** Keeps the `width` best children, in their order. Counting them by rank finds the cut with no sorting. */
  private choose(): void {
    const { children, childRanks, childHashes, childLinks, rankCounts, bestRank } = this;
    const { width } = this.options;
    if (children <= width) return;
    rankCounts.fill(0);
    for (let child = 0; child < children; child++) {
      rankCounts[Math.min(childRanks[child] - bestRank, RANK_WINDOW - 1)]++;
    }
    let cut = 0;
    let ties = width;
    while (ties > rankCounts[cut]) ties -= rankCounts[cut++];
    for (let child = 0, kept = 0; kept < width; child++) {
      const behind = Math.min(childRanks[child] - bestRank, RANK_WINDOW - 1);
      childRanks[kept] = childRanks[child];
      childHashes[kept] = childHashes[child];
      childLinks[kept] = childLinks[child];
      kept += behind === cut ? +(ties-- > 0) : +(behind < cut);
    }
    this.children = width;
  }

  /** Makes nodes of the chosen children. */
  private descend(): void {
    const { words, bytes, present, nodeWords, children, childRanks, childHashes, childLinks, history, ranking } = this;
    const { neighbours, distances, count } = this.grid;
    const next = present === 0 ? words.length >> 1 : 0;
    const layer = this.layers[this.depth];
    history.fill(0, layer, layer + this.size);
    for (let node = 0; node < children; node++) {
      const parent = childLinks[node] >> 2;
      const move = childLinks[node] & 3;
      history[layer + parent] |= 1 << move;
      const at = next + node * nodeWords;
      const parentAt = present + parent * nodeWords;
      words.copyWithin(at, parentAt, parentAt + nodeWords);
      const board = (at + HEADER_WORDS) * 4;
      const places = words[parentAt + PLACES];
      const blank = places & 255;
      const cell = neighbours[blank * 4 + move];
      const tile = bytes.getUint8(board + cell);
      const distance = (places >> 16) + distances[tile * count + blank] - distances[tile * count + cell];
      ranking.slide(bytes, board, cell, blank);
      words[at] = childRanks[node];
      words[at + HASH] = childHashes[node];
      words[at + PLACES] = cell | (blank << 8) | (distance << 16);
    }
    this.layers.push(layer + this.size);
    this.present = next;
    this.size = children;
  }
}

function nodeWordsOn(grid: Grid): number {
  return HEADER_WORDS + Math.ceil(Ranking.boardBytes(grid) / 4);
}

function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 7) + cell + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
