export const NOT_FOUND = -1;

/** A slot holds a board's number plus one in its low bits, and the top of the board's hash in the rest. */
const NUMBER_BITS = 24;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;
const FIRST_SLOTS = 1024;
const MOST_LOAD = 0.7;

export function wordsPerBoard(cells: number): number {
  return (cells + 3) >> 2;
}

export function hashOf(words: Int32Array, first: number, count: number): number {
  let hash = 0;
  for (let at = first; at < first + count; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

/**
 * Boards of one size, one byte a cell, numbered in the order that they were added. All of its memory is reserved at
 * once, and the system supplies only the pages that get used, so growing leaves no garbage.
 */
export class BoardSet {
  size = 0;
  readonly capacity: number;
  /** The board in hand, which `find` looks for and `add` adds. */
  readonly tiles: Uint8Array;
  private readonly inHand: Int32Array;
  private readonly boards: Int32Array;
  private readonly slots: Int32Array;
  private slotCount = FIRST_SLOTS;

  /** Of the `bytes`, it leaves `spareBytes` a board for what its user keeps beside it. */
  constructor(cells: number, bytes: number, spareBytes: number) {
    const words = wordsPerBoard(cells);
    const affordable = bytes / (4 * words + 4 / MOST_LOAD + spareBytes);
    this.capacity = Math.floor(Math.max(FIRST_SLOTS, Math.min(NUMBER_MASK, solvableBoards(cells), affordable)));
    this.inHand = new Int32Array(words);
    this.tiles = new Uint8Array(this.inHand.buffer, 0, cells);
    this.boards = new Int32Array(this.capacity * words);
    this.slots = new Int32Array(Math.ceil(this.capacity / MOST_LOAD));
  }

  takeInHand(number: number): void {
    const { inHand, boards } = this;
    for (let word = 0; word < inHand.length; word++) inHand[word] = boards[number * inHand.length + word];
  }

  find(): number {
    const { inHand, slots, slotCount } = this;
    const hash = hashOf(inHand, 0, inHand.length);
    for (let slot = this.firstSlot(hash); slots[slot] !== 0; slot = slot + 1 === slotCount ? 0 : slot + 1) {
      const number = (slots[slot] & NUMBER_MASK) - 1;
      if ((slots[slot] ^ hash) >>> NUMBER_BITS === 0 && this.isInHand(number)) return number;
    }
    return NOT_FOUND;
  }

  /** For a board that is not here yet, while there is room. */
  add(): number {
    const { inHand, boards, slots } = this;
    if (this.size > this.slotCount * MOST_LOAD && this.slotCount < slots.length) {
      this.slotCount = Math.min(slots.length, this.slotCount * 4);
      slots.fill(0, 0, this.slotCount);
      for (let number = 0; number < this.size; number++) this.index(number);
    }
    for (let word = 0; word < inHand.length; word++) boards[this.size * inHand.length + word] = inHand[word];
    this.index(this.size);
    return this.size++;
  }

  private index(number: number): void {
    const { inHand, slots, slotCount } = this;
    const hash = hashOf(this.boards, number * inHand.length, inHand.length);
    let slot = this.firstSlot(hash);
    while (slots[slot] !== 0) slot = slot + 1 === slotCount ? 0 : slot + 1;
    slots[slot] = (hash & ~NUMBER_MASK) | (number + 1);
  }

  private firstSlot(hash: number): number {
    return (hash & 0x7fffffff) % this.slotCount;
  }

  private isInHand(number: number): boolean {
    const { inHand, boards } = this;
    for (let word = 0; word < inHand.length; word++) {
      if (inHand[word] !== boards[number * inHand.length + word]) return false;
    }
    return true;
  }
}

function solvableBoards(cells: number): number {
  return cells <= 2 ? 1 : cells * solvableBoards(cells - 1);
}
