import { deserialize, serialize } from "node:v8";
import type { Budget, Crew, Piece } from "../budget.js";
import { gridOf } from "../position.js";

/*
 * One search on several threads. The thread that leads it lays the pieces that it will soon need on a desk in shared
 * memory, and helpers take them and put back the results. A result is the same whoever works it out, and the leader
 * uses results in its own order. So helpers may come, go and die at any time, and that changes only the speed.
 *
 * The desk is a state for each slot, a count of the pieces laid out so far, and then each slot's bytes: a piece, which
 * its result overwrites. A state above 0 is an open piece, and the lowest has waited longest.
 */
const SLOTS = 256;
const LAID_OUT = SLOTS;
const STATE_BYTES = 4 * (SLOTS + 1);
/** Room for the longest solution of a 10x10 board. */
const SLOT_BYTES = 2 ** 14;
const FREE = 0;
const DONE = -1;
/** Its helper has gone, and may have left half a result. */
const DROPPED = -2;
const takenBy = (helper: number): number => -3 - helper;

/** The other slots are for pieces that helpers still hold, though the search no longer needs them. */
const MOST_OFFERED = 192;
/** A search that ends sooner than this would be over before a new thread had started. */
const ALONE_MS = 100;
/** A thread that waits looks at its budget this often. */
const WAIT_MS = 4;

/** The leader has work for so many helpers. */
export interface Call {
  readonly desk: SharedArrayBuffer;
  readonly helpers: number;
}

interface Offer {
  /** Missing once the leader has the piece back, or its result. */
  slot?: number;
  result?: unknown;
}

export class Leader implements Crew {
  private readonly aloneUntil: number;
  private readonly mostHelpers: number;
  private readonly call: (call: Call) => void;
  private readonly offers = new Map<Piece, Offer>();
  private desk: Desk | undefined;
  private helpers = 0;

  constructor(mostHelpers: number, call: (call: Call) => void, aloneMs = ALONE_MS) {
    this.aloneUntil = performance.now() + aloneMs;
    this.mostHelpers = mostHelpers;
    this.call = call;
  }

  firstOf<Kind extends Piece, Result>(
    pieces: readonly Kind[],
    perform: (piece: Kind) => Result | undefined,
    budget: Budget,
  ): Result | undefined {
    if (!this.desk && (pieces.length === 1 || performance.now() < this.aloneUntil)) return perform(pieces[0]);
    this.desk ??= new Desk();
    const { desk } = this;
    const wanted = pieces.slice(0, MOST_OFFERED);
    const offers = this.offer(desk, wanted);
    const [first] = offers;
    for (;;) {
      const next = offers.findIndex((offer) => takeBack(desk, offer) && (offer === first || !offer.result));
      if (first.result) return first.result as Result;
      if (next >= 0) {
        offers[next].result = perform(wanted[next]);
        if (!offers[next].result) return undefined;
      } else if (budget.isSpent()) return undefined;
      else desk.awaitResult(first.slot);
    }
  }

  /** Leaves on the desk just these pieces, and calls as many helpers as they can keep busy. */
  private offer(desk: Desk, pieces: readonly Piece[]): Offer[] {
    const wanted = new Set(pieces);
    for (const [piece, offer] of this.offers)
      if (!wanted.has(piece) && takeBack(desk, offer)) this.offers.delete(piece);
    const offers = pieces.map((piece, index) => {
      const offer = this.offers.get(piece) ?? (index === 0 ? {} : { slot: desk.layOut(piece) });
      this.offers.set(piece, offer);
      return offer;
    });
    const helpers = Math.min(this.mostHelpers, pieces.length - 1);
    if (helpers > this.helpers) this.call({ desk: desk.memory, helpers });
    this.helpers = Math.max(this.helpers, helpers);
    return offers;
  }
}

/** Takes the piece or its result off the desk. False while a helper is at work on it. */
function takeBack(desk: Desk, offer: Offer): boolean {
  if (offer.slot === undefined) return true;
  const cleared = desk.clear(offer.slot);
  if (!cleared) return false;
  offer.slot = undefined;
  offer.result = cleared.result;
  return true;
}

export class Desk {
  readonly memory: SharedArrayBuffer;
  private readonly states: Int32Array;

  constructor(memory = new SharedArrayBuffer(STATE_BYTES + SLOTS * SLOT_BYTES)) {
    this.memory = memory;
    this.states = new Int32Array(memory, 0, SLOTS + 1);
  }

  /** For the leader. Gives the slot, if one is free. */
  layOut(piece: Piece): number | undefined {
    const { states } = this;
    // Only the leader frees a slot or fills a free one.
    const slot = states.subarray(0, SLOTS).indexOf(FREE);
    if (slot < 0) return undefined;
    const { width, height } = piece.start.grid;
    this.write(slot, { ...piece, start: { ...piece.start, grid: { width, height } } });
    Atomics.store(states, slot, Atomics.load(states, LAID_OUT) + 1);
    Atomics.add(states, LAID_OUT, 1);
    Atomics.notify(states, LAID_OUT);
    return slot;
  }

  /** For the leader. Frees the slot, unless a helper is at work on it. */
  clear(slot: number): { result?: unknown } | undefined {
    const state = Atomics.load(this.states, slot);
    if (state <= takenBy(0) || Atomics.compareExchange(this.states, slot, state, FREE) !== state) return undefined;
    return state === DONE ? { result: this.read(slot) } : {};
  }

  awaitResult(slot = 0): void {
    const state = Atomics.load(this.states, slot);
    if (state <= takenBy(0)) Atomics.wait(this.states, slot, state, WAIT_MS);
  }

  /** A helper's whole life: it works on the pieces that have waited longest, until its budget is cut. */
  serve<Kind extends Piece>(helper: number, perform: (piece: Kind) => unknown, budget: Budget): void {
    const { states } = this;
    while (!budget.isSpent()) {
      const laidOut = Atomics.load(states, LAID_OUT);
      const [slot, state] = this.oldest();
      if (slot < 0) Atomics.wait(states, LAID_OUT, laidOut, WAIT_MS);
      else if (Atomics.compareExchange(states, slot, state, takenBy(helper)) === state) {
        const piece = this.read(slot) as Kind;
        const result = perform({ ...piece, start: { ...piece.start, grid: gridOf(piece.start.grid) } });
        if (!result) return;
        this.write(slot, result);
        Atomics.store(states, slot, DONE);
        Atomics.notify(states, slot);
      }
    }
  }

  /** Gives the leader back what a helper held. Call it once the helper has returned or died. */
  dismiss(helper: number): void {
    for (let slot = 0; slot < SLOTS; slot++) Atomics.compareExchange(this.states, slot, takenBy(helper), DROPPED);
  }

  private oldest(): [slot: number, state: number] {
    let oldest: [number, number] = [-1, Infinity];
    for (let slot = 0; slot < SLOTS; slot++) {
      const state = Atomics.load(this.states, slot);
      if (state > FREE && state < oldest[1]) oldest = [slot, state];
    }
    return oldest;
  }

  private write(slot: number, value: unknown): void {
    this.bytesOf(slot).set(serialize(value));
  }

  /** From a copy, since the typed arrays in a value are views of the bytes that it was read from. */
  private read(slot: number): unknown {
    return deserialize(this.bytesOf(slot).slice());
  }

  private bytesOf(slot: number): Uint8Array {
    return new Uint8Array(this.memory, STATE_BYTES + slot * SLOT_BYTES, SLOT_BYTES);
  }
}
