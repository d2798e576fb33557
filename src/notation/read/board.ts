import { type Board, cellCount, type Size, withCells } from "../../puzzle/board.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { cutsOf } from "./cells.js";
import { type Body, bodiesOf, fillsByColumn, statedSize } from "./heading.js";
import { MAX_BOARD_TEXT, MAX_NESTING } from "./limits.js";
import { withoutComments, withoutMarkup } from "./markup.js";
import type { BoardFault, BoardProblem, InputProblem, Subject } from "./problems.js";
import { asRows, isAside, isGoal, mainSection, type Section, sectionsOf } from "./sections.js";
import { type Attempt, oneOf, type Reading, type SizeHints, shape } from "./shape.js";
import { plainText, shownToken } from "./text.js";

/*
 * A board holds each tile exactly once, which is a strong check: a wrong way to read a text almost never passes it.
 * So the reader tries each way in turn. If none passes, it reports the fault of the one that came nearest.
 */

export function readBoard(text: string, size?: Size): Result<Board, InputProblem> {
  return readBoardAs("board", text, size);
}

export function readBoardAs(subject: Subject, text: string, size?: Size): Result<Board, BoardProblem> {
  const reading = read(subject, text, size);
  return reading.ok ? reading : fail({ ...reading.problem, subject });
}

/** The goal that a text gives beside its board, as in `Start: ... Goal: ...`. A comment gives none. */
export function goalBeside(typed: string): string | undefined {
  if (typed.length > MAX_BOARD_TEXT || !/\p{L}{3}/u.test(typed)) return undefined;
  const text = withoutMarkup(withoutComments(plainText(typed).slice(0, MAX_BOARD_TEXT))[0]);
  const sections = sectionsOf(text, false).filter((section) => !isAside(section) || isWholeBoard(section));
  if (sections.some(isGoal) && !sections.every(isGoal)) return typed;
  return /\bgoal["']? ?[:=] ?["']?(\p{L}[\p{L}_-]{2,20})/iu.exec(text)?.[1];
}

function read(subject: Subject, typed: string, given?: Size): Reading {
  const text = typed.length > MAX_BOARD_TEXT ? typed : plainText(typed);
  if (text.length > MAX_BOARD_TEXT) return fail({ code: "board-too-long", limit: MAX_BOARD_TEXT });
  if (nestingOf(text) > MAX_NESTING) return fail({ code: "board-too-deep", limit: MAX_NESTING });

  const attempts = withoutComments(text).map((uncommented) => readUncommented(subject, uncommented, given));
  const { reading } = nearest(attempts);
  if (!reading.ok) return reading;
  const other = fillsByColumn(text) ? byColumns(reading.value) : attempts[attempts.length - 1].reading;
  return oneOf(reading.value, other);
}

function readUncommented(subject: Subject, text: string, given?: Size): Attempt {
  const stated = /[a-z]/i.test(text) ? statedSize(text) : undefined;
  const hints = { given, stated: stated && [stated] };
  const bare = withoutMarkup(text);
  const decimal = readSections(subject, sectionsOf(bare, false), hints, false);
  if (isSettled(decimal) || !/[a-f]/i.test(bare)) return decimal;
  const hex = readSections(subject, sectionsOf(bare, true), hints, true);
  return hex.misfit < 0.15 ? nearest([decimal, hex]) : decimal;
}

function readSections(subject: Subject, all: readonly Section[], hints: SizeHints, hex: boolean): Attempt {
  if (all.length === 0) return { reading: fail({ code: "no-board" }), misfit: 1 };
  const wanted = all.filter((section) => isGoal(section) === (subject === "goal"));
  const isEnough = wanted.length === all.length || wanted.some((section) => !isAside(section) || isWholeBoard(section));
  const sections = isEnough ? wanted : all;
  const main = sections.length === 1 ? sections[0] : mainSection(sections);
  const attempt = nearest(attemptsAt(main, hints, hex));

  const rival = sections.find((section) => section !== main && (!isAside(section) || isWholeBoard(section)));
  const rows = rival && asRows(sections);
  const joined = rows && nearest(attemptsAt(rows, hints, hex));
  if (joined?.reading.ok) return joined;
  if (rival && attempt.reading.ok && isWholeBoard(rival)) return { reading: fail({ code: "many-boards" }), misfit: 0 };
  if (!rival && isSettled(attempt)) return attempt;
  const fault = strayText(sections, main, rival);
  return fault ? { ...attempt, reading: fail(fault) } : attempt;
}

function* attemptsAt(section: Section, hints: SizeHints, hex: boolean): Generator<Attempt> {
  for (const body of bodiesOf(section)) {
    for (const cut of cutsOf(body.text, hex)) {
      const attempt = shape(cut, { ...hints, stated: body.sizes ?? hints.stated });
      if (agrees(attempt.reading, body)) yield attempt;
    }
  }
}

/** Numbers are taken for a size line only if the cells that follow are of that size, or nearly. */
function agrees(reading: Reading, { sizes }: Body): boolean {
  if (!sizes) return true;
  if (reading.ok) return sizes.some((size) => cellCount(size) === cellCount(reading.value));
  return reading.problem.code !== "wrong-cell-count";
}

/** The first attempt that settles the matter, or else the one whose cells come nearest to a board's. */
function nearest(attempts: Iterable<Attempt>): Attempt {
  let best: Attempt = { reading: fail({ code: "no-board" }), misfit: Number.POSITIVE_INFINITY };
  for (const attempt of attempts) {
    if (isSettled(attempt)) return attempt;
    if (attempt.misfit < best.misfit) best = attempt;
  }
  return best;
}

function isSettled({ reading }: Attempt): boolean {
  return reading.ok || ["ambiguous-size", "two-readings"].includes(reading.problem.code);
}

/** Four digits, as in a year or a count, are a 2x2 too often by chance. */
function isWholeBoard(section: Section): boolean {
  return /\d\D+\d|\d{5}/.test(section.body) && isSettled(nearest(attemptsAt(section, {}, false)));
}

/** A word that cuts the cells in two, or a number that no tile can be. */
function strayText(sections: readonly Section[], main: Section, rival?: Section): BoardFault | undefined {
  const place = sections.indexOf(main);
  const afterCut = rival
    ? sections[Math.max(place, sections.indexOf(rival))]
    : [sections[place + 1], sections[place - 1]?.label === "" ? main : undefined].find((section) =>
        /^[\p{L}\d]+$/u.test(section?.label ?? ""),
      );
  const token = afterCut?.label ?? /(?<![\d.])\d{1,3}\.\d{1,2}(?![\d.])|(?<![^\s,[(])-\d{1,3}\b/.exec(main.body)?.[0];
  return token === undefined ? undefined : { code: "stray-text", token: shownToken(token) };
}

function byColumns(board: Board): Reading {
  const { width, height, cells } = board;
  const turned = cells.map((_, cell) => cells[(cell % width) * height + Math.floor(cell / width)]);
  return ok(withCells(board, turned));
}

function nestingOf(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const bracket of text.match(/[()[\]{}]/g) ?? []) {
    depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}
