import { make } from "./dom.js";

/** The little of the chat's markup that captions use: bold, code, a time, and an escaped sign. */
const SPAN = /\*\*(.+?)\*\*|`(.+?)`|<t:(\d+):(\w)>|\\(.)/g;
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
] as const;

let serverAheadMs = 0;

export function setServerTime(now: number): void {
  serverAheadMs = now - Date.now();
}

export function paragraphs(text: string): HTMLElement[] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [, marker, rest] = /^(-# |- |)(.*)$/s.exec(line) ?? [];
      return make("p", marker === "-# " ? "quiet" : marker === "- " ? "item" : "", ...spans(rest));
    });
}

export function spans(line: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  for (const match of line.matchAll(SPAN)) {
    const [whole, bold, code, seconds, style, sign] = match;
    parts.push(line.slice(end, match.index));
    if (bold) parts.push(make("strong", "", ...spans(bold)));
    else if (code) parts.push(make("code", "", code));
    else parts.push(seconds ? timeElement(new Date(Number(seconds) * 1000), style) : sign);
    end = match.index + whole.length;
  }
  return [...parts, line.slice(end)];
}

function timeElement(date: Date, style: string): HTMLElement {
  const options = { dateStyle: style === "f" ? "medium" : undefined, timeStyle: "short" } as const;
  const text = style === "R" ? countdown(date) : date.toLocaleString(document.documentElement.lang, options);
  const element = make("time", style === "R" ? "countdown" : "", make("bdi", "", text));
  element.dateTime = date.toISOString();
  return element;
}

function countdown(date: Date): string {
  const seconds = (date.getTime() - Date.now() - serverAheadMs) / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.round(seconds / length), unit);
}

export function updateCountdowns(): void {
  for (const element of document.querySelectorAll<HTMLTimeElement>(".countdown")) {
    element.replaceChildren(make("bdi", "", countdown(new Date(element.dateTime))));
  }
}
