import { type Board, sameBoard } from "../../../puzzle/board.js";
import { nameOfGoal } from "../../../puzzle/goals.js";
import { looksLikeBoard, readEntry } from "../entry.js";
import { ORDINARY_WORD, partsOf, roleOf } from "../labels.js";
import { withoutMarkup } from "../markup.js";
import type { FileEntry, FileItem, Layout } from "./layout.js";
import type { Line } from "./lines.js";

/* Boards under two labels in turn may be starts and goals in a language that the reader does not know. */

interface Labelled {
  readonly entry: FileEntry;
  readonly board: Board;
  /** Without numbers, so that `Meta 1` and `Meta 2` are one label. */
  readonly words: readonly string[];
  readonly label: string;
  readonly isComment: boolean;
}

/** Two pairs show a pattern. */
const SAMPLE = 4;
const ORDINARY = new RegExp(`^(?:${ORDINARY_WORD}|the)s?$`, "iu");

/** Holds the first boards for as long as their labels alternate. Then it labels the goals, or refuses, or lets all pass. */
export function withLabelPairs(layout: Layout): Layout {
  let held: Labelled[] | undefined = [];
  /** Comments come ahead of the boards that they stand between. */
  let headings: (Line & { kind: string })[] = [];
  let goalWords: string | undefined;

  function labelled(entry: FileEntry): Labelled | undefined {
    const heading = headings.findLast(
      ({ line, kind }) => line < entry.line && line >= entry.line - (kind === "title" ? 3 : 2),
    );
    headings = headings.filter(({ line }) => line > entry.line);
    const { reading, goal, role, remarks = [] } = readEntry(entry.board);
    if (!reading.ok || goal || role || entry.goal !== undefined) return undefined;
    const own = partsOf(withoutMarkup(entry.board)).find(looksLikeBoard)?.label.trim().split("\n").at(-1);
    const beside = remarks.find((remark) => /\p{L}/u.test(remark));
    const label = own || (beside ?? heading?.text ?? "").trim();
    const words = label.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
    const isComment = !own && (beside !== undefined || heading?.kind === "comment");
    return roleOf(label) === "goal" ? undefined : { entry, board: reading.value, words, label, isComment };
  }

  function* decide(boards: readonly Labelled[]): Generator<FileItem | "end"> {
    held = undefined;
    if (boards.length === SAMPLE && areGoals(boards)) {
      goalWords = `${boards[1].words}`;
      yield* boards.map(withRole);
    } else if (boards.length === SAMPLE || (boards.length === 2 && mayBePair(boards[0], boards[1])))
      yield* [{ kind: "fault", fault: "two-labels", line: boards[1].entry.line }, "end"] as const;
    else yield* boards.map(({ entry }) => entry);
  }

  function withRole({ entry, words }: Labelled): FileEntry {
    return `${words}` === goalWords ? { ...entry, role: "goal" } : entry;
  }

  function* add(entry: FileEntry): Generator<FileItem | "end"> {
    const next = labelled(entry);
    if (!held) return yield next ? withRole(next) : entry;
    if (next && alternates(held, next)) {
      if (held.push(next) === SAMPLE) yield* decide(held);
      return;
    }
    // One board or three make no pairs.
    yield* [...held.map((each) => each.entry), entry];
    held = undefined;
  }

  return function* (arrival) {
    for (const item of layout(arrival)) {
      if (!held && goalWords === undefined) yield item;
      else if (typeof item === "object" && item.kind === "entry") yield* add(item);
      else {
        if (typeof item === "object" && item.kind !== "fault") headings = [...headings.slice(-SAMPLE * 8), item];
        else if (held?.length) yield* decide(held);
        yield item;
      }
    }
  };
}

function alternates(held: readonly Labelled[], next: Labelled): boolean {
  if (held.length !== 1) return held.length === 0 || `${next.words}` === `${held[held.length - 2].words}`;
  const [first] = held;
  const own = next.words.filter((word) => !first.words.includes(word));
  // `Board A` and `Board B` are numbered, and `Easy` and `Hard` are known to be titles.
  const telling = own.filter((word) => !ORDINARY.test(word) && (word.length > 1 || next.words.length === 1));
  return telling.length > 0 && (first.words.length > 0 || /[:=]$/.test(next.label));
}

/** Any two titles alternate. They are labels if they are short and made alike, or if the second is over a named goal. */
function mayBePair(first: Labelled, second: Labelled): boolean {
  const [labels, shared] = [[first.label, second.label], first.words.filter((word) => second.words.includes(word))];
  if (labels.filter((label) => /\d/.test(label)).length === 1 || second.words.length > 6) return false;
  if (/[:=]$/.test(second.label) || nameOfGoal(second.board) !== undefined) return true;
  if (roleOf(first.label) === "start") return true;
  const [areAlike, isForeign] = [shared.some((word) => word !== "the"), /\P{ASCII}/u.test(second.label)];
  // Comments are more often prose, and need more to show it.
  if (second.isComment)
    return areAlike ? isForeign || second.words.length === 2 : isForeign && second.words.length === 1;
  return areAlike || isForeign || second.words.length === 1;
}

/** Starts differ. Goals are one board again and again, or are goals that have a name. */
function areGoals([start, goal, nextStart, nextGoal]: readonly Labelled[]): boolean {
  const areAlike = (a: Board, b: Board): boolean => sameBoard(a, b) || !!(nameOfGoal(a) && nameOfGoal(b));
  return areAlike(goal.board, nextGoal.board) && !areAlike(start.board, nextStart.board);
}
