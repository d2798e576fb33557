import { GOAL_NAMES, type GoalName } from "../../puzzle/goals.js";

/* Words cut a text into parts, and say what each part is. CSV columns and JSON keys are judged by the same words. */

export type Role = "start" | "goal";

/** A stretch of text that has digits and no words, with the words that came before it. */
export interface Part {
  readonly label: string;
  readonly role?: Role;
  /** Keeps its column, so that it still lines up with the rows below. */
  readonly body: string;
  /** The letters A to F in it are tiles. */
  readonly isHex: boolean;
}

const START = /^(?:start|ini[tc]|source$|src$|from$|input$|current$|begin|before$|scrambled?$|شروع|آغاز|اولیه)/;
const GOAL = /^(?:goal|target|dest(?:ination)?$|objec?tiv[eo]$|ziel|aim$|هدف|مقصد)/;
/** Common words, which mean a goal only right before the board: `End state:`, but not `How to solve`. */
const MAYBE_GOAL = /^(?:to|end|ending|final|finish|finished|solved|desired|expected|wanted|after|dst|نهایی|پایانی?)$/;
const FILLER = /^(?:board|tiles|cells|state|grid|puzzle|position|config\w*|matrix|layout|node|صفحه|حالت|is|the|of)$/;
export const BLANK_WORD = /^(?:none|null|nullptr|nil|nan|na|undefined|nothing|blank|empty|space|gap|hole|void|خالی)$/i;
/** With a group for each of `GOAL_NAMES`. */
export const GOAL_NAME =
  /(?<!\p{L})(?:(standard|default|blank[-_ ]?last|استاندارد)|((?:blank|zero)[-_ ]?first)|(spiral|snail|مارپیچ))(?!\p{L})/iu;
/** What titles and comments say of any puzzle, which tells them from labels and from remarks on a tile. */
export const ORDINARY_WORD =
  "puzzle|board|case|test|example|sample|problem|instance|level|no|exercise|question|homework|assignment|week|" +
  "move|step|length|depth|cost|optimal|answer|easy|medium|hard|simple|tricky|challenge|bonus|extra|short|long|hardest|easiest|random|solvable|unsolvable|" +
  "first|second|third|next|another|one|two|پازل|مثال|تمرین|حرکت|آسان|سخت";
const HEX_RUN = /^(?:0x)?[\da-f_x]+$/i;

