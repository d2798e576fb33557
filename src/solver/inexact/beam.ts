import { MOVES, type Move } from "../../puzzle/moves.js";
import type { Budget } from "../budget.js";
import { type Grid, isSolved, type Position, positionAfter } from "../position.js";
import type { Counters } from "../types.js";
import { peel, withoutBacktracking } from "./constructive.js";
import { Ranking } from "./ranking.js";
import * as tables from "./slides.js";

/*
 * A node is a run of 32-bit words, in one of `width` slots:
 *   0   its rank, counted from the start's, without the passing weight
 *   1   a hash of its board
 *   2   the blank's cell in bits 0-7, a bit for each move to try in bits 8-11, and the Manhattan distance from bit 16
 *   3-  the board, as `Ranking` reads it
 * A child is only a rank until it is chosen: most never need a board. A node's first chosen child takes over its slot,
 * which saves a copy. The others go, in order, to the slots of the nodes that have none.
 * So all that is needed of an earlier layer is a byte a slot, with a bit for each move that led to a chosen child.
 */
const HASH = 1;
const PLACES = 2;
const HEADER_WORDS = 3;
/** Children are counted by rank, so far to either side of the best of their parents. */
const RANK_REACH = 1024;
const NO_CHILD = 2 * RANK_REACH;
const LEAST_SEEN = 2 ** 14;
/** About a millisecond's work. */
const NODES_PER_SLICE = 4096;
/** A beam that has come no closer in this many moves is stuck. */
const PATIENCE = 100;
/** By a set of moves: how many there are after the first. */
const OTHERS = Uint8Array.of(0, 0, 0, 1, 0, 1, 1, 2, 0, 1, 1, 2, 1, 2, 2, 3);

// Imported names are looked up afresh at each use, and these are needed in the hot loop.
const { slideAt } = tables;
const { passing: PASSING, hash: HASH_CHANGE, distance: DISTANCE } = tables.SLIDE;

export interface BeamOptions {
  /** The most nodes to keep at one depth. */
  readonly width: number;
  /** Only solutions shorter than this are of use. */
  readonly toBeat: number;
  /** Room for all of the beam's arrays. One beam after another uses the same, so they leave no garbage. */
  readonly memory: ArrayBuffer;
  readonly counters: Counters;
  /** For the ranking, in place of those that it has learned. */
  readonly weights?: readonly number[];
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
  solved = false;
  /** The goal, or else the node with the lowest rank at any depth: its parent's depth and slot, and its move. */
  private nearest = { depth: -1, slot: 0, move: 0, rank: 0 };
  private readonly grid: Grid;
  private readonly ranking: Ranking;
  private readonly options: BeamOptions;
  private readonly nodeWords: number;
  /** The slots, and the same memory in other units. */
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly wordPairs: BigInt64Array;
  /** The slots after these have not been used yet. */
  private used = 1;
  /** At `slot * 4 + move`: the child's rank above `floor`, or `NO_CHILD`. */
  private readonly childRanks: Uint16Array;
  private floor = -RANK_REACH;
  private readonly rankCounts = new Int32Array(NO_CHILD);
  /** The slots with no chosen child. */
  private readonly vacant: Int32Array;
  /** Recent hashes, each overwriting the last in its place. A miss or a false match costs length, never soundness. */
  private readonly seen: Int32Array;
  /** At `depth * width + slot`. */
  private readonly history: Uint8Array;
  private layers = 0;

  /** The widest beam that fits in so many bytes. */
  static widestIn(bytes: number, grid: Grid, toBeat: number): number {
    // A node, its children's ranks, its place in `vacant`, and up to eight in `seen`.
    const words = nodeWordsOn(grid) + 2 + 1 + 8;
    return Math.floor((bytes - 4 * (LEAST_SEEN + 1)) / (4 * words + toBeat));
  }

