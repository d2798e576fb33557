import sharp from "sharp";
import { beforeEach, expect, it, vi } from "vitest";
import {
  drawBoard,
  drawComparison,
  drawEfficiency,
  drawReplay,
  drawReview,
  drawSearch,
} from "../../../src/view/pictures/index.js";
import { paint } from "../../../src/view/pictures/raster/canvas.js";
import { LANGUAGES } from "../../../src/view/words/index.js";
import { patchwork } from "../../support/pixels.js";
import { photoOf, traceOf, walk } from "./scenes.js";

/** The size of each text that is written, after any shrinking to fit. */
const written = [];

beforeEach(() => {
  written.length = 0;
  paint({ width: 1, height: 1 }, "black", ({ constructor: { prototype: pen } }) => {
    const { fillText } = pen;
    vi.spyOn(pen, "fillText").mockImplementation(function (words, x, y) {
      written.push({ words, size: Number(/([\d.]+)px/.exec(this.font)[1]) });
      fillText.call(this, words, x, y);
    });
  });
});

const ENGLISH = {
  ...{ title: "Distance to the goal", moves: "Moves played", played: "Played", optimal: "Optimal" },
  ...{ lost: "Lost ground", unproven: "Not proven", mistake: "Move 1237: right", better: "Better: down" },
  ...{ unhelped: "On your own", helped: "With help", average: "Recent average", date: () => "Dec 28" },
};
const PERSIAN = {
  ...{ title: "فاصله تا هدف", moves: "حرکت‌های انجام‌شده", played: "بازی شما", optimal: "بهینه" },
  ...{ lost: "دور شدن", unproven: "اثبات‌نشده", mistake: "حرکت ۱٬۲۳۷: راست", better: "بهتر: پایین" },
  ...{ unhelped: "بدون کمک", helped: "با کمک", average: "میانگین اخیر", date: () => "۲۸ سپتامبر" },
};

const large = walk(10, 10, 300);
const guide = { tiles: [88, 99], route: large.moves.slice(0, 9) };
const photo = async () => photoOf(await patchwork({ width: 3, height: 3 }).png().toBuffer());
const replay = async (scene) =>
  (await drawReplay({ ...scene, maxBytes: 1e7, counter: () => "Move 1000 of 2000" })).value;
const review = (labels) =>
  drawReview({
    distances: [2, 3, 2, 1500].map((upper) => ({ lower: Math.min(upper, 3), upper })),
    mistake: { ...large, at: 1, played: large.moves[0], better: large.moves[0] },
    theme: "dark",
    labels,
  });
const stats = (labels) =>
  drawEfficiency({ points: [0, 1, 2].map((at) => ({ at, efficiency: 1, helped: !at })), theme: "dark", labels });
const search = (scene, { search }) =>
  drawSearch({
    trace: traceOf(scene),
    step: 9,
    theme: "dark",
    convention: "blank",
    queueHeading: search.queue(100_000),
  });
const comparison = ({ comparison }) =>
  drawComparison({
    searches: ["optimal", "longer", "unproven", "stopped"].map((verdict) => ({
      search: "idastar",
      expanded: 1e8,
      length: 1e6,
      verdict,
    })),
    theme: "dark",
    labels: comparison.chart,
  });

it.each([
  ["a search of a 3x3", () => search(walk(3, 3, 20), LANGUAGES.en)],
  ["a search of a 4x4", () => search(walk(4, 4, 20), LANGUAGES.en)],
  ["a search of a 4x4 in Persian", () => search(walk(4, 4, 20), LANGUAGES.fa)],
  ["a search of a 2x8", () => search(walk(2, 8, 20), LANGUAGES.en)],
  ["a comparison", () => comparison(LANGUAGES.en)],
  ["a comparison in Persian", () => comparison(LANGUAGES.fa)],
  ["a 10x10 board with a guide", () => drawBoard({ ...large, guide })],
  ["a 10x10 photo", async () => drawBoard({ ...large, guide, photo: await photo() })],
  ["a 4x4 photo", async () => drawBoard({ ...walk(4, 4, 9), photo: await photo() })],
  ["a 10x10 replay", () => replay({ ...walk(10, 10, 1), theme: "light" })],
  ["a 2x10 replay", () => replay(walk(2, 10, 1))],
  ["a review", () => review(ENGLISH)],
  ["a review in Persian", () => review(PERSIAN)],
  ["the chart of games", () => stats(ENGLISH)],
  ["the chart of games in Persian", () => stats(PERSIAN)],
])("%s has no text under 11 px, in 550 by 350 or at 360 px wide", async (_, draw) => {
  const { width, height } = await sharp((await draw()).bytes).metadata();
  const scale = Math.min(1, 350 / height, 360 / width);
  expect(written.length).toBeGreaterThan(1);
  expect(written.filter(({ size }) => size * scale < 11)).toEqual([]);
});
