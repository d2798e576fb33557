import { describe, expect, it } from "vitest";
import { drawEfficiency, drawReview, PICTURE_THEMES } from "../../../src/view/pictures/index.js";
import { THEMES } from "../../../src/view/pictures/themes.js";
import { boundsOf, decode } from "../../support/pixels.js";
import { sceneOf, walk } from "./scenes.js";

const { dark } = THEMES;
const exact = (...distances) => distances.map((distance) => ({ lower: distance, upper: distance }));

/** The middles of the marks in a colour, from left to right. */
function marksIn(plot, colour) {
  const groups = [];
  for (const point of plot.find(colour, 4).sort((a, b) => a.x - b.x)) {
    if (point.x - (groups.at(-1)?.at(-1).x ?? -9) > 3) groups.push([]);
    groups.at(-1).push(point);
  }
  return groups
    .map(boundsOf)
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, right: x + width }));
}

/** Finds the plot by its grid lines, and gives the place of a point from its shares of the two axes. */
function plotOf(pixels, theme = dark) {
  const chart = pixels.part({ x: 0, y: 100, width: pixels.width, height: pixels.height - 100 });
  const rowsIn = (colour) => {
    const points = chart.find(colour, 0);
    const counts = Array(chart.height).fill(0);
    for (const { y } of points) counts[y]++;
    return points.filter(({ y }) => counts[y] > 200);
  };
  const [grid, axis] = [boundsOf(rowsIn(theme.rule)), boundsOf(rowsIn(theme.quietText))];
  const place = (x, y) => ({ x: grid.x + grid.width * x, y: axis.y + 1 - (axis.y - grid.y) * y });
  const has = (colour, x, y) =>
    chart.part({ x: place(x, y).x - 3, y: place(x, y).y - 3, width: 7, height: 7 }).find(colour).length > 0;
  return { chart, place, has };
}

