import { MOVES, type Move } from "../../puzzle/moves.js";
import { type Grid, OFF_BOARD, type Position } from "../position.js";
import type { Counters } from "../types.js";
import { hashOf, wordsPerBoard } from "./board-set.js";
import { Ranking } from "./ranking.js";
import type { TwoWaySearch } from "./two-way.js";

/*
 * A child is only a rank and a link until it is chosen. A link holds:
 *   bits 0-6   the cell that the blank goes to
 *   bits 7-8   its direction, as an index in `MOVES`
 *   bits 9-    the parent's place in its layer
 * Every layer's links are kept, end to end, and give the path back.
 */
const CELL_MASK = 127;
const MOVE_SHIFT = 7;
const PARENT_SHIFT = 9;

/** Children are counted by rank in a window this wide, around the best rank of their parents. */
const RANK_WINDOW = 4096;
/** A beam that has come no closer in this many moves is stuck. */
const PATIENCE = 50;
const HASHES_PER_NODE = 8;
/** A layer takes at most this share of the links that are left, so a long search narrows and does not just end. */
const SHARE_OF_LINKS = 1 / 4;

export interface BeamGuide {
  /** How many boards to keep at the next depth. */
  width(): number;
  /** The beam ends at any board that this search has reached from the goal. */
  readonly nearGoal?: TwoWaySearch;
  /** Asked every few thousand boards. If so, the rest of the layer in hand is dropped. */
  isLate(): boolean;
}

class Layer {
  size = 0;
  bestRank = 0;
  readonly words: Int32Array;
  readonly cells: Uint8Array;
  readonly ranks: Int32Array;
  readonly blanks: Uint8Array;

  constructor(width: number, words: number) {
    this.words = new Int32Array(width * words);
    this.cells = new Uint8Array(this.words.buffer);
    this.ranks = new Int32Array(width);
    this.blanks = new Uint8Array(width);
  }
}

/** Breadth-first search in multi-tile moves that keeps only the best-ranked boards. One serves many searches. */
export class Beam {
  private readonly counters: Counters;
  private layer: Layer;
  private next: Layer;
  private readonly childRanks: Int32Array;
  private readonly childLinks: Int32Array;
  private readonly rankCounts = new Int32Array(RANK_WINDOW);
  private readonly links: Int32Array;
  /** Recent hashes, each overwriting the last in its slot. A miss or a false match costs length, never soundness. */
  private readonly hashes: Int32Array;

  /** For boards no larger than `grid`. Half of the memory goes to the links. */
  constructor(grid: Grid, bytes: number, counters: Counters) {
    const words = wordsPerBoard(grid.count);
    const children = Math.max(grid.width, grid.height) - 1;
    const width = Math.ceil(bytes / 2 / (2 * (4 * words + 5) + 8 * children + 4 * HASHES_PER_NODE));
    this.counters = counters;
    this.layer = new Layer(width, words);
    this.next = new Layer(width, words);
    this.childRanks = new Int32Array((width + 1) * children);
    this.childLinks = new Int32Array((width + 1) * children);
    this.hashes = new Int32Array(width * HASHES_PER_NODE);
    this.links = new Int32Array(bytes / 2 / 4);
  }

  /** The widest that fits in memory for so many full layers. */
  mostWidth(layers: number): number {
    return Math.floor(Math.min(this.layer.ranks.length, this.links.length / (layers + 1 / SHARE_OF_LINKS)));
  }

  /** Gives the moves to the goal or to a board near it. If it gets stuck, they lead to the best board that it saw. */
  search(start: Position, guide: BeamGuide): Move[] {
    const ranking = new Ranking(start);
    const boardBytes = 4 * wordsPerBoard(start.grid.count);
    const seen = this.hashes.subarray(0, Math.max(4096, guide.width()) * HASHES_PER_NODE).fill(0);
    this.layer.cells.fill(0, 0, boardBytes).set(start.tiles);
    this.layer.size = 1;
    this.layer.blanks[0] = start.blank;
    this.layer.bestRank = this.layer.ranks[0] = ranking.of(start.tiles);
    // Where each layer's links begin.
    const firsts = [0];
    let nearest = { depth: 0, node: 0, rank: this.layer.bestRank };
    for (let depth = 1; nearest.rank > 0 && depth <= nearest.depth + PATIENCE && this.layer.size > 0; depth++) {
      const first = firsts[depth - 1];
      const children = this.generate(start, ranking, seen, depth > 1 ? firsts[depth - 2] : undefined, guide);
      const room = Math.min(this.next.ranks.length, Math.floor((this.links.length - first) * SHARE_OF_LINKS));
      this.choose(children, Math.min(children, guide.width(), room), first);
      this.slideChosen(start, first);
      const { size, ranks, cells } = this.layer;
      firsts.push(first + size);
      for (let node = 0; node < size && nearest.rank > 0; node++) {
        const rank = guide.nearGoal?.isNearGoal(cells, node * boardBytes) ? 0 : ranks[node];
        if (rank < nearest.rank) nearest = { depth, node, rank };
      }
    }
    return this.movesTo(start, firsts.slice(0, nearest.depth), nearest.node);
  }

