import { describe, expect, it } from "vitest";
import { manhattanDistance } from "../../src/puzzle/board.js";
import { after, legalMoves } from "../../src/puzzle/moves.js";
import { solve } from "../../src/solver/strategy.js";
import { compare, trace } from "../../src/solver/trace.js";
import { HEURISTICS } from "../../src/solver/types.js";
import { keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { AMPLE, LONGEST_3X3, LONGEST_4X4, puzzle, randomPuzzle, standard, tablesFor } from "./helpers.js";

const options = { heuristic: "manhattan", seconds: AMPLE };

describe("trace", () => {
  it("shows a short search whole, down to the goal's step", () => {
    const { nodes, steps } = trace({ ...puzzle("1 2 3/4 5 6/0 7 8"), ...options, steps: 10 });
    expect(nodes.map(({ move, g, h, dropped, onPath }) => [move, g, h, dropped, onPath])).toEqual([
      [undefined, 0, 2, false, true],
      ["U", 1, 3, false, false],
      ["R", 1, 1, false, true],
      ["U", 2, 2, false, false],
      ["L", 2, 2, true, false],
      ["R", 2, 0, false, true],
    ]);
    expect(steps).toEqual([
      { node: 0, children: [1, 2], queue: [2, 1], queueSize: 2, closedSize: 1 },
      { node: 2, children: [3, 4, 5], queue: [5, 3, 1], queueSize: 3, closedSize: 2 },
      { node: 5, children: [], queue: [3, 1], queueSize: 2, closedSize: 2 },
    ]);
  });

  it("follows the rules of A* at every step", () => {
    const { nodes, steps } = trace({ ...LONGEST_3X3, ...options, steps: 1500 });
    const f = (index) => nodes[index].g + nodes[index].h;
    const best = new Map([[keyOf(nodes[0].board), 0]]);
    const waiting = new Set([0]);
    expect(steps).toHaveLength(1500);
    for (const [done, { node, children, queue, queueSize, closedSize }] of steps.entries()) {
      expect(node).toBe(steps[done - 1]?.queue[0] ?? 0);
      expect(children.map((child) => nodes[child].move)).toEqual(legalMoves(nodes[node].board));
      waiting.delete(node);
      for (const child of children) {
        const { board, move, g, h, dropped } = nodes[child];
        const known = best.get(keyOf(board));
        expect([board, h]).toEqual([after(nodes[node].board, [move]), manhattanDistance(board, LONGEST_3X3.goal)]);
        expect(dropped).toBe(known !== undefined && nodes[known].g <= g);
        if (dropped) continue;
        best.set(keyOf(board), child);
        waiting.add(child).delete(known);
      }
      const order = [...waiting].sort((a, b) => f(a) - f(b) || nodes[b].g - nodes[a].g || a - b);
      expect([queue, queueSize, closedSize]).toEqual([order.slice(0, 12), waiting.size, done + 1]);
    }
  });

  it.each(HEURISTICS)("is the search that `solve` runs, with %s", (heuristic) => {
    const request = { ...LONGEST_3X3, heuristic, seconds: AMPLE };
    const { outcome, nodes } = trace({ ...request, steps: 40 });
    expect({ ...outcome, ms: 0 }).toEqual({ ...solve({ ...request, algorithm: "astar" }), ms: 0 });
    const marked = nodes.filter(({ onPath }) => onPath).map(({ move }) => move);
    expect(marked.length).toBeGreaterThan(2);
    expect(marked.slice(1)).toEqual(outcome.moves.slice(0, marked.length - 1));
  });

  it("keeps its steps when the search stops, and marks no path", () => {
    const { outcome, steps, nodes } = trace({ ...LONGEST_4X4, ...options, steps: 20, seconds: 0 });
    expect([outcome.status, steps.length]).toEqual(["stopped", 20]);
    expect(nodes.some(({ onPath }) => onPath)).toBe(false);
  });

  it("takes a solved board, and refuses one that is too large", () => {
    expect(trace({ board: standard(3), goal: standard(3), ...options, steps: 5 }).steps).toHaveLength(1);
    expect(trace({ ...randomPuzzle(5, 5, seededRandom(1)), ...options, steps: 5 }).what).toBe("astar");
  });
});

describe("compare", () => {
  it("shows that stronger heuristics expand fewer nodes", () => {
    const scores = compare({ ...LONGEST_3X3, seconds: AMPLE });
    expect(scores.map(({ heuristic, finished }) => [heuristic, finished])).toEqual(
      HEURISTICS.map((name) => [name, true]),
    );
    const expanded = scores.map((score) => score.expanded);
    expect(expanded).toEqual(expanded.toSorted((a, b) => b - a));
    // With no heuristic, all but the two boards at distance 31 must come first.
    expect(expanded[0]).toBeGreaterThanOrEqual(181_438);
  });

  it("marks those that ran out of budget, and leaves out those that the size lacks", async () => {
    const scores = compare({ ...LONGEST_4X4, seconds: 0.05 }, await tablesFor(LONGEST_4X4.goal));
    expect(scores.map(({ expanded, finished }) => expanded > 0 && !finished)).toEqual(Array(5).fill(true));
    const strip = compare({ ...randomPuzzle(2, 8, seededRandom(1)), seconds: 0.01 });
    expect(strip.map(({ heuristic }) => heuristic)).toEqual(HEURISTICS.slice(0, 4));
  });
});
