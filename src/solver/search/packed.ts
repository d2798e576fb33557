/*
 * A node as an object takes over 100 bytes, and a search keeps millions, so those that
 * wait in the queue or lie in the closed set are packed, each into four 32-bit words:
 *
 *   0, 1  the board, four bits a cell
 *   2     h in bits 0-6, g in 7-30
 *   3     the node's place in bits 0-1, its move in 2-3, the blank's cell in 4-7, the next node in its line in 8-31
 *
 * A packed node is known by its ticket: 1 for the first, 2 for the next, and so on. A hash table leads from a board to
 * the ticket of its latest node.
 */
import type { Node } from "./node.js";
import type { PackedBoard } from "./packed-board.js";

/** When the store is full: 16 for the node, 8 for its two slots, and 8 if it has a line of the queue to itself. */
export const MOST_BYTES_A_NODE = 32;

/** No node has this ticket, so zeroed memory is empty. */
export const NO_TICKET = 0;

/** Where a node is. A replaced one has given way to a shorter way to its board. */
export const QUEUED = 0;
export const CLOSED = 1;
export const REPLACED = 2;
export type Place = typeof QUEUED | typeof CLOSED | typeof REPLACED;

/** Room for most searches of a 3x3 board. Six cells have only 360 boards, and clearing more would outlast the search. */
const firstNodes = (cells: number): number => (cells > 6 ? 1 << 14 : 1 << 9);
/** In words. */
const GROWTH_STEP = 1 << 15;

export class PackedNodes {
  count = 0;
  readonly capacity: number;
  private readonly words: Words;
  private readonly table: Words;
  private slots: number;
  /** A search asks about one board several times in a row, so the last answer is kept. */
  private lastBoard: PackedBoard = { low: 0, high: 0 };
  private lastSlot = 0;
  private lastTicket = NO_TICKET;

  /** The capacity is below 2 ** 24, and no h reaches 128 on 16 cells. */
  constructor(capacity: number, cells: number) {
    this.capacity = capacity;
    this.slots = firstNodes(cells) * 2;
    this.words = new Words(firstNodes(cells) * 4, (capacity + 1) * 4);
    this.table = new Words(this.slots, capacity * 2);
  }

  /** The node is `QUEUED`, and from now on the one that `ticketOf` finds for its board. */
  pack({ board, blank, g, h, move }: Node): number {
    const ticket = ++this.count;
    const words = this.words.growTo((ticket + 1) * 4);
    words[ticket * 4] = board.low;
    words[ticket * 4 + 1] = board.high;
    words[ticket * 4 + 2] = h | (g << 7);
    words[ticket * 4 + 3] = (move << 2) | (blank << 4);
    this.ticketOf(board);
    this.table.array[this.lastSlot] = this.lastTicket = ticket;
    if (ticket * 3 > this.slots * 2) this.growTable();
    return ticket;
  }

  /** For the latest node of its board, which is then not to be packed again. */
  unpack(ticket: number): Node {
    const words = this.words.array;
    const board = { low: words[ticket * 4], high: words[ticket * 4 + 1] };
    this.lastBoard = board;
    this.lastTicket = ticket;
    const g = words[ticket * 4 + 2] >> 7;
    const h = words[ticket * 4 + 2] & 127;
    const rest = words[ticket * 4 + 3];
    return { board, blank: (rest >> 4) & 15, g, h, f: g + h, move: (rest >> 2) & 3 };
  }

  ticketOf(board: PackedBoard): number {
    if (board !== this.lastBoard) {
      this.lastBoard = board;
      this.lookUp(board.low, board.high);
    }
    return this.lastTicket;
  }

  /** The g of this board's node, if it has one and that is in the given place. */
  costIn(place: Place, board: PackedBoard): number | undefined {
    const ticket = this.ticketOf(board);
    return ticket !== NO_TICKET && this.isIn(place, ticket) ? this.words.array[ticket * 4 + 2] >> 7 : undefined;
  }

  isIn(place: Place, ticket: number): boolean {
    return (this.words.array[ticket * 4 + 3] & 3) === place;
  }

  /** For a node that is `QUEUED`. */
  moveTo(place: Place, ticket: number): void {
    this.words.array[ticket * 4 + 3] |= place;
  }

  next(ticket: number): number {
    return this.words.array[ticket * 4 + 3] >>> 8;
  }

  link(ticket: number, next: number): void {
    this.words.array[ticket * 4 + 3] = (this.words.array[ticket * 4 + 3] & 255) | (next << 8);
  }

  release(): void {
    this.words.release();
    this.table.release();
  }

  /** Stops at the slot that holds this board, or else at the empty one where it belongs. */
  private lookUp(low: number, high: number): void {
    const { slots } = this;
    const words = this.words.array;
    const table = this.table.array;
    const hash = Math.imul(low ^ Math.imul(high ^ (low >>> 15), 0x85ebca6b), 0x9e3779b1) >>> 0;
    let slot = ((hash / 2 ** 32) * slots) | 0;
    let ticket = table[slot];
    while (ticket !== NO_TICKET && (words[ticket * 4] !== low || words[ticket * 4 + 1] !== high)) {
      slot = slot + 1 === slots ? 0 : slot + 1;
      ticket = table[slot];
    }
    this.lastSlot = slot;
    this.lastTicket = ticket;
  }

  /** Searching a table grows slow once two slots in three are taken. */
  private growTable(): void {
    this.slots = Math.min(this.slots * 2, this.capacity * 2);
    const words = this.words.array;
    const table = this.table.growTo(this.slots).fill(NO_TICKET);
    // A later node for the same board overwrites the earlier, and the latest of all is left as the last answer.
    for (let ticket = 1; ticket <= this.count; ticket++) {
      this.lookUp(words[ticket * 4], words[ticket * 4 + 1]);
      table[this.lastSlot] = this.lastTicket = ticket;
    }
  }
}

/** The first arrays of searches that have ended. To allocate them anew takes a quarter of an easy board's search. */
const spares: Int32Array<ArrayBuffer>[] = [];

/**
 * An array of 32-bit words that can grow. It starts as an ordinary array, which is quick to make. Growing that by
 * copying would leave old copies about until the collector came by, so it moves once, into reserved addresses, where
 * it grows in place and from where its memory is given back at once.
 */
export class Words {
  array: Int32Array<ArrayBuffer>;
  private length: number;
  private readonly most: number;

  constructor(first: number, most: number) {
    const spare = spares.findIndex(({ length }) => length === first);
    this.array = spare < 0 ? new Int32Array(first) : spares.splice(spare, 1)[0].fill(0);
    this.length = first;
    this.most = most;
  }

  /** Gives the array, with room for so many words. */
  growTo(length: number): Int32Array {
    if (length > this.length) this.grow(length);
    return this.array;
  }

  private grow(length: number): void {
    const earlier = this.array;
    if (!earlier.buffer.resizable) this.array = new Int32Array(new ArrayBuffer(0, { maxByteLength: this.most * 4 }));
    this.length = Math.min(length + GROWTH_STEP, this.most);
    this.array.buffer.resize(this.length * 4);
    if (earlier !== this.array) this.array.set(earlier);
  }

  /** Call once, after the last use. */
  release(): void {
    if (this.array.buffer.resizable) this.array.buffer.resize(0);
    else spares.push(this.array);
  }
}
