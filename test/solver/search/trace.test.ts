import { describe, expect, it } from "vitest";
import { SHOWN_STEPS } from "../../../src/app/help/explain.js";
import { after } from "../../../src/puzzle/moves.js";
import { Budget } from "../../../src/solver/budget.js";
import { GOAL_TESTS, QUEUE_SEARCHES, TIES, variantOf } from "../../../src/solver/search/rules.js";
import { bytesOf, recordSearch, Trace, WHOLE_SMALL_SEARCH } from "../../../src/solver/search/trace.js";
import { solve } from "../../../src/solver/strategy.js";
import { HEURISTICS } from "../../../src/solver/types.js";
import { boardOf, distancesTo } from "../../support/breadth-first.js";
import { seededRandom } from "../../support/random.js";
import { fullRun } from "../../support/requirements.js";
import { AMPLE, LONGEST_3X3, LONGEST_4X4, puzzle, randomGoal, standard, wander } from "../helpers.js";
import { naiveSearch } from "./naive.js";

const DEFAULTS = { search: "astar", heuristic: "manhattan", variant: variantOf(), steps: 2000, seconds: AMPLE };
const traceOf = (request) => new Trace(recordSearch({ ...DEFAULTS, ...request }));

function stepsOnPath(trace) {
  const steps = [];
  for (let step = trace.nextOnPath(0); step; step = trace.nextOnPath(step)) steps.push(step);
  return steps;
}

