import { DAY_MS, type Day, dayOf } from "./days.js";

/** An IANA name that `Intl` knows. */
export type Zone = string;

export const UTC: Zone = "UTC";
export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** They are slow to make, and there are only some hundreds of zones. */
const formats = new Map<Zone, Intl.DateTimeFormat>();

/** How far the zone's clocks are ahead of UTC. */
function offsetAt(zone: Zone, time: number): number {
  if (zone === UTC) return 0;
  const format = formats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS);
}

export function dayIn(zone: Zone, time: number): Day {
  return dayOf(time + offsetAt(zone, time));
}

/** Of a reading that the clocks show twice, the first. One that they skip comes as much later as they jump. */
function whenClocksShow(zone: Zone, reading: number): number {
  const [before, after] = [reading - DAY_MS, reading + DAY_MS].map((time) => reading - offsetAt(zone, time));
  const fits = (time: number): boolean => time + offsetAt(zone, time) === reading;
  return before === after || fits(before) || !fits(after) ? before : after;
}

export function endOfDayIn(zone: Zone, day: Day): number {
  return whenClocksShow(zone, (day + 1) * DAY_MS);
}

/** `minute` counts from midnight. The time is always within the day, even where the clocks skip the day's last hour. */
export function timeIn(zone: Zone, day: Day, minute: number): number {
  const time = whenClocksShow(zone, day * DAY_MS + minute * MINUTE_MS);
  return time < endOfDayIn(zone, day) ? time : time - HOUR_MS;
}

/** The furthest that any zone's clocks are from UTC. */
const [MOST_BEHIND_MS, MOST_AHEAD_MS] = [12 * HOUR_MS, 14 * HOUR_MS];

/** When the date begins in the first zone to reach it. */
export function firstDawn(day: Day): number {
  return day * DAY_MS - MOST_AHEAD_MS;
}

/** The dates that it is somewhere on Earth. */
export function daysOnEarth(time: number): Day[] {
  const first = dayOf(time - MOST_BEHIND_MS);
  return Array.from({ length: dayOf(time + MOST_AHEAD_MS) - first + 1 }, (_, index) => first + index);
}