/** Splits text at its words. A text with a 9, an A and a B but no 10 is hexadecimal, and A to F are no words there. */
export function partsOf(text: string): Part[] {
  const runs = /\p{L}/u.test(text) ? [...text.matchAll(/([\p{L}\d_]+)(["']? ?[:=])?/gu)] : [];
  const cells = runs.flatMap(([run]) => (HEX_RUN.test(run) ? run : [])).join(" ");
  const hex = [/9/, /a/i, /b/i].every((digit) => digit.test(cells)) && !/\b10\b/.test(cells);
  const hasZero = /(?<!\d)0|\d\d0|\d0\d/.test(text);
  const words = runs.filter(({ 1: run, 2: colon, index }) => {
    const next = text.slice(index + run.length, index + run.length + 30);
    return (colon && /^\p{L}/u.test(run)) || isWord(run, hex) || beginsPhrase(run, next, hasZero && !hex);
  });
  const starts = [0, ...words.map((word) => word.index + word[1].length)];
  let labelStart = 0;
  return starts.flatMap((start, place) => {
    const end = words[place]?.index ?? text.length;
    if (!/\d/.test(text.slice(start, end))) return [];
    const from = start + labelLength(text.slice(start, end));
    const [label, rest] = [text.slice(labelStart, from), text.slice(from, end)];
    const column = label.length - label.lastIndexOf("\n") - 1;
    // The space before the next word is no gap.
    const tight = rest.replace(words[place] ? / $/ : "", "");
    const body = rest.trim().includes("\n") ? " ".repeat(column) + tight : tight.replace(label ? /^ +/ : "", "");
    labelStart = end;
    return { label, role: label ? roleOf(label) : undefined, body, isHex: hex && /[a-f]/i.test(body) };
  });
}

/** Only the end of a label counts, and a word that has its own value does not: `Goal: spiral, board:` is no goal. */
export function roleOf(label: string): Role | undefined {
  // `… is the goal,` speaks of the board before it.
  const clauses = label
    .replace(/^\s*is (?:the|my) \p{L}+/u, "")
    .slice(-80)
    .split(/[:=]/)
    .map(wordsOf);
  const words = clauses.findLast((clause) => clause.length > 0) ?? [];
  const last = /: ?\p{L}+\s*$/u.test(label.slice(-80)) ? "" : (words.at(-1) ?? "");
  const isGoal = MAYBE_GOAL.test(last) || isNear(["goal", "target", "destination", "final"], last);
  return isGoal ? "goal" : words.map(plainRoleOf).findLast(Boolean);
}

/** Whether the words name a board and nothing else, as `Board`, `start_state` and `goalState` do. */
export function isPlainly(role: Role, label: string): boolean {
  const words = wordsOf(label);
  if (words.length === 0) return role === "start" && /\p{L}{4}/u.test(label);
  return words.every((word) => plainRoleOf(word) === role);
}

/** `Path to goal`, `goal found` and `the goal is to find…` speak of the way there, and not of what the goal is. */
export function speaksOfGoal(text: string): boolean {
  const rest = text.replace(
    /\b(?:(?:to|from|reach\w*|f[io]u?nd\w*)[_ ](?:the |a )?){1,2}\p{L}+|\p{L}+[_ ](?:found|reached|test|depth)|\p{L}+(?: is|:) (?:to )?(?:find|solve|minimi)/giu,
    " ",
  );
  const isPhrase = /\b(?:final|end|solved|desired)[_ ](?:state|board|config|position)/i.test(rest);
  return isPhrase || wordsOf(rest).some((word) => plainRoleOf(word) === "goal");
}

/** For a heading over two boards that stand side by side, the role of the left one. */
export function leftRoleOf(heading: string): Role | undefined {
  const words = wordsOf(heading.slice(-80).replace(/\bboard(?= {2}|\t)/i, "start"));
  const roles = words.flatMap((word) => plainRoleOf(word) ?? (MAYBE_GOAL.test(word) ? "goal" : []));
  return roles.includes("start") && roles.includes("goal") ? roles[0] : undefined;
}

/** The goal that the text is a name of, such as `Blank First`. */
export function goalCalled(text: string): GoalName | undefined {
  const letters = text.replace(/[^\p{L}\d]/gu, "");
  const match = GOAL_NAME.exec(letters);
  return match?.[0] === letters ? GOAL_NAMES[match.slice(1).findIndex(Boolean)] : undefined;
}

/** The word given as a goal's name, right or wrong: the last of `413726058 spiral` or of `Goal: sprial`. */
export function goalWordIn(text: string): string | undefined {
  const name = GOAL_NAME.exec(text);
  const [before, after] = name ? [text.slice(0, name.index), text.slice(name.index + name[0].length)] : ["", ""];
  const endsText = !/[\p{L}\d]/u.test(after) && (/\d/.test(before) || !/\p{L}/u.test(before));
  if (name && /\b(?:not?|non|of)\W(?:the |a )?$/i.test(before)) return undefined;
  if (name && (endsText || roleOf(before) === "goal" || /^ goal\b/i.test(after))) return name[0];
  // `Path to goal: UURDDR` and `Goal arrangement` name none.
  const keys = text.matchAll(
    /(?<!to )\b([a-z]{3,7})(?: state)?(?=(?:(["']? ?[:=]\s?["']?)| )(\p{L}[\p{L}_-]{2,20}))/giu,
  );
  const [, , colon, word = ""] = [...keys].find(([, key]) => isNear(["goal", "target"], key)) ?? [];
  return wordsOf(word).length > 0 && !BLANK_WORD.test(word) && (colon || isNear(GOAL_NAMES, word)) ? word : undefined;
}

/** One letter, even doubled as in `XX`, stands for the blank. */
function isWord(run: string, hex: boolean): boolean {
  if (BLANK_WORD.test(run.replace(/\d/g, "")) || (hex && HEX_RUN.test(run))) return false;
  return new Set(run.toLowerCase().match(/\p{L}/gu)).size > 1;
}

/** What would pass for the blank is a word in `blank-first`; and where there is a 0, in `blank is` and `a hard one`. */
function beginsPhrase(run: string, next: string, hasZero: boolean): boolean {
  const isBlankWord = BLANK_WORD.test(run);
  if (isBlankWord && /^[-_ ]?(?:first|last)/i.test(next)) return true;
  return hasZero && (isBlankWord || /^(?!x)\p{L}$/iu.test(run)) && /^ \p{L}{2,}(?!\p{L}| ?[:=])/u.test(next);
}

/** A label may hold digits of its own (`Puzzle 12:`), but fewer than follow it: `413:726:058` has no label. */
function labelLength(text: string): number {
  const length = Math.max(text.lastIndexOf(":"), text.lastIndexOf("=")) + 1;
  const digits = (part: string): number => part.replace(/\D/g, "").length;
  const isLabel = length === 0 || (digits(text.slice(0, length)) < digits(text.slice(length)) && text[length] !== ">");
  return isLabel ? length : (/^["']? ?[:=]/.exec(text)?.[0].length ?? 0);
}

function wordsOf(label: string): string[] {
  const spaced = label.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return (spaced.match(/\p{L}{2,}/gu) ?? []).filter((word) => !FILLER.test(word));
}

function plainRoleOf(word: string): Role | undefined {
  return START.test(word) ? "start" : GOAL.test(word) ? "goal" : undefined;
}

/** Whether it is one of the words, but for a letter added, lost, changed, or swapped with the next. */
export function isNear(words: readonly string[], typed: string): boolean {
  return words.some((word) => {
    const same = [...`${word}.`].findIndex((letter, place) => letter !== typed[place]?.toLowerCase());
    const [right, wrong] = [word.slice(same), typed.slice(same).toLowerCase()];
    const swapped = right.charAt(1) + right.charAt(0) + right.slice(2);
    return [right, right.slice(1)].includes(wrong.slice(1)) || [right.slice(1), swapped].includes(wrong);
  });
}