  /** Ranks the layer's children, but for repeats, and says how many there are. The start has no links. */
  private generate(
    start: Position,
    ranking: Ranking,
    seen: Int32Array,
    firstLink: number | undefined,
    guide: BeamGuide,
  ): number {
    const { layer, childRanks, childLinks, links, counters } = this;
    const { neighbours, count: cellCount } = start.grid;
    const board = new Int32Array(wordsPerBoard(cellCount));
    const tiles = new Uint8Array(board.buffer);
    let count = 0;
    for (let node = 0; node < layer.size; node++) {
      if ((node & 4095) === 4095 && guide.isLate()) break;
      counters.expanded++;
      // Each move turns from the last. The high bit of a move tells its axis.
      const lastAxis = firstLink === undefined ? -1 : (links[firstLink + node] >> MOVE_SHIFT) & 2;
      for (let move = 0; move < 4; move++) {
        if ((move & 2) === lastAxis) continue;
        for (let word = 0; word < board.length; word++) board[word] = layer.words[node * board.length + word];
        let blank = layer.blanks[node];
        let rank = layer.ranks[node];
        for (let cell = neighbours[blank * 4 + move]; cell !== OFF_BOARD; cell = neighbours[cell * 4 + move]) {
          const tile = tiles[cell];
          tiles[cell] = start.home;
          rank += ranking.costAt(tiles, tile, blank) - ranking.costAt(tiles, tile, cell);
          tiles[blank] = tile;
          blank = cell;
          counters.generated++;
          const hash = hashOf(board, 0, board.length);
          const slot = (hash & 0x7fffffff) % seen.length;
          if (seen[slot] === hash) continue;
          seen[slot] = hash;
          childRanks[count] = rank;
          childLinks[count++] = (node << PARENT_SHIFT) | (move << MOVE_SHIFT) | cell;
        }
      }
    }
    return count;
  }

  /** Puts the ranks of the `width` best children in the next layer, and their links from `firstLink` on. */
  private choose(children: number, width: number, firstLink: number): void {
    const { childRanks, childLinks, rankCounts, links, next } = this;
    const floor = this.layer.bestRank - RANK_WINDOW / 4;
    const binOf = (child: number): number => Math.min(RANK_WINDOW - 1, Math.max(0, childRanks[child] - floor));
    rankCounts.fill(0);
    for (let child = 0; child < children; child++) rankCounts[binOf(child)]++;
    let worst = 0;
    let ties = width;
    while (ties > rankCounts[worst]) ties -= rankCounts[worst++];
    next.size = 0;
    next.bestRank = floor + RANK_WINDOW;
    for (let child = 0; next.size < width; child++) {
      const bin = binOf(child);
      if (bin > worst || (bin === worst && ties-- <= 0)) continue;
      next.bestRank = Math.min(next.bestRank, childRanks[child]);
      next.ranks[next.size] = childRanks[child];
      links[firstLink + next.size++] = childLinks[child];
    }
  }

  /** Makes the boards of the next layer, which then becomes the one in hand. */
  private slideChosen({ grid, home }: Position, firstLink: number): void {
    const { layer, next, links } = this;
    const words = wordsPerBoard(grid.count);
    for (let node = 0; node < next.size; node++) {
      const link = links[firstLink + node];
      const parent = link >> PARENT_SHIFT;
      for (let word = 0; word < words; word++) next.words[node * words + word] = layer.words[parent * words + word];
      const board = node * words * 4;
      let blank = layer.blanks[parent];
      while (blank !== (link & CELL_MASK)) {
        const cell = grid.neighbours[blank * 4 + ((link >> MOVE_SHIFT) & 3)];
        next.cells[board + blank] = next.cells[board + cell];
        blank = cell;
      }
      next.cells[board + blank] = home;
      next.blanks[node] = blank;
    }
    this.layer = next;
    this.next = layer;
  }

  private movesTo({ grid, blank }: Position, firsts: readonly number[], last: number): Move[] {
    const path: number[] = [];
    for (let depth = firsts.length - 1, node = last; depth >= 0; depth--, node = path[0] >> PARENT_SHIFT) {
      path.unshift(this.links[firsts[depth] + node]);
    }
    return path.flatMap((link, step) => {
      const from = step === 0 ? blank : path[step - 1] & CELL_MASK;
      const cells = grid.distances[from * grid.count + (link & CELL_MASK)];
      return new Array<Move>(cells).fill(MOVES[(link >> MOVE_SHIFT) & 3]);
    });
  }
}
