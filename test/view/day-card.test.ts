import { expect, it } from "vitest";
import { DAILY_SIZES } from "../../src/modes/daily.js";
import { withDirection } from "../../src/view/markup.js";
import { dayCard } from "../../src/view/screens/day-card.js";
import { dailiesScreen } from "../../src/view/screens/leaderboard.js";
import { preferencesOf } from "../../src/view/viewer.js";

const places = (count, result) =>
  Array.from({ length: count }, (_, index) => ({ place: index + 1, name: "*س".repeat(16), moves: 19_999, ...result }));
const ranks = (count) => places(count, { days: 7, extra: 99_999, ms: 86_000_000 });
const andOwn = (list) => [...list, { ...list[0], place: 12_345 }];

it.each(["en", "fa"])("the fullest card and the fullest leaderboard each fit one message, in %s", (language) => {
  const viewer = preferencesOf({ language });
  const day = 21_928;
  const results = {
    today: ranks(50),
    finished: 9_999,
    helped: 999,
    tries: places(3),
    yesterday: ranks(3),
    lastWeek: ranks(1)[0],
  };
  const sizes = DAILY_SIZES.map((size) => ({ size, ...results }));
  const extras = { ping: "<@&1300000000000000001>", replayed: DAILY_SIZES[0] };
  const card = dayCard(viewer, { day, closesAt: 2e12, streak: 1_000, sizes }, extras);
  const rankings = DAILY_SIZES.map((size) => ({
    size,
    ranks: andOwn(ranks(10)),
    tries: andOwn(places(5, { tries: 2 })),
  }));
  const zone = "America/Argentina/Rio_Gallegos";
  const board = dailiesScreen(viewer, {
    period: "yesterday",
    days: { from: day, to: day },
    isOver: true,
    zone,
    rankings,
  });
  for (const { text } of [card, board]) expect(withDirection(text).length).toBeLessThanOrEqual(2_000);
});
