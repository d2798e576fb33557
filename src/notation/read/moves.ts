import type { Board } from "../../puzzle/board.js";
import { type Convention, MOVES, type Move } from "../../puzzle/moves.js";
import { fail, ok, type Result } from "../../puzzle/result.js";
import { type InputProblem, MAX_BOARD_TEXT, MAX_MOVES, MAX_MOVES_TEXT } from "./problems.js";
import { WIDTH_BY_HEIGHT } from "./size.js";
import { plainText, shownToken } from "./text.js";

/** One move as a person wrote it, such as `R2` or `7 up`, and the single slides that it stands for. */
export type TypedStep = { readonly text: string; readonly slides: number };

/** Directions are in no convention yet, unless they name one, as in `move the blank up`. */
type Directions = {
  kind: "directions";
  directions: readonly Move[];
  steps: readonly TypedStep[];
  convention?: Convention;
};
/** `joined` tiles are the digits of one number, such as `856`. Some have a direction beside each, as in `8 left`. */
type Tiles = {
  kind: "tiles";
  tiles: readonly number[];
  joined: boolean;
  ways?: { directions: readonly Move[]; texts: readonly string[]; convention: Convention };
};
/** The position after each move. */
type Boards = { kind: "boards"; boards: readonly Board[] };

/** Moves as typed. Only the board can choose between them and their `rivals`: `2 left` is a tile or a count. */
export type TypedMoves = Readonly<(Directions | Tiles | Boards) & { rivals?: readonly TypedMoves[] }>;

type Read = Result<Exclude<TypedMoves, Boards>, InputProblem>;

/** In the order of `MOVES`. */
const NAMES = [
  "upwards?|up|north|بالا|[u↑⬆⇧⇑▲🔼👆^]",
  "downwards?|down|south|پایین|پائین|[d↓⬇⇩⇓▼🔽👇v]",
  "left|west|چپ|[l←⬅⇦⇐◀◄👈<]",
  "right|east|راست|[r→➡⮕⇨⇒▶►👉>]",
];
const TOKEN = new RegExp(`(${NAMES.join(")|(")})|(\\d+)|([\\s,;.!:|/\\\\()[\\]{}"'\`*_~+&=-]+)`, "giuy");