describe("a trace", () => {
  it("shows a short search whole, from before its first step to the goal", () => {
    const trace = traceOf(puzzle("1 2 3/4 5 6/0 7 8"));
    const brief = ({ move, g, h, fate, onPath }) => `${move ?? "start"} ${g}+${h} ${fate}${onPath ? " *" : ""}`;
    const steps = [0, 1, 2, 3].map((number) => {
      const { taken, children, queue, queueSize, closedSize } = trace.step(number);
      return [taken && brief(taken), children.map(brief), queue.map(({ move }) => move), queueSize, closedSize];
    });
    expect(steps).toEqual([
      [undefined, [], [undefined], 1, 0],
      ["start 0+2 new *", ["U 1+3 new", "R 1+1 new *"], ["R", "U"], 2, 1],
      ["R 1+1 new *", ["U 2+2 new", "L 2+2 repeat", "R 2+0 new *"], ["R", "U", "U"], 3, 2],
      ["R 2+0 new *", [], ["U", "U"], 2, 2],
    ]);
    expect([trace.steps, trace.isSolvedAt(2), trace.isSolvedAt(3)]).toEqual([3, false, true]);
  });

  it.each(QUEUE_SEARCHES)("of %s agrees with a naive search at every step", (search) => {
    const random = seededRandom(7);
    const fates = new Set();
    for (const [ties, goalTest] of TIES.flatMap((ties) => GOAL_TESTS.map((goalTest) => [ties, goalTest]))) {
      const goal = search === "astar" ? randomGoal(3, 3, random) : randomGoal(3, 2, random);
      const request = { board: after(goal, wander(goal, 24, random)), goal };
      const variant = { order: [..."LURD"], ties, goalTest };
      const trace = traceOf({ ...request, search, variant, steps: 20_000 });
      const ours = ({ board, g, h }) => `${board.cells} ${g} ${h}`;
      const theirs = ({ key, g, h }) => `${key} ${g} ${h}`;
      const [seen, wanted] = [[], []];
      naiveSearch(request, search, "manhattan", variant, (node, made, waiting) => {
        const { taken, children, queue, queueSize } = trace.step(seen.length + 1);
        seen.push([ours(taken), children.map((c) => [ours(c), c.fate, c.replacedG]), queue.map(ours), queueSize]);
        const fate = (child) => [theirs(child), child.fate, child.fate === "shorter" ? child.known.g : 0];
        wanted.push([theirs(node), made.map(fate), waiting.slice(0, 6).map(theirs), waiting.length]);
        for (const child of children) fates.add(child.fate);
      });
      expect(seen).toEqual(wanted);
      expect([trace.steps, trace.isSolvedAt(trace.steps)]).toEqual([wanted.length, true]);
    }
    expect([...fates].sort()).toEqual(["goal", "new", "repeat", ...(search === "astar" ? ["shorter"] : [])]);
  });

  it("says why each node went before the next in the queue", () => {
    const reasonsOf = (request) => {
      const trace = traceOf({ ...LONGEST_3X3, steps: 300, ...request });
      return Array.from({ length: 300 }, (_, done) => ({ ...trace.reasonFor(done + 1), ...trace.step(done + 1) }));
    };
    const kinds = (request) => [...new Set(reasonsOf(request).map(({ reason }) => reason))].sort();
    for (const { reason, rival, taken } of reasonsOf({}).slice(1)) {
      const [dearer, shallower] = [rival.g + rival.h - taken.g - taken.h, taken.g - rival.g];
      expect(reason).toBe(dearer > 0 ? "priority" : shallower > 0 ? "deeper" : "first");
    }
    expect(kinds({})).toEqual(["alone", "deeper", "first", "priority"]);
    expect(kinds({ variant: variantOf({ ties: "last" }) })).toEqual(["alone", "last", "priority"]);
    expect(kinds({ search: "bfs" })).toEqual(["alone", "first"]);
    expect(kinds({ search: "dfs" })).toEqual(["alone", "last"]);
  });

  it.each(HEURISTICS)("is of the search that `solve` runs, with %s", (heuristic) => {
    const { moves, expanded, generated } = solve({ ...LONGEST_3X3, algorithm: "astar", heuristic, seconds: AMPLE });
    const trace = traceOf({ ...LONGEST_3X3, heuristic, steps: WHOLE_SMALL_SEARCH });
    expect(trace.run).toMatchObject({ moves: moves.join(""), expanded, generated });
    expect(stepsOnPath(trace).map((step) => trace.step(step).taken.move)).toEqual([undefined, ...moves]);
    expect(trace.step(trace.steps).taken.board).toEqual(LONGEST_3X3.goal);
    expect(bytesOf(trace.recording)).toBeLessThan(60 * trace.steps + 4096);
  });

  // A goal's tiles are only names, so these nine stand for every goal.
  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8])(
    "holds all of the default search of a 3x3, even with no time, toward a blank in cell %i",
    { timeout: 900_000 },
    (blank) => {
      const goal = { width: 3, height: 3, cells: [1, 2, 3, 4, 5, 6, 7, 8].toSpliced(blank, 0, 0) };
      // The further a board, the longer its search, so the last of these are the ones at risk.
      const furthest = [...distancesTo(goal).keys()].slice(fullRun ? -1000 : -5);
      for (const key of furthest) {
        const trace = traceOf({ board: boardOf(key, goal), goal, steps: SHOWN_STEPS, seconds: 0 });
        expect(trace.isSolvedAt(trace.steps)).toBe(true);
      }
    },
  );

  it("knows the length of a search that it holds only in part, and the path so far", () => {
    const [part, whole] = [40, 10_000].map((steps) => traceOf({ ...LONGEST_3X3, steps }));
    expect([part.steps, part.allSteps, part.isSolvedAt(40)]).toEqual([40, 6745, false]);
    expect(stepsOnPath(part)).toEqual(stepsOnPath(whole).filter((step) => step <= 40));
    expect(part.step(40)).toEqual(whole.step(40));
  });

  it("keeps its steps when the search stops, and marks no path", () => {
    const trace = traceOf({ ...LONGEST_4X4, steps: 20, seconds: 0 });
    expect([trace.run.limit, trace.steps, trace.nextOnPath(0)]).toEqual(["time", 20, undefined]);
    expect(trace.step(1).children.some(({ onPath }) => onPath)).toBe(false);
  });

  it("counts its own memory against the budget", () => {
    const bytes = 2 ** 22;
    const request = { ...DEFAULTS, ...LONGEST_4X4, steps: 40_000 };
    const recording = recordSearch(request, undefined, Budget.of({ seconds: AMPLE, bytes }));
    const { limit, expanded, maxFrontier } = recording.run;
    expect(limit).toBe("memory");
    expect((expanded + maxFrontier) * 32 + request.steps * 56).toBeLessThan(bytes);
  });

  it.each(GOAL_TESTS)("takes a solved board in one step, testing on %s", (goalTest) => {
    const trace = traceOf({ board: standard(3), goal: standard(3), variant: variantOf({ goalTest }) });
    expect([trace.steps, trace.isSolvedAt(1), trace.step(1).closedSize]).toEqual([1, true, 0]);
  });
});
