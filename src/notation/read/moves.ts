import type { Convention, Move } from "../../puzzle/moves.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { MAX_MOVES, MAX_MOVES_TEXT } from "./limits.js";
import type { InputProblem } from "./problems.js";
import { plainText, shownToken } from "./text.js";

/** Moves as typed. Directions are in no convention yet, unless they name one, as in `move the blank up`. */
export type TypedMoves =
  | { readonly kind: "directions"; readonly directions: readonly Move[]; readonly convention?: Convention }
  | {
      readonly kind: "tiles";
      readonly tiles: readonly number[];
      /** The tiles are the digits of one number, such as `856`. Only the board can tell whether that is right. */
      readonly joined: boolean;
    };

const NAMES: Record<Move, string> = {
  U: "upwards?|up|north|بالا|[u↑⬆⇧⇑▲🔼👆^]",
  D: "downwards?|down|south|پایین|پائین|[d↓⬇⇩⇓▼🔽👇v]",
  L: "left|west|چپ|[l←⬅⇦⇐◀◄👈<]",
  R: "right|east|راست|[r→➡⮕⇨⇒▶►👉>]",
};

/** One direction, in groups 1 to 4, and its repeat count, in group 5. */
const DIRECTION = new RegExp(
  `(?:${Object.values(NAMES)
    .map((names) => `(${names})`)
    .join("|")})(?:(?: ?[x*^] ?| ?\\(| )?(\\d+))?`,
  "iuy",
);
const DIRECTIONS = Object.keys(NAMES) as Move[];
const SEPARATORS = /[\s,;.!:|/\\()[\]{}"'`*_~+&-]*/y;

/** What stands around moves without being one. */
const TRIMMINGS: readonly RegExp[] = [
  /```(?:(?![udlr\d]+\n)\w{1,20}\n)?/gi,
  /^\s*>{1,3} (?=\w)/g,
  /(?:#|\/\/).*/g,
  /\(\d{1,6} (?:moves?|steps?)\)|^\s*\d{1,6} (?:moves?|steps?) ?:/gi,
  // Python prints a member of an enum as `<Action.UP: 1>`.
  /<\w{1,30}\.(?=\w{1,20}: )|(?<=\.\w{1,20}): (?:-?\d{1,2}|'\w{1,9}')>/g,
  /^[\s[("']{0,9}(?:none|null|start)\b|\b(?:goal|done|solved)\W{0,9}$/gi,
  /^\s*(?:(?:the|my) )?(?:solution|answer|path) is\b/gi,
  /^[\s*_{"']{0,9}(?![udlr\d]+\b)\p{L}[\p{L}\d_ ()]{0,40}[*"']{0,2} ?[:=]/giu,
  /\b(?:step|move) ?\d{1,5} ?[:.)]/gi,
  /(?<=^|\s)\d{1,5}[.):](?= ?[^\d\s]| \d+$)/gm,
  /\b(?:(?:move|dir|direction|action)s?[.:_]|move(?=up|down|left|right)|(?:moves?|steps?|go|slide|to|the|then|and|times)\b)/gi,
  /(?<!\p{L})(?:به|سمت|و|بعد|سپس)(?!\p{L})/gu,
  /[-=]{1,3}>/g,
];

const BLANK_NAMED = /\b(?:blank|empty|gap|space|hole)(?: (?:tile|space|cell))?\b/gi;

/** In `UURDDR (6)`, `UURDDR 6` and `U R D 3 moves`, the number is the length if it agrees with it. */
const STATED_LENGTH =
  /(?: (?=\(|\d{1,5} (?:move|step))|(?<=[udlr]{2}) )\(?([3-9]|\d{2,5})(?: moves?| steps?)?\)?[\s.]{0,9}$/i;

/** Letters with or without counts (`R2DLU3`), words, arrows, or the numbers of the tiles to slide. */
export function readMoves(text: string): Result<TypedMoves, InputProblem> {
  const plain = text.length > MAX_MOVES_TEXT ? text : plainText(text);
  if (plain.length > MAX_MOVES_TEXT) return fail({ code: "moves-too-long", limit: MAX_MOVES_TEXT });
  const stated = STATED_LENGTH.exec(plain);
  const counted = stated && readPlain(plain.slice(0, stated.index));
  const isLength =
    counted?.ok && counted.value.kind === "directions" && counted.value.directions.length === Number(stated?.[1]);
  return isLength ? counted : readPlain(plain);
}

function readPlain(text: string): Result<TypedMoves, InputProblem> {
  const trimmed = TRIMMINGS.reduce((rest, trimming) => rest.replace(trimming, " "), text);
  const unnamed = trimmed.replace(BLANK_NAMED, " ");
  const bare = withoutLinks(unnamed);
  const start = skipSeparators(bare, 0);
  if (start === bare.length) return fail({ code: "no-moves" });
  if (/\d/.test(bare[start])) return readTiles(bare);
  const typed = readDirections(bare);
  return typed.ok && unnamed !== trimmed ? ok({ ...typed.value, convention: "blank" }) : typed;
}

/** In `up → left → down` the arrows only link the steps: each stands alone between two that are spelled out. */
function withoutLinks(text: string): string {
  const steps = text.split(/[→⇒➡>]/, MAX_MOVES + 2);
  const isStep = (step: string): boolean => /^[^\p{L}\d]*(?:\d+|(?!v)\p{L}+\d*)[^\p{L}\d]*$/u.test(step);
  return steps.length > 1 && steps.every(isStep) ? steps.join(" ") : text;
}

function readDirections(text: string): Result<TypedMoves, InputProblem> {
  const directions: Move[] = [];
  for (let index = skipSeparators(text, 0); index < text.length; index = skipSeparators(text, DIRECTION.lastIndex)) {
    DIRECTION.lastIndex = index;
    const match = DIRECTION.exec(text);
    if (!match && /\d/.test(text[index])) return fail({ code: "mixed-moves" });
    if (!match) return unknownMove(text, index, directions.length);
    // A number set apart from a run of letters need not belong to the last of them.
    if (/^[udlr]{2} \(?\d/i.test(text.charAt(index - 1) + match[0])) return fail({ code: "mixed-moves" });
    const count = Number(match[5] ?? 1);
    if (count === 0) return fail({ code: "unknown-move", token: shownToken(match[0]), at: directions.length + 1 });
    if (directions.length + count > MAX_MOVES) return fail({ code: "too-many-moves", limit: MAX_MOVES });
    const move = DIRECTIONS[match.slice(1).findIndex(Boolean)];
    for (let made = 0; made < count; made++) directions.push(move);
  }
  return ok({ kind: "directions", directions });
}

function readTiles(text: string): Result<TypedMoves, InputProblem> {
  const numbers: string[] = [];
  const number = /\d+/y;
  for (let index = skipSeparators(text, 0); index < text.length; index = skipSeparators(text, number.lastIndex)) {
    number.lastIndex = index;
    const match = number.exec(text);
    if (!match) {
      DIRECTION.lastIndex = index;
      return DIRECTION.test(text) ? fail({ code: "mixed-moves" }) : unknownMove(text, index, numbers.length);
    }
    if (numbers.push(match[0]) > MAX_MOVES) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  }
  const joined = numbers.length === 1 && /^[1-9]\d/.test(numbers[0]);
  const tiles = joined ? numbers[0].slice(0, MAX_MOVES + 1).split("") : numbers;
  if (tiles.length > MAX_MOVES) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  const huge = tiles.findIndex((tile) => tile.length > 3);
  if (huge >= 0) return fail({ code: "unknown-move", token: shownToken(tiles[huge]), at: huge + 1 });
  return ok({ kind: "tiles", tiles: tiles.map(Number), joined });
}

function skipSeparators(text: string, index: number): number {
  SEPARATORS.lastIndex = index;
  SEPARATORS.test(text);
  return SEPARATORS.lastIndex;
}

/** Names a stray letter among letters by itself, and a stray word whole, though it may begin like a move. */
function unknownMove(text: string, index: number, movesBefore: number): Result<never, InputProblem> {
  const head = /\p{L}*$/u.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? "";
  const tail = /^(?:[\p{L}\d]+|.)/su.exec(text.slice(index, index + 20))?.[0] ?? "";
  const word = head + tail;
  if (word.replace(/[udlr\d]/gi, "").length === 1) {
    return fail({ code: "unknown-move", token: shownToken([...tail][0]), at: movesBefore + 1 });
  }
  const movesInWord = /^[udlrv]*$/i.test(head) ? head.length : 1;
  const isWord = head.length <= 2 || movesInWord === 1;
  return fail({
    code: "unknown-move",
    token: shownToken(isWord ? word : tail),
    at: movesBefore + 1 - (isWord ? movesInWord : 0),
  });
}
