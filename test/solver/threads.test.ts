import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Semaphore } from "../../src/runtime/semaphore.js";
import { Budget } from "../../src/solver/budget.js";
import { createHeuristic } from "../../src/solver/heuristics.js";
import { WHOLE_TREE } from "../../src/solver/idastar/branch.js";
import { Explorer, IdaStar } from "../../src/solver/idastar/idastar.js";
import { PlainSearch } from "../../src/solver/idastar/plain-search.js";
import { Resolver, Shortener } from "../../src/solver/inexact/shortener.js";
import { Desk, Leader } from "../../src/solver/pool/crew.js";
import { SEARCH_BYTES } from "../../src/solver/pool/scheduler.js";
import { positionAfter, positionOf } from "../../src/solver/position.js";
import { Solver } from "../../src/solver/solver.js";
import { seededRandom } from "../support/random.js";
import { sharedCacheDir } from "../support/solver.js";
import { AMPLE, expectProven, expectSolved, LONGEST_3X3, puzzle, randomPuzzle, tablesFor } from "./helpers.js";

/** Board 2 of Korf's 100 (1985), at 55 moves. */
const KORF_2 = puzzle("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", "blank-first");
/** One of the 17 boards that need 80 moves (Bruengger and others, 1999). */
const HARDEST = puzzle("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
/** It takes about a second to prove. */
const slow = { ...KORF_2, algorithm: "idastar", heuristic: "linear-conflict", seconds: AMPLE };
const endless = { ...randomPuzzle(6, 6, seededRandom(1)), seconds: 1000 };

/** A leader whose helper is on this thread. Now and then it does a few pieces, or takes one and dies. */
function withFickleHelper(perform) {
  const random = seededRandom(1);
  const tally = { done: 0, dropped: 0 };
  let desk: Desk | undefined;
  const leader = new Leader(1, (call) => (desk = new Desk(call.desk)), 0);
  const work = (piece) => {
    const dies = random(4) === 0;
    tally[dies ? "dropped" : "done"]++;
    return dies ? undefined : perform(piece);
  };
  const firstOf = (...args) => {
    let turns = random(3);
    desk?.serve(0, work, Budget.of({ seconds: Infinity, allowedMs: () => (turns-- > 0 ? Infinity : 0) }));
    desk?.dismiss(0);
    return leader.firstOf(...args);
  };
  return { budget: Budget.of({ seconds: Infinity, crew: { firstOf } }), tally };
}

describe("a search in pieces", () => {
  it("finds the textbook's solution, and counts each node once", () => {
    const start = positionAfter(
      positionOf(LONGEST_3X3),
      new IdaStar(positionOf(LONGEST_3X3), "manhattan").run(Budget.UNLIMITED).slice(0, 8),
    );
    const counters = { expanded: 0, generated: 0 };
    const textbook = new PlainSearch(start, createHeuristic("none", start), counters);
    let found = "exhausted";
    for (let bound = 1; found === "exhausted"; bound += 2) {
      textbook.begin(bound, WHOLE_TREE);
      do found = textbook.advance();
      while (found === "unfinished");
    }
    const crew = { firstOf: vi.fn((pieces, perform) => perform(pieces[0])) };
    const search = new IdaStar(start, "none");
    expect([search.run(Budget.of({ seconds: Infinity, crew })), search.counters]).toEqual([found, counters]);
    expect(crew.firstOf.mock.calls.some(([pieces]) => pieces.length > 2)).toBe(true);
  });

  it("loses no branch when one is given up as too large", () => {
    const start = positionOf(LONGEST_3X3);
    const firstOf = ([piece], perform) => {
      const isGivenUp = piece.path.length < 6;
      return isGivenUp ? { found: "overgrown", expanded: 1, generated: 1 } : perform(piece);
    };
    const [whole, cut] = [0, 1].map(() => new IdaStar(start, "manhattan"));
    expect(cut.run(Budget.of({ seconds: Infinity, crew: { firstOf } }))).toEqual(whole.run(Budget.UNLIMITED));
    expect(cut.counters).toEqual(whole.counters);
  });

  it.each([
    ["linear-conflict", KORF_2, Infinity, 55],
    ["patterns", HARDEST, 78, 78],
  ])("proves the same by %s with a helper that comes, goes and dies", async (heuristic, given, toBeat, bound) => {
    const [start, tables] = [positionOf(given), await tablesFor(given.goal)];
    const { budget, tally } = withFickleHelper((piece) =>
      new Explorer(piece.start, piece.heuristic, tables).explore(piece, Budget.UNLIMITED),
    );
    const [alone, helped] = [0, 1].map(() => new IdaStar(start, heuristic, tables));
    const moves = alone.run(Budget.UNLIMITED, toBeat);
    expect([helped.run(budget, toBeat), helped.lowerBound, helped.counters]).toEqual([moves, bound, alone.counters]);
    expect(Math.min(tally.done, tally.dropped)).toBeGreaterThan(0);
  });

  it("shortens by the same steps with such a helper", () => {
    const resolver = new Resolver();
    const { budget, tally } = withFickleHelper((piece) => resolver.resolve(piece, Budget.UNLIMITED));
    const [alone, helped] = [Budget.UNLIMITED, budget].map((given) => {
      const shortener = new Shortener(positionOf(endless), Infinity);
      for (let step = 0; step < 30; step++) shortener.step(given);
      return [shortener.moves, shortener.counters];
    });
    expect(helped).toEqual(alone);
    expect(Math.min(tally.done, tally.dropped)).toBeGreaterThan(0);
  });
});

/** A solver, and the threads that are helping in it at the moment. */
function watchedSolver(options = {}) {
  const helping = new Set();
  const post = Worker.prototype.postMessage;
  const spy = vi.spyOn(Worker.prototype, "postMessage").mockImplementation(function (message) {
    const leave = () => helping.delete(this);
    if (message.chore === "help") helping.add(this.once("message", leave).once("exit", leave));
    post.call(this, message);
  });
  const solver = new Solver({ cacheDir: sharedCacheDir, workers: 1, ...options });
  onTestFinished(() => {
    spy.mockRestore();
    return solver.close();
  });
  const calls = () => spy.mock.calls.filter(([{ chore }]) => chore === "help").length;
  return { solver, helping, calls, helpers: (count) => expect.poll(() => helping.size, { interval: 5 }).toBe(count) };
}

describe("one board on several threads", () => {
  it("has the same proof as on one", async () => {
    const { solver, calls } = watchedSolver();
    const request = { ...slow, algorithm: "auto" };
    const [one, three] = [await solver.solve(request), await solver.solve(request, { threads: 3 })];
    expectProven(request, one.value, 55);
    expect([three.value.moves, three.value.lowerBound, calls()]).toEqual([one.value.moves, 55, 2]);
  });

  it("calls no helper for an easy board", async () => {
    const { solver, calls } = watchedSolver();
    const easy = { ...puzzle("1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12"), seconds: AMPLE };
    expectProven(easy, (await solver.solve(easy, { threads: 8 })).value, 4);
    expect(calls()).toBe(0);
  });

  it("is still proven when a helper is killed", async () => {
    const { solver, helping, helpers } = watchedSolver();
    const request = { ...slow, heuristic: "manhattan" };
    const answer = solver.solve(request, { threads: 2 });
    await helpers(1);
    await [...helping][0].terminate();
    expectProven(request, (await answer).value, 55);
  });

  it("sends its helpers home when it is cancelled", async () => {
    const { solver, helpers } = watchedSolver();
    const stop = new AbortController();
    const answer = solver.solve(endless, { threads: 3, signal: stop.signal });
    await helpers(2);
    stop.abort("enough");
    await expect(answer).rejects.toBe("enough");
    await helpers(0);
  });
});

describe("a pool that players share", () => {
  it("lends an idle worker, takes it back for another player, and lends it again", async () => {
    const memory = new Semaphore(2 ** 30);
    const { solver, helping, helpers } = watchedSolver({ workers: 2, memory });
    const [stop, onCut] = [new AbortController(), vi.fn()];
    const long = solver.solve(endless, { signal: stop.signal });
    await helpers(1);
    expect(memory.used).toBe(2 * SEARCH_BYTES);

    const beside = new Set();
    const onProgress = () => beside.add(helping.size);
    const other = await solver.solve({ ...endless, seconds: 0.3 }, { onCut, onProgress });
    expectSolved(endless, other.value);
    expect([[...beside], onCut.mock.calls]).toEqual([[0], []]);

    await helpers(1);
    stop.abort("enough");
    await expect(long).rejects.toBe("enough");
    await expect.poll(() => memory.used).toBe(0);
  });

  it("takes a helper's memory back for whatever else needs it", async () => {
    const memory = new Semaphore(2 * SEARCH_BYTES);
    const { solver, helping, helpers } = watchedSolver({ workers: 4, memory });
    void solver.solve(endless);
    await helpers(1);
    expect(await memory.lend(1, async () => [helping.size, memory.used])).toEqual([0, SEARCH_BYTES + 1]);
    await helpers(1);
  });
});
