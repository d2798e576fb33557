import { expect, it } from "vitest";
import { dayOf, formatDay, liveStreak, streakOf } from "../../src/puzzle/days.js";

it("turns the day at midnight UTC", () => {
  const day = dayOf(Date.parse("2028-02-29T23:59:59.999Z"));
  expect([formatDay(day), formatDay(dayOf(Date.parse("2028-03-01T00:00Z")))]).toEqual(["2028-02-29", "2028-03-01"]);
});

it("counts days in a row, in any order and once each", () => {
  expect(streakOf([21, 10, 12, 11, 11, 20])).toEqual({ length: 2, lastDay: 21, best: 3 });
});

it("keeps a streak alive while the next day's board can be played", () => {
  expect([21, 22, 23].map((today) => liveStreak(streakOf([20, 21]), today))).toEqual([2, 2, 0]);
});