/** What stands around moves without being one. */
const TRIMMINGS: readonly RegExp[] = [
  /```(?:(?![udlr\d]+\n)\w{1,20}\n)?|^\s*>{1,3} (?=\w)|(?:#(?!\d)|\/\/).*/gi,
  /\(\d{1,6} (?:moves?|steps?)\)|^\s*\d{1,6} (?:moves?|steps?) ?:/gi,
  // Python prints a member of an enum as `<Action.UP: 1>`.
  /<\w{1,30}\.(?=\w{1,20}: )|(?<=\.\w{1,20}): (?:-?\d{1,2}|'\w{1,9}')>/g,
  /^[\s[("']{0,9}(?:none|null|start)\b|\b(?:goal|done|solved)\W{0,9}$/gi,
  /^\s*(?:(?:the|my) )?(?:solution|answer|path) is\b/gi,
  /^[\s*_{"']{0,9}(?![udlr\d]+\b)\p{L}[\p{L}\d_ ()]{0,40}[*"']{0,2} ?[:=]|\b(?:solution|path|answer) ?[:=]/giu,
  /\b(?:step|move) ?#?\d{1,5} ?[:.)]|(?<=^|\s)\d{1,5}[.)](?= ?[^\d\s]| \d+(?:$| ?\p{L}))/gimu,
  /\b(?:(?:move|dir|direction|action)s?[.:_]|move(?=up|down|left|right)|(?:moves?|steps?|length|cost|go|slide|to|the|then|and)\b)/gi,
  /(?<!\p{L})(?:به|سمت|و|بعد|سپس)(?!\p{L})|[-=]{1,3}>/gu,
];
/** `#1 U #2 R` or `1: U 2: R`, if the text begins so. Elsewhere such a number may be a tile. */
const NUMBERING = /#\d{1,5}(?=\W{1,3}\w|[udlr])(?![ ,]*#)|\b\d{1,5}:/gi;
const TIMES = /(?<=\S) ?[x*^] ?(?=\d)|(?<=\d) ?(?:x|times\b|بار)/gi;
const BLANK_NAMED = /\b(?:blank|empty|gap|space|hole)(?: (?:tile|space|cell))?\b/gi;
const TILE_NAMED = /\btiles?\b ?#?|کاشی/gi;

/** A number before or after the moves. Before tiles it has a line of its own, which the tiles have not. */
const LENGTH = [/(?<=\D[\s(])(\d{1,5})\W{0,20}$/, /^\s*(\d{1,5})(?=\W+\p{L}| *\n\d+[ ,\p{L}])/u];

/** Letters with or without counts (`R2DLU3`), words, arrows, or the numbers of the tiles to slide. */
export function readMoves(text: string): Read {
  const plain = text.length > MAX_MOVES_TEXT ? text : plainText(text);
  if (plain.length > MAX_MOVES_TEXT) return fail({ code: "moves-too-long", limit: MAX_MOVES_TEXT });
  if (areCells(plain)) return fail({ code: "moves-as-cells" });
  const bare = TRIMMINGS.reduce((rest, trimming) => rest.replace(trimming, " "), plain);
  const whole: Read = /^\s*\d+ *\n\s*\p{L}/u.test(bare) ? fail({ code: "mixed-moves" }) : readSteps(bare);
  // In `UURDDR (6)` and `6 up up right ...`, the number may be the length, if it agrees with it.
  for (const pattern of LENGTH) {
    const length = Number(pattern.exec(bare)?.[1]);
    const rest = length > 1 || !whole.ok ? readSteps(bare.replace(pattern, "")) : undefined;
    if (!rest?.ok || (pattern === LENGTH[0] && rest.value.kind === "tiles")) continue;
    const steps = rest.value.kind === "tiles" ? rest.value.tiles : rest.value.directions;
    const rivals = [rest, whole].flatMap((read) => (read.ok ? [read.value, ...(read.value.rivals ?? [])] : []));
    if (steps.length === length) return ok({ ...rest.value, rivals: rivals.slice(1) });
  }
  return whole;
}

/** Whether directions stand where a board should, though one of many be a slip. `v2` and `->` are none. */
export function isScramble(text: string): boolean {
  if (text.length > MAX_BOARD_TEXT || !/[udlr←-↓⬅-⬇➡￩-￬\p{Script=Arabic}]/iu.test(text)) return false;
  const moves = readMoves(plainText(text).replace(WIDTH_BY_HEIGHT, ""));
  if (moves.ok) return moves.value.kind === "directions";
  return text.replace(/[UDLR]\d?|\s/g, "").length <= 1 && text.replace(/[^UDLR]/g, "").length > 3;
}

/** Whether the text is pairs of numbers, each a step from the last: the rows and columns of a path. */
function areCells(text: string): boolean {
  const pair = /(?:^|[([]) *(\d\d?)[ ,\t]{1,3}(\d\d?) *(?:[)\]]|$)/gm;
  const cells = [...text.matchAll(pair)].map(([, row, column]) => [Number(row), Number(column)]);
  const isStep = ([row, column]: number[], at: number): boolean =>
    Math.abs(row - cells[at][0]) + Math.abs(column - cells[at][1]) === 1;
  return cells.length > 1 && !/\d/.test(text.replace(pair, "")) && cells.slice(1).every(isStep);
}

function readSteps(text: string): Read {
  const named = [BLANK_NAMED, TILE_NAMED].findIndex((name) => text.search(name) >= 0);
  const unnumbered = /^\s*(?:#[01]\b|[01]:(?=.{1,30}?\s[12]:))/s.test(text) ? text.replace(NUMBERING, " ") : text;
  const bare = withoutLinks(unnumbered.replace(BLANK_NAMED, " ").replace(TILE_NAMED, " ").replace(TIMES, ""));
  // Spelled out with one letter a direction and one space a separator.
  let [letters, end] = ["", 0];
  const words: string[] = [];
  for (const match of bare.matchAll(TOKEN)) {
    const kind = match.indexOf(match[0], 1) - 1;
    letters += [...MOVES, match[0], " "][kind];
    if (kind < MOVES.length) words.push(match[0]);
    end += match[0].length;
  }
  if (end < bare.length) return unknownMove(bare, end, letters);
  if (letters.trim() === "") return fail({ code: "no-moves" });
  if (!/[UDLR]/.test(letters)) return readTiles(letters.trim().split(" "));
  return readDirections(letters.trim(), words, (["blank", "tile"] as const)[named], text.search(TIMES) >= 0);
}

/** In `up → left → down` the arrows only link the steps: each stands alone between two that are spelled out. */
function withoutLinks(text: string): string {
  const steps = text.split(/[→⇒➡>]/, MAX_MOVES + 2);
  const isStep = (step: string): boolean => /^[^\p{L}\d]*(?:\d+(?: ?\p{L}+)?|(?!v)\p{L}+\d*)[^\p{L}\d]*$/u.test(step);
  return steps.length > 1 && steps.every(isStep) ? steps.join(" ") : text;
}

/** A number beside a direction may be a count, the tile that moves, or the move's place in the list. */
function readDirections(
  letters: string,
  words: readonly string[],
  convention: Convention | undefined,
  areCounts: boolean,
): Read {
  const numbersLead = /^\d| \d+[UDLR]/.test(letters);
  const step = numbersLead ? /(?:\d+ ?)?[UDLR]/g : /[UDLR](?: ?\d+)?/g;
  // A number set apart from a run of letters need not belong to the nearest of them.
  const apart = numbersLead ? /\d [UDLR]{2}/ : /[UDLR]{2} \d/;
  if (apart.test(letters) || /\d/.test(letters.replace(step, ""))) return fail({ code: "mixed-moves" });
  if (words.length > MAX_MOVES) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  const steps: string[] = letters.match(step) ?? [];
  const ways = steps.map((typed) => typed.at(numbersLead ? -1 : 0) as Move);
  const digits = steps.map((typed) => (numbersLead ? typed.slice(0, -1) : typed.slice(1)));
  const numbers = digits.map((number) => Number(number || 1));
  const texts = digits.map((number, at) => stepText(words[at], number, numbersLead));
  const directions = (counts: readonly number[]): Directions => ({
    kind: "directions",
    directions: [...ways.map((way, at) => way.repeat(counts[at])).join("")] as Move[],
    steps: texts.map((text, at) => ({ text, slides: counts[at] })),
    convention,
  });
  const tiles = (named: Convention): Tiles => ({
    kind: "tiles",
    tiles: numbers,
    joined: false,
    ways: { directions: ways, texts, convention: named },
  });

  const readings: (Directions | Tiles)[] = [];
  // `R2` is a count, whatever the board: it takes a few more steps to show that such numbers are something else.
  const isOpen = !areCounts && digits.every(Boolean) && (numbersLead || steps.length > 2);
  if (isOpen) {
    const countUp = steps.length > 1 && numbers[0] <= 1 && numbers.every((number, at) => number === numbers[0] + at);
    if (countUp && numbersLead) readings.push(directions(ways.map(() => 1)));
    const areTiles = numbers.every((tile) => tile < 100);
    if (areTiles && convention !== "blank") readings.push(tiles("tile"));
    // Some name the tile, and the way that the blank goes.
    if (areTiles && convention !== "tile" && steps.length > 2) readings.push(tiles("blank"));
  }
  const zero = numbers.indexOf(0);
  if (zero < 0 && numbers.reduce((sum, number) => sum + number) <= MAX_MOVES) {
    const counted = directions(numbers);
    if (!numbersLead) readings.unshift(counted);
    else if (convention !== "tile" || readings.length === 0) readings.push(counted);
  }
  if (readings.length > 0) return ok({ ...readings[0], rivals: readings.slice(1) });
  if (zero >= 0) return fail({ code: "unknown-move", token: shownToken(steps[zero]), at: zero + 1 });
  return fail({ code: "too-many-moves", limit: MAX_MOVES });
}

function stepText(word: string, number: string, numberLeads: boolean): string {
  if (number === "") return word;
  const parts = [word, String(Number(number))];
  return (numberLeads ? parts.reverse() : parts).join(word.length > 1 ? " " : "");
}

function readTiles(numbers: readonly string[]): Read {
  const joined = numbers.length === 1 && /^[1-9]\d/.test(numbers[0]);
  const tiles = joined ? numbers[0].split("") : numbers;
  if (tiles.length > MAX_MOVES) return fail({ code: "too-many-moves", limit: MAX_MOVES });
  const huge = tiles.findIndex((tile) => tile.length > 3);
  if (huge >= 0) return fail({ code: "unknown-move", token: shownToken(tiles[huge]), at: huge + 1 });
  return ok({ kind: "tiles", tiles: tiles.map(Number), joined });
}

/** Names a stray letter among letters by itself, and a stray word whole, though it may begin like a move. */
function unknownMove(text: string, index: number, before: string): Read {
  const head = /\p{L}*$/u.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? "";
  const tail = /^(?:[\p{L}\d]+|.)/su.exec(text.slice(index, index + 20))?.[0] ?? "";
  const isLetter = (head + tail).replace(/[udlr\d]/gi, "").length === 1;
  const earlier = isLetter || head === "" ? before : before.replace(/[UDLR]{1,20}$/, "");
  const at = (earlier.match(/[UDLR]/.test(earlier) ? /[UDLR]/g : /\d+/g)?.length ?? 0) + 1;
  return fail({ code: "unknown-move", token: shownToken(isLetter ? [...tail][0] : head + tail), at });
}
