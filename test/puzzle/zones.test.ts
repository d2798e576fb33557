import { expect, it } from "vitest";
import { dayOf, formatDay } from "../../src/puzzle/days.js";
import { dayIn, daysOnEarth, endOfDayIn, timeIn } from "../../src/puzzle/zones.js";

const day = (date) => dayOf(Date.parse(date));

it.each([
  ["an ordinary day", "Asia/Tehran", "2030-01-10", "09:00", "2030-01-10T05:30Z"],
  ["before summer time", "America/Los_Angeles", "2030-03-10", "01:30", "2030-03-10T09:30Z"],
  ["a skipped time", "America/Los_Angeles", "2030-03-10", "02:30", "2030-03-10T10:30Z"],
  ["after the skip", "America/Los_Angeles", "2030-03-10", "09:00", "2030-03-10T16:00Z"],
  ["a repeated time", "America/Los_Angeles", "2030-11-03", "01:30", "2030-11-03T08:30Z"],
  ["after the repeat", "America/Los_Angeles", "2030-11-03", "09:00", "2030-11-03T17:00Z"],
  ["a repeated time east of UTC", "Europe/Berlin", "2030-10-27", "02:30", "2030-10-27T00:30Z"],
  ["a skipped midnight", "America/Havana", "2024-03-10", "00:00", "2024-03-10T05:00Z"],
  ["a skipped last hour", "America/Nuuk", "2025-03-29", "23:30", "2025-03-30T00:30Z"],
  ["a skipped half hour", "Australia/Lord_Howe", "2024-10-06", "02:15", "2024-10-05T15:45Z"],
])("finds %s in %s", (_, zone, date, at, expected) => {
  const [hours, minutes] = at.split(":").map(Number);
  expect(new Date(timeIn(zone, day(date), hours * 60 + minutes))).toEqual(new Date(expected));
});

it.each(["UTC", "America/Santiago", "America/Havana", "America/Nuuk", "Pacific/Kiritimati", "Pacific/Pago_Pago"])(
  "ends each day of a year when the calendar turns in %s",
  (zone) => {
    const calendar = new Intl.DateTimeFormat("sv", { timeZone: zone });
    for (let each = day("2025-01-01"); each < day("2026-01-01"); each++) {
      const end = endOfDayIn(zone, each);
      expect([calendar.format(end - 1), calendar.format(end)]).toEqual([each, each + 1].map(formatDay));
      expect([dayIn(zone, end - 1), dayIn(zone, end)]).toEqual([each, each + 1]);
      for (const minute of [0, 30, 150, 1410]) expect(dayIn(zone, timeIn(zone, each, minute))).toBe(each);
      expect(daysOnEarth(end - 1)).toContain(each);
      expect(daysOnEarth(end)).toContain(each + 1);
    }
  },
);