  constructor(start: Position, options: BeamOptions) {
    const { grid, tiles, blank, home } = start;
    const { width, memory, toBeat, weights } = options;
    this.grid = grid;
    this.options = options;
    this.nodeWords = nodeWordsOn(grid);
    const after = (earlier: ArrayBufferView): number => earlier.byteOffset + earlier.byteLength;
    this.words = new Int32Array(memory, 0, width * this.nodeWords);
    this.bytes = new Uint8Array(memory, 0, this.words.byteLength);
    this.wordPairs = new BigInt64Array(memory, 0, this.words.length / 2);
    this.childRanks = new Uint16Array(memory, after(this.words), width * 4);
    this.vacant = new Int32Array(memory, after(this.childRanks), width + 1);
    this.seen = new Int32Array(memory, after(this.vacant), Math.max(LEAST_SEEN, 1 << (34 - Math.clz32(width)))).fill(0);
    this.history = new Uint8Array(memory, after(this.seen), width * toBeat);
    this.ranking = new Ranking(start, this.bytes, weights);
    const distance = tiles.reduce(
      (sum, tile, cell) => (tile === home ? sum : sum + grid.distances[tile * grid.count + cell]),
      0,
    );
    this.words.set([0, 1, blank | (grid.exits[blank] << 8) | (distance << 16)]);
    this.ranking.write(HEADER_WORDS * 4, tiles);
  }

  get depth(): number {
    return this.layers;
  }

  get stuck(): boolean {
    return this.depth > this.nearest.depth + PATIENCE;
  }

  /** Goes one move deeper, or to the goal. False if no node can beat `toBeat` any more, or if time ran out. */
  advance(budget: Budget): boolean {
    const { used, depth, rankCounts, childRanks } = this;
    rankCounts.fill(0);
    childRanks.fill(NO_CHILD, 0, used * 4);
    for (let first = 0; first < used; first += NODES_PER_SLICE) {
      if (budget.isSpent()) return false;
      this.expand(first, Math.min(first + NODES_PER_SLICE, used));
      if (this.solved) return true;
    }
    let best = 0;
    while (best < NO_CHILD && rankCounts[best] === 0) best++;
    if (best === NO_CHILD) return false;
    const rank = this.floor + best;
    if (rank < this.nearest.rank) {
      const child = childRanks.indexOf(best);
      this.nearest = { depth, slot: child >> 2, move: child & 3, rank };
    }
    this.choose(best);
    this.descend();
    this.floor = rank - RANK_REACH;
    this.layers++;
    return true;
  }

  /** Of a node at the present depth. When the beam is full, every slot has one. */
  tilesOf(slot: number): Uint8Array {
    const board = (slot * this.nodeWords + HEADER_WORDS) * 4;
    return this.bytes.slice(board, board + this.grid.count);
  }

  rankOf(slot: number): number {
    return this.words[slot * this.nodeWords];
  }

  /** The slot of the parent of a node at any depth but 0, and the move between them. */
  parentOf(depth: number, slot: number): [slot: number, move: number] {
    const { history } = this;
    const layer = (depth - 1) * this.options.width;
    if (history[layer + slot] !== 0) return [slot, firstOf(history[layer + slot])];
    let earlier = 0;
    for (let at = layer; at < layer + slot; at++) earlier += +(history[at] === 0);
    let at = layer;
    while (earlier >= OTHERS[history[at]]) earlier -= OTHERS[history[at++]];
    let moves = history[at];
    for (; earlier >= 0; earlier--) moves &= moves - 1;
    return [at - layer, firstOf(moves)];
  }

  /** The way to the nearest node: the slot at each depth before it, and the move from there. */
  wayToNearest(): [slot: number, move: number][] {
    const { depth, slot, move } = this.nearest;
    if (depth < 0) return [];
    const way: [number, number][] = [[slot, move]];
    for (let at = depth; at > 0; at--) way.push(this.parentOf(at, way[depth - at][0]));
    return way.reverse();
  }

  movesToNearest(): Move[] {
    return this.wayToNearest().map(([, move]) => MOVES[move]);
  }

