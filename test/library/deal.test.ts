import { afterAll, describe, expect, it } from "vitest";
import { deal } from "../../src/index.js";
import { dealer } from "../../src/library/deal.js";
import { distancesTo as survey } from "../../src/library/distances.js";
import { formatBoard } from "../../src/notation/write.js";
import { after } from "../../src/puzzle/moves.js";
import { band } from "../../src/solver/deal.js";
import { Solver } from "../../src/solver/solver.js";
import { randomGoal, standard } from "../solver/helpers.js";
import { distancesTo, keyOf } from "../support/breadth-first.js";
import { seededRandom } from "../support/random.js";
import { fullRun } from "../support/requirements.js";
import { sharedCacheDir } from "../support/solver.js";

const solver = new Solver({ cacheDir: sharedCacheDir });
afterAll(() => solver.close());

async function dealMany(options, count) {
  const next = await dealer(solver, options, count);
  const dealt = [];
  while (dealt.length < count) dealt.push(await next());
  expect(new Set(dealt.map(({ board }) => keyOf(board))).size).toBe(count);
  return dealt;
}

const SMALL = [
  [2, 2],
  [3, 2],
  [2, 4],
  ...(fullRun
    ? [
        [3, 3],
        [5, 2],
      ]
    : []),
];

describe("distances", () => {
  it.each(SMALL)("are those of the independent search on %ix%i, nearest first", async (width, height) => {
    const goal = randomGoal(width, height, seededRandom(width));
    const [ours, truth] = [await survey(goal), distancesTo(goal)];
    expect(ours.count).toBe(truth.size);
    let [wrong, last] = [0, 0];
    for (let place = 0; place < ours.count; place++) {
      const { board, distance } = ours.at(place);
      if (truth.get(keyOf(board)) !== distance || distance < last) wrong++;
      truth.delete(keyOf(board));
      last = distance;
    }
    expect([wrong, truth.size, ours.deepest]).toEqual([0, 0, last]);
  });
});

describe("a deal at a depth", () => {
  it("gives every board of every depth of a small size, and refuses one more with their number", async () => {
    const goal = randomGoal(3, 2, seededRandom(1));
    const truth = distancesTo(goal);
    const deepest = Math.max(...truth.values());
    for (let depth = 0; depth <= deepest; depth++) {
      const all = [...truth.keys()].filter((key) => truth.get(key) === depth);
      const dealt = await dealMany({ goal, depth }, all.length);
      expect(dealt.map(({ board }) => keyOf(board)).sort()).toEqual(all.sort());
      await expect(dealer(solver, { goal, depth }, all.length + 1)).rejects.toThrow(`only ${all.length} board`);
    }
    await expect(deal({ goal, depth: deepest + 1 })).rejects.toThrow(`The deepest are at ${deepest}.`);
  });

  it("makes all of a depth's boards equally likely", async () => {
    const counts = new Map();
    for (let seed = 0; seed < 1600; seed++) {
      const key = keyOf(await deal({ size: "3x2", depth: 9, seed }));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    // Sixteen boards. Chance passes 37.7 once in a thousand times.
    expect(counts.size).toBe(16);
    expect([...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(37.7);
  });

  it.each([
    [4, 4, 5],
    [4, 4, 14],
    [5, 5, 13],
  ])("on %ix%i at %i agrees with the independent search, toward any goal", async (width, height, depth) => {
    const goal = width === 4 ? standard(4) : randomGoal(width, height, seededRandom(2));
    const truth = distancesTo(goal, depth);
    const dealt = await dealMany({ goal, depth, seed: 1 }, 40);
    expect(dealt.filter(({ board }) => truth.get(keyOf(board)) !== depth)).toEqual([]);
  });

  it("counts a large size's boards near the goal", async () => {
    const count = [...distancesTo(standard(4), 6).values()].filter((distance) => distance === 6).length;
    await expect(dealer(solver, { size: 4, depth: 6 }, count + 1)).rejects.toThrow(`only ${count} boards at depth 6`);
  });

  it.each([40, ...(fullRun ? [60] : [])])("reaches depth %i on 4x4", async (depth) => {
    for (const { board, goal } of await dealMany({ size: 4, depth, seed: "deep" }, 3)) {
      const { value } = await solver.solve({ board, goal, seconds: 100 });
      expect([value.moves.length, value.lowerBound, after(board, value.moves)]).toEqual([depth, depth, goal]);
    }
  });

  it.each([
    [{ depth: 20 }, "7 5 3/8 2 1/0 6 4"],
    [{ size: 4, depth: 30 }, "2 5 7 3/1 13 15 4/9 11 10 8/14 6 12 0"],
  ])("keeps a seed's boards for %j, whatever the count", async (options, first) => {
    const [few, more] = [await dealMany({ ...options, seed: 7 }, 2), await dealMany({ ...options, seed: "7" }, 5)];
    expect(more.slice(0, 2)).toEqual(few);
    expect(formatBoard(await deal({ ...options, seed: 7, cacheDir: sharedCacheDir }))).toBe(first);
    expect(formatBoard(few[0].board)).toBe(first);
  });

  it.each([{ depth: -1 }, { depth: 2.5 }, { depth: 5, difficulty: "easy" }, { size: 4, depth: 80 }])(
    "refuses %j",
    (options) => expect(deal(options)).rejects.toThrow(RangeError),
  );
});

describe("a deal of a difficulty", () => {
  it.each(["2x4", "2x6"])("can use up the easy boards of %s", async (size) => {
    const goal = standard(2, Number(size[2]));
    const { min, max } = band(goal, "easy");
    const truth = distancesTo(goal, max);
    const count = [...truth.values()].filter((distance) => distance >= min).length;
    const dealt = await dealMany({ size, difficulty: "easy", seed: 1 }, count);
    const isRight = ({ board, depth = truth.get(keyOf(board)) }) => depth >= min && depth === truth.get(keyOf(board));
    expect(dealt.filter((each) => !isRight(each))).toEqual([]);
    await expect(dealer(solver, { size, difficulty: "easy" }, count + 1)).rejects.toThrow(count.toLocaleString("en"));
  });
});
