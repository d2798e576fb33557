import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { swapCells } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, reversed } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { Semaphore } from "../../src/runtime/semaphore.js";
import { SEARCH_BYTES } from "../../src/solver/pool/scheduler.js";
import { variantOf } from "../../src/solver/search/rules.js";
import { Solver } from "../../src/solver/solver.js";
import { seededRandom } from "../support/random.js";
import { busyWorker, killBusyWorker, sharedCacheDir } from "../support/solver.js";
import {
  AMPLE,
  emptyFolder,
  expectProven,
  expectSolved,
  LONGEST_3X3,
  puzzle,
  randomPuzzle,
  standard,
  wander,
} from "./helpers.js";

/** It cannot be proven, so it keeps its worker for the whole budget. */
const endless = { ...randomPuzzle(6, 6, seededRandom(1)), algorithm: "idastar", seconds: 1000 };
const quick = { board: after(standard(5), ["U", "L"]), goal: standard(5), seconds: AMPLE };
const needsTables = { board: scramble(standard(2, 5), seededRandom(1)), goal: standard(2, 5), seconds: AMPLE };
const problem = (code) => ({ ok: false, problem: { code } });

function createSolver(options = {}) {
  const [progress, warnings] = [[], []];
  const solver = new Solver({
    cacheDir: sharedCacheDir,
    workers: 1,
    onTables: (event) => progress.push(event),
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  onTestFinished(() => solver.close());
  return { solver, progress, warnings };
}

describe("the pool", () => {
  it("runs each kind of job", async () => {
    const { solver } = createSolver({ workers: 2 });
    const out = wander(standard(4), 12, seededRandom(2));
    const request = { board: after(standard(4), out), goal: standard(4), seconds: AMPLE, notForWorkers: () => {} };
    const rules = { search: "astar", heuristic: "patterns", variant: variantOf() };
    const [solved, analysis, traced, scores] = await Promise.all([
      solver.solve(request),
      solver.analyse({ ...request, moves: reversed(out) }),
      solver.record({ ...request, ...rules, steps: 3 }),
      solver.compareHeuristics({ ...request, ...rules }),
    ]);
    expectProven(request, solved.value, analysis.value.distances[0].lower);
    expect(traced.value).toMatchObject({ steps: 3, run: { length: solved.value.moves.length } });
    expect(scores.value.map(({ finished }) => finished)).toEqual(Array(5).fill(true));
    expect(solver.load).toEqual({ running: 0, waiting: 0 });
  });

  it("refuses at once when full or when the owner has a job, but never refuses what is quick", async () => {
    const { solver } = createSolver({ maxQueue: 1 });
    const first = solver.solve(endless, { owner: "1" });
    expect(await solver.solve(quick, { owner: "1" })).toEqual(problem("solver-busy"));
    const second = solver.solve(endless, { owner: "2" });
    expect(await solver.solve(endless, { owner: "3" })).toEqual(problem("solver-full"));
    await expect.poll(() => solver.load).toEqual({ running: 1, waiting: 1 });

    const answer = async (request) => (await solver.solve({ seconds: AMPLE, ...request }, { owner: "1" })).value;
    const goal = standard(4);
    expectProven(LONGEST_3X3, await answer(LONGEST_3X3), 31);
    expect(await answer({ board: goal, goal })).toMatchObject({ moves: [] });
    expect(await answer({ board: swapCells(goal, 0, 1), goal })).toEqual({ status: "unsolvable" });
    expect(await answer({ ...quick, algorithm: "astar" })).toEqual({ status: "unsupported", what: "astar" });
    expect((await solver.analyse({ ...puzzle("1 2/0 3"), moves: ["R"], seconds: AMPLE })).value.best).toEqual(["R"]);

    await solver.close();
    expect(await Promise.all([first, second, solver.solve(quick)])).toEqual(Array(3).fill(problem("solver-died")));
  });

  it("replaces a dead worker, tells its owner, and goes on with the queue", async () => {
    const { solver } = createSolver();
    for (let round = 0; round < 2; round++) {
      const doomed = solver.solve(endless, { owner: "1" });
      const queued = solver.solve(quick, { owner: "2" });
      await killBusyWorker();
      expect(await doomed).toEqual(problem("solver-died"));
      expectProven(quick, (await queued).value, 2);
    }
  });

  it("replaces a worker that dies between jobs", async () => {
    const { solver } = createSolver();
    const first = solver.solve(quick);
    const worker = await busyWorker();
    await first;
    await worker.terminate();
    expectProven(quick, (await solver.solve(quick)).value, 2);
  });

  it("ends a search at its budget, and frees the worker and the owner", async () => {
    const { solver } = createSolver();
    const stopped = await solver.solve({ ...endless, seconds: 0.05 }, { owner: "1" });
    expect(stopped.value).toMatchObject({ status: "stopped", limit: "time" });
    const inexact = await solver.solve({ ...endless, algorithm: "auto", seconds: 0.05 }, { owner: "1" });
    expectSolved(endless, inexact.value);
  });

  it("passes on a fault as an error, and keeps its worker", async () => {
    const { solver } = createSolver();
    await expect(solver.analyse({ ...quick, moves: Array(9).fill("U") }, { owner: "1" })).rejects.toThrow(
      /leaves the board/,
    );
    expectProven(quick, (await solver.solve(quick, { owner: "1" })).value, 2);
  });

  it("works from any folder, and lets the process end without being closed", async () => {
    const script = join(emptyFolder(), "script.mjs");
    const source = new URL("../../src/solver/solver.ts", import.meta.url);
    writeFileSync(
      script,
      `const { Solver } = await import(${JSON.stringify(source)});
       const solver = new Solver({ cacheDir: ${JSON.stringify(sharedCacheDir)} });
       for (const request of ${JSON.stringify([needsTables, quick])}) console.log((await solver.solve(request)).value.status);`,
    );
    const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
    const { stdout } = await promisify(execFile)(process.execPath, ["--import", tsx, script], {
      cwd: tmpdir(),
      timeout: 100_000,
    });
    expect(stdout).toBe("solved\nsolved\n");
  });
});

describe("a job", () => {
  it("is stopped by its signal, whether it runs or waits, and frees its worker and its owner", async () => {
    const { solver } = createSolver();
    const [running, waiting] = [new AbortController(), new AbortController()];
    const onProgress = vi.fn();
    const first = solver.solve(endless, { owner: "1", signal: running.signal, onProgress });
    const second = solver.solve(endless, { owner: "2", signal: waiting.signal });
    await vi.waitUntil(() => onProgress.mock.calls.length > 0, 30_000);
    waiting.abort("not needed");
    await expect(second).rejects.toBe("not needed");
    running.abort("enough");
    await expect(first).rejects.toBe("enough");
    expect(solver.load).toEqual({ running: 0, waiting: 0 });
    expectProven(quick, (await solver.solve(quick, { owner: "1" })).value, 2);
    const late = solver.solve({ ...LONGEST_3X3, seconds: AMPLE }, { signal: running.signal });
    await expect(late).rejects.toBe("enough");
  });

  it("is stopped while it waits for tables, which are still built", async () => {
    const { solver, progress } = createSolver({ cacheDir: emptyFolder() });
    const stop = new AbortController();
    const asking = solver.solve(needsTables, { signal: stop.signal });
    stop.abort("enough");
    await expect(asking).rejects.toBe("enough");
    expect(progress).toEqual([]);
    await vi.waitUntil(() => progress.at(-1)?.done === 1, 30_000);
  });

  it("reports a bound that only rises and a length that only falls", async () => {
    const { solver } = createSolver();
    const [stop, seen] = [new AbortController(), []];
    const onProgress = (progress) => seen.push(progress) && progress.length && stop.abort("seen");
    const request = { ...endless, algorithm: "auto" };
    await expect(solver.solve(request, { signal: stop.signal, onProgress })).rejects.toBe("seen");
    const bounds = seen.map(({ lowerBound }) => lowerBound);
    const lengths = seen.flatMap(({ length }) => length ?? []);
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    expect(lengths.at(-1)).toBeGreaterThan(bounds.at(-1));
  });
});

describe("a pool that players share", () => {
  const shared = (bytes = 2 ** 30) => {
    const memory = new Semaphore(bytes);
    return { memory, ...createSolver({ memory }) };
  };

  it("answers a short search while a long one keeps the only worker, even with the queue full", async () => {
    const { solver } = createSolver({ memory: new Semaphore(2 ** 30), maxQueue: 0 });
    const onCut = vi.fn();
    solver.solve(endless, { onCut });
    expect(await solver.solve(endless)).toEqual(problem("solver-full"));
    expectProven(quick, (await solver.solve(quick, { onCut })).value, 2);
    expect(solver.load).toEqual({ running: 1, waiting: 0 });
    expect(onCut).not.toHaveBeenCalled();
  });

  it("splits the time among ten long searches, refuses none, and says that it did", async () => {
    const { solver } = shared();
    const request = { ...endless, algorithm: "auto", seconds: 5 };
    const cuts = Array.from({ length: 10 }, () => vi.fn());
    const answers = await Promise.all(cuts.map((onCut) => solver.solve(request, { onCut })));
    for (const { value } of answers) expectSolved(request, value);
    for (const onCut of cuts) expect(onCut).toHaveBeenCalledOnce();
  });

  it("cuts a search that is already running, and never one that is alone", async () => {
    const { solver } = shared();
    const [onProgress, onCut] = [vi.fn(), vi.fn()];
    await solver.solve({ ...endless, seconds: 0.3 }, { onCut });
    expect(onCut).not.toHaveBeenCalled();
    const first = solver.solve({ ...endless, seconds: 30 }, { onProgress, onCut });
    await vi.waitUntil(() => onProgress.mock.calls.length > 0, 30_000);
    for (let others = 0; others < 29; others++) solver.solve(endless);
    expect((await first).value).toMatchObject({ status: "stopped", limit: "time" });
    expect(onCut.mock.calls[0][0]).toBeGreaterThanOrEqual(1);
  });

  it("splits the time among as many searches as have memory, where that is fewer than the workers", async () => {
    const { solver } = createSolver({ memory: new Semaphore(SEARCH_BYTES), workers: 4 });
    const onCut = vi.fn();
    const request = { ...endless, seconds: 10 };
    const first = solver.solve(request, { onCut });
    for (let others = 0; others < 3; others++) solver.solve(request);
    await first;
    expect(onCut).toHaveBeenCalledOnce();
  });

  it("ends its idle threads when asked, spares the busy one, and starts another", async () => {
    const { solver } = shared();
    const ended = vi.spyOn(Worker.prototype, "terminate");
    solver.solve(endless);
    await solver.solve(quick);
    await solver.endIdleThreads();
    expect(ended).toHaveBeenCalledOnce();
    expectProven(quick, (await solver.solve(quick)).value, 2);
    expect(solver.load).toEqual({ running: 1, waiting: 0 });
  });

  it("makes long searches wait for memory, and short ones not", async () => {
    const { solver, memory } = shared(SEARCH_BYTES);
    const long = await memory.lend(1, async () => {
      const asked = solver.solve({ ...endless, seconds: 0.05 });
      expectProven(quick, (await solver.solve(quick)).value, 2);
      expect(solver.load).toEqual({ running: 0, waiting: 1 });
      return { asked };
    });
    expect((await long.asked).value.status).toBe("stopped");
    expect(memory.used).toBe(0);
  });

  it("takes the tables that it keeps out of the shared memory", async () => {
    const { solver, memory } = shared(2 ** 30);
    await solver.prepare(needsTables.goal);
    const file = readFileSync(join(sharedCacheDir, "patterns-v1-2x5-9.bin"));
    expect(2 ** 30 - memory.capacity).toBe(file.length - 32);
  });
});

describe("the table cache", () => {
  async function solveWith(cacheDir) {
    const { solver, progress, warnings } = createSolver({ cacheDir });
    expectSolved(needsTables, (await solver.solve(needsTables)).value);
    return { built: progress.length > 0, warnings };
  }

  it("builds a set once for all who wait, and for every goal that can use it", async () => {
    const cacheDir = emptyFolder();
    const { solver, progress, warnings } = createSolver({ cacheDir, workers: 2 });
    const goal = namedGoal("blank-first", { width: 5, height: 2 });
    const turned = { board: scramble(goal, seededRandom(3)), goal, seconds: AMPLE };
    const seen = [];
    const answers = await Promise.all([
      solver.solve(needsTables),
      solver.solve(turned, { onTables: (done) => seen.push(done) }),
    ]);
    expectSolved(needsTables, answers[0].value);
    expectSolved(turned, answers[1].value);
    expect(progress).toEqual(seen.toSorted((a, b) => a - b).map((done) => ({ name: "2x5-9", done })));
    expect([seen.filter((done) => done === 0), seen.filter((done) => done === 1)]).toEqual([[0], [1]]);
    expect([readdirSync(cacheDir), warnings]).toEqual([["patterns-v1-2x5-9.bin"], []]);
    expect(await solveWith(cacheDir)).toEqual({ built: false, warnings: [] });
  });

  it("rebuilds a file that is changed, cut short or empty", async () => {
    const cacheDir = emptyFolder();
    const path = join(cacheDir, "patterns-v1-2x5-9.bin");
    await solveWith(cacheDir);
    const sound = readFileSync(path);
    for (const damaged of [sound.with(5000, sound[5000] ^ 1), sound.subarray(0, -4), ""]) {
      writeFileSync(path, damaged);
      expect(await solveWith(cacheDir)).toEqual({ built: true, warnings: [{ code: "cache-damaged", path }] });
      expect(readFileSync(path).equals(sound)).toBe(true);
    }
  });

  it("works where it cannot write, and leaves nothing behind", async () => {
    // Permissions do not stop root, but a file in a folder's place, or the reverse, stops anyone.
    const folder = emptyFolder();
    writeFileSync(join(folder, "file"), "");
    expect((await solveWith(join(folder, "file", "cache"))).warnings).toMatchObject([{ code: "cache-unwritable" }]);
    mkdirSync(join(folder, "patterns-v1-2x5-9.bin"));
    expect((await solveWith(folder)).warnings.at(-1)).toMatchObject({ code: "cache-unwritable" });
    expect(readdirSync(folder).sort()).toEqual(["file", "patterns-v1-2x5-9.bin"]);
  });

  it("deletes the drafts that a killed process left, but not one that is being written", async () => {
    const cacheDir = emptyFolder();
    const [left, fresh, foreign] = ["patterns-v1-4x4-15.bin.1.tmp", "patterns-v1-4x4-15.bin.2.tmp", "notes.tmp"];
    for (const name of [left, fresh, foreign]) writeFileSync(join(cacheDir, name), "");
    for (const name of [left, foreign]) utimesSync(join(cacheDir, name), 0, 0);
    await solveWith(cacheDir);
    expect(readdirSync(cacheDir).sort()).toEqual([foreign, "patterns-v1-2x5-9.bin", fresh]);
  });

  it("tries again after a worker dies while building", async () => {
    const { solver } = createSolver({ cacheDir: emptyFolder() });
    const [preparing, doomed] = [solver.prepare(needsTables.goal), solver.solve(needsTables)];
    await killBusyWorker();
    expect([await preparing, await doomed]).toEqual([undefined, problem("solver-died")]);
    expectSolved(needsTables, (await solver.solve(needsTables)).value);
  });

  it("prepares nothing for sizes that need no file", async () => {
    const cacheDir = emptyFolder();
    const { solver } = createSolver({ cacheDir });
    await Promise.all([solver.prepare(standard(3)), solver.prepare(standard(5))]);
    expect(readdirSync(cacheDir)).toEqual([]);
  });
});
