import type { Answer } from "../../app/help/answers.js";
import { formatMoves, formatShortMoves } from "../../notation/write.js";
import { isOptimal, lengthOf } from "../../solver/types.js";
import { buttonId } from "../buttons.js";
import { bold, code, grid, small, spoiler } from "../markup.js";
import { type Button, type File, lines, present, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { asShared, boardFiles, puzzleLines, replayButton, withButtons } from "./parts.js";
import { correctButton } from "./reading.js";
import { animation } from "./replay.js";
import { withAnswerLink } from "./speed.js";

/** Of a message's 2,000 characters, this many stay free for the heading, notes and direction marks. */
const ROOM = 2000 - 450;

function headline({ words }: Viewer, answer: Answer<"solution">): string {
  const length = lengthOf(answer);
  if (length === 0) return words.solution.none;
  const said = answer.metric === "multi" ? words.solution.multi : words.solution;
  return isOptimal(answer) ? said.optimal(length) : said.bounded({ lower: answer.lowerBound, upper: length });
}

/** Why another source may give other moves, or another length. */
function remarks({ words }: Viewer, { count, metric, moves }: Answer<"solution">): string {
  return lines(
    count !== undefined && words.solution.oneOf(count),
    metric === "multi" && moves.length > 0 && words.solution.multi.counting(moves.length),
  );
}

/** The letters are the reply's only code span. What has no room goes in a file. */
function writeMoves(
  { words }: Viewer,
  answer: Answer<"solution">,
  room: number,
  hidden: boolean,
): Required<Pick<Screen, "text" | "files">> {
  const letters = formatMoves(answer.moves, answer.convention);
  const short = formatShortMoves(answer.moves, answer.convention);
  const hide = (text: string): string => (hidden ? spoiler(text) : text);
  const file = (name: string, text: string): File => ({ name, bytes: Buffer.from(`${text}\n`), spoiler: hidden });
  if (letters.length > room) {
    return { text: words.solution.attached, files: [file("solution.txt", letters), file("short-form.txt", short)] };
  }
  if (letters.length + short.length > room)
    return { text: hide(code(letters)), files: [file("short-form.txt", short)] };
  return { text: lines(hide(code(letters)), words.solution.short(words.plain(hide(short)))), files: [] };
}

function readLines({ words, theme }: Viewer, { board }: Answer<"solution">): string {
  return lines(theme === "text" && grid(board), small(words.reading.asRead));
}

function followButton({ words }: Viewer, { id: answerId }: Answer<"solution">): Button {
  return { id: buttonId("follow", { answerId }), emoji: "👣", label: words.follow.button, style: "primary" };
}

/** The message command has no options, so the other metric is a press away. */
function readingButtons(viewer: Viewer, { id: answerId, pictured, metric, moves }: Answer<"solution">): Button[] {
  if (!pictured) return [];
  const other = metric === "multi" ? "single" : "multi";
  const id = buttonId("solveRead", { answerId, metric: other });
  return present(
    correctButton(viewer, answerId),
    moves.length > 1 && { id, label: viewer.words.reading.metric[other] },
  );
}

export async function solutionScreen(viewer: Viewer, answer: Answer<"solution">, shared = false): Promise<Screen> {
  const hasMoves = answer.moves.length > 0;
  const puzzle = puzzleLines(viewer, answer);
  const remarked = remarks(viewer, answer);
  const asRead = answer.pictured && !shared ? readLines(viewer, answer) : "";
  const room = ROOM - puzzle.length - remarked.length - asRead.length;
  const moves = hasMoves ? writeMoves(viewer, answer, room, shared) : undefined;
  const replay = answer.animate && hasMoves ? await animation(viewer, answer, shared || answer.live) : undefined;
  const animated = replay !== undefined && replay.files.length > 0;
  // The board of the player's own game is already before them, so sharing adds it, but never a photo unseen here.
  const staging = answer.typed ? answer : { ...answer, photoId: undefined };
  const needsBoard = asRead !== "" || (!animated && (answer.typed || shared));
  const still = needsBoard ? await boardFiles(viewer, staging) : [];
  const screen = {
    text: lines(
      bold(headline(viewer, answer)),
      moves?.text,
      remarked,
      puzzle,
      asRead || undefined,
      replay?.note,
      hasMoves && small(viewer.words.convention[answer.convention]),
    ),
    files: [...still, ...(replay?.files ?? []), ...(moves?.files ?? [])],
  };
  if (shared) return withAnswerLink(viewer, asShared(viewer, screen), answer, true);
  const own = withButtons(
    viewer,
    screen,
    answer,
    hasMoves && followButton(viewer, answer),
    ...readingButtons(viewer, answer),
    hasMoves && !answer.animate && replayButton(viewer, buttonId("watch", { answerId: answer.id })),
  );
  return withAnswerLink(viewer, own, answer, false);
}
