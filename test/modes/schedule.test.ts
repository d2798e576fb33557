import fc from "fast-check";
import { expect, it } from "vitest";
import { blankSchedule, hurried, played, reported, started, takeChore, wakeTime } from "../../src/modes/schedule.js";
import { DAY_MS, formatDay, streakOf } from "../../src/puzzle/days.js";
import { dayIn } from "../../src/puzzle/zones.js";

/** A bot that is never late, in a server that plays every day. It gives the cards that it has posted by `until`. */
function runUntil(state, until) {
  const cards = [];
  while (wakeTime(state.schedule) <= until) {
    state.now = Math.max(state.now, wakeTime(state.schedule));
    const { schedule, chore } = takeChore(played(state.schedule, dayIn(state.schedule.zone, state.now)), state.now);
    const card = chore && { day: chore.card.day, channelId: "1" };
    state.schedule = chore ? reported(schedule, chore, { kind: "posted", card }, state.now) : schedule;
    if (chore) cards.push({ day: card.day, at: state.now });
  }
  state.now = until;
  return cards;
}

const begin = (terms, now) => ({ now, schedule: started(blankSchedule("1", "1", streakOf([])), terms, now) });

it.each([
  ["America/Los_Angeles", "02:30", ["2025-03-09 03:30"]],
  ["America/Los_Angeles", "01:30", []],
  ["Europe/Berlin", "02:00", ["2025-03-30 03:00"]],
  ["America/Santiago", "00:00", ["2025-09-07 01:00"]],
  ["America/Santiago", "23:30", []],
  ["America/Nuuk", "23:30", ["2025-03-29 22:30"]],
])("posts on each day of a year in %s at %s, once", (zone, at, shifted) => {
  const clocks = new Intl.DateTimeFormat("sv", { timeZone: zone, dateStyle: "short", timeStyle: "short" });
  const [hours, minutes] = at.split(":").map(Number);
  const state = begin({ zone, minute: hours * 60 + minutes }, Date.UTC(2025, 0, 1, 12));
  const cards = runUntil(state, state.now + 365 * DAY_MS);
  const shown = cards.map((card) => clocks.format(card.at));
  expect(shown.map((time) => time.slice(0, 10))).toEqual(
    Array.from({ length: 365 }, (_, n) => formatDay(cards[0].day + n)),
  );
  expect(shown.filter((time) => !time.endsWith(at))).toEqual(shifted);
});

it("gives no date two cards, and in one zone leaves none out, whatever the admin changes", () => {
  const zone = fc.constantFrom("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Tehran");
  const minute = fc.integer({ min: 0, max: 1439 });
  const step = fc.record({ waitMinutes: minute, minute, zone, hurries: fc.boolean() });
  const holds = (steps, moves) => {
    const state = begin({ minute: 780 }, Date.UTC(2030, 0, 10, 12));
    const days = [];
    for (const { waitMinutes, minute, zone, hurries } of steps) {
      days.push(...runUntil(state, state.now + waitMinutes * 60_000).map(({ day }) => day));
      state.schedule = started(state.schedule, moves ? { minute, zone } : { minute }, state.now);
      if (hurries) state.schedule = hurried(state.schedule, state.now);
    }
    days.push(...runUntil(state, state.now + 4 * DAY_MS).map(({ day }) => day));
    const gaps = days.slice(1).map((day, index) => day - days[index]);
    expect(gaps.length).toBeGreaterThan(0);
    expect(gaps.filter((gap) => (moves ? gap < 1 : gap !== 1))).toEqual([]);
    if (!moves) expect(formatDay(days[0])).toBe("2030-01-10");
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 12 }), fc.boolean(), holds), { seed: 1 });
});
