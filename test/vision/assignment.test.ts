import fc from "fast-check";
import { expect, it } from "vitest";
import { assign, margins, totalCost } from "../../src/vision/assignment.js";

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

it("finds the best assignment and each row's margin, as trying them all does", () => {
  const row = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 5, maxLength: 5 });
  const all = orders([0, 1, 2, 3, 4]);
  const property = fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), (costs) => {
    const least = (some) => Math.min(...some.map((columns) => totalCost(costs, columns)));
    const best = assign(costs);
    expect(all).toContainEqual(best);
    expect(totalCost(costs, best)).toBe(least(all));
    const others = best.map((column, at) => least(all.filter((columns) => columns[at] !== column)) - least(all));
    expect(margins(costs, best)).toEqual(others);
  });
  fc.assert(property, { seed: 1 });
});
