import { BLANK_WORD } from "./markup.js";

/** A stretch of text that has digits and no words. */
export interface Section {
  /** The words before it, since the last section. */
  readonly label: string;
  /** Keeps its column, so that it still lines up with the rows below. */
  readonly body: string;
}

const RUN = /[\p{L}\d_]+(["']? ?[:=])?/gu;
const HEX_RUN = /^(?:0x)?[\da-f_x]+$/i;
const GOAL_LABEL = /(?:goal|target|final|\bend\b|هدف)[\p{L}_ ]{0,12}[^\p{L}]*$/iu;
const BOARD_LABEL = /(?:board|start|initial|tiles|cells|state|grid)[^\p{L}]*$/iu;

/** Splits text at its words. With `hex`, the letters A to F are tiles and split nothing. */
export function sectionsOf(text: string, hex: boolean): Section[] {
  if (!/[\p{L}:=]/u.test(text)) return /\d/.test(text) ? [{ label: "", body: text }] : [];
  const sections: Section[] = [];
  let labelStart = 0;
  let start = 0;
  const close = (end: number): void => {
    if (!/\d/.test(text.slice(start, end))) return;
    const from = start + labelLength(text.slice(start, end));
    const column = from - text.lastIndexOf("\n", from - 1) - 1;
    const body = text.slice(from, end);
    const isGrid = body.trim().includes("\n");
    sections.push({
      label: text.slice(labelStart, from),
      body: isGrid ? " ".repeat(Math.max(0, column)) + body : from > 0 ? body.replace(/^ +/, "") : body,
    });
    labelStart = end;
  };
  for (const { 0: whole, 1: key = "", index } of text.matchAll(RUN)) {
    const run = whole.slice(0, whole.length - key.length);
    if (!isWord(run, key !== "", hex)) continue;
    close(index);
    start = index + run.length;
  }
  close(text.length);
  return sections;
}

export function isGoal({ label }: Section): boolean {
  return GOAL_LABEL.test(label.slice(-60));
}

/** The section that looks most like a board. */
export function mainSection(sections: readonly Section[]): Section {
  const weight = ({ label, body }: Section): number =>
    new Set(body.match(/\d/g)).size + numbersIn(body) + (BOARD_LABEL.test(label.slice(-60)) ? 3 : 0);
  const weights = sections.map(weight);
  return sections[weights.indexOf(Math.max(...weights))];
}

/** A number or a pair beside the board, such as an id, a date, a length, or where the blank is. */
export function isAside({ body }: Section): boolean {
  return numbersIn(body) <= (/[([]/.test(body) ? 2 : 1);
}

/** Stretches of numbers with words between, as in `top: 4 1 3 middle: 7 2 6 ...`, as the rows of one section. */
export function asRows(sections: readonly Section[]): Section | undefined {
  const rows = sections.filter((section) => numbersIn(section.body) > 1);
  if (rows.length < 2 || rows.some(({ body }) => body.trim().includes("\n"))) return undefined;
  return { label: "", body: rows.map(({ body }) => body.trim()).join("/") };
}

function numbersIn(text: string): number {
  return text.match(/\d+(?:(?:[-.:]| ?x ?)\d+){0,2}/g)?.length ?? 0;
}

/** One letter, even doubled as in `XX`, stands for the blank, unless it names something: `b = ...`. */
function isWord(run: string, isKey: boolean, hex: boolean): boolean {
  if (isKey && /^\p{L}/u.test(run)) return true;
  if (BLANK_WORD.test(run) || (hex && HEX_RUN.test(run))) return false;
  return new Set(run.toLowerCase().match(/\p{L}/gu)).size > 1;
}

/** A label may hold digits of its own (`Puzzle 12:`), but fewer than follow it: `413:726:058` has no label. */
function labelLength(text: string): number {
  const length = Math.max(text.lastIndexOf(":"), text.lastIndexOf("=")) + 1;
  const digits = (part: string): number => part.replace(/\D/g, "").length;
  const isLabel = digits(text.slice(0, length)) < digits(text.slice(length));
  return isLabel ? length : (/^["']? ?[:=]/.exec(text)?.[0].length ?? 0);
}
