import { expect, it } from "vitest";
import { readTimeOfDay, readZone, zonesLike } from "../../../src/notation/read/clock.js";
import { formatTimeOfDay } from "../../../src/notation/write.js";

it.each([
  ...["09:30", "9:30", " 9.30 ", "0930", "930", "9h30", "9:30 AM", "09:30:00", "۰۹:۳۰"].map((text) => [text, "09:30"]),
  ...["21", "21h", "9pm", "9 p.m.", "2100"].map((text) => [text, "21:00"]),
  ...["0", "00:00", "12am"].map((text) => [text, "00:00"]),
  ["12:05 pm", "12:05"],
])("reads the time %j", (text, time) => {
  expect(formatTimeOfDay(readTimeOfDay(text).value)).toBe(time);
});

it.each([
  ...["24:00", "99", "13pm", "0am"].map((text) => [text, "hour"]),
  ["9:60", "minute"],
  ...["", "noon", "9:5", "-1:00", ":30", "09:30 UTC", "9".repeat(6000)].map((text) => [text, "form"]),
])("refuses the time %.20s for its %s", (text, why) => {
  expect(readTimeOfDay(text).problem).toMatchObject({ code: "bad-time", why });
});

it.each([
  ...["Asia/Tehran", "asia / tehran", "TEHRAN", "`Asia/Tehran`"].map((text) => [text, "Asia/Tehran"]),
  ...["America/Los Angeles", "los angeles", "US/Pacific"].map((text) => [text, "America/Los_Angeles"]),
  ...["Asia/Kolkata", "Asia/Calcutta"].map((text) => [text, "Asia/Kolkata"]),
  ...["utc", "GMT", "Etc/UTC"].map((text) => [text, "UTC"]),
])("reads the zone %j", (text, zone) => {
  expect(readZone(text).value).toBe(zone);
});

it.each([
  ...["BST", "IST", "cest", "+03:30", "UTC+3", "GMT -8"].map((text) => [text, true]),
  ...["", "Mars/Olympus", "Europe", "/", "x".repeat(6000)].map((text) => [text, false]),
])("refuses the zone %.20s", (text, isAmbiguous) => {
  expect(readZone(text).problem).toMatchObject({ code: "bad-zone", isAmbiguous });
});

it("suggests a zone from its first letters, and reads back every one that it suggests", () => {
  expect(["teh", "new y", "kyiv"].map((text) => zonesLike(text)[0])).toEqual([
    "Asia/Tehran",
    "America/New_York",
    "Europe/Kyiv",
  ]);
  expect(zonesLike("").filter((zone) => readZone(zone).value !== zone)).toEqual([]);
});