describe("the review chart", () => {
  const labels = {
    title: "Distance",
    moves: "Moves",
    played: "You",
    optimal: "Best",
    lost: "Lost",
    unproven: "Open",
    mistake: "Played",
    better: "Better",
  };
  const review = async (view) => decode((await drawReview({ theme: "dark", labels, ...view })).bytes);

  it.each(PICTURE_THEMES)("plots each distance, the optimal length and the lost moves, in %s", async (name) => {
    const theme = THEMES[name];
    const distances = [4, 3, 4, 3, 2, 1, 2, 1, 0];
    const { chart, place, has } = plotOf(await review({ distances: exact(...distances), theme: name }), theme);
    for (const move of [3, 4, 7, 8]) expect(has(theme.text, move / 8, distances[move] / 4)).toBe(true);
    expect(has(theme.good, 4 / 8, 0)).toBe(true);
    expect(
      marksIn(chart, theme.bad).map(({ right }) =>
        Math.round((right - place(0, 0).x) / (place(1 / 8, 0).x - place(0, 0).x)),
      ),
    ).toEqual([2, 6]);
  });

  it("shows a range where the distance is not proven, with no line or blame inside it", async () => {
    const distances = [{ lower: 2, upper: 4 }, { lower: 1, upper: 5 }, { lower: 2, upper: 4 }, ...exact(3, 2, 1, 0)];
    const pixels = await review({ distances });
    const { chart, has } = plotOf(pixels);
    expect([0.4, 1.7, 3.5, 4.5].map((distance) => has(dark.tray, 1 / 6, distance / 5))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect([has(dark.text, 1 / 6, 1), has(dark.text, 4 / 6, 2 / 5)]).toEqual([false, true]);
    expect([has(dark.good, 2 / 6, 0), has(dark.good, 4 / 6, 0)]).toEqual([true, true]);
    expect(chart.find(dark.bad)).toEqual([]);
  });

  it.each([
    ["English", "Played", true],
    ["Persian", "حرکت ۷", false],
  ])("marks the played and the better move on one board, after the chart in %s", async (_, caption, isOnRight) => {
    const mistake = sceneOf("4 1 2/7 0 8/5 3 6", { played: "U", better: "L" });
    const pixels = await review({ distances: exact(1, 2, 1, 0), mistake, labels: { ...labels, mistake: caption } });
    const board = pixels.part({ x: isOnRight ? 384 : 16, y: 130, width: 240, height: 240 });
    const cellOf = (colour) => {
      const { x, y, width, height } = boundsOf(board.find(colour, 0));
      return Math.floor((x + width / 2) / 80) + 3 * Math.floor((y + height / 2) / 80);
    };
    expect([dark.bad, dark.good].map(cellOf)).toEqual([1, 3]);
  });

  it.each([2, 6])("pins the mistake that it shows, move %i, also with no better move", async (at) => {
    const mistake = sceneOf("4 1 2/7 0 8/5 3 6", { played: "U", at });
    const pixels = await review({ distances: exact(4, 3, 4, 3, 2, 1, 2, 1, 0), mistake });
    const { has } = plotOf(pixels.share(0, 0, 0.56, 1));
    expect([2, 6].filter((move) => has(dark.accent, move / 8, 0.1))).toEqual([at]);
    expect(pixels.share(0.6, 0, 1, 1).find(dark.good, 0)).toEqual([]);
  });

  it("takes 20,000 moves, a 10x10 mistake, and no moves at all", async () => {
    const distances = exact(
      ...Array.from({ length: 20_001 }, (_, move) => (move < 19_990 ? 10 + (move % 2) : 20_000 - move)),
    );
    const scene = walk(10, 10, 300);
    const pixels = await review({ distances, mistake: { ...scene, played: scene.moves[0], better: scene.moves[0] } });
    expect(plotOf(pixels.share(0, 0, 0.56, 1)).has(dark.text, 1, 0)).toBe(true);
    expect(pixels.share(0.6, 0.3, 1, 1).find(dark.bad).length).toBeGreaterThan(300);
    expect(plotOf(await review({ distances: exact(0) })).has(dark.good, 0, 0)).toBe(true);
  });
});

describe("the efficiency chart", () => {
  const labels = { title: "Efficiency", unhelped: "Alone", helped: "Helped", average: "Average", date: String };
  const chartOf = async (points) =>
    plotOf(await decode((await drawEfficiency({ points, theme: "dark", labels })).bytes));

  it("places games in the order played, and leaves helped ones out of the average", async () => {
    const { chart, place, has } = await chartOf([
      { at: 40, efficiency: 0.8, helped: false },
      { at: 10, efficiency: 0.4, helped: false },
      { at: 30, efficiency: 0.9, helped: true },
      { at: 20, efficiency: 0.6, helped: false },
    ]);
    const offBy = (mark, x, y) => Math.hypot(mark.x - place(x, y).x, mark.y - place(x, y).y);
    const [own, helped] = [marksIn(chart, dark.good), marksIn(chart, dark.accent)];
    expect([own.length, helped.length]).toEqual([3, 1]);
    const errors = [
      offBy(own[0], 1 / 8, 0.4),
      offBy(own[1], 3 / 8, 0.6),
      offBy(helped[0], 5 / 8, 0.9),
      offBy(own[2], 7 / 8, 0.8),
    ];
    expect(Math.max(...errors)).toBeLessThan(3);
    expect(has(dark.text, 7 / 8, 0.6)).toBe(true);
    expect(chart.at(helped[0].x, helped[0].y)).toEqual(chart.at(0, 0));
  });

  it("takes no games, and the fifty that /stats shows at most", async () => {
    expect(marksIn((await chartOf([])).chart, dark.good)).toEqual([]);
    const many = Array.from({ length: 50 }, (_, at) => ({ at, efficiency: 0.31 + at / 100, helped: false }));
    expect((await chartOf(many)).has(dark.good, 0.99, 0.8)).toBe(true);
  });
});
