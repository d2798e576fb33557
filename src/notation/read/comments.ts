import { boardIn, isWhole } from "./board.js";
import { BLANK_WORD, GOAL_NAME, isPlainly } from "./labels.js";

/* Comments are taken away and kept as remarks, but for those that plainly give the goal, which become labels. */

/** `#`, `%` and `--` may also be the blank, and `//` the end of a row, so a comment has to begin with words. */
const COMMENT_SIGN = /(?:#|\/\/|%|--|;;)(?=[^\n\p{L}#\]}]{0,12}(?:\p{L} [=:]? ?)?\p{L}{2})(?!(?: +\d+){2})/u.source;
const COMMENT = new RegExp(` ?(?<![-|+:])${COMMENT_SIGN}.*`, "gu");
const COMMENT_WORDS = new RegExp(`${COMMENT_SIGN}[^\\d\\n[({]*`, "gu");
/** Cells, and then what they are: `052183476 is the goal,` or `152483706 (start)`. */
const NAMED_AFTER =
  /((?:[^\p{L}\n]|\p{L}(?!\p{L})){7,400}?) ?(?:\bis |<-+|[(#%]|\/\/)? ?(?:my )?(\p{L}{2,}(?: (?!and)\p{L}{2,}){0,2})\)?[,.;]?(?: and)? */guy;

export type Uncommented = { readonly text: string; readonly comments: readonly string[] };

/** The text without its comments. Once a grid is flattened to one line, a comment may also end where its words do. */
export function withoutComments(typed: string): Uncommented[] {
  const labelled = /\d.*\p{L}{2}\W{0,3}$/mu.test(typed.slice(0, 2000))
    ? typed.split("\n").map(labelsFirst).join("\n")
    : typed;
  if (!/[#%]|\/\/|--|;;/.test(labelled)) return [{ text: labelled, comments: [] }];
  // A comment needs no words if it is a board: with its 0, the sign is no blank.
  const boards = (labelled.match(/(?<=\S) {1,40}[#%] [^\p{L}#%\n]{8,400}$/gmu) ?? []).filter(
    (comment) => /(?<!\d)0|\d{5}/.test(comment) && isWholeBoard(comment.trim().slice(1)),
  );
  const text = boards.reduce((rest, board) => rest.replace(board, ""), labelled);
  const without = (pattern: RegExp, filler = ""): Uncommented => {
    const found = [...(text.match(pattern) ?? []), ...boards];
    const goals = found.flatMap((comment) => goalLabelIn(comment) ?? []);
    const comments = found.filter((comment) => !goalLabelIn(comment));
    return { text: [text.replace(pattern, filler), ...goals].join("\n"), comments };
  };
  const whole = without(COMMENT);
  const other = text.trim().includes("\n") ? without(/ ?(?:#|\/\/).*/g) : without(COMMENT_WORDS, " ");
  return other.text === whole.text ? [whole] : [whole, other];
}

/** `Goal: …`, for a comment that gives a goal and says nothing more: `# goal = 052183476`, or `// spiral goal`. */
export function goalLabelIn(comment: string): string | undefined {
  if (comment.length > 1000) return undefined;
  const said = comment.replace(/^\W+| ?\(\p{L}[^()]*\)(?= ?[:=])/gu, "").trim();
  const value = GOAL_NAME.exec(said)?.[0] ?? /[[({]*[\d_][^\n]*/.exec(said.replace(/(?<=\p{L})_/gu, " "))?.[0];
  if (value === undefined || !isPlainly("goal", said.replace(value, " "))) return undefined;
  const words = value.match(/\p{L}{2,}/gu) ?? [];
  const isCells = /(?:\d\D*){3}/.test(value) && words.every((word) => BLANK_WORD.test(word));
  return isCells || GOAL_NAME.test(value) ? `Goal: ${value}` : undefined;
}

function isWholeBoard(cells: string): boolean {
  return isWhole(boardIn({ label: "", body: cells, isHex: false }).reading);
}

/** Where each board on a line is followed by its label, and one is the goal. */
function labelsFirst(line: string): string {
  const named = line.length < 1000 ? [...line.matchAll(NAMED_AFTER)] : [];
  const isWholeLine = named.reduce((length, [match]) => length + match.length, 0) === line.length;
  const areLabels = named.every(
    ([, cells, label]) => (isPlainly("goal", label) || isPlainly("start", label)) && isWholeBoard(cells),
  );
  if (!isWholeLine || !areLabels || !named.some(([, , label]) => isPlainly("goal", label))) return line;
  return named.map(([, cells, label]) => `${label.replace(/^is /, "")}: ${cells}`).join(" ");
}
