import { setImmediate as nextLoop } from "node:timers/promises";
import { afterEach, describe, expect, it, vi } from "vitest";
import { translate } from "../../../src/puzzle/moves.js";
import { drawComparison, drawSearch, PICTURE_THEMES } from "../../../src/view/pictures/index.js";
import { paint } from "../../../src/view/pictures/raster/canvas.js";
import { layOut, SCORE_HEIGHT } from "../../../src/view/pictures/search/layout.js";
import { paintScore } from "../../../src/view/pictures/search/node.js";
import { THEMES } from "../../../src/view/pictures/themes.js";
import { LANGUAGES } from "../../../src/view/words/index.js";
import { boundsOf, decode, Pixels, readText } from "../../support/pixels.js";
import { sceneOf, traceOf, walk } from "./scenes.js";

const SIDES = [2, 3, 4, 5, 6, 7, 8];
const SIZES = SIDES.flatMap((width) => SIDES.filter((side) => width * side <= 16).map((height) => [width, height]));

it.each(SIZES)("a step at %ix%i has its node, parent, successors and queue on the page, apart", (width, height) => {
  const trace = traceOf(walk(width, height, 9), { heuristic: "none", steps: 40 });
  const idsOf = (placed) => placed.map(({ node }) => node.id);
  for (let step = 1; step <= trace.steps; step++) {
    const { taken, children, queue } = trace.step(step);
    const layout = layOut(trace, step, step % 2 === 0);
    const parent = height <= 3 && width <= 4 && step > 1 ? [taken.parent] : [];
    expect(idsOf(layout.levels.flat())).toEqual(
      expect.arrayContaining([...parent, taken.id, ...children.map(({ id }) => id)]),
    );
    expect(idsOf(layout.queue)).toEqual(queue.slice(0, Math.max(1, layout.queue.length)).map(({ id }) => id));
    const cards = [...layout.levels.flat(), ...layout.queue].map(({ rect }) => ({
      ...rect,
      height: rect.height + SCORE_HEIGHT,
    }));
    const overlap = (a, b) => a !== b && Math.abs(a.y - b.y) < a.height && Math.abs(a.x - b.x) < a.width + 8;
    const isOff = ({ x, y, width, height }) => x < 5 || y < 5 || x + width > 635 || y + height > 406;
    expect(cards.filter((a) => isOff(a) || cards.some((b) => overlap(a, b)))).toEqual([]);
  }
});

describe("the picture of a search", () => {
  const trace = traceOf(sceneOf("8 6 7/2 5 4/3 0 1"));
  const tiles = [1, 2, 3, 4, 5, 6, 7, 8];
  const look = async (step, more) =>
    decode(
      (await drawSearch({ trace, step, theme: "dark", convention: "blank", queueHeading: "Queue", ...more })).bytes,
    );

  function expectBoard(pixels, { node, rect }) {
    const [width, height] = [rect.width / 3, rect.height / 3];
    const read = (cell) => {
      const corner = { x: rect.x + (cell % 3) * width + 6, y: rect.y + Math.floor(cell / 3) * height + 3 };
      return readText(pixels.part({ ...corner, width: width - 12, height: height - 6 }), tiles);
    };
    expect(node.board.cells.map((tile, cell) => tile && read(cell))).toEqual(node.board.cells);
  }

  function expectScore(pixels, { node, rect }, theme) {
    const size = { width: rect.width + 12, height: 18 };
    const score = paint(size, theme.tray, (pen) =>
      paintScore(pen, { node, rect: { ...rect, x: 6, y: -rect.height - 6 } }, "f", theme),
    );
    const seen = pixels.part({ x: rect.x - 6, y: rect.y + rect.height + 6, ...size });
    expect(seen.differences(Pixels.of(score), 8).length).toBe(0);
  }

  it.each(PICTURE_THEMES.flatMap((theme) => [3, 200].map((step) => [theme, step])))(
    "shows each board, score and mark in %s at step %i",
    async (name, step) => {
      const theme = THEMES[name];
      const pixels = await look(step, { theme: name });
      const { levels, queue } = layOut(trace, step, false);
      for (const placed of [...levels.flat(), ...queue]) {
        expectBoard(pixels, placed);
        expectScore(pixels, placed, theme);
      }
      for (const { node, rect } of levels.slice(1).flat()) {
        const label = pixels.part({ x: rect.x, y: rect.y - 26, width: rect.width, height: 18 });
        expect(label.find(theme.bad, 0).length > 50).toBe(node.fate === "repeat");
        expect(label.find(theme.good, 0).length > 50).toBe(node.onPath);
      }
    },
  );

  it.each(["blank", "tile"])("names moves in the %s convention", async (convention) => {
    const pixels = await look(1, { convention });
    for (const { node, rect } of layOut(trace, 1, false).levels[1]) {
      const letter = pixels.part({ x: Math.round(rect.x + rect.width / 2 - 8), y: rect.y - 25, width: 16, height: 16 });
      expect(readText(letter, [..."UDLR"])).toBe(translate(node.move, convention));
    }
  });

  it("starts the queue where a Persian reader does", async () => {
    const [first, second] = layOut(trace, 50, true).queue;
    expect([first.node.id, first.rect.x > second.rect.x]).toEqual([trace.takenAt(51), true]);
    expectBoard(await look(50, { queueHeading: "صف" }), first);
  });
});

it("the chart of a comparison gives each power of ten the same width, and each verdict its colour", async () => {
  const searches = [
    { search: "astar", expanded: 10, length: 20, verdict: "optimal" },
    { search: "dfs", expanded: 1000, length: 400, verdict: "longer" },
  ];
  const picture = await drawComparison({ searches, theme: "dark", labels: LANGUAGES.en.comparison.chart });
  const bars = (await decode(picture.bytes)).part({ x: 100, y: 50, width: 400, height: 100 });
  const [short, long] = [THEMES.dark.good, THEMES.dark.bad].map((colour) => boundsOf(bars.find(colour, 0)));
  expect([long.width / short.width, short.y < long.y]).toEqual([3, true]);
});

describe("painting", () => {
  afterEach(() => vi.restoreAllMocks());
  const search = { trace: traceOf(sceneOf("8 6 7/2 5 4/3 0 1")), step: 79, convention: "blank", queueHeading: "Queue" };
  const bar = { search: "bfs", expanded: 100, length: 9, verdict: "optimal" };
  const chart = { searches: Array(7).fill(bar), labels: LANGUAGES.en.comparison.chart };

  it.each([
    ["a search", () => drawSearch({ ...search, theme: "dark" }), 14],
    ["a comparison", () => drawComparison({ ...chart, theme: "dark" }), 7],
  ])("%s can give way to the event loop after every board or bar", async (_, draw, pieces) => {
    // By this clock every piece of work takes a whole slice.
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 100));
    let [write, picture] = [];
    paint({ width: 1, height: 1 }, "black", (pen) => (write = vi.spyOn(pen.constructor.prototype, "fillText")));
    void draw().then((drawn) => (picture = drawn));
    let roundsWithText = 0;
    while (!picture) {
      write.mockClear();
      await nextLoop();
      if (write.mock.calls.length > 0) roundsWithText++;
    }
    expect(roundsWithText).toBeGreaterThanOrEqual(pieces);
  });
});
