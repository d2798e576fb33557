import { h } from "./dom.js";

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (["second", 1] as const);
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** A moment in the reader's zone and language, in one of Discord's styles. */
export function timestamp(ms: number, style: string): HTMLElement {
  const date = new Date(ms);
  const title = date.toLocaleString(undefined, STYLES.F);
  const text = style === "R" ? relative(date) : date.toLocaleString(undefined, STYLES[style]);
  // A screen reader must not read out each tick of a countdown.
  const ticking = style === "R" && { "data-relative": true, "aria-live": "off" };
  return h("time", { datetime: date.toISOString(), title, dir: "auto", ...ticking }, text);
}

export function refreshRelativeTimes(): void {
  for (const element of document.querySelectorAll<HTMLTimeElement>("time[data-relative]")) {
    const text = relative(new Date(element.dateTime));
    if (element.textContent !== text) element.textContent = text;
  }
}