  /** Ranks the children of the nodes in these slots, but not of one whose board has been seen before. */
  private expand(first: number, end: number): void {
    const { words, bytes, nodeWords, ranking, childRanks, rankCounts, seen, floor, depth } = this;
    const { slides } = ranking;
    const { neighbours, count } = this.grid;
    const { toBeat, counters } = this.options;
    const movesLeft = toBeat - depth - 1;
    let expanded = 0;
    let generated = 0;
    for (let slot = first; slot < end; slot++) {
      const at = slot * nodeWords;
      const places = words[at + PLACES];
      const hash = words[at + HASH];
      if (places === 0 || seen[hash & (seen.length - 1)] === hash) continue;
      seen[hash & (seen.length - 1)] = hash;
      expanded++;
      const board = (at + HEADER_WORDS) * 4;
      const blank = places & 255;
      for (let moves = (places >> 8) & 15; moves !== 0; moves &= moves - 1) {
        const move = firstOf(moves);
        const cell = neighbours[blank * 4 + move];
        const slide = slideAt(count, bytes[board + cell], cell, move);
        const distance = (places >> 16) + slides[slide + DISTANCE];
        if (distance >= movesLeft) continue;
        if (distance === 0) {
          this.solved = true;
          this.nearest = { depth, slot, move, rank: floor };
        }
        const rank = words[at] - floor + ranking.change(board, cell, blank, move, slide);
        const within = Math.max(0, Math.min(rank, NO_CHILD - 1));
        childRanks[slot * 4 + move] = within;
        rankCounts[within]++;
        generated++;
      }
    }
    counters.expanded += expanded;
    counters.generated += generated;
  }

  /** Notes the `width` best children in `history`. Counting them by rank has found the cut with no sorting. */
  private choose(best: number): void {
    const { used, childRanks, rankCounts, history, vacant } = this;
    const { width } = this.options;
    let cut = best;
    let ties = width;
    while (cut < NO_CHILD - 1 && ties > rankCounts[cut]) ties -= rankCounts[cut++];
    this.size = width - Math.max(0, ties - rankCounts[cut]);
    this.used = Math.max(used, this.size);
    childRanks.fill(NO_CHILD, used * 4, this.used * 4);
    const layer = this.depth * width;
    for (let slot = 0, end = this.used, vacancies = 0; slot < end; slot++) {
      let moves = 0;
      for (let move = 0; move < 4; move++) {
        const rank = childRanks[slot * 4 + move];
        moves |= (rank === cut ? +(ties-- > 0) : (rank - cut) >>> 31) << move;
      }
      history[layer + slot] = moves;
      vacant[vacancies] = slot;
      vacancies += +(moves === 0);
    }
  }

  /** Makes nodes of the chosen children. */
  private descend(): void {
    const { used, words, wordPairs, nodeWords, history, vacant } = this;
    const layer = this.depth * this.options.width;
    const pairs = nodeWords >> 1;
    let filled = 0;
    for (let slot = 0; slot < used; slot++) {
      const moves = history[layer + slot];
      if (moves === 0) continue;
      for (let others = moves & (moves - 1); others !== 0; others &= others - 1) {
        const copy = vacant[filled++];
        for (let to = copy * pairs, from = slot * pairs, end = from + pairs; from < end; )
          wordPairs[to++] = wordPairs[from++];
        this.play(copy, slot, firstOf(others));
      }
      this.play(slot, slot, firstOf(moves));
    }
    for (let left = used - this.size; left > 0; left--) words[vacant[filled++] * nodeWords + PLACES] = 0;
  }

  /** Turns the node in a slot, which is that of `parent` or a copy of it, into its child. */
  private play(slot: number, parent: number, move: number): void {
    const { words, ranking } = this;
    const { slides } = ranking;
    const { neighbours, exits, count } = this.grid;
    const at = slot * this.nodeWords;
    const board = (at + HEADER_WORDS) * 4;
    const places = words[at + PLACES];
    const blank = places & 255;
    const cell = neighbours[blank * 4 + move];
    const slide = slideAt(count, this.bytes[board + cell], cell, move);
    const onward = exits[cell] & ~(1 << (move ^ 1));
    ranking.slide(board, cell, blank, slide);
    words[at] = this.floor + this.childRanks[parent * 4 + move] - slides[slide + PASSING];
    words[at + HASH] ^= slides[slide + HASH_CHANGE];
    words[at + PLACES] = cell | (onward << 8) | (((places >> 16) + slides[slide + DISTANCE]) << 16);
  }
}

/** An even number, so that nodes can be copied two words at a time. */
function nodeWordsOn(grid: Grid): number {
  return 2 * Math.ceil((HEADER_WORDS * 4 + Ranking.boardBytes(grid)) / 8);
}

/** Of a set of moves. */
function firstOf(moves: number): number {
  return 31 - Math.clz32(moves & -moves);
}
