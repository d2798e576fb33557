import { BLANK_WORD, GOAL_NAME } from "./labels.js";
import type { ForeignForm } from "./problems.js";

/*
 * Takes away what is wrapped around a board: chat markup, LaTeX, HTML, borders, and the syntax of code. What stands
 * for the blank becomes `_`. Every repeat that could be retried is bounded, so no text takes quadratic time.
 */

/** The line under a Markdown table's head, or between the rows of a grid drawn in ASCII. */
const RULE = /(?:\| ?)?:?[-=]{1,40}:?(?: ?[|+] ?:?[-=]{1,40}:?){1,20}(?: ?[|+])?/.source;
const TYPE_NAME = /(?!goal|target|final|dest)[a-z][\w.]{0,40}(?:<[\w<>, ]{0,40}>)?!?(?:\[,?\]){0,2}/.source;

const REWRITES: readonly (readonly [RegExp, string | ((match: string) => string)])[] = [
  // Chat
  [/<(?:@[!&]?|#)\d{15,22}>|^-#(?= )/g, " "],
  [/```(?:[a-z][\w+#-]{0,20}(?=\n))?/gi, ""],
  [/^\s{0,9}\|\|[^|].*[^|]\|\|\s{0,9}$/gs, (spoiler) => spoiler.trim().slice(2, -2)],
  [/(?<![\w*])\*\*(?=[^\s*])[^\n]{1,400}?(?<=\S)\*\*(?!\*)/g, (bold) => bold.slice(2, -2)],

  // LaTeX
  [/\\begin\{\w{1,20}\*?\}(?:\{[^\n]{0,60}?[|clr]\})?|\\end\{\w{1,20}\*?\}|\\(?:left|right)?[[\]()](?!\w)/g, " "],
  [/\\\\(?:\[\w{1,6}\])?|\\cr\b|(?:\\r)?\\n(?![a-z]{2})/g, "\n"],
  [/\\t(?![a-z]{2})/g, "\t"],
  [/\\(?:(?:black)?square|Box|cdot|ast|times|bullet|_|phantom\{\w{0,3}\})/g, "_"],
  [/\\(?:text|math)\w{0,6}\{\w{0,9}\}/g, (styled) => styled.slice(styled.indexOf("{") + 1, -1)],
  [/\\[a-z]{2,20}|\$\$|^\$|\$$/gi, " "],

  // HTML
  [/\s{0,80}<\/t[dh]>/gi, "|"],
  [/\s{0,80}(?:<\/?(?:table|tbody|thead|t[dh]|pre|code)\b[^<>]{0,200}>|<tr\b[^<>]{0,200}>|&nbsp;)/gi, ""],
  [/\s{0,80}<\/tr>|<br ?\/?>/gi, "\n"],

  // Tables and borders
  [/\b(?:col(?:umn)? ?|c)\d{1,2}(?= *\|)|\[,\d{1,2}\]|\[\d{1,2},\](?= +\d)/gi, " "],
  [/\b(?:row|line|ردیف) ?\d{1,2} ?[:=|]|(?<!(?:st|nd|rd|th|top|middle|bottom) )\brow ?\d{1,2}\b/gi, "\n"],
  [/[-=]{3,9}>/g, (arrow) => "->".padStart(arrow.length)],
  [/[│┃║¦]/g, "|"],
  // A table's head without digits holds no tiles.
  [new RegExp(`^\\|[^\\d\\n]{1,200}?\\|\\s{1,3}(?=\\|)${RULE}`, "gm"), " "],
  [new RegExp(`\\+?${RULE}|\\|[-=]{4,}\\||\\+[-=]+\\+?|[-=]{3,}|[_~]{4,}|[─-╿]+`, "g"), " "],

  // Code
  [/\b(?:n(?:um)?py?\.nan|n\/a|(?:empty|blank)_?(?:tile|cell|space))\b(?! ?[:=])|(?<=[[( ]):(?:blank|empty)\b/gi, "_"],
  // A type may stand after a name, as in `goal: [[u8; 3]; 3] =`, or before it, as in `int[] goal =`.
  [/(?<=\w) ?: ?(?=[^=\n]{0,60}[a-z])&?[\w.]{0,20}[[<](?:[a-z]\w{0,19}\b|; ?\d{1,3}|[[\]<>, ]){1,30}(?==)/gi, " "],
  [/\b\w{1,20}(?:\[,?\]){1,2}(?= [a-z])/gi, ""],
  // What languages put on a number or a string: `0x0c`, `12L`, `4u8`, `4.0f`, `b"413"`, `Just 4`.
  [/(?<=[,([{]\s{0,20})0x[\da-f]{1,2}\b/gi, (hex) => String(Number(hex))],
  [/(?<=[,([{]\s{0,20}\d{1,2}(?:\.0)?)(?:_?[ui](?:8|16|32|64)|u?l{1,2}|u|f)(?=\s{0,20}[,)\]}])/gi, ""],
  [/(?<=\b0x[\da-f_]{4,30})u?l{1,2}\b/gi, ""],
  [/(?<=^|[ =(])[brf](?=["']\d)|(?<=\()(?:list|vector) |#2A(?=\()|\b(?:Just|Some) (?=\d)/g, ""],
  // A browser's console puts the length before each array, R an index before each line, and a call the size.
  [/\(\d{1,3}\) (?=\[)|^ *\[ ?\d{1,3}\] (?=\d+ +\d)|(?<=\w\() ?(?:\d{1,2}, ?){1,2}(?=[a-z]{0,20}[[(])/g, ""],
  [/(?<=[a-z]\w{0,9} ?)<-/gi, "="],
  [/(?<=[\])])(?:, ?\d{1,2}){1,2}(?=\)|, ?[a-z])/g, " "],
  [/\/\*(?:[^*]{0,400}|(?= ?\p{L}{2}).{0,400}?)\*\//gsu, " "],
  [/\bdtype ?= ?[\w.'"<]{1,30}|\.?\b(?:reshape|view)\(\(?-?\d{1,2}, ?-?\d{1,2}\b/g, " "],
  [/(?<=\w ?)(?:\[\w{1,4}(?:, ?\d{1,2})?\]){1,2}(?= ?[={])|(?:\[\d{0,3}\]){1,2}(?=[a-z]{2})/gi, " "],
  // The name of a constructor may come before every row, as in `vec![vec![1, 2], vec![3, 0]]`.
  [new RegExp(`(?:\\bnew )?(?<![\\w.])${TYPE_NAME}(?:(?=[([{])|(?<=\\]) (?=\\{))`, "gi"), ""],
  // An empty string, empty brackets and -1 stand for the blank.
  [/(?<![\w"'])(["']) ?\1(?![\w"'])|\[ +\]|\( +\)|(?<![\w\]>)])(?:\[\]|\(\))(?![\w[])/g, "_"],
  [/(?<![\w-])-1(?:\.0*)?(?![\d-])/g, "_"],
  [/\b\d(?:\.\d{1,20}e\+?|e\+)0?\d\b/gi, (float) => String(Number(float))],
  [/(?<![\d.])\d{1,3}\.0{1,20}(?![\d.])/g, (float) => String(Number(float))],

  // Prose
  // `12. 4 1 3` is an item of a list, but `4. 1. 3.` is how NumPy prints.
  [/^ {0,9}#?\d{1,6}[.)] (?!.*\d\.)/gm, ""],
  [/(?<=\d),? and(?= \d{1,2}\W{0,3}$)/g, (and) => (and.startsWith(",") ? "," : "")],
  [/(?<=\d ?)و(?= ?\d)/g, ","],
  [/(?<=\d)[,;] \d{1,3} ?= ?\p{L}{2}[^\d\n]{0,60}$/gmu, ""],
  // The number in `Exercise 3.1.2` or `v1.2.3`, unless more rows with dots between their cells follow.
  [/(?:(?<=\p{L}{2} )|\bv)\d{1,2}(?:\.\d{1,2}){1,2}(?= {0,9}$)(?!\s{1,9}\S{1,2}\.)/gmu, "title"],
  [/\b\d{1,2}-(?:tile|puzzle)/gi, "title"],
  [/(?: -| in|,)? ?(?<![\w.])\d{1,3} (?:moves?|steps?)\.?$/gim, ""],
  [/ ?\([^()\d\n]{0,60}(?:\d{1,4}[^()\d\n]{0,60})?\)(?!\d)/g, (remark) => (isRemark(remark) ? "" : remark)],
];

/** Words, or a comment, which may hold a board and nothing else. */
export const MAY_REMARK = /\p{L}|\/\*/u;

export function withoutMarkup(text: string): string {
  return unwrapped(text).bare;
}

/** The `bare` text, and each piece with a remark that was `dropped` from it. */
export function unwrapped(text: string): { bare: string; dropped: string[] } {
  const dropped: string[] = [];
  if (/^[\d\s,/]*$/.test(text)) return { bare: text, dropped };
  const rewrite = (rest: string, [pattern, to]: (typeof REWRITES)[number]): string =>
    rest.replace(pattern, (match) => {
      const rewritten = typeof to === "string" ? to : to(match);
      if (rewritten.trim() === "" && MAY_REMARK.test(match)) dropped.push(match);
      return rewritten;
    });
  return { bare: REWRITES.reduce(rewrite, text), dropped };
}

/** Such as `(20 moves)` or `(0 = blank)`, but not the row `(1, None)` or the goal `(spiral)`. */
function isRemark(bracketed: string): boolean {
  if (GOAL_NAME.test(bracketed)) return false;
  const words = bracketed.match(/\p{L}{2,}/gu) ?? [];
  return words.some((word) => !BLANK_WORD.test(word)) || (words.length > 0 && bracketed.includes("="));
}

/** Any list of coordinates has the corner of a grid, counted from 0 or from 1. No board has a row `1 1`. */
const CORNERS = ["00 01 10 11", "11 12 21 22"].map((corner) => corner.split(" "));
const COORDINATES = /(?:[([] ?|^\W{0,3})(?:\w{1,4}\W{1,3})?(\d)[ ,\t]{1,3}(\d) ?(?:[)\]]|$)/gm;

/** A way to write a puzzle that is not read: it leaves open whether rows or columns come first, or the tiles' order. */
export function foreignFormOf(text: string): ForeignForm | undefined {
  if (/\( ?(?:define ?\(|:(?:init|objects)\b)/i.test(text)) return "pddl";
  const pairs = /\b1\W{1,3}1\b/.test(text) ? [...text.matchAll(COORDINATES)].map(([, a, b]) => a + b) : [];
  if (CORNERS.some((corner) => corner.every((pair) => pairs.includes(pair)))) return "coordinates";
  const unlabelled = /[1-9]/.test(text) ? "" : text.toLowerCase().replace(/[a-z]{2,20}(?: [a-z]{2,20})? ?[:=]|x/g, "");
  const letters = [...new Set(unlabelled.match(/[a-z]/g))].sort().join("");
  return letters.length > 2 && "abcdefghijklmnopqrstuvw".startsWith(letters) ? "letters" : undefined;
}
