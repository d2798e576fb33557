import { ROLES } from "../common/chat.js";
import { type Child, externalLink, h } from "./dom.js";
import { timestamp } from "./time.js";

type Rule = readonly [pattern: RegExp, render: (match: RegExpExecArray) => Child];

/** Covers its children until it is clicked. They are inert meanwhile, so no reader or link gives them away. */
export function spoiler(kind: "words" | "media", ...children: Child[]): HTMLElement {
  const attributes = { class: `spoiler ${kind}`, role: "button", tabindex: "0", "aria-label": "Spoiler" };
  return h("span", attributes, h("span", { inert: true }, ...children));
}

export function reveal(cover: HTMLElement): void {
  for (const name of ["role", "tabindex", "aria-label"]) cover.removeAttribute(name);
  cover.firstElementChild?.removeAttribute("inert");
}

function mention(text: string): HTMLElement {
  return h("bdi", { class: "mention" }, text);
}

/** The first rule that matches wins. Every pattern is sticky. */
const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/```(?:[\w+#.-]+\n)?\n*(.+?)\n*```\n?/sy, ([, code]) => h("pre", {}, h("code", {}, code))],
  [/(``?)(.*?[^`])\1(?!`)/sy, ([, , code]) => h("code", {}, code)],
  [/\|\|(.+?)\|\|/sy, ([, text]) => spoiler("words", ...inline(text))],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, ([, text]) => h("strong", {}, ...inline(text))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, ([, text]) => h("u", {}, ...inline(text))],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, ([, text]) => h("em", {}, ...inline(text))],
  [/(?<!\w)_((?:__|\\.|[^\\_])+?)_(?!\w)/sy, ([, text]) => h("em", {}, ...inline(text))],
  [/~~(.+?)~~/sy, ([, text]) => h("s", {}, ...inline(text))],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, ([, text, url]) => externalLink(url, {}, ...inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url]) => externalLink(url, {}, url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url]) => externalLink(url, {}, url)],
  // The message fills in the names that it knows.
  [/<@!?(\d+)>/y, ([, id]) => h("bdi", { class: "mention", "data-user": id }, "@unknown-user")],
  [/<@&(\d+)>/y, ([, id]) => mention(`@${ROLES.find((role) => role.id === id)?.name ?? "role"}`)],
  [/<#\d+>/y, () => mention("#channel")],
  [/@everyone|@here/y, ([text]) => mention(text)],
  [/<(\/[^:<>]+):\d+>/y, ([, name]) => h("button", { class: "mention", dir: "ltr", "data-command": name }, name)],
  [/<a?(:\w+:)\d+>/y, ([, name]) => name],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style]) => timestamp(Number(seconds) * 1000, style ?? "f")],
];

function matchAt(text: string, index: number): { child: Child; length: number } {
  for (const [pattern, render] of RULES) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return { child: render(match), length: match[0].length };
  }
  const plain = /.[^\\`|*_~[<@h]*/sy;
  plain.lastIndex = index;
  const child = plain.exec(text)?.[0] ?? text.slice(index);
  return { child, length: child.length };
}

/** Discord's inline markdown. Neighbouring text is joined, so that each run of it is one node. */
export function inline(text: string): Child[] {
  const children: Child[] = [];
  for (let index = 0; index < text.length; ) {
    const { child, length } = matchAt(text, index);
    if (typeof child === "string" && typeof children.at(-1) === "string") children.push(children.pop() + child);
    else children.push(child);
    index += length;
  }
  return children;
}
