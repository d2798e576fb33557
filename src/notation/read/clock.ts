import { fail, ok, type Result } from "../../puzzle/result.js";
import { UTC, type Zone } from "../../puzzle/zones.js";
import { plainText, shownToken } from "./text.js";

export type ClockProblem =
  | { readonly code: "bad-time"; readonly token: string; readonly why: "form" | "hour" | "minute" }
  /** An offset or an abbreviation is `ambiguous`: it does not say when the clocks change. */
  | { readonly code: "bad-zone"; readonly token: string; readonly isAmbiguous: boolean; readonly like?: Zone };

const LONGEST = 64;

/** Minutes from midnight, from `09:30`, `9.30`, `0930`, `21h`, `9` or `9:30 pm`. */
export function readTimeOfDay(text: string): Result<number, ClockProblem> {
  const refuse = (why: "form" | "hour" | "minute"): Result<never, ClockProblem> =>
    fail({ code: "bad-time", token: shownToken(text), why });
  const match = /^(\d{1,2}?)(?: ?[:.h]? ?(\d\d)(?::00)?|h)? ?(?:([ap])\.?m\.?)?$/.exec(tidy(text));
  if (!match) return refuse("form");
  const [hour, minute, half] = [Number(match[1]), Number(match[2] ?? 0), match[3]];
  if (half ? hour < 1 || hour > 12 : hour > 23) return refuse("hour");
  if (minute > 59) return refuse("minute");
  return ok((half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + minute);
}

function tidy(text: string): string {
  return plainText(text.slice(0, LONGEST)).replace(/[`"']/g, "").trim().toLowerCase();
}

/** `Intl` still lists these cities under names that IANA has since changed. */
const RENAMED: Readonly<Record<string, Zone>> = {
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "America/Godthab": "America/Nuuk",
  "Europe/Kiev": "Europe/Kyiv",
};

/** The populous come first, so that a few letters find them. */
const USUAL_ZONES = [
  UTC,
  ...["Los_Angeles", "Denver", "Chicago", "New_York", "Mexico_City", "Sao_Paulo"].map((city) => `America/${city}`),
  ...["London", "Paris", "Berlin", "Istanbul", "Moscow"].map((city) => `Europe/${city}`),
  ...["Lagos", "Cairo", "Johannesburg"].map((city) => `Africa/${city}`),
  ...["Tehran", "Dubai", "Karachi", "Kolkata", "Jakarta", "Shanghai", "Tokyo"].map((city) => `Asia/${city}`),
  "Australia/Sydney",
  "Pacific/Auckland",
];

function allZones(): Zone[] {
  return [...new Set([...USUAL_ZONES, ...Intl.supportedValuesOf("timeZone").map((zone) => RENAMED[zone] ?? zone)])];
}

function asName(text: string): string {
  return tidy(text)
    .replace(/ *[/\\] */g, "/")
    .replaceAll(" ", "_");
}

/** Those with a part that begins with the text, then those that hold it. */
export function zonesLike(text: string): Zone[] {
  const name = asName(text);
  const zones = allZones().filter((zone) => zone.toLowerCase().includes(name));
  const begins = (zone: Zone): boolean => `/${zone.toLowerCase()}`.includes(`/${name}`);
  return [...zones.filter(begins), ...zones.filter((zone) => !begins(zone))];
}

/** An IANA name in any case, or its city alone. */
export function readZone(text: string): Result<Zone, ClockProblem> {
  const name = asName(text).replace(/^gmt$/, "utc");
  const listed = allZones().filter((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`));
  const zone = listed.length === 1 ? listed[0] : aliasOf(name);
  if (zone) return ok(zone);
  const isAmbiguous = /^(?:(?:utc|gmt)?_?[+-]_?\d[\d:]*|[a-z]{1,3}t)$/.test(name);
  const city = name.slice(name.lastIndexOf("/") + 1);
  const like = isAmbiguous || city.length < 3 ? undefined : zonesLike(city.slice(0, 4)).at(0);
  return fail({ code: "bad-zone", token: shownToken(text, 32), isAmbiguous, like });
}

/** Such as `US/Pacific`. `Intl` takes abbreviations too, but in senses that few would mean: its BST is Bangladesh's. */
function aliasOf(name: string): Zone | undefined {
  if (!name.includes("/")) return undefined;
  try {
    const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions();
    return RENAMED[timeZone] ?? timeZone;
  } catch {
    return undefined;
  }
}
